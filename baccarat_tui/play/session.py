"""A game joined to its save file. Both front ends play through this."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from baccarat_tui.engine import Coup, CoupView, Phase, View
from baccarat_tui.engine.knockouts import going_out
from baccarat_tui.engine.rule_sets import AnySnapshot, chips_at_stake
from baccarat_tui.engine.seats import turns_taken
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.terms import leaders
from baccarat_tui.engine.tour import TABLES
from baccarat_tui.storage import saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import SetAsideError, StorageError
from baccarat_tui.storage.locks import PATIENCE
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.storage.saves import BehindError, Receipt, SavedGame
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.wording import farewells, match

ActionT = TypeVar("ActionT")
AmountT = TypeVar("AmountT")
ViewT = TypeVar("ViewT", View, CoupView)

RECENT_HANDS = 2
"""A seat shows its last hand, or the one before while that is still being dealt."""
HOW_TO_GO_ON = f"The game is saved. To go on, run: {COMMAND} resume"


class OvertakenError(Exception):
    """The action was not taken. The session now shows where the other terminal has got to."""


class Session(ABC, Generic[ActionT, AmountT, ViewT]):
    """Each action is committed before its view is handed back. If that fails, play goes on."""

    GO_ON: ActionT

    view: ViewT
    just_resumed: bool
    """Whether the player has yet to act on a table that came from the save file."""
    just_left: tuple[int, ...]
    """The places of those who left with the last action, or whom a cut took."""
    rivals_tables: list[ViewT]
    """The table as rivals found it, for each move that they have made since the last action."""

    def __init__(
        self, database: Database, saved: SavedGame, receipt: Receipt | None, tell: Tell
    ) -> None:
        """With no receipt the game is new. Free play is then not saved until its first bet."""
        self.database, self._tell = database, tell
        self._take_up(saved, receipt)
        if receipt is None:
            self._save()

    @abstractmethod
    def _restore(self, saved: SavedGame) -> None:
        """Set up the game, its view, and what is remembered of its last hands."""

    @abstractmethod
    def _snapshot(self) -> AnySnapshot: ...

    @abstractmethod
    def _move(self, action: ActionT, amount: AmountT | None) -> None:
        """Play it, and add whatever it settles to `_unsaved`."""

    @abstractmethod
    def _rivals_move(self) -> tuple[ActionT, AmountT | None]: ...

    @abstractmethod
    def _empty_the_table(self) -> None: ...

    @abstractmethod
    def _is_decided(self) -> bool:
        """Whether a match has had its last hand, and only a key is wanting to end it."""

    @property
    def id(self) -> int:
        """The game's number in the history; 0 if it has never been saved."""
        return self._receipt.game if self._receipt else 0

    @property
    def is_over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def people_seated(self) -> int:
        return sum(not seat.has_left for seat in self.view.seats[self.view.terms.rivals :])

    @property
    def bets_again_alone(self) -> bool:
        """Whether this is a result, after which the only person at the table has another bet."""
        view = self.view
        plays_on = view.punter.chips > 0 and view.hands_left != 0
        is_cut = view.turn in going_out(view.seats, view.terms)
        return view.phase is Phase.RESULT and self.people_seated == 1 and plays_on and not is_cut

    @property
    def just_cut(self) -> list[int]:
        return [place for place in self.just_left if self.view.seats[place].knocked_out]

    @property
    def last_goodbyes(self) -> list[str]:
        """The farewells of the people who left with the last action."""
        people = (place for place in self.just_left if not self.view.terms.is_rival(place))
        return [" ".join(farewells.farewell(self.view, place)) for place in people]

    @property
    def has_a_person_won(self) -> bool:
        seats, terms = self.view.seats, self.view.terms
        return self.is_over and not all(map(terms.is_rival, leaders(seats, terms)))

    @property
    def has_won_the_tour(self) -> bool:
        return self.tour_table == len(TABLES) - 1 and self.has_a_person_won

    @property
    def is_about_to_win_the_tour(self) -> bool:
        """Whether only a key is wanting. Such a game is put down unfinished, to be celebrated."""
        is_ahead = self.view.terms.rivals in leaders(self.view.seats, self.view.terms)
        return self.tour_table == len(TABLES) - 1 and self._is_decided() and is_ahead

    @property
    def trouble(self) -> str:
        """A notice for as long as the game is not being saved."""
        return not_saving(self._failure or self.database.trouble)

    @property
    def setup(self) -> Setup:
        """The choices for another game like this one, with new cards."""
        view, people = self.view, self.view.seats[self.view.terms.rivals :]
        names, chips = tuple(seat.name for seat in people), people[0].starting_chips
        return Setup(names=names, decks=view.decks, chips=chips, rules=view.rules, terms=view.terms)

    def play(self, action: ActionT, amount: AmountT | None = None) -> ViewT:
        """A person's action, and then any rivals' moves that follow it, saved as one."""
        before = self.view
        self._move(action, amount)
        has_left = before.phase is Phase.FAREWELL and action is self.GO_ON
        self.just_left = (before.turn,) if has_left else ()
        self._let_rivals_play()
        self.just_left += tuple(
            place
            for place, seat in enumerate(self.view.seats)
            if seat.knocked_out and not before.seats[place].knocked_out
        )
        self._commit()
        return self.view

    def go_on(self) -> None:
        """End a farewell, or the last result of a match."""
        self.play(self.GO_ON)

    def leave_all(self) -> None:
        """End free play between hands, with no more cards dealt."""
        self.just_left = tuple(at for at, seat in enumerate(self.view.seats) if not seat.has_left)
        self._empty_the_table()
        self._commit()

    def save_again(self) -> None:
        """If the last save failed."""
        if self._failure:
            try:
                self._save()
            except BehindError:
                self._catch_up()

    def settle_up(self) -> None:
        """Before the game is put down: save what could not be, or catch up with the file."""
        with suppress(OvertakenError):
            if self._is_decided() and not self.is_about_to_win_the_tour:
                self.go_on()
            try:
                if self._failure or not (self.is_over or self._is_stored()):
                    self._save()
            except BehindError:
                self._catch_up()

    def close(self) -> list[str]:
        """The lines that end a run."""
        self.database.wait_at_most(PATIENCE)  # this is the last chance to save
        self.settle_up()
        lines: list[str] = [] if self.is_over else farewells.goodbyes(self.view)
        if self.is_over and not self.view.terms.is_match and len(self.just_left) > 1:
            lines += self.last_goodbyes
        if self.trouble:
            lines.append(f"{self.trouble} File: {self.database.path}")
        elif self.id and not self.is_over:
            lines.append(HOW_TO_GO_ON)
        if self.is_over and self.view.terms.is_match:
            lines += filter(None, [match.cut_short(self.view)])
            lines += [
                *map(" ".join, match.last_farewells(self.view)),
                match.winners(self.view.seats, self.view.terms),
            ]
        return [*lines, *farewells.standings_lines(self.view)]

    def _commit(self) -> None:
        self.just_resumed = False
        try:
            self._save()
        except BehindError:
            self._catch_up()

    def _let_rivals_play(self) -> None:
        self.rivals_tables = []
        while not self.is_over and self.view.terms.is_rival(self.view.turn):
            self.rivals_tables.append(self.view)
            self._move(*self._rivals_move())

    def _take_up(self, saved: SavedGame, receipt: Receipt | None) -> None:
        self._chance, self.practice, self._receipt = saved.chance, saved.practice, receipt
        self.tour_table = saved.tour_table
        self._unsaved: list[PlayedHand | Coup] = []
        self._failure = ""
        self.just_resumed = receipt is not None
        self.just_left = ()
        self._restore(saved)
        self._let_rivals_play()

    @property
    def _is_blank(self) -> bool:
        """Whether this is free play in which nobody has bet yet, and so nothing is to be kept."""
        view = self.view
        is_begun = any(map(turns_taken, view.seats)) or any(chips_at_stake(view))
        return not (self._receipt or view.terms.is_match or is_begun)

    def _is_stored(self) -> bool:
        with suppress(StorageError):
            return self._receipt is not None and saves.is_stored(self.database, self._receipt)
        return False

    def _save(self) -> None:
        if self._is_blank:
            return
        game = SavedGame(self._snapshot(), self._chance, self.practice, self.tour_table)
        last = self._receipt
        try:
            try:
                self._receipt = saves.save(self.database, game, self._unsaved, last)
            except SetAsideError:
                self._receipt = saves.save(self.database, game, self._unsaved, None)
        except StorageError as error:
            self._failure = str(error)
            return
        self._failure = ""
        self._unsaved.clear()
        if self.tour_table != self._receipt.tour_table:
            self.tour_table = None
            self._tell("The tour has gone on in another terminal, so this match no longer counts.")
        if last and last.started != self._receipt.started:
            self._tell(
                f"This game was gone from the save file. It is saved again as game {self.id}, "
                "with its history from here on."
            )

    def _catch_up(self) -> None:
        cause = "This game has moved on in another terminal"
        if self._failure:  # the player has seen actions that the file never got
            self._part_ways(f"{cause}, while it could not be saved here.")
            return
        try:
            self._take_up(*saves.load(self.database, self.id))
        except StorageError as error:
            self._part_ways(str(error))
        else:
            raise OvertakenError(
                f"{cause}, so that action was not taken. The table is now up to date."
            )

    def _part_ways(self, cause: str) -> None:
        off_tour = "" if self.tour_table is None else ", which is no part of the tour"
        self._tell(f"{cause} Play goes on as a separate game{off_tour}.")
        self._receipt = self.tour_table = None
        self._save()


def not_saving(cause: str) -> str:
    return f"Not being saved. {cause}" if cause else ""
