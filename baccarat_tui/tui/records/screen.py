"""The records: past games to look into, go on with or delete, and the hall of fame."""

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.reactive import var
from textual.widgets import DataTable, Static, Tab, Tabs

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.wording import games
from baccarat_tui.text.wording.numbers import count, when
from baccarat_tui.tui.destinations import GameReview, Leaderboard, Table
from baccarat_tui.tui.dialogs import Confirm
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.records.coups import CoupsScreen
from baccarat_tui.tui.records.fame import ABOUT_FAME, FamePanel
from baccarat_tui.tui.records.game_panel import GamePanel
from baccarat_tui.tui.records.hands import HandsScreen
from baccarat_tui.tui.stars import catch_up_on_stars
from baccarat_tui.tui.table.screen import TableScreen
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import PagedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar

_PAST_GAMES = {MACAO_GAME: HandsScreen, PUNTO_BANCO_GAME: CoupsScreen}
_TABS = {"history": "History", "saved_games": "Saved games", "fame": "Hall of fame"}
_HOW_TO_TURN = "Tab shows the next page"
_HOW_TO_FILL = {
    "history": "No games yet.\n\nPlay a hand, and your game will appear here.",
    "saved_games": "There are no unfinished games.\n\nQuit a game, and it waits here.",
}


class _Tabs(Tabs, can_focus=False):
    """Tabs that leave the focus with the list beneath them."""


class RecordsScreen(Page):
    CSS_PATH = "records.tcss"
    TITLE = "Records"
    ABOUT = (
        "Every game is saved as it is played. A practice game is one that was seeded or stacked. "
        f"To export every hand, run: {COMMAND} history --format csv",
        *ABOUT_FAME,
    )
    BINDINGS = [
        Binding("enter", "open", "Open", priority=True, tooltip="see each hand or coup"),
        Binding("enter,r", "resume", "Resume", priority=True, tooltip="an unfinished game; or r"),
        Binding("v", "review", "Review", tooltip="what each decision cost"),
        Binding("d", "delete", "Delete", tooltip="asks first"),
        Binding("o", "other_list", "Other list", tooltip="in the hall of fame"),
        Binding("tab", "turn(1)", "Next tab", show=False),
        Binding("shift+tab", "turn(-1)", "The tab before", show=False),
        BACK,
    ]

    tab = var("history", init=False)
    panel = getters.query_one(GamePanel)
    note = getters.query_one("#note", Static)
    fame = getters.query_one(FamePanel)

    def __init__(self, lobby: Lobby, tab: str) -> None:
        super().__init__(lobby)
        self.set_reactive(RecordsScreen.tab, tab)
        headings = (">#", "Punter", ">Chips", "Result", "Rules", "", ">Played", "Last played")
        self.games = PagedTable(*headings, fetch=self._fetch, row_of=self._row_of, names=1)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield _Tabs(*(Tab(title, id=tab) for tab, title in _TABS.items()), active=self.tab)
        with Container(id="games"):
            yield self.games
            yield GamePanel()
            yield Static(id="note", classes="nothing", markup=False)
        yield FamePanel(self.lobby.database)
        yield KeyHints()

    def on_mount(self) -> None:
        self.run_worker(catch_up_on_stars(self))

    def reload(self) -> None:
        self.query_one("#games").display, self.fame.display = self.tab != "fame", self.tab == "fame"
        if self.tab == "fame":
            self.sub_title = _HOW_TO_TURN
            self.fame.reload()
            return
        total = history.count_games(self.lobby.database, unfinished_only=self.tab == "saved_games")
        noun = "unfinished game" if self.tab == "saved_games" else "game"
        self.sub_title, self.games.display = f"{count(total, noun)} · {_HOW_TO_TURN}", total > 0
        self.games.reload(total)
        self.set_focus(self.games)
        self._show_selected()

    def watch_tab(self) -> None:
        self.query_one(Tabs).active = self.tab
        self.on_screen_resume()

    def on_tabs_tab_activated(self) -> None:
        self.tab = self.query_one(Tabs).active

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = None if self.tab == "fame" else self.games.selected
        match action:
            case "open" | "review":
                return game is not None and not game.problem and self.tab == "history"
            case "resume":
                return game is not None and not game.problem and not game.finished
            case "other_list":
                return self.tab == "fame" and len(self.focus_chain) > 1
        return action != "delete" or game is not None

    def action_turn(self, step: int) -> None:
        tabs = list(_TABS)
        self.tab = tabs[(tabs.index(self.tab) + step) % len(tabs)]

    def action_other_list(self) -> None:
        self.focus_next()

    @on(DataTable.RowSelected, "PagedTable")
    def _choose_selected(self) -> None:
        (self.action_open if self.tab == "history" else self.action_resume)()

    def action_open(self) -> None:
        if (game := self.games.selected) and not game.problem:
            self.app.push_screen(_PAST_GAMES[game.rules.game](self.lobby, game))

    def action_review(self) -> None:
        if game := self.games.selected:
            self.visit(GameReview(game.id))

    def action_resume(self) -> None:
        if (game := self.games.selected) and not game.problem:
            with self.lobby.telling_failures():
                session = self.lobby.resume(game.id)  # another terminal may have ended it
                self.visit((Leaderboard if session.is_over else Table)(session), afresh=True)
                return
            self.on_screen_resume()  # another terminal may have deleted it

    def action_delete(self) -> None:
        if (game := self.games.selected) is None:
            return
        tables = (each for each in self.app.screen_stack if isinstance(each, TableScreen))
        if any(table.session.id == game.id for table in tables):
            self.notify("That game is still on the table, so it cannot be deleted now.")
            return

        def answered(yes: bool | None) -> None:
            with self.lobby.telling_failures():
                if yes:
                    self.lobby.delete(game)

        question = (
            f"Delete game {game.id} and its {count(game.hands, game.rules.game.deal)} for good?"
        )
        self.app.push_screen(Confirm(question, "Yes, delete it", "No, keep it"), answered)

    @on(DataTable.RowHighlighted, "PagedTable")
    def _show_selected(self) -> None:
        game = self.games.selected
        note = _HOW_TO_FILL.get(self.tab, "") if game is None else game.problem
        self.note.update(note)
        self.note.display, self.panel.display = bool(note), not note
        if game and not note:
            with self.lobby.telling_failures():
                self.panel.show(game, history.chip_trails(self.lobby.database, game.id, game.seats))
        self.refresh_bindings()

    def _fetch(self, first: int, most: int) -> list[GameSummary]:
        with self.lobby.telling_failures():
            database = self.lobby.database
            return history.games(database, first, most, unfinished_only=self.tab == "saved_games")
        return []

    def _row_of(self, game: GameSummary) -> Row:
        look = look_of(self.app)
        if game.problem:
            return [str(game.id), ("invalid", look.bad), "", "", "", "", "", ""]
        who, fared, best = games.outcome(game.seats, game.terms, game.finished)
        is_a_person = best in game.seats[game.terms.rivals :]
        chips = (
            (f"{best.chips:,}", look.gain(best.net) if is_a_person else look.text) if best else ""
        )
        played = count(game.hands, game.rules.game.deal)
        kind = game.rules.name, game.manner
        return [str(game.id), who, chips, fared, *kind, played, when(game.updated)]
