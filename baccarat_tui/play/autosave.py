"""Keeping one game in the save file, whatever the disk or another terminal does meanwhile."""

from contextlib import suppress

from baccarat_tui.engine import Coup
from baccarat_tui.storage import saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import SetAsideError, StorageError
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.storage.saves import BehindError, Receipt, SavedGame
from baccarat_tui.text.notices import Tell


class Autosave:
    """Saves a game after each move. A failure is noted, and the next save makes up for it."""

    def __init__(
        self, database: Database, tell: Tell, receipt: Receipt | None, tour_table: int | None
    ) -> None:
        self._database, self._tell, self._receipt = database, tell, receipt
        self.tour_table = tour_table
        self.failure = ""
        """Why the last save failed, if it did."""
        self.unsaved: list[PlayedHand | Coup] = []

    @property
    def id(self) -> int:
        """The game's number in the history; 0 if it has never been saved."""
        return self._receipt.game if self._receipt else 0

    @property
    def is_up_to_date(self) -> bool:
        """Whether the file still holds the game just as it was last saved here."""
        with suppress(StorageError, BehindError):
            return self._receipt is not None and saves.is_stored(self._database, self._receipt)
        return False

    def save(self, game: SavedGame) -> SavedGame | None:
        """Save the game. If another terminal has moved it on, return that one's game instead."""
        try:
            self._write(game)
        except BehindError:
            if self.failure:  # the player has seen moves that the file never got
                self._fork(
                    game,
                    "This game has moved on in another terminal, while it could not be saved here.",
                )
                return None
            try:
                newer, self._receipt = saves.load(self._database, self.id)
            except StorageError as error:
                self._fork(game, str(error))
                return None
            self.unsaved, self.tour_table = [], newer.tour_table
            return newer
        return None

    def _write(self, game: SavedGame) -> None:
        last, game = self._receipt, game._replace(tour_table=self.tour_table)
        try:
            try:
                self._receipt = saves.save(self._database, game, self.unsaved, last)
            except SetAsideError:
                self._receipt = saves.save(self._database, game, self.unsaved, None)
        except StorageError as error:
            self.failure = str(error)
            return
        self.failure, self.unsaved = "", []
        if self.tour_table != self._receipt.tour_table:
            self.tour_table = None
            self._tell("The tour has gone on in another terminal, so this match no longer counts.")
        if last and last.started != self._receipt.started:
            self._tell(
                f"This game was gone from the save file. It is saved again as game {self.id}, "
                "with its history from here on."
            )

    def _fork(self, game: SavedGame, cause: str) -> None:
        """Save the game as a new one, since it can no longer be the one in the file."""
        off_tour = "" if self.tour_table is None else ", which is no part of the tour"
        self._tell(f"{cause} Play goes on as a separate game{off_tour}.")
        self._receipt = self.tour_table = None
        self._write(game)
