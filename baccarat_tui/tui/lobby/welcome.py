"""The first screen: what there is to do."""

from contextlib import suppress

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from baccarat_tui import __version__
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.wording import games, tour
from baccarat_tui.text.wording.numbers import when
from baccarat_tui.tui.destinations import Destination, Lab, Place, PuzzleTable, Table, TourRoute
from baccarat_tui.tui.drawing.canvas import fitting
from baccarat_tui.tui.lobby.banner import Banner
from baccarat_tui.tui.navigation import LAB, RECORDS
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.controls import MenuList
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_ROOM = 56
"""Columns for what is said beside each choice."""
# The keys are digits, since a letter may be the start of a name.
_CHOICES = {
    "new": ("1", "New game"),
    "setup": ("2", "With friends"),
    "tour": ("3", "The tour"),
    "lab": ("4", LAB.title),
    "punto_banco": ("5", "Punto Banco"),
    "puzzles": ("6", "Puzzles"),
    "history": ("7", RECORDS.title),
    "more": ("8", "More"),
}
_DESTINATIONS: dict[str | None, Destination] = {
    "setup": Place.SETUP,
    "tour": TourRoute(),
    "lab": Lab(),
    "puzzles": PuzzleTable(),
    "history": Place.HISTORY,
}


class WelcomeScreen(Page):
    BINDINGS = [
        Binding("enter", "choose", "Choose", priority=True, tooltip="or its number"),
        Binding("down,tab", "move(1)", "Next", priority=True, tooltip="or Tab"),
        Binding("up,shift+tab", "move(-1)", "Previous", False, priority=True),
        *(
            Binding(key, f"choose('{id}')", title, show=False)
            for id, (key, title) in _CHOICES.items()
        ),
        BACK,
    ]

    choices = getters.query_one(OptionList)

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._unfinished: GameSummary | None = None

    def compose(self) -> ComposeResult:
        self.title = f"Welcome to {self.lobby.setup.rules.game.name}"
        yield TitleBar()
        yield Banner().showing(self.lobby.setup.rules)
        with VerticalGroup(id="choices"):
            yield MenuList(compact=True)
        yield KeyHints()

    def reload(self) -> None:
        lobby, setup, first_time = self.lobby, self.lobby.setup, not self.choices.option_count
        marked = self.choices.highlighted_option
        self._unfinished = None
        with lobby.telling_failures():
            self._unfinished = lobby.last_unfinished()
        self.sub_title = self._news()
        options = [
            _option("new", fitting(_ROOM, *games.setup_in_brief(setup))),
            _option("setup", "set up the names, the rules and the chips"),
            _option("tour", f"{tour.HOW_MANY} of knockouts, in any order"),
            _option("lab", LAB.summary),
            _option("punto_banco", "the casinos' baccarat: Player, Banker or Tie"),
            _option("puzzles", "learn what to stake on the last deal of a match"),
            _option("history", RECORDS.summary),
            _option("more", "the odds, betting systems, a scorecard, and settings"),
        ]
        if game := self._unfinished:
            options.insert(0, _option("continue", _unfinished_in_brief(game)))
        self.choices.set_options(options)

        ids = [option.id for option in options]
        has_just_come = first_time and not (lobby.session or lobby.has_chosen)
        wanted = "continue" if has_just_come else marked and marked.id
        self.choices.highlighted = ids.index(
            wanted if wanted in ids and wanted != "setup" else "new"
        )

    def _news(self) -> str:
        """Say how the last match ended, which may have been missed; or else give the version."""
        with suppress(StorageError):
            for game in history.games(self.lobby.database, 0, 1, unfinished_only=False):
                if game.finished and game.terms.is_match:
                    who, fared, _ = games.outcome(game.seats, game.terms, finished=True)
                    return f"{who} {fared} the last match"
        return f"baccarat-tui {__version__}"

    def on_option_list_option_highlighted(self) -> None:
        rule_set, _ = self.table_in_view()
        self.title = f"Welcome to {rule_set.game.name}"
        self.query_one(Banner).subject = rule_set

    def table_in_view(self) -> tuple[AnyRules, int]:
        marked = self.choices.highlighted_option
        if marked and marked.id == "continue" and self._unfinished:
            return self._unfinished.rules, self._unfinished.decks
        setup = self.lobby.setup
        if marked and marked.id in ("punto_banco", "puzzles"):
            setup = setup.as_punto_banco()
        return setup.rules, setup.decks

    def action_move(self, step: int) -> None:
        self.choices.highlighted = (
            (self.choices.highlighted or 0) + step
        ) % self.choices.option_count

    def action_choose(self, option: str = "") -> None:
        if option:
            self.choices.highlighted = self.choices.get_option_index(option)
        self.choices.action_select()

    async def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if selected.option_id == "more":
            await self.app.run_action("menu")
            return
        if destination := _DESTINATIONS.get(selected.option_id):
            self.visit(destination)
            return
        with self.lobby.telling_failures():
            if selected.option_id == "continue" and self._unfinished:
                session = self.lobby.resume(self._unfinished.id)
            elif selected.option_id == "punto_banco":
                session = self.lobby.start_with_other_terms(self.lobby.setup.as_punto_banco())
            else:
                session = self.lobby.start_as_chosen()
            self.visit(Table(session), afresh=True)
            return
        self.reload()  # another terminal may have deleted the game that was offered

    def on_key(self, key: events.Key) -> None:
        """Open the setup at a letter: someone who starts by typing is giving their name."""
        if key.character and key.character.isalpha():
            from baccarat_tui.tui.lobby.setup import SetupScreen  # slow, and seldom needed

            key.prevent_default()
            self.app.push_screen(SetupScreen(self.lobby, name_so_far=key.character))


def _unfinished_in_brief(game: GameSummary) -> str:
    kind = f"{game.rules.game.name} match" if game.terms.is_match else game.rules.game.name
    kind = "the tour" if game.city else kind
    details = " · ".join([kind, *(["practice"] if game.practice else []), when(game.updated)])
    people = games.punters_in_brief(game.seats, game.terms)
    return fitting(_ROOM, *(f"{who} · {details}" for who in people), details)


def _option(id: str, summary: str) -> Option:
    key, title = _CHOICES.get(id, (" ", "Continue"))
    return Option(Content.assemble((f" {key}  {title:15}", "bold"), summary), id=id)
