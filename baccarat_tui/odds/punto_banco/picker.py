"""A pattern as look-up tables, to pick the sides of thousands of shoes at a time."""

import numpy as np

from baccarat_tui.engine import Side
from baccarat_tui.engine.betting.patterns import Pattern, longest_end
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import letters_of
from baccarat_tui.odds.dealer import Outcomes


class SidePicker:
    """Turns endings into outcomes: the side that the pattern stakes on, with how the coup ended."""

    def __init__(self, pattern: Pattern, rules: CoupRules) -> None:
        self.rules, kinds = rules, endings(rules)
        sides = dict.fromkeys(pattern.rules.values())
        bets = [(side, ending) for side in sides for ending in kinds]
        self.sides = [side for side, _ in bets]
        self.pays = [rules.bet(side).hundredths_won(ending) for side, ending in bets]

        # All that it needs to remember of a shoe is as much as could be the start of a rule.
        memories = sorted({wins[:n] for wins in pattern.rules for n in range(len(wins) + 1)})
        # A memory is coded as the start of its row, so that code + ending indexes a table.
        codes = {memory: number * (len(kinds) + 1) for number, memory in enumerate(memories)}
        outcomes, after, passed = [], [], len(bets)
        for memory in memories:
            side = pattern.side_after(memory)
            for ending in kinds:
                win = "" if ending.winner is Side.TIE else letters_of([ending.winner])
                outcomes.append(bets.index((side, ending)) if side else passed)
                after.append(codes[longest_end(memory + win, codes)])
            # One ending more pads a shoe that is shorter than those beside it. It is passed.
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
