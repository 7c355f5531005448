"""The table in a large terminal: the banker at the left, the punter at the right, chips between."""

from baccarat_tui.engine import Hand, View
from baccarat_tui.engine.macao.moments import Moment
from baccarat_tui.engine.macao.rules import FIRST_CARDS, NATURAL_PAYS
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, width_of
from baccarat_tui.tui.drawing.faces import place_sprite
from baccarat_tui.tui.drawing.picture import Picture, eased
from baccarat_tui.tui.macao.felt import announcement, caption, working
from baccarat_tui.tui.macao.script import Motion, Scene
from baccarat_tui.tui.table.painter import Painter, Plan, between

_CONFETTI = {Moment.NATURAL: 1, Moment.LARGE_WIN: 3}
"""Pieces for every 100 cells."""


class GrandTable(Picture[Scene]):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if plan := Plan.largest(canvas.width, canvas.height):
            _MacaoPainter(canvas, scene, plan).draw()


class _MacaoPainter(Painter):
    def __init__(self, canvas: Canvas, scene: Scene, plan: Plan) -> None:
        # The lights go down on a punter who is broke.
        super().__init__(canvas, plan, "page" if Moment.BROKE in scene.moments else "felt")
        self.scene = scene

    def draw(self) -> None:
        canvas, scene, plan, look = self.canvas, self.scene, self.plan, self.look
        self.draw_confetti(sum(_CONFETTI.get(moment, 0) for moment in scene.moments), self._paid)
        self.draw_shoe()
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
        return 1.0 if paid is None else eased(paid)

    def _draw_score(self, is_punter: bool) -> None:
        scene, plan = self.scene, self.plan
        held = scene.punter_cards if is_punter else scene.banker_cards
        won = scene.result and scene.result.punter_won == is_punter
        ink = "accent" if won else "quiet" if scene.result else "text"
        spans = caption(self.look, scene, is_punter)
        self.draw_score(is_punter, Hand(held).score if held else None, ink, [spans[:2], spans[3:]])
        edge, sum_ = plan.inner_edge(is_punter), (working(held, plan.side - 2), self.look.quiet)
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
                self.paint(x, plan.cards_top, self.card(card, turned))
            elif place < FIRST_CARDS:
                self.paint(x, plan.cards_top, place_sprite(self.look, plan.face, self.felt))
        if coming is not None:
            hidden = not is_punter and landed == 1
            self.draw_coming(None if hidden else cards[landed], columns[landed], coming)

    def _draw_middle(self) -> None:
        scene, plan = self.scene, self.plan
        if scene.stake:
            self.canvas.centre(plan.cards_end - 1, (f"bet {scene.stake:,}", self.look.strong))
        if not scene.result:
            return
        self.draw_net(scene.result.net, plan.cards_top + 1, room=plan.middle - 2)
        if Moment.TAKES_THE_LEAD in scene.moments:
            crown = furniture.thing(self.look, "crown", self.felt, self.scale)
            self.centre(plan.cards_end - 1 - len(crown), crown)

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
            at = between(at, (corner, plan.top + plan.score_rows - len(chips)), self._paid)
        self.paint(*at, chips)


def _motto(view: View) -> str:
    """What is printed on the felt."""
    pays = [f"NATURAL {score} PAYS {times} TO 1" for score, times in NATURAL_PAYS.items()]
    draws = view.rules.banker_draws_below
    return "  ·  ".join([*pays, f"BANKER DRAWS BELOW {draws}" if draws else "BANKER NEVER DRAWS"])
