"""The chance to win the match with each bet, as bars."""

import math

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.situation import Bet
from baccarat_tui.engine.punto_banco.sides import Side, letters_of
from baccarat_tui.play.coach import BetChances
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas, fitting
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.frame import ChancesState

_WIDEST_BAR, _TALLEST_BAR = 8, 8
_ROWS_OF_WORDS = 4
"""The title, the figure over a bar, the bet beneath it, and its mark."""


class ChanceBars(Picture[ChancesState]):
    def draw(self, canvas: Canvas, state: ChancesState) -> None:
        look, (by_bet, best, own) = canvas.look, state.chances
        labels = {bet: _label(state, bet) for bet in by_bet}
        least_width = max(5, *(len(label) + 1 for label in labels.values()))
        shown = _some_of(state.chances, (canvas.width - 2) // least_width)
        pitch = min(canvas.width // len(shown), max(_WIDEST_BAR, least_width))
        rows = min(canvas.height - _ROWS_OF_WORDS, _TALLEST_BAR)
        left, top = (
            (canvas.width - pitch * len(shown) + 1) // 2,
            (canvas.height - _ROWS_OF_WORDS - rows) // 2,
        )
        canvas.centre(top, ("Your chance to win the match, with each bet", look.strong))
        for x, bet in zip(range(left, canvas.width, pitch), shown, strict=False):
            ink = look.good if bet == best else look.accent if bet == own else look.quiet
            paint = ink if bet in (best, own) else canvas.trim
            height = by_bet[bet] / (by_bet[best] or 1)
            filled = max(math.ceil(rows * height), 1)
            foot = top + 2 + rows
            draw_bars(
                canvas, x, foot - filled, filled, [(height * rows / filled, paint)] * (pitch - 1)
            )
            mark = "best" if bet == best else fitting(pitch, "yours", "you") if bet == own else ""
            for y, words in (
                (foot - filled - 1, chance_in_percent(by_bet[bet])),
                (foot, labels[bet]),
                (foot + 1, mark),
            ):
                canvas.put(x, y, (words.center(pitch - 1), ink))


def _label(state: ChancesState, bet: Bet) -> str:
    """The bet in a word. Stakes on several sides would be too wide."""
    if isinstance(bet, Stakes) and len(bet.by_side) > 1:
        return "+".join(letters_of(bet.by_side))
    return wording_of(state.rules).bet_in_brief(bet).replace(" ", "")


def _some_of(chances: BetChances, most: int) -> list[Bet]:
    """The best bet, the punter's own, and as many others as fit, evenly spread and in order."""
    marked = {chances.best, chances.own} & chances.by_bet.keys()
    by_bet = chances.by_bet
    repeats = {bet for bet in by_bet if isinstance(bet, int) and by_bet.get(bet - 1) == by_bet[bet]}
    others = [bet for bet in by_bet if bet not in marked | repeats]
    room = max(min(most - len(marked), len(others)), 0)
    spread = (others[n * (len(others) - 1) // max(room - 1, 1)] for n in range(room))
    return sorted((bet for bet in (*marked, *spread) if bet is not None), key=_order)


def _order(bet: Bet) -> tuple[int, int]:
    if isinstance(bet, Stakes):
        return next((n for n, side in enumerate(Side) if side in bet.by_side), -1), bet.total
    return 0, bet
