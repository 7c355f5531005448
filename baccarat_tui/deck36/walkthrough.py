"""A shuffle that can be walked through, forwards and back."""

from collections.abc import Sequence

from baccarat_tui.deck36.cards import FRESH
from baccarat_tui.deck36.shuffle import (
    CUTS,
    ROUNDS,
    Cards,
    Stage,
    Step,
    after_round,
    choose_cut,
    round_steps,
)
from baccarat_tui.engine.limits import require
from baccarat_tui.engine.randomness import Randomness


def rounds_to_return() -> int:
    """How many interleaves, with no cut, bring back the starting order."""
    deck, rounds = after_round(FRESH, None), 1
    while deck != FRESH:
        deck, rounds = after_round(deck, None), rounds + 1
    return rounds


class Walkthrough:
    """A place in a shuffle. Round 0 is the fresh deck; moves past either end do nothing.

    Only the cuts and each round's starting deck are kept. A round's steps are made again
    whenever it is visited.
    """

    def __init__(
        self, rounds: int, rng: Randomness | None = None, cuts: Sequence[int] = ()
    ) -> None:
        self._rng = rng
        self._cuts = list(cuts)
        self._decks = [FRESH]
        self._rounds_with_cut = rounds
        self.cutting = True
        self.round = 0
        self.set_rounds(rounds)
        self.to_start()

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def cut(self) -> int | None:
        """This round's cut."""
        return self._cut_of(self.round)

    @property
    def cuts(self) -> list[int]:
        return self._cuts[: self.rounds]

    @property
    def rounds_done(self) -> int:
        return self.round if self._at_end_of_round else self.round - 1

    @property
    def at_end(self) -> bool:
        return self.rounds_done == self.rounds

    @property
    def mid_interleave(self) -> bool:
        return self.step.stage is Stage.INTERLEAVE and not self._at_end_of_round

    @property
    def can_cut_by_hand(self) -> bool:
        return self.cutting and self._round_of_next_cut in ROUNDS

    def deck_after(self, rounds: int) -> Cards:
        while len(self._decks) <= rounds:
            self._decks.append(after_round(self._decks[-1], self._cut_of(len(self._decks))))
        return self._decks[rounds]

    def forward(self) -> None:
        if not self._at_end_of_round:
            self._index += 1
        elif self.round < self.rounds:
            self._enter(self.round + 1, 0)

    def back(self) -> None:
        if self._index:
            self._index -= 1
        elif self.round:
            self._enter(self.round - 1, -1)

    def next_stage(self) -> None:
        self.forward()
        while self.mid_interleave:
            self.forward()

    def previous_stage(self) -> None:
        self.back()
        while self.mid_interleave:
            self.back()

    def to_start(self) -> None:
        self._enter(0, 0)

    def to_end(self) -> None:
        self._enter(self.rounds, -1)

    def set_rounds(self, rounds: int) -> None:
        """Shorten or lengthen the shuffle, keeping the cuts already chosen."""
        self.rounds = require(rounds, ROUNDS, "The number of rounds")
        self._cuts += [choose_cut(self._rng) for _ in range(len(self._cuts), rounds)]
        if self.round > rounds:
            self.to_end()

    def reset(self) -> None:
        """Start again with new cuts."""
        self._cuts.clear()
        self._restart(self.rounds)

    def switch_cut(self) -> None:
        """Start again without the cut, for just long enough to come full circle; or with it."""
        if self.cutting:
            self._rounds_with_cut = self.rounds
        self.cutting = not self.cutting
        self._restart(self._rounds_with_cut if self.cutting else rounds_to_return())

    def cut_by_hand(self, cut: int) -> None:
        """Replace the cut on show, or else go to the next one, adding a round if need be."""
        require(cut, CUTS, "The cut")
        chosen = self._round_of_next_cut
        self.set_rounds(max(self.rounds, chosen))
        self._cuts[chosen - 1] = cut
        del self._decks[chosen:]
        self._enter(chosen, 0)

    @property
    def _round_of_next_cut(self) -> int:
        return self.round if self.step.stage is Stage.CHOOSE else self.round + 1

    @property
    def _at_end_of_round(self) -> bool:
        return self._index == len(self._steps) - 1

    def _cut_of(self, round_: int) -> int | None:
        return self._cuts[round_ - 1] if self.cutting and round_ else None

    def _restart(self, rounds: int) -> None:
        del self._decks[1:]
        self.to_start()
        self.set_rounds(rounds)

    def _enter(self, round_: int, index: int) -> None:
        self.round = round_
        if round_:
            self._steps = list(round_steps(self.deck_after(round_ - 1), self.cut))
        else:
            self._steps = [Step(Stage.FRESH, (FRESH,))]
        self._index = index % len(self._steps)
