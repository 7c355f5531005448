"""A game in play: a person's move, the rivals' moves that follow, and then the save."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from baccarat_tui.engine import CoupView, Phase, Seat, View
from baccarat_tui.engine.machines import MACHINES
from baccarat_tui.engine.matches.moves import let_rivals_play
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.tour import Tour
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.knockouts import going_out, is_won_already
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.standings import Parting, parting
from baccarat_tui.engine.table.terms import leaders
from baccarat_tui.play.autosave import Autosave
from baccarat_tui.play.coach import Coaching, advice_on_a_bet, prepare_for
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.saves import Receipt, SavedGame
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.notices import Tell

ActionT = TypeVar("ActionT")
AmountT = TypeVar("AmountT")
ViewT = TypeVar("ViewT", View, CoupView)


class OvertakenError(Exception):
    """Another terminal moved first, so the action was dropped and the session has caught up."""

    def __init__(self) -> None:
        super().__init__(
            "This game has moved on in another terminal, so that action was not taken. "
            "The table is now up to date."
        )


class Session(ABC, Generic[ActionT, AmountT, ViewT]):
    """A game as both front ends play it. Each action is saved before its view is returned."""

    GO_ON: ActionT
    view: ViewT
    was_coached: bool
    just_resumed: bool
    """Whether the player has yet to act on a table that came from the save file."""
    just_left: tuple[int, ...]
    """The seat indexes of those who left with the last action, or who were knocked out by it."""
    rivals_tables: list[ViewT]
    """The table as rivals found it, for each move that they have made since the last action."""

    def __init__(
        self, database: Database, saved: SavedGame, receipt: Receipt | None, tell: Tell
    ) -> None:
        """Open a saved game, or with no receipt a new one. Free play is first saved at a bet."""
        self.database = database
        self._autosave = Autosave(database, tell, receipt, saved.tour_table)
        self._load(saved)
        if receipt is None:
            self._save()

    # What each game supplies.

    @abstractmethod
    def situation_at(self, view: ViewT) -> Situation:
        """How a match stands at a bet."""

    @abstractmethod
    def begins_a_stake(self, character: str) -> bool:
        """Whether this character, typed at a result where it is no command, begins a stake."""

    @abstractmethod
    def _advice_on_a_deal(self, view: ViewT) -> Coaching:
        """What the coach says of a view, unless that is of a bet in a match."""

    @abstractmethod
    def _load_recent_hands(self) -> None: ...

    @abstractmethod
    def _record(self, view: ViewT) -> None:
        """Note any hand that has just been settled, for the seats and for the history."""

    @abstractmethod
    def _empty_the_table(self) -> None: ...

    @abstractmethod
    def _is_decided(self) -> bool:
        """Whether a match has had its last hand, and waits only for a key to end it."""

    # How the game stands.

    @property
    def id(self) -> int:
        """The game's number in the history; 0 if it has never been saved."""
        return self._autosave.id

    @property
    def tour_table(self) -> int | None:
        """Which table of the tour this is, if it is one."""
        return self._autosave.tour_table

    @property
    def trouble(self) -> str:
        """Why the game is not being saved; empty while it is."""
        return self._autosave.failure or self.database.trouble

    @property
    def has_unsaved_hands(self) -> bool:
        """Whether the history lacks some hands, because saving has failed."""
        return bool(self._autosave.unsaved)

    @property
    def can_be_reviewed(self) -> bool:
        """Whether the save file, which the review reads, has the game so far."""
        return bool(self.id) and not self.has_unsaved_hands

    @property
    def is_over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def people_seated(self) -> int:
        return sum(not seat.has_left for seat in self.view.seats[self.view.terms.rivals :])

    def can_bet_early(self, text: str) -> bool:
        """Whether text typed now can only be the next bet of the one person at the table."""
        view = self.view
        if self.people_seated != 1 or view.phase not in (Phase.BETTING, Phase.RESULT):
            return False
        plays_on = view.punter.chips > 0 and view.hands_left != 0 and not self._is_won_already
        return plays_on and (
            view.result is None or view.turn not in going_out(view.seats, view.terms)
        )

    @property
    def _is_won_already(self) -> bool:
        return is_won_already(self.view.seats, self.view.terms)

    @property
    def just_knocked_out(self) -> list[int]:
        return [index for index in self.just_left if self.view.seats[index].knocked_out]

    @property
    def has_a_person_won(self) -> bool:
        return self.is_over and self._does_a_person_lead

    @property
    def first_person(self) -> Seat:
        """The person who stands highest."""
        view = self.view
        return next(seat for _, index, seat in view.standings if not view.terms.is_rival(index))

    @property
    def parting(self) -> Parting:
        """The mood of the ending, which is the first person's. In a match, only a win is ahead."""
        mood = parting(self.first_person)
        if mood is Parting.BROKE or not self.view.terms.is_match:
            return mood
        return Parting.AHEAD if self.has_a_person_won else Parting.NOT_AHEAD

    @property
    def has_set_a_best(self) -> bool:
        """Whether the punter holds more than their best, in a game that keeps bests."""
        return False

    @property
    def has_won_the_tour(self) -> bool:
        return self.has_a_person_won and self._is_the_tours_last_table

    @property
    def is_about_to_win_the_tour(self) -> bool:
        """Whether one more key wins the tour. Such a game is left open, to be celebrated."""
        return self._is_decided() and self._does_a_person_lead and self._is_the_tours_last_table

    @property
    def _is_the_tours_last_table(self) -> bool:
        with suppress(StorageError):
            return self.tour_table is not None and Tours(self.database).is_the_last_table(self.id)
        return False

    @property
    def tour(self) -> Tour | None:
        """The tour in progress of the person at this table, if it is one of the tour's."""
        with suppress(StorageError):
            if self.tour_table is not None:
                return Tours(self.database).of(self.view.seats[-1].name)[-1]
        return None

    def advice_on(self, view: ViewT, typed: Wager | None = None) -> Coaching:
        """What the coach says of a view, and of any bet typed there. It may take a while."""
        if self.was_coached and self.tour_table is not None and self._autosave.failure:
            return Coaching(["Coach: on the tour, I help only while the game is being saved."])
        if view.phase is Phase.BETTING and view.terms.is_match:
            return advice_on_a_bet(self.situation_at(view), typed)
        return self._advice_on_a_deal(view)

    @property
    def coach_costs_stars(self) -> bool:
        """Whether to ask the coach now would leave this table of the tour only one star to earn."""
        is_too_late_to_help = self.view.hands_left == 0 or self._is_won_already
        return self.tour_table is not None and not (self.was_coached or is_too_late_to_help)

    def prepare_the_coach(self) -> None:
        """Do the slow part of the first advice in a match, before any is asked for."""
        prepare_for(self.situation_at(self.view))

    def call_the_coach(self) -> None:
        """Save that the coach was asked, if that costs stars. It may raise an `OvertakenError`."""
        if self.coach_costs_stars:
            self.was_coached = True
            self._save()

    @property
    def setup(self) -> Setup:
        """The choices for another game like this one, with new cards."""
        view, people = self.view, self.view.seats[self.view.terms.rivals :]
        names, chips = tuple(seat.name for seat in people), people[0].starting_chips
        return Setup(names=names, decks=view.decks, chips=chips, rules=view.rules, terms=view.terms)

    # Moves. Each may raise an `OvertakenError`.

    def play(self, action: ActionT, amount: AmountT | None = None) -> ViewT:
        """Make a person's move and any rivals' moves that follow it, and save them as one."""
        before = self.view
        self._move(action, amount)
        self._let_rivals_play()
        has_left = before.phase is Phase.FAREWELL and action is self.GO_ON
        knocked_out: list[int] = [
            index
            for index, seat in enumerate(self.view.seats)
            if seat.knocked_out and not before.seats[index].knocked_out
        ]
        self.just_left = (before.turn, *knocked_out) if has_left else tuple(knocked_out)
        self.just_resumed = False
        self._save()
        return self.view

    def go_on(self) -> None:
        """End a farewell, or the last result of a match."""
        self.play(self.GO_ON)

    def finish_a_won_tour(self) -> bool:
        """End the last table of a tour if one more key would win it, and say whether it did."""
        with suppress(OvertakenError):
            if self.is_about_to_win_the_tour:
                self.go_on()
                return True
        return False

    def leave_all(self) -> None:
        """End free play between hands, with no more cards dealt."""
        self.just_left = tuple(at for at, seat in enumerate(self.view.seats) if not seat.has_left)
        self._empty_the_table()
        self._save()

    # Saving.

    def retry_a_failed_save(self) -> None:
        if self._autosave.failure:
            self._save()

    def flush(self) -> None:
        """End a decided match and bring the save file up to date, before the game is closed."""
        with suppress(OvertakenError):
            if self._is_decided() and not self.is_about_to_win_the_tour:
                self.go_on()
            if self._autosave.failure or not (self.is_over or self._autosave.is_up_to_date):
                self._save()

    @property
    def _does_a_person_lead(self) -> bool:
        return not all(map(self.view.terms.is_rival, leaders(self.view.seats, self.view.terms)))

    @property
    def _is_blank(self) -> bool:
        """Whether this is free play in which nobody has bet yet, and so nothing is to be kept."""
        is_begun = any(map(turns_taken, self.view.seats)) or any(self.view.at_stake)
        return not (self.id or self.view.terms.is_match or is_begun)

    def _move(self, action: ActionT, amount: AmountT | None) -> ViewT:
        view: ViewT = self._game.play(action, amount)
        self.view = view
        self._record(view)
        return view

    def _let_rivals_play(self) -> None:
        tables: list[ViewT] = [self.view]
        tables.extend(let_rivals_play(self._move, tables[0]))
        self.rivals_tables = tables[:-1]

    def _load(self, saved: SavedGame) -> None:
        self._rng, self.practice = saved.rng, saved.practice
        self.was_coached = saved.was_coached
        self._game = MACHINES[saved.snapshot.rules.game].restore(saved.snapshot, saved.rng)
        self.view, self.just_resumed, self.just_left = self._game.view(), bool(self.id), ()
        self._load_recent_hands()
        self._let_rivals_play()

    def _save(self) -> None:
        if self._is_blank:
            return
        if newer := self._autosave.save(
            SavedGame(self._game.snapshot(), self._rng, self.practice, was_coached=self.was_coached)
        ):
            self._load(newer)
            raise OvertakenError
