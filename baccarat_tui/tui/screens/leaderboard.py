"""The standings, luck beside skill, and how everyone's chips went."""

from functools import partial

from textual import work
from textual.binding import Binding

from baccarat_tui.engine import Phase, View
from baccarat_tui.engine.standings import Share, banker_net, banker_share, standings, win_share
from baccarat_tui.play import coach
from baccarat_tui.play.session import Session
from baccarat_tui.storage import history
from baccarat_tui.storage.database import StorageError
from baccarat_tui.storage.records import PlayedHand, Skill
from baccarat_tui.text.wording.numbers import count, percent, signed
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing import trails
from baccarat_tui.tui.drawing.columns import Row, draw_columns, draw_heading
from baccarat_tui.tui.page import LongPage
from baccarat_tui.tui.places import PLACES, way_to

HANDS_AT_A_TIME = 10


class LeaderboardScreen(LongPage):
    TITLE = "Leaderboard"
    ABOUT = (
        "Punters are ranked by chips. A bet on the table is not yet deducted.",
        "Best choices is the share of hits and stands that matched exact best play. Deserved is "
        "what the same bets win on average with best play from a full shoe, less the average "
        "cost of each slip. Luck is the rest.",
        "All the charts are drawn to one scale.",
    )
    BINDINGS = [
        Binding("escape,tab", "back", "Back", key_display="Esc", tooltip="or Tab"),
        Binding("n", "new_game", "New game"),
        Binding("q", "quit", "Quit"),
        way_to("fame"),
        Binding("m", "app.menu", "Menu", show=False),
        *LongPage.SCROLLING,
    ]

    session: Session

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        view = session.view
        self._over = view.phase is Phase.OVER
        played = count(banker_share(view.seats).whole, "hand")
        self.sub_title = f"{view.rules.name} · {'final, after' if self._over else 'after'} {played}"
        self._trails: list[list[int]] = []
        self.skills: dict[int, Skill] = {}
        self.judging = True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("back", "new_game", "quit"):
            return self._over != (action == "back")
        return super().check_action(action, parameters)

    async def action_back(self) -> None:
        await self.app.action_back()

    async def action_new_game(self) -> None:
        await self.app.start_over(PLACES["welcome"].screen_class()())

    async def action_quit(self) -> None:
        await self.app.action_quit()

    def on_mount(self) -> None:
        self._look_back()

    @work
    async def _look_back(self) -> None:
        """Chart the game, then have the coach judge whatever hands it has not yet seen."""
        database, game, view = self.app.database, self.session.id, self.session.view
        try:
            self._trails = [
                history.chip_trail(database, game, place, seat, trails.POINTS)
                for place, seat in enumerate(view.seats)
            ]
            self.skills = history.skill_by_seat(database, game)
            self.redraw()
            judged = 0
            while hands := history.unjudged_hands(database, game, judged, HANDS_AT_A_TIME):
                skills = await self.app.in_background(partial(_judge, hands, view))
                judged = hands[-1].result.number
                for hand in hands:
                    so_far = self.skills.get(hand.result.seat, Skill())
                    self.skills[hand.result.seat] = so_far.plus(skills[hand.result.number])
                if not self.session.trouble:
                    history.record_skill(database, game, skills)
        except StorageError as error:
            self.remark = str(error)
        except ValueError:
            self.remark = "A saved hand is invalid, so the coach cannot judge this game."
        self.judging = False
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        seats = self.session.view.seats
        y = self._draw_standings(canvas, 1)
        if not any(seat.hands for seat in seats):
            return
        y = self._draw_skill(
            canvas, draw_heading(canvas, y + 1, "Luck and skill: what the play deserved on average")
        )
        y = draw_heading(canvas, y + 1, "Chips, hand by hand")
        height = min(max((canvas.height - y) // len(seats), 1), 12)
        trails.draw_trails(canvas, y, height, seats, self._trails)

    def _draw_standings(self, canvas: Canvas, y: int) -> int:
        look, seats = canvas.look, self.session.view.seats
        rows: list[Row] = []
        for rank, _, seat in standings(seats):
            style = look.accent if rank == 1 else look.strong
            who = (f"{rank}.", style), (seat.name, style), (f"{seat.chips:,}", style)
            net = signed(seat.net), look.gain(seat.net)
            rows.append([*who, net, f"{seat.hands:,}", percent(win_share(seat))])
        share, won = banker_share(seats), banker_net(seats)
        rows.append(
            ["", "Banker", "", (signed(won), look.gain(won)), f"{share.whole:,}", percent(share)]
        )
        headings = (">", "Punter", ">Chips", ">Won or lost", ">Hands", ">Wins")
        return draw_columns(canvas, y, headings, rows)

    def _draw_skill(self, canvas: Canvas, y: int) -> int:
        look = canvas.look
        rows: list[Row] = []
        for _, place, seat in standings(self.session.view.seats):
            skill, got = self.skills.get(place, Skill()), signed(seat.net)
            if skill.hands != seat.hands:
                unknown = "…" if self.judging else "-"
                rows.append([seat.name, unknown, unknown, got, unknown])
                continue
            deserved = round(skill.deserved)
            luck = signed(seat.net - deserved), look.gain(seat.net - deserved)
            best = percent(Share(skill.best_choices, skill.choices))
            rows.append([seat.name, best, signed(deserved), got, luck])
        headings = ("Punter", ">Best choices", ">Deserved", ">Got", ">Luck")
        return draw_columns(canvas, y, headings, rows)


def _judge(hands: list[PlayedHand], view: View) -> dict[int, Skill]:
    return {hand.result.number: coach.skill(hand, view.rules, view.decks) for hand in hands}
