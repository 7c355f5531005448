"""Past games: to look into, go on with or delete."""

from textual.binding import Binding

from baccarat_tui.storage import history, saves
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.wording.numbers import count, when
from baccarat_tui.tui.canvas import Canvas, shortened, width_of
from baccarat_tui.tui.drawing.welcome import who
from baccarat_tui.tui.list_page import ListPage
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.screens.hands import HandsScreen

_CHANGES = [
    Binding("d", "ask_to_delete", "Delete", tooltip="asks first"),
    Binding("y", "delete", "Yes, delete it"),
    Binding("n,escape", "keep", "No, keep it", tooltip="or Esc"),
]


class HistoryScreen(ListPage):
    TITLE = "History"
    ABOUT = (
        "Every game is saved as it is played. A practice game is one that was seeded or stacked.",
        f"To export every hand, run: {COMMAND} history --format csv",
    )
    BINDINGS = [
        Binding("enter", "hands", "Hands", key_display="Enter", tooltip="see each one"),
        Binding("r", "resume", "Resume", tooltip="if unfinished"),
        *_CHANGES,
        *ListPage.MOVING,
        BACK,
    ]
    UNFINISHED_ONLY = False
    NOTHING = "No games yet. Each one appears here as soon as it starts."

    def __init__(self) -> None:
        super().__init__()
        self._games: list[GameSummary] = []
        self._doomed: GameSummary | None = None
        self.reload()

    @property
    def game(self) -> GameSummary | None:
        place = self.cursor - self.first
        return self._games[place] if place < len(self._games) else None

    def reload(self) -> None:
        self.total = history.count_games(self.app.database, unfinished_only=self.UNFINISHED_ONLY)
        self.sub_title = count(self.total, "game")
        super().reload()

    def rows_on_show(self) -> int:
        return self.app.size.height - 6

    def fetch(self, first: int, most: int) -> None:
        database = self.app.database
        self._games = history.games(database, first, most, unfinished_only=self.UNFINISHED_ONLY)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "press":
            return True
        if action in ("delete", "keep") or self._doomed:
            return action in ("delete", "keep") and self._doomed is not None
        game = self.game
        return {
            "hands": bool(game and not game.problem),
            "resume": bool(game and not game.problem and not game.finished),
            "ask_to_delete": game is not None,
        }.get(action, True)

    async def action_point(self, place: int) -> None:
        """A click selects a game, and a second opens it."""
        if place == self.cursor:
            await self.press("enter")
        else:
            self.action_move(place - self.cursor)

    async def action_hands(self) -> None:
        if self.game:
            await self.app.push_screen(HandsScreen(self.game))

    async def action_resume(self) -> None:
        if self.game:
            await self.app.resume(self.game.id)

    def action_ask_to_delete(self) -> None:
        playing = [page.session.id for page in self.app.pages if page.session]
        if self.game and self.game.id in playing and not self.game.finished:
            self.remark = "That game is still on the table, so it cannot be deleted now."
        else:
            self._doomed = self.game

    def action_keep(self) -> None:
        self._doomed = None

    def action_delete(self) -> None:
        game, self._doomed = self._doomed, None
        if game:
            saves.delete(self.app.database, game.id)
            if self.app.session and self.app.session.id == game.id and not game.finished:
                self.app.session = None
            self.remark = f"Game {game.id} is deleted."
            self.reload()

    def standing_remark(self) -> str:
        if self._doomed is None:
            return ""
        return (
            f"Delete game {self._doomed.id} and its {count(self._doomed.hands, 'hand')} for good?"
        )

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        if not self._games:
            canvas.centre(canvas.height // 2, (self.NOTHING, look.quiet))
            return
        row = "{} {:>4}  {:16}  {:16}  {:10} {:>6}  ".format
        heading = row(" ", "Game", "Last played", "Rules", "State", "Hands") + "Punters"
        canvas.put(0, 0, (heading, look.quiet))
        for place, game in enumerate(self._games[: canvas.height - 3], start=self.first):
            here = place == self.cursor
            mark = "▶" if here else " "
            if game.problem:
                text = shortened(f"{mark} {game.id:>4}  {game.problem}", canvas.width)
            else:
                state = "finished" if game.finished else "unfinished"
                text = row(mark, game.id, when(game.updated), game.kind, state, f"{game.hands:,}")
                text += who(game.seats, canvas.width - len(text) - 1)
            text += " " * (canvas.width - width_of(text))
            style = look.chosen if here else look.bad if game.problem else look.page
            canvas.put(0, 1 + place - self.first, (text, style, f"point({place})"))
        if self.game and self.game.seats:
            canvas.put(2, canvas.height - 1, who(self.game.seats, canvas.width - 3))


class SavedScreen(HistoryScreen):
    """The unfinished games alone, where Enter goes on with one."""

    TITLE = "Saved games"
    BINDINGS = [
        Binding("enter,r", "resume", "Resume", key_display="Enter", tooltip="or r"),
        *_CHANGES,
        *ListPage.MOVING,
        BACK,
    ]
    UNFINISHED_ONLY = True
    NOTHING = "There are no unfinished games."
