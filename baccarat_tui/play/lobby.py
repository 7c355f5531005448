"""What one run of the program has open, and the ways to sit down at a table.

The first screen needs no game, so what plays or saves one is imported only when one is wanted.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.setup import Setup, default_names
from baccarat_tui.storage import history
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import SetAsideError, StorageError
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.storage.locks import one_at_a_time
from baccarat_tui.storage.records import InvalidGameError
from baccarat_tui.storage.settings import Settings
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.names import name_key, parse_names, parse_tourist
from baccarat_tui.text.notices import Notices, not_saving
from baccarat_tui.text.parsing import BadInputError, check_copies
from baccarat_tui.text.wording.tour import seat_is_waiting

if TYPE_CHECKING:
    from baccarat_tui.play.games import AnySession
    from baccarat_tui.play.puzzles import Course
    from baccarat_tui.storage.scorecard import Scorecard


class Lobby:
    """The files of the data folder, the game in play, and the choices for the next game.

    Only its own methods change any of these. What one screen alone needs is handed to that screen.
    """

    def __init__(self, folder: Path) -> None:
        self.notices = Notices()
        self.database = Database(folder, self.notices.tell)
        self._folder = folder
        self._session: AnySession | None = None
        self._setup: Setup | None = None
        self._reported: set[int] = set()
        self._courses: dict[str, Course] = {}

    @cached_property
    def settings(self) -> Settings:
        """The settings, read on first use so that a command with no screen never warns of them."""
        return Settings(self._folder, self.notices.tell)

    @cached_property
    def scorecard(self) -> Scorecard:
        from baccarat_tui.storage.scorecard import Scorecard

        return Scorecard(self._folder, self.notices.tell)

    @property
    def session(self) -> AnySession | None:
        """The game played last, whose standings are printed at the end."""
        return self._session

    @property
    def setup(self) -> Setup:
        """The choices for the next new game."""
        return self._setup or self.settings.last_setup

    @property
    def trouble(self) -> str:
        """Why play is not being saved; empty while it is."""
        savers = self._session or self.database, *self._courses.values()
        return next((each.trouble for each in savers if each.trouble), "")

    @property
    def warning(self) -> str:
        """What every screen says for as long as there is `trouble`."""
        return not_saving(self.trouble)

    def retry_a_failed_save(self) -> None:
        if self._session:
            self._session.retry_a_failed_save()
        self._retry_unsaved_answers()

    def _retry_unsaved_answers(self) -> None:
        for course in self._courses.values():
            if course.trouble:
                course.catch_up()

    def close(self) -> None:
        self._retry_unsaved_answers()
        self.database.close()

    @contextmanager
    def telling_failures(self) -> Iterator[None]:
        """On a refusal or a failure of the file, tell the player and leave the block."""
        try:
            yield
        except (StorageError, BadInputError) as error:
            self.notices.tell(str(error))

    # New games.

    @property
    def has_chosen(self) -> bool:
        """Whether choices for a new game are waiting, from the flags or from the setup."""
        return self._setup is not None

    def choose(self, setup: Setup) -> None:
        """Set the choices for the next new game."""
        self._setup = setup

    def start(self, setup: Setup) -> AnySession:
        """Start a game. Names or a stack that do not fit it are a `BadInputError`."""
        from baccarat_tui.play import games

        parse_names(setup.names, setup.terms, setup.rules)
        check_copies(setup.stack, setup.decks)
        self._flush_current_game()
        self._session = games.start(self.database, setup, self.notices.tell)
        return self._session

    def start_as_chosen(self) -> AnySession:
        """Start a game with the choices in `setup`, and offer them again next time."""
        session = self.start(self.setup)
        self.settings.remember(self.setup)
        self._setup = None
        return session

    def start_with_other_terms(self, setup: Setup) -> AnySession:
        """Start a game that is not the one in `setup`, and remember only its names."""
        session = self.start(setup)
        self.settings.remember_names(setup)
        self._setup = self._setup and replace(self._setup, seed=None, stack=())
        return session

    # The tour and the puzzles.

    def usual_tourist(self) -> str:
        """Whoever played the tour last, unless the next game is for other people by name."""
        names, last = self.setup.names, None
        with suppress(StorageError):
            last = Tours(self.database).last_name
        if names[:1] == default_names(1, self.setup.rules):
            return last or default_names(1)[0]
        return last if last and name_key(last) in map(name_key, names) else names[0]

    def go_on_with_the_tour(self, name: str, table: int | None = None) -> AnySession:
        """Resume that name's unfinished table; or else start this one, or the first not yet won."""
        name = parse_tourist(name)
        with one_at_a_time(self._folder / "tour"):
            tours = Tours(self.database)
            session = self._resume_if_valid(tours.unfinished_game(name))
            if session is None:
                table = tours.of(name)[-1].still_to_win[0] if table is None else table
                session = self.start(tour_setup(name, table))
            elif table is not None and (waiting := session.tour_table) not in (table, None):
                self.notices.tell(seat_is_waiting(waiting or 0))
        self._remember(name)
        return session

    def course_of(self, name: str) -> Course:
        """That name's puzzles."""
        from baccarat_tui.play.puzzles import Course

        self._remember(name)
        course = self._courses.get(key := name_key(name))
        if course is None or not course.trouble:  # one with an unsaved answer must be kept
            course = self._courses[key] = Course(self.database, self.notices.tell, name)
        return course

    def _remember(self, name: str) -> None:
        """Make this the usual name, or the next visit would show someone else's tour or puzzles."""
        if name not in self.setup.names:
            self._setup = None
        if name not in self.settings.last_setup.names:
            self.settings.remember_names(Setup(names=(name,)))

    def finish_a_won_tour(self) -> AnySession | None:
        """Resume a tour that was closed at its last result, if there is one, and end it."""
        with suppress(StorageError):
            for game in Tours(self.database).at_the_last_table():
                session = self._open(game)
                if session.finish_a_won_tour():
                    self._session = session
                    return session
        return None

    # Saved games.

    def resume(self, game: int) -> AnySession:
        current = self._session
        if current and current.id == game and current.trouble:  # it is further on than the file
            current.just_resumed = True
            return current
        resumed = self._open(game)
        if current and current.id != game:
            self._flush_current_game()
        self._session = resumed
        return resumed

    def delete(self, game: GameSummary) -> None:
        history.delete(self.database, game.id)
        if self._session and self._session.id == game.id and not game.finished:
            self._session = None

    def last_unfinished(self) -> GameSummary | None:
        """The latest unfinished game that opens. Any later one that does not is reported, once."""
        for skip in count():
            try:
                game = history.last_unfinished(self.database, skip)
                if game is None or self._opens(game):
                    return game
            except SetAsideError:
                break
        return None

    def _resume_if_valid(self, game: int | None) -> AnySession | None:
        try:
            return self.resume(game) if game else None
        except InvalidGameError as error:
            self.notices.tell(str(error))
            return None

    def _open(self, game: int) -> AnySession:
        from baccarat_tui.play import games

        return games.resume(self.database, game, self.notices.tell)

    def _opens(self, game: GameSummary) -> bool:
        from baccarat_tui.storage import saves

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

    def _flush_current_game(self) -> None:
        """Flush the game in play, before another replaces it."""
        if self._session and (self._session.trouble or self._session.view.hands_left == 0):
            self._session.flush()
            if self._session.trouble:
                self.notices.tell("The game before this one could not be saved to its end.")
