"""When a match is certainly won or lost, whatever is dealt and whatever anyone bets."""

from collections.abc import Sequence

from baccarat_tui.engine.macao.rules import NATURAL_PAYS, Rules, most_bets_lost
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.stakes_needed import range_after
from baccarat_tui.engine.matches.workings import HowItPays
from baccarat_tui.engine.punto_banco.outcome import Outcome


def is_certainly_won(situation: Situation, outcome: HowItPays, chips: Sequence[int]) -> bool:
    """Whether the punter's worst luck leaves as much as anyone's best, after these `chips`."""

    def reach(index: int) -> range:
        return _reach(situation, outcome, chips, index, situation.hands_left)

    most = max((reach(index)[-1] for index in situation.others), default=0)
    if situation.terms.knockout and not most:  # it ends at once
        return chips[situation.turn] > 0
    return reach(situation.turn)[0] >= max(most, 1)


def is_certainly_lost(situation: Situation, outcome: HowItPays, chips: Sequence[int]) -> bool:
    """Whether too many must be ahead of the punter, at the next knockout or at the end."""

    def ahead_after(hands: int) -> int:
        most = _reach(situation, outcome, chips, situation.turn, hands)[-1]
        reaches = (_reach(situation, outcome, chips, index, hands) for index in situation.others)
        return sum(reach[0] > most for reach in reaches)

    goal = situation.goal
    return (
        not chips[situation.turn]
        or ahead_after(goal.hands_left) >= goal.survivors
        or ahead_after(situation.hands_left) > 0
    )


def _reach(
    situation: Situation, outcome: HowItPays, chips: Sequence[int], index: int, hands: int
) -> range:
    """From the fewest chips to the most that a seat can have after so many hands, this included."""
    rules, most_for = situation.rules, situation.terms.most_for
    if isinstance(rules, Rules):
        loses, wins = most_bets_lost(rules), max(*NATURAL_PAYS.values(), rules.six_cards_pay)
        hands -= index <= situation.turn
    else:
        loses, wins, hands = (
            1,
            max(win.to_one for bet in rules.main_bets for win in bet.wins),
            hands - 1,
        )
    fewest = most = chips[index]
    if isinstance(outcome, Outcome) and index in situation.yet_to_stake:
        after = range_after(situation, index, outcome)
        fewest, most = after[0], after[-1]
    for _ in range(hands):
        fewest, most = max(fewest - loses * most_for(fewest), 0), most + wins * most_for(most)
    return range(fewest, most + 1)
