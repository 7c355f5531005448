"""The bets worth comparing in a match: round amounts, and those that just meet the goal."""

from collections.abc import Iterator
from itertools import combinations

from baccarat_tui.engine.macao.rules import NATURAL_PAYS, Rules, most_bets_lost
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.stakes_needed import chips_to_match, stakes_to_reach
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.outcome import ORDINARY
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import PASS, Stakes


def bets_worth_trying(situation: Situation) -> list[int]:
    """In Macao, from the least up. On a last hand, no other bet is better than all of these."""
    rules, margin = situation.rules, situation.goal.margin
    assert isinstance(rules, Rules)
    bets = set(_round_amounts(situation.amounts, steps=6))
    if margin is not None and margin <= 0:
        wins = {1, *NATURAL_PAYS.values(), rules.six_cards_pay}
        bets |= {-margin // times + 1 for times in wins}
    elif margin is not None:
        bets |= {(margin - 1) // times for times in range(1, most_bets_lost(rules) + 1)}
    return sorted(bet for bet in bets if bet in situation.amounts)


def stakes_worth_trying(situation: Situation) -> list[Stakes]:
    """In Punto Banco, from the least up."""
    stakes = [] if situation.terms.minimum else [PASS]
    for side in Side:
        amounts = _round_amounts(situation.amounts, steps=1 if side is Side.TIE else 4)
        stakes += [Stakes.on(side, amount) for amount in amounts]
    stakes += [*_least_to_get_clear(situation), *_most_that_stay_clear(situation)]
    return sorted(dict.fromkeys(stakes), key=lambda each: each.total)


def _least_to_get_clear(situation: Situation) -> Iterator[Stakes]:
    """For each set of endings, stakes that would pass the punter to beat after all of them."""
    assert isinstance(situation.rules, CoupRules)
    clear = {e: chips_to_match(situation, e) + 1 for e in endings(situation.rules)}
    for size in range(1, len(clear) + 1):
        for targets in combinations(clear.items(), size):
            yield from filter(None, [stakes_to_reach(situation, dict(targets))])


def _most_that_stay_clear(situation: Situation) -> Iterator[Stakes]:
    """For each hand, the most on it that would leave the punter clear if the other hand won."""
    for side, loss in ((Side.PLAYER, ORDINARY[Side.BANKER]), (Side.BANKER, ORDINARY[Side.PLAYER])):
        if (
            spare := situation.punter.chips - chips_to_match(situation, loss) - 1
        ) in situation.amounts:
            yield Stakes.on(side, spare)


def _round_amounts(amounts: range, steps: int) -> list[int]:
    """The least, the most, and round figures between them, in no more than about so many steps."""
    least, most = amounts[0], amounts[-1]
    sizes = (size * 10**power for power in range(10) for size in (1, 2.5, 5))
    step = next(
        int(size) for size in sizes if size == int(size) and most - least <= size * (steps + 2)
    )
    return [least, *range((least // step + 1) * step, most, step), most]
