"""A pattern as look-up tables, to pick the sides of thousands of shoes at a time."""

import numpy as np

from baccarat_tui.engine import Side
from baccarat_tui.engine.betting.patterns import Pattern, longest_end
from baccarat_tui.engine.punto_banco.rules import CoupRules, hundredths_won
from baccarat_tui.engine.punto_banco.sides import letters_of
from baccarat_tui.odds.dealer import Outcomes
from baccarat_tui.odds.punto_banco.endings import ENDINGS

NO_COUP = len(ENDINGS)
"""An ending that pads a shoe that is shorter than those beside it, and is always passed."""


class SidePicker:
    """Turns endings into outcomes: the side that the pattern stakes on, with how the coup ended."""

    def __init__(self, pattern: Pattern, rules: CoupRules) -> None:
        sides = dict.fromkeys(pattern.rules.values())
        bets = [(side, ending) for side in sides for ending in ENDINGS]
        self.sides = [side for side, _ in bets]
        self.pays = [hundredths_won(rules, *bet) for bet in bets]

        # All that it needs to remember of a shoe is as much as could be the start of a rule.
        memories = sorted({wins[:n] for wins in pattern.rules for n in range(len(wins) + 1)})
        # A memory is coded as the start of its row, so that code + ending indexes a table.
        codes = {memory: number * (NO_COUP + 1) for number, memory in enumerate(memories)}
        outcomes, after, passed = [], [], len(bets)
        for memory in memories:
            side = pattern.side_after(memory)
            for ending in ENDINGS:
                win = "" if ending.winner is Side.TIE else letters_of([ending.winner])
                outcomes.append(bets.index((side, ending)) if side else passed)
                after.append(codes[longest_end(memory + win, codes)])
            outcomes.append(passed)
            after.append(codes[memory])
        self._outcomes, self._after = np.array(outcomes, np.int8), np.array(after, np.intp)
        self._never_changes = len(memories) == 1

    def outcomes(self, endings: Outcomes) -> Outcomes:
        """Pick each coup's side. Both arrays have a column for each shoe, a row for each coup."""
        if self._never_changes:
            return endings
        outcomes, memory = np.empty_like(endings), np.zeros(endings.shape[1], np.intp)
        for ending, outcome in zip(endings, outcomes, strict=True):
            memory += ending
            outcome[:] = self._outcomes.take(memory)
            memory = self._after.take(memory)
        return outcomes
