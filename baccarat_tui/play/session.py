"""A game joined to its save file. Both front ends play through this."""

from collections import Counter, deque
from contextlib import suppress

from baccarat_tui.engine import Action, Baccarat, Phase, Result, Seat, View
from baccarat_tui.engine.cards import count_by_points
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.play import rivals
from baccarat_tui.play.setup import Setup
from baccarat_tui.storage import history, saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import SetAsideError, StorageError
from baccarat_tui.storage.records import PlayedHand
from baccarat_tui.storage.saves import BehindError, Receipt, SavedGame
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.wording import match, table

RECENT_HANDS = 16
HOW_TO_GO_ON = f"The game is saved. To go on, run: {COMMAND} resume"


class OvertakenError(Exception):
    """The action was not taken. The session now shows where the other terminal has got to."""


class Session:
    """Each action is committed before its view is handed back. If that fails, play goes on."""

    view: View
    just_resumed: bool
    """Whether the player has yet to act on a table that came from the save file."""
    just_left: Seat | None
    """The punter whose farewell the last action ended."""
    rivals_hands: list[View]
    """The table after each hand that rivals have played since the last action."""
    _recent: list[deque[Result]]

    def __init__(
        self, database: Database, saved: SavedGame, receipt: Receipt | None, tell: Tell
    ) -> None:
        self.database, self._tell = database, tell
        self._take_up(saved, receipt)

    @classmethod
    def start(cls, database: Database, setup: Setup, tell: Tell) -> "Session":
        chance = None if setup.seed is None else Seeded(setup.seed)
        saved = SavedGame(setup.opening(chance), chance, setup.is_practice)
        session = cls(database, saved, None, tell)
        session._save()
        return session

    @classmethod
    def resume(cls, database: Database, game: int, tell: Tell) -> "Session":
        return cls(database, *saves.load(database, game), tell)

    @property
    def id(self) -> int:
        """The game's number in the history; 0 if it has never been saved."""
        return self._receipt.game if self._receipt else 0

    @property
    def is_over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def trouble(self) -> str:
        """A notice for as long as the game is not being saved."""
        return not_saving(self.database.trouble or self._failure)

    @property
    def setup(self) -> Setup:
        """The choices for another game like this one, with new cards."""
        view, people = self.view, self.view.seats[self.view.terms.rivals :]
        names, chips = tuple(seat.name for seat in people), people[0].starting_chips
        return Setup(names=names, decks=view.decks, chips=chips, rules=view.rules, terms=view.terms)

    def play(self, action: Action, amount: int | None = None) -> View:
        """A person's action, and then any rivals' hands that follow it, saved as one."""
        before = self.view
        self._move(action, amount)
        self.just_resumed = False
        self.just_left = (
            before.punter if before.phase is Phase.FAREWELL and action is Action.GO_ON else None
        )
        self._let_rivals_play()
        try:
            self._save()
        except BehindError:
            self._catch_up()
        return self.view

    def leave_all(self) -> None:
        """End the game between hands."""
        while not self.is_over:
            self.play(Action.LEAVE if Action.LEAVE in self.view.legal else Action.GO_ON)
        self.just_left = None

    def recent_hands(self) -> tuple[tuple[Result, ...], ...]:
        """Those of each seat, newest first."""
        return tuple(map(tuple, self._recent))

    def settle_up(self) -> None:
        """Before the game is put down: save what could not be, or catch up with the file."""
        people = self.view.seats[self.view.terms.rivals :]
        with suppress(OvertakenError):
            if self.view.hands_left == 0 and sum(not seat.has_left for seat in people) == 1:
                self.play(Action.GO_ON)  # the match was decided, and only a key was wanting
            try:
                if self._failure or not (self.is_over or self._is_stored()):
                    self._save()
            except BehindError:
                self._catch_up()

    def close(self) -> list[str]:
        """The lines that end a run."""
        self.settle_up()
        lines = [] if self.is_over else table.goodbyes(self.view)
        if self.trouble:
            lines.append(f"{self.trouble} File: {self.database.path}")
        elif not self.is_over:
            lines.append(HOW_TO_GO_ON)
        if self.is_over and self.view.terms.is_match:
            lines += filter(None, [match.cut_short(self.view)])
            lines += [
                *match.last_farewells(self.view),
                match.winners(self.view.seats, self.view.terms),
            ]
        return [*lines, *table.standings_lines(self.view.seats)]

    def _move(self, action: Action, amount: int | None) -> None:
        self.view = view = self._game.play(action, amount)
        if view.phase is Phase.RESULT:
            hand = played_hand(view)
            self._unsaved.append(hand)
            self._recent[view.turn].appendleft(hand.result)

    def _let_rivals_play(self) -> None:
        self.rivals_hands = []
        while not self.is_over and self.view.terms.is_rival(self.view.turn):
            self._move(*rivals.move(self.view))
            if self.view.phase is Phase.RESULT:
                self.rivals_hands.append(self.view)

    def _take_up(self, saved: SavedGame, receipt: Receipt | None) -> None:
        self._game = Baccarat.restore(saved.snapshot, saved.chance)
        self._chance, self.practice, self._receipt = saved.chance, saved.practice, receipt
        self._unsaved: list[PlayedHand] = []
        self._failure = ""
        self.just_resumed = receipt is not None
        self.just_left = None
        self.view = self._game.view()
        self._recent = [deque[Result](maxlen=RECENT_HANDS) for _ in self.view.seats]
        for seat, recent in enumerate(self._recent if receipt else ()):
            recent.extend(history.last_hands(self.database, self.id, seat, RECENT_HANDS))
        self._let_rivals_play()

    def _is_stored(self) -> bool:
        with suppress(StorageError):
            return self._receipt is not None and saves.is_stored(self.database, self._receipt)
        return False

    def _save(self) -> None:
        game, last = SavedGame(self._game.snapshot(), self._chance, self.practice), self._receipt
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
        self._tell(f"{cause} Play goes on as a separate game.")
        self._receipt = None
        self._save()


def not_saving(cause: str) -> str:
    return cause and f"Not being saved. {cause}"


def played_hand(view: View) -> PlayedHand:
    """The hand just settled, with what the punter knew when it was dealt."""
    assert view.result is not None
    shown_since = Counter(view.punter_cards[FIRST_CARDS:] + view.banker_cards[1:])
    unseen = zip(count_by_points(view.unseen), count_by_points(shown_since), strict=True)
    return PlayedHand(view.result, view.punter.hands, tuple(map(sum, unseen)))
