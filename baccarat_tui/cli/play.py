"""The commands that sit down at a table: `play`, `tour` and `resume`."""

from dataclasses import replace
from typing import Any

import click

from baccarat_tui.cli import launch, options
from baccarat_tui.cli.options import Parsed, bad_input_in
from baccarat_tui.engine import CASINO, Card
from baccarat_tui.engine.limits import DEFAULT_CHIPS
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME, named_rivals, usual_rivals
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.setup import Setup, default_names
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms
from baccarat_tui.text import parsing
from baccarat_tui.text.names import parse_city, parse_names, parse_tourist

Cards = tuple[Card, ...]


@click.command()
@click.option(
    "--player",
    "players",
    metavar="NAME",
    multiple=True,
    help="A punter; repeat for up to 12. Skips setup.",
)
@options.decks
@click.option(
    "--chips",
    type=Parsed(parsing.parse_chips, "N"),
    default=DEFAULT_CHIPS,
    show_default=True,
    help="Each punter's starting chips.",
)
@options.rules
@click.option(
    "--match", is_flag=True, help="Default to --hands 12 --limit 300 --rivals 3 --rules casino."
)
@click.option(
    "--hands",
    type=Parsed(parsing.parse_match_hands, "N"),
    help="Play a match of so many hands each, or coups, up to 1,000.",
)
@click.option("--limit", type=Parsed(parsing.parse_limit, "N"), help="The largest bet allowed.")
@click.option(
    "--minimum", type=Parsed(parsing.parse_minimum, "N"), help="The least bet allowed, in a match."
)
@click.option(
    "--rivals", type=Parsed(parsing.parse_rivals, "N"), help="Computer punters in a match, up to 3."
)
@click.option(
    "--rival",
    type=Parsed(parsing.parse_rival, "NAME", *RIVALS_BY_NAME),
    multiple=True,
    help=f"A rival by name, instead of --rivals: {', '.join(RIVALS_BY_NAME)}. Repeat for up to 3.",
)
@click.option(
    "--knockout",
    type=Parsed(parsing.parse_knockout, "N"),
    help="In a match of 3 seats or more, the poorest goes out after every N hands.",
)
@options.seed
@click.option(
    "--stack",
    type=Parsed(parsing.parse_cards, "CARDS"),
    help="Put these cards on top of the first shoe.",
)
@options.plain
@options.words
def play(
    players: tuple[str, ...],
    match: bool,
    minimum: int | None,
    stack: Cards | None,
    plain: bool,
    words: bool,
    **choices: Any,
) -> None:
    """Start a new game.

    \b
    Examples:
      baccarat-tui play --player Ann --match
      baccarat-tui play --player Ann --match --hands 9 --knockout 3
      baccarat-tui play --player Ann --chips 500
      baccarat-tui play --player Ann --stack "9H KD 4C 2S" --plain
    """
    given = {name: choices.pop(name) for name in ("hands", "limit", "rivals", "rival", "knockout")}
    terms = _terms(STANDARD_MATCH if match else FREE_PLAY, **given)
    with bad_input_in("--minimum"):
        terms = replace(terms, minimum=minimum)
        terms.check_chips(choices["chips"])
    if match and options.left_out("rules"):
        choices["rules"] = CASINO
    rules = choices["rules"]
    choices["decks"] = choices["decks"] or rules.game.usual_decks
    with bad_input_in("--player"):
        names = parse_names(players, terms, rules) if players else default_names(1, rules)
    setup = Setup(names=names, stack=stack or (), terms=terms, **choices)
    with bad_input_in("--stack"):
        parsing.check_copies(setup.stack, setup.decks)
    if plain or words or not launch.has_screen():
        ask_decks = options.left_out("decks")
        launch.plain_game(setup, ask_punters=not players, ask_decks=ask_decks, words=words)
    else:
        launch.screen_game(setup, ask=not players)


def _terms(
    usual: Terms,
    rivals: int | None,
    rival: tuple[str, ...],
    knockout: int | None,
    **numbers: int | None,
) -> Terms:
    if rival and rivals is not None:
        raise click.UsageError("Choose --rivals with a number, or --rival with names, not both.")
    given: dict[str, Any] = {name: number for name, number in numbers.items() if number is not None}
    with bad_input_in("--rival" if rival else "--rivals"):
        names = named_rivals(rival) or usual_rivals(usual.rivals if rivals is None else rivals)
        terms = replace(usual, rival_names=names, **given)
    with bad_input_in("--knockout"):
        return replace(terms, knockout=knockout)


@click.command()
@click.option(
    "--player",
    type=Parsed(parse_tourist, "NAME"),
    help="Whose tour.  [default: the last name used]",
)
@click.option(
    "--table",
    type=Parsed(parse_city, "CITY", *(table.city for table in TABLES)),
    help=f"{', '.join(table.city for table in TABLES)}.  [default: the first not yet won]",
)
@options.plain
@options.words
def tour(player: str | None, table: int | None, plain: bool, words: bool) -> None:
    """Play the tour: knockout matches, from city to city. Plain mode plays one table."""
    launch.tour(player, table, plain=plain or words or not launch.has_screen(), words=words)


@click.command()
@options.plain
@options.words
def resume(plain: bool, words: bool) -> None:
    """Go on with the most recent unfinished game."""
    launch.resume(plain=plain or words or not launch.has_screen(), words=words)
