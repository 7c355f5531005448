"""The chance to win the match with each bet, as bars."""

import math

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.workings import Workings
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.play.coach import BetAdvice
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.coup_rules import initials_of
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

_WIDEST_BAR, _TALLEST_BAR = 8, 10
_ROWS_OF_WORDS = 3
"""The figure over a bar, the bet beneath it, and its mark."""


class ChanceBars(Picture[BetAdvice]):
    def draw(self, canvas: Canvas, advice: BetAdvice) -> None:
        look, own, best = canvas.look, advice.own, advice.best
        marks = {each.bet: mark for each, mark in ((own, "yours"), (best, "best")) if each}
        every = [*{each.bet: each for each in (*advice.compared, own, best) if each}.values()]
        least_width = max(6, *(len(_label(each)) + 1 for each in every))
        others = sorted((each for each in every if each.bet not in marks), key=_order)
        room = (canvas.width - 2) // least_width - len(marks)
        marked = (each for each in every if each.bet in marks)
        shown = sorted([*marked, *_spread(others, room)], key=_order)
        pitch = min(canvas.width // len(shown), max(_WIDEST_BAR, least_width))
        rows = min(canvas.height - _ROWS_OF_WORDS, _TALLEST_BAR)
        left, foot = (canvas.width - pitch * len(shown) + 1) // 2, rows + 1
        for x, workings in zip(range(left, canvas.width, pitch), shown, strict=False):
            mark = marks.get(workings.bet, "")
            ink = {"best": look.good, "yours": look.accent}.get(mark, look.quiet)
            height = rows * workings.chance / (best.chance or 1)
            filled = min(max(math.ceil(height), 1), rows)
            bar = height / filled, ink if mark else canvas.trim
            draw_bars(canvas, x, foot - filled, filled, [bar] * (pitch - 1))
            words = chance_in_percent(workings.chance), _label(workings), mark
            for y, said in zip((foot - filled - 1, foot, foot + 1), words, strict=True):
                canvas.put(x, y, (said.center(pitch - 1), ink))


def _label(workings: Workings) -> str:
    """The bet in a word. Stakes on several sides would be too wide."""
    if isinstance(bet := workings.bet, Stakes) and len(bet.by_side) > 1:
        return "+".join(map(initials_of, bet.by_side))
    return wording_of(workings.situation.rules).bet_in_brief(bet).replace(" ", "")


def _spread(bets: list[Workings], most: int) -> list[Workings]:
    """As many as there is room for, evenly spaced."""
    room = min(most, len(bets))
    return [bets[n * (len(bets) - 1) // max(room - 1, 1)] for n in range(room)]


def _order(workings: Workings) -> tuple[int, int]:
    if isinstance(bet := workings.bet, Stakes):
        return next((n for n, side in enumerate(Side) if side in bet.by_side), -1), bet.total
    return 0, bet
