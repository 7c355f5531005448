"""What one run of the program has open."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path

from baccarat_tui.deck36.shuffle import DEFAULT_ROUNDS
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.setup import Setup, default_names
from baccarat_tui.play import games
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.session import OvertakenError, not_saving
from baccarat_tui.play.system_form import SystemForm
from baccarat_tui.storage import history, saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import SetAsideError, StorageError
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.storage.locks import one_at_a_time
from baccarat_tui.storage.records import InvalidGameError
from baccarat_tui.storage.scorecard import Scorecard
from baccarat_tui.storage.settings import Settings
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.names import parse_names, parse_tourist
from baccarat_tui.text.notices import Notices
from baccarat_tui.text.parsing import BadInputError, check_copies


class Lobby:
    """The saved games, the settings, the game in play and the choices for the next one."""

    def __init__(self, folder: Path) -> None:
        self.notices = Notices()
        self.database = Database(folder, self.notices.tell)
        self.session: AnySession | None = None
        """The game played last, whose standings are printed at the end."""
        self.offers_continue = True
        self.shoes: Sequence[str] = ()
        """Those that the `roads` command was given."""
        self.about_the_shoes: Sequence[str] = ()
        self._folder = folder
        self._reported: set[int] = set()
        self._tourists: dict[str, str] = {}
        """The name chosen for the tour. It lapses when the first punter, its key, is renamed."""

    @cached_property
    def settings(self) -> Settings:
        return Settings(self._folder, self.notices.tell)

    @cached_property
    def setup(self) -> Setup:
        """The choices for the next new game."""
        return self.settings.last_setup

    @cached_property
    def walk(self) -> Walkthrough:
        """The lab's shuffle, which stays where it was left."""
        return Walkthrough(DEFAULT_ROUNDS)

    @cached_property
    def scorecard(self) -> Scorecard:
        return Scorecard(self._folder, self.notices.tell)

    @cached_property
    def system_form(self) -> SystemForm:
        """The test of a system, which stays as it was left."""
        return SystemForm(self.scorecard)

    @property
    def trouble(self) -> str:
        """A warning for as long as play is not being saved."""
        return self.session.trouble if self.session else not_saving(self.database.trouble)

    def close(self) -> None:
        self.database.close()

    def start(self, setup: Setup) -> AnySession:
        self._put_down()
        self.session = games.start(self.database, setup, self.notices.tell)
        return self.session

    def start_and_remember(self) -> None:
        """Start a game with the choices in `setup`, and offer them again next time."""
        parse_names(self.setup.names, self.setup.terms, self.setup.rules)
        self.settings.remember(self.setup)
        self.start(self.setup)
        self.setup, self.offers_continue = self.settings.last_setup, True

    def start_with_other_terms(self, setup: Setup) -> None:
        """Only its names are remembered. A `BadInputError` if it cannot start."""
        parse_names(setup.names, setup.terms, setup.rules)
        check_copies(setup.stack, setup.decks)
        self.start(setup)
        self.settings.remember_names(setup)
        self.setup, self.offers_continue = replace(self.setup, seed=None, stack=()), True

    @property
    def tourist(self) -> str:
        """Whose tour is on show: the one chosen, or the first punter's, or the last played."""
        first = self.setup.names[0]
        if first in self._tourists:
            return self._tourists[first]
        with suppress(StorageError):
            if (first,) == default_names(1, self.setup.rules):
                return Tours(self.database).last_name or default_names(1)[0]
        return first

    @tourist.setter
    def tourist(self, name: str) -> None:
        self._tourists = {self.setup.names[0]: name}

    def go_on_with_the_tour(self) -> AnySession:
        """Sit down at the tourist's unfinished table, or else at their next."""
        name = parse_tourist(self.tourist)
        with one_at_a_time(self._folder / "tour"):
            tours = Tours(self.database)
            if game := tours.unfinished_game(name):
                try:
                    return self.resume(game)
                except InvalidGameError as error:
                    self.notices.tell(str(error))
            session = self.start(setup := Setup.on_tour(name, tours.of(name)[-1].tables_won))
        if len(self.settings.last_setup.names) == 1:  # a list of friends is worth more
            self.settings.remember_names(setup)
        session.just_resumed = True  # so that a doubled Enter stakes nothing
        return session

    def finish_a_won_tour(self) -> bool:
        """Take up a tour that was closed at its last result, if there is one, and end it."""
        with suppress(StorageError, OvertakenError):
            for game in Tours(self.database).at_the_last_table():
                session = games.resume(self.database, game, self.notices.tell)
                if session.is_about_to_win_the_tour:
                    session.go_on()
                    self.session = session
                    return True
        return False

    def resume(self, game: int) -> AnySession:
        # A game that could not be saved is further on here than in the file.
        if self.session and self.session.id == game and self.session.trouble:
            self.session.just_resumed = True
        else:
            resumed = games.resume(self.database, game, self.notices.tell)
            if self.session and self.session.id != game:
                self._put_down()
            self.session = resumed
        return self.session

    def delete(self, game: GameSummary) -> None:
        saves.delete(self.database, game.id)
        if self.session and self.session.id == game.id and not game.finished:
            self.session = None

    def last_unfinished(self, *, practice: bool) -> GameSummary | None:
        """The latest unfinished game that opens. Any later one that does not is reported, once."""
        for skip in count():
            try:
                game = history.last_unfinished(self.database, skip, practice=practice)
                if game is None or self._opens(game):
                    return game
            except SetAsideError:
                break
        return None

    @contextmanager
    def telling_failures(self) -> Iterator[None]:
        """On a refusal or a failure of the file, tell the player and leave the block."""
        try:
            yield
        except (StorageError, BadInputError) as error:
            self.notices.tell(str(error))

    def _opens(self, game: GameSummary) -> bool:
        try:
            if game.problem:
                raise InvalidGameError(game.problem)
            saves.load(self.database, game.id)
        except InvalidGameError as error:
            if game.id not in self._reported:
                self._reported.add(game.id)
                self.notices.tell(str(error))
            return False
        return True

    def _put_down(self) -> None:
        if self.session and (self.session.trouble or self.session.view.hands_left == 0):
            self.session.settle_up()
            if self.session.trouble:
                self.notices.tell("The game before this one could not be saved to its end.")
