"""The lab's 36 cards, in whatever piles the present step has them."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.deck36 import card_suit, card_value
from baccarat_tui.deck36.cards import SIZE, SUITS
from baccarat_tui.deck36.shuffle import CUTS, HALF, Stage, Step
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.tui.widgets.canvas import Canvas, Span
from baccarat_tui.tui.widgets.picture import Picture

_GLYPHS = dict(zip(SUITS, "♣♠♥♦", strict=True))
_STAGES = {
    Stage.CHOOSE: "cut",
    Stage.PART: "part",
    Stage.SWAP: "swap",
    Stage.SPLIT: "split",
    Stage.INTERLEAVE: "interleave",
}
_KEYS = {
    Stage.FRESH: (
        "Above each card is its place. On it are its value, suit and number.",
        "Its tint shows where it began: watch the rainbow dissolve.",
    ),
    Stage.CHOOSE: ("Any place marked ─ was equally likely. The cut ┃ falls just before it.",),
}
_MOST_ROWS, _MOST_TITLES = 4, 3


class _Pile(NamedTuple):
    title: str
    first_place: int
    cards: Sequence[int | None]


class Moment(NamedTuple):
    """A place in a walkthrough, which itself moves on."""

    step: Step
    cut: int | None
    cutting: bool
    followed: int | None

    @classmethod
    def of(cls, walk: Walkthrough, followed: int | None) -> "Moment":
        return cls(walk.step, walk.cut, walk.cutting, followed)


class Stages(Picture[Moment]):
    """The stages of a round, with the present one marked."""

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        look = canvas.look
        stages = list(_STAGES) if moment.cutting else [Stage.SPLIT, Stage.INTERLEAVE]
        spans: list[Span] = [] if moment.cutting else [("no cut ·", look.bad)]
        for stage in stages:
            spans.append(
                (f" {_STAGES[stage]} ", look.chosen if stage is moment.step.stage else look.quiet)
            )
        canvas.right(canvas.width - 1, 0, *spans)


class Piles(Picture[Moment]):
    def draw(self, canvas: Canvas, moment: Moment) -> None:
        look, step, followed = canvas.look, moment.step, moment.followed
        pitch = min((canvas.width - 4) // HALF, 10)
        height = min(
            max((canvas.height - _MOST_TITLES - 4) // _MOST_ROWS - 1, 2), pitch * 2 // 3 + 1
        )
        spare = canvas.height - _MOST_TITLES - _MOST_ROWS * (height + 1)
        gap = min(spare // 4, 2)
        left, y = (canvas.width - HALF * pitch + 1) // 2, (spare - 2 * gap) // 2
        # Until the split there are fewer rows of cards, and so there is room between them.
        airy = step.stage not in (Stage.SPLIT, Stage.INTERLEAVE)
        y, drop = y + airy, height + 1 + airy

        newest = step.woven[-1] if 0 < len(step.woven) < SIZE else None
        for pile in _piles(step):
            canvas.put(left, y, (pile.title, look.strong))
            for index, card in enumerate(pile.cards):
                row, column = divmod(index, HALF)
                x, top, place = left + column * pitch, y + 1 + row * drop, pile.first_place + index
                label, style = str(place), look.quiet
                if step.stage is Stage.CHOOSE and place in CUTS:
                    label, style = label.ljust(pitch - 1, "─"), look.accent
                if card is not None and card in (followed, newest):
                    label, style = f"{'▼' if card == followed else '↓'}{place}", look.chosen
                canvas.put(x, top, (label, style))
                _draw_tile(canvas, x, top + 1, pitch - 1, height, card, card == followed)
                if step.stage is Stage.CHOOSE and place == moment.cut:
                    for line in range(height + 1):
                        canvas.put(x - 1, top + line, ("┃", look.chosen))
            y += 1 + -(-len(pile.cards) // HALF) * drop + gap
        for row, key in enumerate(_KEYS.get(step.stage, ()), start=y + 1):
            canvas.put(left, row, (key, look.quiet))


def _piles(step: Step) -> list[_Pile]:
    stage, piles, woven = step
    if stage in (Stage.FRESH, Stage.CHOOSE):
        return [_Pile("The deck", 0, piles[0])]
    first, second = piles
    if stage in (Stage.PART, Stage.SWAP):
        titles = ["Before the cut", "From the cut on"]
        if stage is Stage.SWAP:
            titles = [f"{titles[1]}, now in front", f"{titles[0]}, now behind"]
        return [_Pile(titles[0], 0, first), _Pile(titles[1], len(first), second)]
    rest = [[None if card in woven else card for card in half] for half in piles]
    return [
        _Pile("First half, to the even places", 0, rest[0]),
        _Pile("Second half, to the odd places", HALF, rest[1]),
        _Pile("The new deck", 0, [*woven, *[None] * (SIZE - len(woven))]),
    ]


def _draw_tile(
    canvas: Canvas, x: int, y: int, width: int, height: int, card: int | None, followed: bool
) -> None:
    look = canvas.look
    if card is None:
        for row in range(height):
            canvas.put(x, y + row, ("·" * width if row in (0, height - 1) else "", look.trim))
        return
    style = look.cursor if followed else look.tint(card / SIZE)
    value, suit, click = card_value(card), _GLYPHS[card_suit(card)], f"screen.follow_card({card})"
    lines = [""] * height
    lines[height // 2] = suit.center(width)
    lines[0], lines[-1] = f"{value}{suit}", str(card).rjust(width)
    for row, line in enumerate(lines):
        canvas.put(x, y + row, (line.ljust(width), style if row else style + look.strong, click))
