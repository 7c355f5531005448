"""The rules of Punto Banco and its roads, told to a player."""

from collections.abc import Collection
from itertools import groupby

from baccarat_tui.engine import Side
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.punto_banco.bets import Bet, Win
from baccarat_tui.engine.punto_banco.rules import (
    BANKER_DRAWS_AGAINST,
    DRAWS_ON,
    LAST_COUP_AT,
    CoupRules,
)
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.text.wording.numbers import in_words

_HALF = 50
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


def name_of(name: BetName) -> str:
    return name.value.replace("_", " ").title()


def initials_of(name: BetName) -> str:
    """A short form that can also be typed: `B`, `PP`, or `Dragon`."""
    words = name_of(name).split()
    return words[0] if words[-1].isdigit() else "".join(word[0] for word in words)


def pays(bet: Bet) -> str:
    """What a bet pays, in few enough words to fit on the felt."""
    said = f"{' or '.join(map(str, sorted({win.to_one for win in bet.wins} - {0})))} to 1"
    for win in bet.wins:
        if not win.to_one:
            said += f" bar {hand_in_brief(win)}"
        elif win.held_back == _HALF:
            said += f", half on a {hand_in_brief(win)}"
        elif win.held_back:
            said += f" less {win.held_back}%"
    return said


def hand_in_brief(win: Win) -> str:
    """The winning hand that it needs, such as "6", or "3-card 7"."""
    return f"{win.cards}-card {win.score}" if win.cards else f"{win.score}"


def hand_in_full(win: Win) -> str:
    """The same, such as "a 6", or "a three-card 7"."""
    size = f"{in_words(win.cards)}-card " if win.cards else ""
    return f"{'an' if not size and win.score == 8 else 'a'} {size}{win.score}"


def is_paid_half(bet: Bet) -> bool:
    return any(win.held_back == _HALF for win in bet.wins)


def bankers_terms(rules: CoupRules) -> str:
    """What sets a rule set apart, in one line."""
    wins = rules.bet(Side.BANKER).wins
    first, said = wins[0], f"Banker pays {wins[-1].to_one} to 1"
    if not first.to_one:
        return f"{said}, but only returns the stake on {hand_in_full(first)}."
    if first.held_back == _HALF:
        return f"{said}, but half if it wins with {hand_in_brief(first)}."
    return f"{said}, less {first.held_back}% commission."


def fractions(rules: CoupRules) -> str:
    """Explain what becomes of a fractional payout. Empty if every payout is whole."""
    if not any(win.held_back for win in rules.bet(Side.BANKER).wins):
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
        f"The higher score wins. Player pays {pays(rules.bet(Side.PLAYER))} and Tie "
        f"{pays(rules.bet(Side.TIE))}. {bankers_terms(rules)} On a tie, stakes on Player and "
        f"Banker are returned. {fractions(rules)}".rstrip(),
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
