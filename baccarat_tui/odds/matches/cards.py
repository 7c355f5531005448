"""Hit or stand in a match, where what counts is the chance to win it."""

from collections.abc import Sequence

from baccarat_tui.engine import Action, Rules
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.workings import CardChances
from baccarat_tui.odds.macao.tree import Tree
from baccarat_tui.odds.matches.chances import least_difference, workings_of


def card_chances(
    situation: Situation, bet: int, held: Holding, face_up: int, unseen: Sequence[int]
) -> CardChances:
    """The chance with each choice: this hand from the unseen cards, and then the bet's workings."""
    assert isinstance(situation.rules, Rules)
    chance_left = {row.outcome: row.chance for row in workings_of(situation, bet).rows}
    tree = Tree(held, face_up, unseen, situation.rules)
    values = tree.values_of(chance_left.__getitem__)
    hit, stand = (round(float(each[0]), 13) for each in (values.hit, values.stand))
    is_close = abs(hit - stand) <= least_difference(situation)
    hits = tree.values(bet, situation.punter.chips).hits[0] if is_close else hit > stand
    return CardChances(hit, stand, Action.HIT if hits else Action.STAND, is_close)
