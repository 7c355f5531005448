"""How far one name has got with the puzzles."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from baccarat_tui.engine.puzzles.making import HARDEST
from baccarat_tui.engine.puzzles.principles import Principle

TO_LEARN = 3
"""The right first answers in a row by which a principle is learnt."""

Topic = Principle | None
"""`None` is the mixed puzzles."""
TOPICS: tuple[Topic, ...] = (*Principle, None)


class Tally(NamedTuple):
    """The first answers on one topic."""

    answered: int = 0
    run: int = 0
    best_run: int = 0

    @property
    def is_learnt(self) -> bool:
        return self.best_run >= TO_LEARN

    @property
    def level(self) -> int:
        """That of the next puzzle."""
        return HARDEST if self.is_learnt else self.run

    def after(self, *, is_right: bool) -> Self:
        run = self.run + 1 if is_right else 0
        return self._replace(answered=self.answered + 1, run=run, best_run=max(run, self.best_run))


def next_topic(tallies: Mapping[Topic, Tally]) -> Topic:
    """The easiest principle that is not yet learnt, or else the mixed puzzles."""
    return next((each for each in Principle if not tallies[each].is_learnt), None)
