"""What the large tables share: where things go, and how cards and scores are put there."""

from typing import NamedTuple, Self

from rich.style import Style

from baccarat_tui.engine import Card
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span, width_of
from baccarat_tui.tui.drawing.faces import FACES, Face, card_sprite, edge_on
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.picture import eased
from baccarat_tui.tui.drawing.pixels import Sprite, paint

_RAIL = 4
_LANDS_AT = 0.6
"""How far through its motion a card stops sliding, and starts to turn."""


class Plan(NamedTuple):
    """Where things go, in cells."""

    face: Face
    width: int
    height: int

    @classmethod
    def largest(cls, width: int, height: int) -> Self | None:
        plans = (cls(face, width, height) for face in FACES)
        return next((plan for plan in plans if plan.fits), None)

    @property
    def fits(self) -> bool:
        return self.spare_rows >= 0 and self.side >= max(2 * self.face.width + 1, 35)

    @property
    def middle(self) -> int:
        """The width between the two hands."""
        return max(22 * self.face.scale, self.width // 5)

    @property
    def side(self) -> int:
        return (self.width - self.middle) // 2 - _RAIL

    @property
    def score_rows(self) -> int:
        return 4 * self.face.scale

    @property
    def top(self) -> int:
        """The row of the scores and the shoe."""
        return 1 + min(self.spare_rows, 1) + max(self.spare_rows - 4, 0) // 2

    @property
    def cards_top(self) -> int:
        return self.top + self.score_rows + (self.spare_rows > 3)

    @property
    def cards_end(self) -> int:
        return self.cards_top + self.face.rows

    @property
    def announcement(self) -> int:
        return self.cards_end + 1 + (self.spare_rows > 2)

    @property
    def spare_rows(self) -> int:
        return self.height - self.score_rows - self.face.rows - 4

    def inner_edge(self, on_right: bool) -> int:
        return (self.width + self.middle) // 2 if on_right else (self.width - self.middle) // 2

    def card_columns(self, on_right: bool, cards: int) -> range:
        """Close to the middle; overlapping, if they must."""
        step = min(self.face.width + 1, (self.side - self.face.width) // (cards - 1))
        span = step * (cards - 1) + self.face.width
        left = self.inner_edge(on_right) - (0 if on_right else span)
        return range(left, left + step * cards, step)


class Painter:
    """Starts with the bare table."""

    def __init__(self, canvas: Canvas, plan: Plan, felt: str = "felt") -> None:
        self.canvas, self.plan, self.look = canvas, plan, canvas.look
        self.scale, self.felt = plan.face.scale, self.look.colours[felt]
        canvas.ground += Style(bgcolor=self.felt)
        canvas.backdrop = furniture.bare_table(self.look, plan.width, plan.height, self.felt)

    def paint(self, x: int, y: int, sprite: Sprite) -> None:
        paint(self.canvas.backdrop, x, y, sprite)

    def centre(self, y: int, sprite: Sprite) -> None:
        self.paint((self.plan.width - len(sprite[0])) // 2, y, sprite)

    def draw_shoe(self) -> None:
        self.centre(self.plan.top, furniture.thing(self.look, "shoe", self.felt, self.scale))

    def draw_confetti(self, density: int, fallen: float) -> None:
        """So many pieces for every 100 cells."""
        plan, margin = self.plan, 8 * self.scale
        middle = range(plan.inner_edge(False) - margin, plan.inner_edge(True) + margin)
        pieces = density * plan.width * plan.height // 100
        furniture.scatter_confetti(self.canvas.backdrop, self.felt, pieces, fallen, clear_of=middle)

    def draw_score(
        self, on_right: bool, score: int | None, ink: str, beside: list[list[Span]]
    ) -> None:
        """A large figure next to the shoe, with two lines of text on its outer side."""
        plan, edge, room = self.plan, self.plan.inner_edge(on_right), 0
        if score is not None:
            figure = large(str(score), self.look.colours[ink], self.felt, self.scale)
            self.paint(edge + 1 if on_right else edge - 1 - len(figure[0]), plan.top, figure)
            room = 4 * self.scale + 3
        for row, line in enumerate(beside, start=plan.top + plan.score_rows // 2 - 1):
            self.canvas.put(edge + room if on_right else edge - room - width_of(*line), row, *line)

    def draw_net(self, net: int, y: int, room: int) -> None:
        """In the largest figures that fit so many columns, if any do."""
        ink = self.look.colours["good" if net > 0 else "bad"]
        sizes = (large(signed(net), ink, self.felt, scale) for scale in (self.scale, 1))
        if figures := next((each for each in sizes if len(each[0]) <= room), None):
            self.centre(y, figures)

    def draw_coming(self, card: Card | None, x: int, progress: float) -> None:
        """A card on its way from the shoe. It turns over as it lands, unless it is `None`."""
        plan = self.plan
        turned = max(progress - _LANDS_AT, 0) / (1 - _LANDS_AT) if card else 0
        shoe = (plan.width - plan.face.width) // 2, plan.top
        at = between(shoe, (x, plan.cards_top), eased(min(progress / _LANDS_AT, 1)))
        self.paint(*at, self.card(card, turned))

    def card(self, card: Card | None, turned: float = 1) -> Sprite:
        sprite = card_sprite(self.look, self.plan.face, card if turned > 0.5 else None, self.felt)
        return edge_on(sprite, abs(1 - 2 * turned)) if 0 < turned < 1 else sprite


def between(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return x, y
