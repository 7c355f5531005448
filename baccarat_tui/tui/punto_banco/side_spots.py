"""The side bets, in one quiet row beneath the three spots."""

from collections.abc import Sequence

from rich.style import Style
from textual import events

from baccarat_tui.engine.punto_banco.bets import Bet
from baccarat_tui.text.wording.coup_rules import initials_of, name_of, pays
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.canvas import Canvas, fitting
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.punto_banco.spots import Spot
from baccarat_tui.tui.table.frame import SpotState

_WIDEST = 34


class SideSpots(Picture[tuple[SpotState, ...]]):
    """Each bet shows what it pays until it has chips on it, and then everyone's chips together."""

    def __init__(self, bets: Sequence[Bet]) -> None:
        super().__init__()
        self._bets = bets

    def on_click(self, click: events.Click) -> None:
        for bet, columns in zip(self._bets, self._columns(self.size.width), strict=True):
            if click.x in columns:
                self.post_message(Spot.Clicked(bet.name))

    def draw(self, canvas: Canvas, spots: tuple[SpotState, ...]) -> None:
        for bet, spot, columns in zip(self._bets, spots, self._columns(canvas.width), strict=True):
            said = f" {fitting(len(columns) - 2, *_ways_to_say(bet, spot))} "
            canvas.put(columns[(len(columns) - len(said)) // 2], 0, (said, _ink(canvas.look, spot)))

    def _columns(self, width: int) -> list[range]:
        pitch = min(width // max(len(self._bets), 1), _WIDEST)
        left = (width - pitch * len(self._bets)) // 2
        return [range(left + n * pitch, left + (n + 1) * pitch) for n in range(len(self._bets))]


def _ways_to_say(bet: Bet, spot: SpotState) -> list[str]:
    """Longest first."""
    name, word, mark = name_of(bet.name), bet.words[0], "▲ " if spot.is_favourable else ""
    ways: tuple[str, ...]
    if not spot.stakes:
        odds = pays(bet).replace(" to ", ":")
        ways = f"{name} {odds} ({word})", f"{name} {odds}"
    else:
        figure = f"{sum(stake.amount for stake in spot.stakes):,}"
        if spot.stakes[0].net is not None:
            figure = signed(sum(stake.net or 0 for stake in spot.stakes))
        ways = f"{name}: {figure}", f"{initials_of(bet.name)} {figure}", figure
    return [*(mark + way for way in ways), ways[-1]]


def _ink(look: Look, spot: SpotState) -> Style:
    if net := sum(stake.net or 0 for stake in spot.stakes):
        return look.badge("good") if net > 0 else look.bad
    if spot.is_chosen:
        return look.chosen
    return look.good if spot.is_favourable else look.accent if spot.stakes else look.quiet
