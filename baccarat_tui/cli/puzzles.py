"""The `puzzles` command."""

import random
from collections.abc import Iterator
from itertools import islice

import click

from baccarat_tui.cli import launch, options
from baccarat_tui.cli.options import Parsed, bad_input_in, left_out
from baccarat_tui.engine.limits import DEFAULT_CHIPS, PUNTERS, SEEDS
from baccarat_tui.engine.puzzles.making import Puzzle
from baccarat_tui.engine.puzzles.positions import Opponent, Position
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.puzzles import Course, Practice, Puzzles, seeded_puzzles
from baccarat_tui.text import parsing
from baccarat_tui.text.names import parse_tourist
from baccarat_tui.text.puzzles import TOPIC_NAMES, parse_opponent, parse_topic_name
from baccarat_tui.tui.destinations import PuzzleTable

_COUNTS = range(1, 1_001)


@click.command()
@click.option(
    "--player",
    type=Parsed(parse_tourist, "NAME"),
    help="Whose puzzles.  [default: the last name used]",
)
@click.option(
    "--principle",
    type=Parsed(parse_topic_name, "NAME", *TOPIC_NAMES),
    help=f"One of {', '.join(TOPIC_NAMES)}.  "
    "[default: the first not yet learnt; with --seed or --json, mixed]",
)
@click.option(
    "--seed",
    type=Parsed(parsing.parse_seed, "N"),
    help="The same puzzles for the same number. They count for nothing.",
)
@click.option(
    "--against",
    type=Parsed(parse_opponent, '"CHIPS STAKES"'),
    multiple=True,
    help="Another punter, in a position of your own. Repeat for up to 11.",
)
@click.option(
    "--chips",
    type=Parsed(parsing.parse_chips, "N"),
    default=DEFAULT_CHIPS,
    show_default=True,
    help="Your chips, with --against.",
)
@click.option(
    "--minimum",
    type=Parsed(parsing.parse_minimum, "N"),
    default=1,
    show_default=True,
    help="The least that you may stake, with --against.",
)
@click.option("--limit", type=Parsed(parsing.parse_limit, "N"), help="The most, with --against.")
@click.option(
    "--count",
    type=Parsed(lambda text: parsing.parse_number(text, _COUNTS, "The number of puzzles"), "N"),
    default=10,
    show_default=True,
    help="How many, with --json.",
)
@options.plain
@options.as_json
def puzzles(
    player: str | None,
    principle: str | None,
    seed: int | None,
    against: tuple[Opponent, ...],
    chips: int,
    minimum: int,
    limit: int | None,
    count: int,
    plain: bool,
    as_json: bool,
) -> None:
    """Learn what to stake on the last coup of a match.

    \b
    Examples:
      baccarat-tui puzzles
      baccarat-tui puzzles --principle cover
      baccarat-tui puzzles --against "1170 b150" --minimum 50 --limit 300
      baccarat-tui puzzles --json --seed 1 --count 20
    """
    _check_flags(bool(against), plain=plain, as_json=as_json)
    topic, practice = TOPIC_NAMES[principle or "mixed"], None
    if against:
        practice = _own_puzzle(Position(chips, minimum, limit, against))
    elif as_json or seed is not None:
        practice = seeded_puzzles(topic, random.randrange(SEEDS.stop) if seed is None else seed)
    if as_json and practice:
        from baccarat_tui.plain.puzzles import print_json

        print_json(islice(practice, count))
        return
    with launch.opened_lobby() as lobby:
        name = player or lobby.usual_tourist()
        asked: Puzzles = Practice(name, topic, practice) if practice else lobby.course_of(name)
        if principle and isinstance(asked, Course):
            asked.choose(topic)
        if plain or not launch.has_screen():
            from baccarat_tui.plain.answers import Answers
            from baccarat_tui.plain.puzzles import work_through

            lobby.notices.send_to(print)
            work_through(asked, Answers())
        else:
            launch.full_screen(lobby, PuzzleTable(asked))


def _check_flags(is_against: bool, *, plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose --plain or --json, not both.")
    if not (as_json or left_out("count")):
        raise click.UsageError("--count goes only with --json.")
    for flag in ("principle", "seed", "count") if is_against else ():
        if not left_out(flag):
            raise click.UsageError(f"--against gives one position, so it takes no --{flag}.")
    for flag in () if is_against else ("chips", "minimum", "limit"):
        if not left_out(flag):
            raise click.UsageError(
                f'--{flag} goes only with --against, as in --against "1170 b150".'
            )


def _own_puzzle(position: Position) -> Iterator[Puzzle]:
    if len(position.against) >= PUNTERS[-1]:
        raise click.UsageError(f"Give --against at most {PUNTERS[-1] - 1} times.")
    with bad_input_in("--minimum"):
        Terms(hands=1, minimum=position.minimum, limit=position.limit)
    return iter([Puzzle(position, None)])
