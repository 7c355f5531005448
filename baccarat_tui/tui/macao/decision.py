"""Hit or stand: the question, and what each rank would do to the score."""

from collections.abc import Sequence

from baccarat_tui.engine import Action, Rank
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, width_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.frame import DecisionState

_EFFECTS = (("▲", "raise", "good"), ("=", "keep", "quiet"), ("▼", "lower", "bad"))
_ROOM_FOR_SMALL_CARDS = 6
"""In rows. With fewer, each rank is one row high, and the labels stand beside them."""


class Decision(Picture[DecisionState]):
    """The question, over the ranks. The last row is the coach's."""

    def draw(self, canvas: Canvas, decision: DecisionState) -> None:
        _draw_question(canvas, decision.question)
        groups = [
            (effect, ranks)
            for effect, ranks in zip(_EFFECTS, decision.next_card, strict=True)
            if ranks
        ]
        if canvas.height >= _ROOM_FOR_SMALL_CARDS:
            _draw_small_cards(canvas, groups)
        else:
            _draw_in_a_row(canvas, groups)
        _draw_advice(canvas, decision)


_Groups = Sequence[tuple[tuple[str, str, str], Sequence[Rank]]]


def _draw_question(canvas: Canvas, question: str) -> None:
    lit = canvas.look.chosen
    canvas.centre(
        0,
        (f"   {question}    ", lit),
        ("[h] Hit", lit, "screen.play('HIT')"),
        ("  ", lit),
        ("[s] Stand", lit, "screen.play('STAND')"),
        ("   ", lit),
    )


def _draw_in_a_row(canvas: Canvas, groups: _Groups) -> None:
    look, spans = canvas.look, list[Span]()
    for (mark, verb, ink), ranks in groups:
        label = f"    {mark} {verb} it: " if spans else f"{mark} {verb} the score: "
        spans += [(label, look.style(ink)), (" ".join(map(str, ranks)), look.strong)]
    canvas.centre(canvas.height // 2, *spans)


def _draw_small_cards(canvas: Canvas, groups: _Groups) -> None:
    look, gap = canvas.look, 4
    labels = [f"{mark} would {verb} it" for (mark, verb, _), _ in groups]
    widths = [
        max(len(label), 5 * len(ranks) - 1)
        for label, (_, ranks) in zip(labels, groups, strict=True)
    ]
    x, y = (canvas.width - sum(widths) - gap * (len(groups) - 1)) // 2, canvas.height - 5
    for label, width, ((_, _, ink), ranks) in zip(labels, widths, groups, strict=True):
        canvas.put(x, y + 3, (label.center(width), look.style(ink) + look.strong))
        for left, rank in zip(
            range(x + (width - 5 * len(ranks) + 1) // 2, canvas.width, 5), ranks, strict=False
        ):
            canvas.put(left, y + 1, (f"{rank!s:^4}", look.badge(ink)))
            if look.has_pixels:
                canvas.put(left, y, ("▄" * 4, look.style(ink)))
                canvas.put(left, y + 2, ("▀" * 4, look.style(ink)))
        x += width + gap


def _draw_advice(canvas: Canvas, decision: DecisionState) -> None:
    """Hitting and standing side by side, with the better one lit and named as best."""
    look, spans = canvas.look, list[Span]()
    # With the coach off there are no worths.
    for worth, action in zip(decision.worths, (Action.HIT, Action.STAND), strict=False):
        is_best = action is decision.best
        spans += [
            (f" {worth}, best ", look.badge("good")) if is_best else (f" {worth} ", look.bar),
            " ",
        ]
    remark = fitting(canvas.width - width_of(*spans), *decision.remarks, "")
    canvas.centre(canvas.height - 1, *spans, remark)
