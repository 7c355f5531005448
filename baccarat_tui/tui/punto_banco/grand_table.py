"""The coup in a large terminal: Player at the left, Banker at the right, the spots beneath."""

import textwrap

from baccarat_tui.engine import Hand, Side
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS
from baccarat_tui.engine.punto_banco.view import is_a_great_win, peoples_settlements
from baccarat_tui.text.wording import coups
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.faces import place_sprite
from baccarat_tui.tui.drawing.picture import Picture, eased
from baccarat_tui.tui.drawing.pixels import plain_backdrop
from baccarat_tui.tui.macao.felt import working
from baccarat_tui.tui.punto_banco.felt import news, outcome
from baccarat_tui.tui.punto_banco.script import HANDS, CoupScene, Motion
from baccarat_tui.tui.punto_banco.spots import Spot, draw_spot, lots_on, spots
from baccarat_tui.tui.table.painter import Painter, Plan, between

_STACK = 8
"""The columns that a stack of chips takes."""


class CoupPlan(Plan):
    @property
    def middle(self) -> int:
        return max(18 * self.face.scale, self.width // 6)

    @property
    def top(self) -> int:
        return 1 + min(self.spare_rows, 1) + max(self.spare_rows - 6, 0) // 2

    @property
    def spare_rows(self) -> int:
        return self.height - self.score_rows - self.face.rows - 7

    @property
    def spots(self) -> list[Spot]:
        y = self.cards_end + (self.spare_rows > 1)
        rows = min(self.height - y - 3, 5)
        return spots(self.width, min((self.width - 28) // 3, 44), y, rows)


class GrandCoupTable(Picture[CoupScene]):
    def draw(self, canvas: Canvas, scene: CoupScene) -> None:
        if plan := CoupPlan.largest(canvas.width, canvas.height):
            _CoupPainter(canvas, scene, plan).draw()


class _CoupPainter(Painter):
    plan: CoupPlan

    def __init__(self, canvas: Canvas, scene: CoupScene, plan: CoupPlan) -> None:
        super().__init__(canvas, plan)
        self.scene = scene

    def draw(self) -> None:
        scene = self.scene
        if scene.result and is_a_great_win(scene.view):
            self.draw_confetti(3, eased(scene.paid))
        self.draw_shoe()
        self._draw_middle()
        for hand in HANDS:
            self._draw_hand(hand)
        for spot in self.plan.spots:
            self._draw_spot(spot)

    def _draw_hand(self, hand: Side) -> None:
        scene, plan, look = self.scene, self.plan, self.look
        held, on_right = scene.hands[hand], hand is Side.BANKER
        won = outcome(look, scene, hand)
        ink = "accent" if won else "quiet" if scene.result else "text"
        name: list[Span] = [(name_of(hand).upper(), look.strong), *[" "] * bool(won), *won]
        beside: list[list[Span]] = [name, [(working(held, plan.side - 12), look.quiet)]]
        self.draw_score(on_right, Hand(held).score if held else None, ink, beside)

        coming = scene.coming[1] if scene.coming and scene.coming[0] is hand else None
        columns = plan.card_columns(on_right, max(len(held) + bool(coming), FIRST_CARDS))
        for place, x in enumerate(columns):
            if place < len(held):
                self.paint(x, plan.cards_top, self.card(held[place]))
            elif place < FIRST_CARDS:
                self.paint(x, plan.cards_top, place_sprite(look, plan.face, self.felt))
        if coming is None:
            return
        x, motion, progress = columns[len(held)], scene.frame.motion, scene.frame.progress
        if motion is Motion.SQUEEZING:  # from the bottom up, so that the rank comes last
            covered = plan.face.rows - int(progress * plan.face.rows)
            peeled = [*self.card(None)[:covered], *self.card(coming)[covered:]]
            self.paint(x, plan.cards_top, peeled)
        else:
            self.draw_coming(coming if motion is Motion.DEALING else None, x, progress)

    def _draw_middle(self) -> None:
        """News of the shoe, or else how the coup went, or the one before."""
        scene, plan, look = self.scene, self.plan, self.look
        lines, ink = textwrap.wrap(" ".join(news(scene)), plan.middle - 3), look.accent
        if scene.result:
            lines = list(coups.verdict_in_two_parts(scene.result))
            people = peoples_settlements(scene.result, scene.view.terms)
            if len(people) == 1 and people[0].net:
                self.draw_net(people[0].net, plan.cards_top + 5, room=plan.middle)
        elif not lines and scene.last_coup and scene.view.result is None:
            lines = ["Previous coup:", *coups.verdict_in_two_parts(scene.last_coup)]
            ink = look.quiet
        for row, line in enumerate(lines, start=plan.cards_top + 2):
            self.canvas.centre(row, (line, ink))

    def _draw_spot(self, spot: Spot) -> None:
        """Chips that are lost go to the shoe, and winnings are added to those that won."""
        scene, page = self.scene, self.look.colours["page"]
        stacks = 1 + (spot.width >= 36)
        self.paint(spot.x, spot.y + 1, plain_backdrop(spot.width, spot.rows, page))
        draw_spot(self.canvas, scene, spot, indent=stacks * _STACK)

        lots = lots_on(spot.side, scene)
        staked, won = sum(lot.stake for lot in lots), sum(lot.net or 0 for lot in lots)
        if not staked or (won < 0 and scene.paid == 1):
            return
        amount = staked + round(max(won, 0) * scene.paid)
        chips = furniture.chip_stacks(amount, stacks, spot.rows, self.felt if won < 0 else page, 1)
        at = spot.x + 1, spot.y + 1 + spot.rows - len(chips)
        if won < 0:
            at = between(at, ((self.plan.width - len(chips[0])) // 2, self.plan.top), scene.paid)
        self.paint(*at, chips)
