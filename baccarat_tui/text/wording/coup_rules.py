"""The rules of Punto Banco and its roads, told to a player."""

from collections.abc import Collection
from itertools import groupby

from baccarat_tui.engine import Side
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.punto_banco.rules import (
    BANKER_DRAWS_AGAINST,
    DRAWS_ON,
    LAST_COUP_AT,
    CoupRules,
    Ending,
    multiple,
)

PREDICT_NOTHING = "The roads show the past. They predict nothing."
ROADS = (
    f"{PREDICT_NOTHING} No pattern in them gives any bet an edge.",
    "The bead plate has every coup, down a column and then the next: B in red for Banker, P in "
    "blue for Player, T in green for a tie.",
    "The big road starts a new column whenever the winner changes. A figure beside a mark counts "
    "the ties that followed it. A streak that has no room to go down turns right.",
    "The big eye, small and cockroach roads compare each streak of the big road with the one 1, 2 "
    "and 3 before it. A full red mark says that the pattern held, and a hollow blue one that it "
    "broke; they do not mean Banker and Player. Above each, B and P show the mark that such a win "
    "would add next.",
)


def name_of(side: Side) -> str:
    return side.value.title()


def pays(rules: CoupRules, bet: Side) -> str:
    """What a bet pays, in few enough words to fit on the felt."""
    odds = f"{multiple(rules, bet, Ending.ordinary(bet))} to 1"
    if bet is not Side.BANKER:
        return odds
    if rules.six_pays_half:
        return f"{odds}, half on a 6"
    if rules.three_card_seven_is_returned:
        return f"{odds} bar 3-card 7"
    return f"{odds} less {rules.commission}%"


def bankers_terms(rules: CoupRules) -> str:
    """What sets a rule set apart, in one line."""
    if rules.six_pays_half:
        return "Banker pays 1 to 1, but half if it wins with 6."
    if rules.three_card_seven_is_returned:
        return "Banker pays 1 to 1, but nothing on a three-card 7."
    return f"Banker pays 1 to 1, less {rules.commission}% commission."


def fractions(rules: CoupRules) -> str:
    """Explain what becomes of a fractional payout. Empty if every payout is whole."""
    if not (rules.commission or rules.six_pays_half):
        return ""
    return (
        "Only whole chips are held back from a Banker win. The fraction is carried to the next, "
        "and forgiven when you leave."
    )


def in_full(rules: CoupRules) -> list[str]:
    return [
        "Everyone stakes on one deal, a coup: on Player, on Banker, on Tie, or on none.",
        "Aces count 1, tens and court cards 0. A score is the last digit of the sum.",
        "Each hand gets two cards. A natural, 8 or 9, on either side ends the coup.",
        *drawing_table(),
        f"The higher score wins. Player pays {pays(rules, Side.PLAYER)} and Tie "
        f"{pays(rules, Side.TIE)}. {bankers_terms(rules)} On a tie, stakes on Player and Banker "
        f"are returned. {fractions(rules)}".rstrip(),
        "A new shoe's first card is shown, and that many more are burnt unseen. A coup that "
        f"begins with {LAST_COUP_AT} cards or fewer is the shoe's last.",
    ]


def drawing_table() -> list[str]:
    lines = [
        f"Player draws one card on {_span(DRAWS_ON)}.",
        f"If Player did not draw, Banker draws one on {_span(DRAWS_ON)}.",
        "If Player drew, Banker goes by the points of that third card:",
    ]
    for against, scores in groupby(BANKER_DRAWS_AGAINST, BANKER_DRAWS_AGAINST.__getitem__):
        lines.append(f"  on {_span(list(scores))}, Banker {_when(against)}")
    return lines


def _when(against: Collection[int]) -> str:
    if not against:
        return "stands"
    if not (others := set(POINTS) - set(against)):
        return "always draws"
    if len(others) == 1:
        return f"draws unless it counts {_span(others)}"
    return f"draws if it counts {_span(against)}"


def _span(numbers: Collection[int]) -> str:
    """Name a run of consecutive numbers, such as "0 to 5" or "6 or 7"."""
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"
