"""Working through puzzles: which comes next, how an answer fares, and what is kept."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.stakes_needed import best_last_stakes
from baccarat_tui.engine.matches.workings import Workings
from baccarat_tui.engine.puzzles.making import HARDEST, Puzzle, make_puzzle
from baccarat_tui.engine.puzzles.positions import is_right, right_amounts
from baccarat_tui.engine.puzzles.progress import Tally, Topic, next_topic
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.puzzles import save_tally, tallies_of
from baccarat_tui.text.names import name_key
from baccarat_tui.text.notices import Tell, not_saving
from baccarat_tui.text.puzzles import topic_name
from baccarat_tui.text.wording import puzzles as wording


class Verdict(NamedTuple):
    own: Workings
    best: Workings
    is_right: bool
    right_stakes: str
    """The range of right stakes in a sentence: around one's own if those are right."""


def best_answer(puzzle: Puzzle, name: str = "You") -> Workings:
    from baccarat_tui.odds.matches.chances import workings_of
    from baccarat_tui.odds.matches.punto_banco import likelihoods

    situation = puzzle.situation(name)
    return workings_of(situation, best_last_stakes(situation, likelihoods(situation)))


def judge(puzzle: Puzzle, stakes: Stakes, name: str = "You") -> Verdict:
    from baccarat_tui.odds.matches.chances import workings_of

    best = best_answer(puzzle, name)
    assert isinstance(best.bet, Stakes)
    own = workings_of(best.situation, stakes)
    right = is_right(own.chance, best.chance)
    shown, its_stakes = (own, stakes) if right and stakes.total else (best, best.bet)
    said = wording.right_stakes(shown, *right_amounts(best.situation, its_stakes))
    return Verdict(own, best, right, said)


def seeded_puzzles(topic: Topic, seed: int) -> Iterator[Puzzle]:
    """The puzzles of a seed, without end. Those of a principle begin gently."""
    for number in count():
        yield make_puzzle(topic, min(number, HARDEST), _seed_from(seed, topic_name(topic), number))


class Practice:
    """Puzzles that count for nothing: those of a seed, or one position of the player's own."""

    def __init__(self, name: str, topic: Topic, puzzles: Iterator[Puzzle]) -> None:
        self.name, self.topic, self._puzzles = name, topic, puzzles
        self.progress = "practice"

    def next_puzzle(self) -> Puzzle | None:
        return next(self._puzzles, None)

    def count(self, *, is_right: bool) -> None:
        """Take note of a first answer."""


class Course:
    """One name's puzzles. The next is made from their tally, so it waits until it is answered."""

    def __init__(self, database: Database, tell: Tell, name: str) -> None:
        self._database, self._tell, self.name = database, tell, name
        self._unsaved: dict[Topic, Tally] = {}
        self.tallies = tallies_of(database, name)
        self.topic = next_topic(self.tallies)
        self._has_just_learnt = False
        self.trouble = ""
        """Why an answer is not saved yet; empty if all are."""

    @property
    def progress(self) -> str:
        return wording.progress(self.topic, self.tallies[self.topic])

    def choose(self, topic: Topic) -> None:
        self.topic, self._has_just_learnt = topic, False

    def next_puzzle(self) -> Puzzle:
        """The puzzle that waits. Once a principle has just been learnt, it is of the next."""
        self.catch_up()
        if self._has_just_learnt:
            self.choose(next_topic(self.tallies))
        tally = self.tallies[self.topic]
        seed = _seed_from(name_key(self.name), topic_name(self.topic), tally.answered)
        return make_puzzle(self.topic, tally.level, seed)

    def count(self, *, is_right: bool) -> None:
        """Count a first answer, and save it."""
        before = self.tallies[self.topic]
        self.tallies[self.topic] = self._unsaved[self.topic] = after = before.after(
            is_right=is_right
        )
        self._has_just_learnt = bool(self.topic) and after.is_learnt and not before.is_learnt
        self.catch_up()
        if self.trouble:
            self._tell(not_saving(self.trouble))

    def catch_up(self) -> None:
        """Save what is unsaved, and take in what other terminals have."""
        self.trouble = ""
        try:
            for topic, tally in [*self._unsaved.items()]:
                if not save_tally(self._database, self.name, topic, tally):
                    self._tell(
                        "That puzzle was answered in another terminal, and counts only there."
                    )
                    self._has_just_learnt = False
                del self._unsaved[topic]
            self.tallies = tallies_of(self._database, self.name)
        except StorageError as error:
            self.trouble = str(error) if self._unsaved else ""


Puzzles = Course | Practice


def _seed_from(*parts: object) -> int:
    return int.from_bytes(sha256(repr(parts).encode()).digest())
