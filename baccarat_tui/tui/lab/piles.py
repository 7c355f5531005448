"""The lab's 36 cards, in whatever piles the present step has them."""

import asyncio
from time import monotonic
from typing import NamedTuple

from rich.segment import Segment
from textual import work

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.shuffle import CUTS
from baccarat_tui.deck36.steps import Stage, Step
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import FRAME, Picture, eased
from baccarat_tui.tui.lab.pile_layout import Layout, Slot, card_size, lay_out
from baccarat_tui.tui.lab.tiles import is_large, tile

_STAGES = {
    Method.CUT: (Stage.CHOOSE, Stage.PART, Stage.SWAP, Stage.SPLIT, Stage.INTERLEAVE),
    Method.NO_CUT: (Stage.SPLIT, Stage.INTERLEAVE),
    Method.RIFFLE: (Stage.TOSS, Stage.DROP),
}
_STAGE_NAMES = {Stage.CHOOSE: "cut", Stage.EXCHANGE: "swaps"}


class ShownStep(NamedTuple):
    """One step of a walkthrough, frozen for drawing."""

    method: Method
    step: Step
    cut: int | None
    was_chosen: bool
    followed: int | None
    is_the_last: bool
    verdict: str = ""
    """Whether the deck is mixed, at the last step."""
    sliding_from: Step | None = None
    slid: float = 0

    @classmethod
    def of(cls, walk: Walkthrough, followed: int | None) -> "ShownStep":
        was_chosen, is_the_last = walk.round in walk.run.chosen, walk.at_end and walk.round > 0
        return cls(walk.method, walk.step, walk.cut, was_chosen, followed, is_the_last)

    @property
    def in_the_draw(self) -> range:
        """The positions that luck had to choose among."""
        if self.step.stage is Stage.EXCHANGE:
            return range(self.step.exchanged[0] + 1 if self.method is Method.FISHER_YATES else SIZE)
        return CUTS if self.step.stage is Stage.CHOOSE else range(0)

    @property
    def parted_at(self) -> int | None:
        if self.step.stage in (Stage.TOSS, Stage.DROP):
            return len(self.step.piles[0])
        return self.cut if self.step.stage is Stage.CHOOSE else None


class Stages(Picture[ShownStep]):
    """The stages of a round, with the present one lit; at the end, the verdict."""

    def draw(self, canvas: Canvas, shown: ShownStep) -> None:
        look, method = canvas.look, shown.method
        if shown.verdict:
            canvas.put(0, 0, (shown.verdict.center(canvas.width), look.chosen))
            return
        spans: list[Span] = []
        for stage in _STAGES.get(method, (Stage.EXCHANGE,)):
            name = _STAGE_NAMES.get(stage, stage.name.lower())
            spans.append((f" {name} ", look.chosen if stage is shown.step.stage else look.quiet))
        canvas.centre(0, *spans)


class Piles(Picture[ShownStep]):
    def show(self, shown: ShownStep, seconds: float) -> None:
        """Show a step. Where there is room, the cards take `seconds` to slide to it."""
        before = self.subject
        if before and before._replace(sliding_from=None, slid=0) == shown:
            return
        self.workers.cancel_group(self, "sliding")
        if seconds and before and _can_slide(before, shown) and is_large(card_size(*self.size)):
            self.subject = shown._replace(sliding_from=before.step)
            self._slide(self.subject, seconds)
        else:
            self.subject = shown

    def land(self) -> None:
        self.workers.cancel_group(self, "sliding")
        self.subject = self.subject and self.subject._replace(sliding_from=None, slid=0)

    @work(group="sliding")
    async def _slide(self, shown: ShownStep, seconds: float) -> None:
        start = monotonic()
        while (gone := (monotonic() - start) / seconds) < 1:
            self.subject = shown._replace(slid=eased(gone))
            await asyncio.sleep(FRAME)
        self.land()

    def draw(self, canvas: Canvas, shown: ShownStep) -> None:
        look, layout = (
            canvas.look,
            lay_out(shown.step, canvas.width, canvas.height, is_the_last=shown.is_the_last),
        )
        for corner, title in layout.titles:
            canvas.put(*corner, (title, look.strong))
        for slot in layout.slots:
            x, y = slot.corner
            canvas.put(x, y - 1, _label(look, shown, slot, layout.size.width))
            if slot.is_first_pile and slot.position == shown.parted_at and not shown.is_the_last:
                for line in range(-1, layout.size.height):
                    canvas.put(x - 1, y + line, ("┃", look.chosen))
        for row, note in enumerate(() if shown.is_the_last else _notes(shown), start=layout.foot.y):
            canvas.put(layout.foot.x, row, (note, look.quiet))
        _paint_cards(canvas, layout, shown)


def _can_slide(before: ShownStep, after: ShownStep) -> bool:
    """Whether cards have moved. The last step shows each twice, so none can slide to or from it."""
    return before.step != after.step and not (before.is_the_last or after.is_the_last)


def _paint_cards(canvas: Canvas, layout: Layout, shown: ShownStep) -> None:
    look, size = canvas.look, layout.size
    dots = [[Segment("·", canvas.ground + look.trim)] * size.width]
    earlier = shown.sliding_from and lay_out(shown.sliding_from, canvas.width, canvas.height)
    starts = {slot.card: slot.corner for slot in earlier.slots} if earlier else {}
    for corner, _, _, _ in layout.slots:
        canvas.paint(corner.x, corner.y, dots)
        canvas.paint(corner.x, corner.y + size.height - 1, dots)
    moving_last = sorted(layout.slots, key=lambda slot: starts.get(slot.card) != slot.corner)
    for corner, _, card, _ in moving_last:
        if card is not None:
            x, y = starts[card].blend(corner, shown.slid) if starts else corner
            canvas.paint(x, y, tile(look, size, card, card == shown.followed))


def _label(look: Look, shown: ShownStep, slot: Slot, width: int) -> Span:
    step = shown.step
    if slot.card is not None and slot.card == shown.followed:
        return f"▼{slot.position}", look.chosen
    if shown.is_the_last:
        return ""
    just_dropped = 0 < len(step.woven) < SIZE and slot.card == step.woven[-1]
    if just_dropped or slot.position in step.exchanged:
        return f"↓{slot.position}", look.chosen
    if slot.position in shown.in_the_draw:
        return str(slot.position).ljust(width, "─"), look.accent
    return str(slot.position), look.quiet


def _notes(shown: ShownStep) -> tuple[str, ...]:
    match shown.step.stage:
        case Stage.FRESH:
            return (
                "Above each card is its place. On it are its value, suit and number.",
                "Its tint shows where it began: watch the rainbow dissolve.",
            )
        case Stage.CHOOSE:
            was = "allowed" if shown.was_chosen else "equally likely"
            return (f"Any place marked ─ was {was}. The line ┃ shows the cut.",)
        case Stage.EXCHANGE if shown.method is Method.FISHER_YATES:
            return "Any place marked ─ was equally likely.", "The places after them are finished."
        case Stage.EXCHANGE:
            return "Any place was equally likely.", "No place is finished until the last swap."
    return ()
