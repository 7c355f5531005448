"""A shuffle that can be walked through, forwards and back."""

from collections.abc import Sequence
from copy import deepcopy

from baccarat_tui.deck36.cards import FRESH
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.run import Run
from baccarat_tui.deck36.shuffle import CUTS, ROUNDS, after_round
from baccarat_tui.deck36.steps import CARD_BY_CARD, Cards, Stage, Step
from baccarat_tui.engine.limits import require
from baccarat_tui.engine.randomness import Randomness, or_system


def rounds_to_return() -> int:
    """How many interleaves, with no cut, bring back the starting order."""
    deck, rounds = after_round(FRESH, None), 1
    while deck != FRESH:
        deck, rounds = after_round(deck, None), rounds + 1
    return rounds


class Walkthrough:
    """A cursor on a shuffle's steps. Round 0 is the fresh deck; moves past an end do nothing."""

    def __init__(
        self,
        rounds: int,
        rng: Randomness | None = None,
        cuts: Sequence[int] = (),
        method: Method = Method.CUT,
    ) -> None:
        self.method = method
        # With an rng each, a seed gives a method the same luck whichever is looked at first.
        self.runs = {each: Run(each, deepcopy(or_system(rng))) for each in Method}
        for round_, cut in enumerate(cuts, start=1):
            self.runs[Method.CUT].choose_cut(round_, cut)
        self._usual_rounds = rounds
        self.to_start()
        self.set_rounds(rounds)

    @property
    def run(self) -> Run:
        return self.runs[self.method]

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def cut(self) -> int | None:
        return self.run.luck(self.round)[0] if self.cutting and self.round else None

    @property
    def cuts(self) -> list[int]:
        return [self.run.luck(n + 1)[0] for n in range(self.rounds)] if self.cutting else []

    @property
    def cutting(self) -> bool:
        return self.method is Method.CUT

    @property
    def rounds_done(self) -> int:
        return self.round if self._at_end_of_round else self.round - 1

    @property
    def at_end(self) -> bool:
        return self.rounds_done == self.rounds

    @property
    def mid_stage(self) -> bool:
        return self.step.stage in CARD_BY_CARD and not self._at_end_of_round

    @property
    def round_of_next_cut(self) -> int:
        return self.round if self.step.stage is Stage.CHOOSE else self.round + 1

    @property
    def can_cut_by_hand(self) -> bool:
        return self.cutting and self.round_of_next_cut in ROUNDS

    def deck_after(self, rounds: int) -> Cards:
        return self.run.deck_after(rounds)

    def forward(self) -> None:
        if not self._at_end_of_round:
            self._index += 1
        elif self.round < self.rounds:
            self._go_to(self.round + 1, 0)

    def back(self) -> None:
        if self._index:
            self._index -= 1
        elif self.round:
            self._go_to(self.round - 1, -1)

    def next_stage(self) -> None:
        self.forward()
        while self.mid_stage:
            self.forward()

    def previous_stage(self) -> None:
        self.back()
        while self.mid_stage:
            self.back()

    def to_start(self) -> None:
        self._go_to(0, 0)

    def to_end(self) -> None:
        self._go_to(self.rounds, -1)

    def set_rounds(self, rounds: int) -> None:
        """Shorten or lengthen the shuffle, keeping the luck already drawn."""
        self.rounds = require(rounds, ROUNDS, "The number of rounds")
        if self.round > rounds:
            self.to_end()

    def reset(self) -> None:
        """Start again with new luck."""
        self.run.start_again()
        self.to_start()

    def switch_cut(self) -> None:
        """Turn the cut off or on, and start again. Off, it runs until the first order returns."""
        self._switch_to(Method.NO_CUT if self.cutting else Method.CUT)

    def next_method(self) -> None:
        self._switch_to(self.method.following)

    def cut_by_hand(self, cut: int) -> None:
        """Choose the cut on show, or else the next one, adding a round if need be."""
        require(cut, CUTS, "The cut")
        chosen = self.round_of_next_cut
        self.set_rounds(max(self.rounds, chosen))
        self.run.choose_cut(chosen, cut)
        self._go_to(chosen, 0)

    @property
    def _at_end_of_round(self) -> bool:
        return self._index == len(self._steps) - 1

    def _switch_to(self, method: Method) -> None:
        if self.method is not Method.NO_CUT:
            self._usual_rounds = self.rounds
        self.method = method
        self.to_start()
        self.set_rounds(rounds_to_return() if method is Method.NO_CUT else self._usual_rounds)

    def _go_to(self, round_: int, index: int) -> None:
        self.round = round_
        self._steps = list(self.run.steps(round_)) if round_ else [Step(Stage.FRESH, (FRESH,))]
        self._index = index % len(self._steps)
