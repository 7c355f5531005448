"""The `odds` command."""

from typing import cast

import click

from baccarat_tui.cli import options
from baccarat_tui.cli.options import Parsed
from baccarat_tui.engine import Card, Rank, Rules
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.games import MACAO_GAME
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text import parsing

Cards = tuple[Card | Rank, ...]
_CARDS = Parsed(parsing.parse_cards_or_ranks, "CARDS")


@click.command()
@click.option("--hand", type=_CARDS, help="Macao: the punter's 2 to 6 cards.")
@click.option(
    "--banker", type=Parsed(parsing.parse_card_or_rank, "CARD"), help="Macao: the face-up card."
)
@click.option("--seen", "lists", type=_CARDS, multiple=True, help="Other cards gone from the shoe.")
@options.decks
@options.rules
@options.as_json
def odds(
    hand: Cards | None,
    banker: Card | Rank | None,
    lists: tuple[Cards, ...],
    decks: int | None,
    rules: AnyRules,
    as_json: bool,
) -> None:
    """Give exact advice for a hand, or what the next one is worth.

    Suits count for nothing, so a card may be given by its rank alone.

    \b
    Examples:
      baccarat-tui odds --rules casino
      baccarat-tui odds --seen "9S 9D 8H"
      baccarat-tui odds --hand "2H 3D" --banker 4C --seen "9S 9D"
      baccarat-tui odds --rules punto-banco --seen "4 4 K"
    """
    decks, seen = decks or rules.game.usual_decks, sum(lists, ())
    if rules.game is not MACAO_GAME and (hand is not None or banker):
        flag = "--banker" if hand is None else "--hand"
        raise click.UsageError(f"{flag} is for Macao: in Punto Banco nobody chooses a card.")
    if hand is not None and banker is None:
        raise click.UsageError("--hand needs --banker, the banker's face-up card.")
    if hand is None and banker:
        raise click.UsageError("--banker needs --hand, the punter's cards.")

    from baccarat_tui.odds import advise
    from baccarat_tui.plain import odds as printed

    try:
        cards = parsing.with_suits((*filter(None, [banker]), *(hand or ()), *seen), decks)
        unseen = decks_without(decks, cards)
        if hand is None:
            printed.NEXT_DEAL[rules.game](unseen, rules, decks, as_json=as_json)
        else:
            face_up, held = cards[0], cards[1 : 1 + len(hand)]
            printed.print_advice(advise(held, face_up, unseen, cast(Rules, rules)), as_json=as_json)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
