"""The table in a large terminal: the banker at the left, the punter at the right, chips between."""

from typing import NamedTuple

from rich.style import Style

from baccarat_tui.engine import Card, Hand, View
from baccarat_tui.engine.macao.moments import Moment
from baccarat_tui.engine.macao.rules import FIRST_CARDS, NATURAL_PAYS
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.widgets.art import furniture
from baccarat_tui.tui.widgets.art.faces import FACES, Face, card_sprite, edge_on, place_sprite
from baccarat_tui.tui.widgets.art.figures import large
from baccarat_tui.tui.widgets.art.pixels import Sprite, paint
from baccarat_tui.tui.widgets.canvas import Canvas, width_of
from baccarat_tui.tui.widgets.dealing import Motion, Scene
from baccarat_tui.tui.widgets.felt import announcement, caption, working
from baccarat_tui.tui.widgets.picture import Picture

_RAIL = 4
_LANDS_AT = 0.6
"""How far through its motion a card stops sliding, and starts to turn."""
_CONFETTI = {Moment.NATURAL: 1, Moment.LARGE_WIN: 3}
"""Pieces for every 100 cells."""


class Plan(NamedTuple):
    """Where things go, in cells."""

    face: Face
    width: int
    height: int

    @classmethod
    def largest(cls, width: int, height: int) -> "Plan | None":
        plans = (cls(face, width, height) for face in FACES)
        return next((plan for plan in plans if plan.fits), None)

    @property
    def fits(self) -> bool:
        return self._spare_rows >= 0 and self.side >= max(2 * self.face.width + 1, 35)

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
        return 1 + min(self._spare_rows, 1) + max(self._spare_rows - 4, 0) // 2

    @property
    def cards_top(self) -> int:
        return self.top + self.score_rows + (self._spare_rows > 3)

    @property
    def cards_end(self) -> int:
        return self.cards_top + self.face.rows

    @property
    def announcement(self) -> int:
        return self.cards_end + 1 + (self._spare_rows > 2)

    @property
    def _spare_rows(self) -> int:
        return self.height - self.score_rows - self.face.rows - 4

    def inner_edge(self, is_punter: bool) -> int:
        return (self.width + self.middle) // 2 if is_punter else (self.width - self.middle) // 2

    def card_columns(self, is_punter: bool, cards: int) -> range:
        """Close to the middle; overlapping, if they must."""
        step = min(self.face.width + 1, (self.side - self.face.width) // (cards - 1))
        span = step * (cards - 1) + self.face.width
        left = self.inner_edge(is_punter) - (0 if is_punter else span)
        return range(left, left + step * cards, step)


class GrandTable(Picture[Scene]):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if plan := Plan.largest(canvas.width, canvas.height):
            _Painter(canvas, scene, plan).draw()


class _Painter:
    def __init__(self, canvas: Canvas, scene: Scene, plan: Plan) -> None:
        self.canvas, self.scene, self.plan, self.look = canvas, scene, plan, canvas.look
        self.scale = plan.face.scale
        # The lights go down on a punter who is broke.
        self.felt = self.look.colours["page" if Moment.BROKE in scene.moments else "felt"]
        canvas.ground += Style(bgcolor=self.felt)
        canvas.backdrop = furniture.bare_table(self.look, plan.width, plan.height, self.felt)

    def draw(self) -> None:
        canvas, scene, plan, look = self.canvas, self.scene, self.plan, self.look
        density = sum(_CONFETTI.get(moment, 0) for moment in scene.moments)
        pieces, middle = (
            density * plan.width * plan.height // 100,
            range(plan.inner_edge(False) - 8 * self.scale, plan.inner_edge(True) + 8 * self.scale),
        )
        furniture.scatter_confetti(canvas.backdrop, self.felt, pieces, self._paid, clear_of=middle)
        self._centre(plan.top, furniture.thing(look, "shoe", self.felt, self.scale))
        for is_punter in (False, True):
            self._draw_score(is_punter)
        self._draw_middle()
        for is_punter in (False, True):
            self._draw_hand(is_punter)
        self._draw_chips()

        said = announcement(look, scene) or ("" if scene.news else (_motto(scene.view), look.quiet))
        canvas.centre(
            plan.announcement, said, (f"  {scene.news}  " * bool(scene.news), look.accent)
        )

    @property
    def _paid(self) -> float:
        paid = self.scene.progress_of(Motion.PAYING)
        return 1.0 if paid is None else _eased(paid)

    def _draw_score(self, is_punter: bool) -> None:
        scene, plan = self.scene, self.plan
        held = scene.punter_cards if is_punter else scene.banker_cards
        edge, spans, room = plan.inner_edge(is_punter), caption(self.look, scene, is_punter), 0
        if held:
            won = scene.result and scene.result.punter_won == is_punter
            ink = self.look.colours["accent" if won else "quiet" if scene.result else "text"]
            score = large(str(Hand(held).score), ink, self.felt, self.scale)
            self._paint(edge + 1 if is_punter else edge - 1 - len(score[0]), plan.top, score)
            room = 4 * self.scale + 3
        y, sum_ = (
            plan.top + plan.score_rows // 2 - 1,
            (working(held, plan.side - 2), self.look.quiet),
        )
        for row, line in enumerate([spans[:2], spans[3:]], start=y):
            self.canvas.put(edge + room if is_punter else edge - room - width_of(*line), row, *line)
        self.canvas.put(edge if is_punter else edge - width_of(sum_), plan.cards_end, sum_)

    def _draw_hand(self, is_punter: bool) -> None:
        scene, plan, frame = self.scene, self.plan, self.scene.frame
        cards = scene.view.punter_cards if is_punter else scene.view.banker_cards
        landed = frame.punter_cards if is_punter else frame.banker_cards
        coming = scene.progress_of(Motion.TO_PUNTER if is_punter else Motion.TO_BANKER)
        columns = plan.card_columns(is_punter, max(landed + (coming is not None), FIRST_CARDS))
        for place, x in enumerate(columns):
            hidden = not is_punter and place == 1 and not frame.revealed
            turned = scene.progress_of(Motion.TURNING) or 0 if hidden else 1
            card = cards[place] if place < len(cards) else None
            if place < landed:
                self._paint(x, plan.cards_top, self._card(card, turned))
            elif place < FIRST_CARDS:
                self._paint(x, plan.cards_top, place_sprite(self.look, plan.face, self.felt))
        if coming is not None:
            hidden = not is_punter and landed == 1
            turned = 0 if hidden else max(coming - _LANDS_AT, 0) / (1 - _LANDS_AT)
            shoe = (plan.width - plan.face.width) // 2, plan.top
            at = _between(
                shoe, (columns[landed], plan.cards_top), _eased(min(coming / _LANDS_AT, 1))
            )
            self._paint(*at, self._card(None if hidden else cards[landed], turned))

    def _card(self, card: Card | None, turned: float) -> Sprite:
        sprite = card_sprite(self.look, self.plan.face, card if turned > 0.5 else None, self.felt)
        return edge_on(sprite, abs(1 - 2 * turned)) if 0 < turned < 1 else sprite

    def _draw_middle(self) -> None:
        scene, plan, colours = self.scene, self.plan, self.look.colours
        if scene.stake:
            self.canvas.centre(plan.cards_end - 1, (f"bet {scene.stake:,}", self.look.strong))
        if not scene.result:
            return
        ink = colours["good" if scene.result.punter_won else "bad"]
        nets = (large(signed(scene.result.net), ink, self.felt, scale) for scale in (self.scale, 1))
        if net := next((net for net in nets if len(net[0]) <= plan.middle - 2), None):
            self._centre(plan.cards_top + 1, net)
        if Moment.TAKES_THE_LEAD in scene.moments:
            crown = furniture.thing(self.look, "crown", self.felt, self.scale)
            self._centre(plan.cards_end - 1 - len(crown), crown)

    def _draw_chips(self) -> None:
        """The stake lies in the middle. Once it is won, the chips go to the winner's corner."""
        scene, plan, scale = self.scene, self.plan, self.scale
        if not scene.stake:
            return
        result, stacks = scene.result, plan.middle // (8 * scale)
        beside = width_of(*caption(self.look, scene, bool(result and result.punter_won))[:2])
        beside += 4 * scale + 5
        if result:
            stacks = max(min((plan.side - beside - 1) // (8 * scale), stacks), 1)
        amount = max(result.net + result.bet, -result.net) if result else scene.stake
        rows = plan.score_rows if result else plan.face.rows - 3
        chips = furniture.chip_stacks(amount, stacks, rows, self.felt, scale)
        width = len(chips[0])
        at = (plan.width - width) // 2, plan.cards_end - 1 - len(chips)
        if result:
            beside = min(beside, plan.side - width - 2)
            edge = plan.inner_edge(result.punter_won)
            corner = edge + beside if result.punter_won else edge - beside - width
            at = _between(at, (corner, plan.top + plan.score_rows - len(chips)), self._paid)
        self._paint(*at, chips)

    def _centre(self, y: int, sprite: Sprite) -> None:
        self._paint((self.plan.width - len(sprite[0])) // 2, y, sprite)

    def _paint(self, x: int, y: int, sprite: Sprite) -> None:
        paint(self.canvas.backdrop, x, y, sprite)


def _motto(view: View) -> str:
    """What is printed on the felt."""
    pays = [f"NATURAL {score} PAYS {times} TO 1" for score, times in NATURAL_PAYS.items()]
    draws = view.rules.banker_draws_below
    return "  ·  ".join([*pays, f"BANKER DRAWS BELOW {draws}" if draws else "BANKER NEVER DRAWS"])


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def _between(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return x, y
