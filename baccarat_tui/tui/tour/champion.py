"""The end of the tour."""

import asyncio
from time import monotonic

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widgets import Label

from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.wording import tour
from baccarat_tui.tui.destinations import GameReview, Leaderboard, Place
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import FRAME, Picture, eased
from baccarat_tui.tui.stars import catch_up_on_stars
from baccarat_tui.tui.table.after_a_result import AfterAResult
from baccarat_tui.tui.tour.route import RivalCard, Route
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_SECONDS_OF_CONFETTI = 3


class Cup(Picture[float]):
    """The cup rising through confetti. Its subject is how far that has got, from 0 to 1."""

    def draw(self, canvas: Canvas, progress: float) -> None:
        if not canvas.look.has_pixels:
            canvas.centre(canvas.height // 2, ("*  *  *   CHAMPION   *  *  *", canvas.look.accent))
            return
        furniture.scatter_confetti(canvas, 9, eased(progress))
        scale = min(max(canvas.height // 4, 1), 4)
        cup = furniture.emblem(canvas.look, "cup", canvas.ground_colour, scale)
        risen = eased(min(2 * progress, 1)) * (canvas.height + len(cup)) / 2
        canvas.paint_centred(canvas.height - round(risen), cup)


class ChampionScreen(AfterAResult):
    CSS_PATH = "tour.tcss"
    TITLE = "Champion"
    ABOUT = (f"You have won all {tour.HOW_MANY}. Your next tour begins with none won.",)
    BINDINGS = [
        Binding("f", "fame", "Hall of fame"),
        Binding("tab", "scores", "Scores", tooltip="of the last table"),
        Binding("v", "review", "Review", tooltip="of the last table"),
        Binding("n", "new_game", "New game"),
        Binding("q", "app.quit", "Quit"),
    ]

    cup = getters.query_one(Cup)

    def __init__(self, lobby: Lobby, session: AnySession) -> None:
        super().__init__(lobby, session)
        self._session = session

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Cup().showing(1 if self.pace == "none" else 0)
        yield Label(id="victory", markup=False)
        yield Label(id="honour")
        yield Route()
        with HorizontalGroup(id="rivals"):
            for rival in RIVALS_BY_NAME.values():
                card = RivalCard()
                card.about = rival.name, rival.to_the_champion
                yield card
        yield KeyHints()

    def on_mount(self) -> None:
        self.run_worker(catch_up_on_stars(self))
        if self.pace != "none":
            self._celebrate()

    def reload(self) -> None:
        name, tours = self._session.view.seats[-1].name, Tours(self.lobby.database)
        won = tours.last_finished(name)
        self.query_one(Route).subject = won, None
        self.query_one("#victory", Label).update(tour.victory(name, won))
        everyones = [each for _, each in tours.finished()]
        self.query_one("#honour", Label).update(tour.rank_among_tours(won, everyones))

    def action_fame(self) -> None:
        self.visit(Place.FAME)

    def action_scores(self) -> None:
        self.visit(Leaderboard(self._session))

    def action_review(self) -> None:
        self.visit(GameReview(self._session.id))

    def action_new_game(self) -> None:
        self.visit(Place.WELCOME, afresh=True)

    @work
    async def _celebrate(self) -> None:
        start = monotonic()
        while (progress := (monotonic() - start) / _SECONDS_OF_CONFETTI) < 1:
            self.cup.subject = progress
            await asyncio.sleep(FRAME)
        self.cup.subject = 1
