"""What the coach says of a bet in a match."""

from collections.abc import Mapping

from baccarat_tui.engine import Side, Stakes
from baccarat_tui.engine.macao.rules import NATURAL_PAYS
from baccarat_tui.engine.matches.bets import Purpose, Special, bets_worth_trying
from baccarat_tui.engine.matches.situation import HANDS_WITH_A_CHANCE, Bet, Situation
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import chance_in_percent

TOO_EARLY = f"Coach: I work out your chance to win in the last {HANDS_WITH_A_CHANCE} hands."
_HARDLY_MATTERS = 0.03
_FEW_HANDS = 3


def advice(
    situation: Situation, by_bet: Mapping[Bet, float], best: Bet, own: Bet | None
) -> list[str]:
    """The best bet beside the punter's own, and then the reason if there is a plain one."""
    say = wording_of(situation.rules).bet_in_full
    said = f"Coach: {say(best)} wins the match {chance_in_percent(by_bet[best])} of the time"
    if own is not None and own != best:
        said += f"; yours, {chance_in_percent(by_bet[own])}"
    return [f"{said}.", *filter(None, [reason(situation, by_bet, best)])]


def all_chances(situation: Situation, by_bet: Mapping[Bet, float]) -> str:
    say = wording_of(situation.rules).bet_in_full
    each = (f"{say(bet)}, {chance_in_percent(chance)}" for bet, chance in by_bet.items())
    return f"The chances: {'; '.join(each)}."


def reason(situation: Situation, by_bet: Mapping[Bet, float], best: Bet) -> str:
    """Why that bet is the best, in a sentence; or nothing, if no sentence would be true."""
    goal = situation.goal
    if not by_bet[best]:
        return "No bet can win from here."
    if by_bet[best] - min(by_bet.values()) < _HARDLY_MATTERS:
        return "Here the bet hardly matters."
    if goal.to_beat is None or goal.margin is None:
        return "Nobody else can win, so all you need is to keep a chip."
    aim = "above the line" if goal.is_a_knockout else "in the lead"
    if special := bets_worth_trying(situation).get(best):
        return _purpose_of(special, aim)
    name = situation.seats[goal.to_beat].name
    if isinstance(best, Stakes) and (of_the_side := _why_that_side(situation, best, name)):
        return of_the_side
    amount = best.total if isinstance(best, Stakes) else best
    if goal.margin > 0 and amount <= situation.amounts[0]:
        return f"You are {aim}, so risk as little as you can."
    if goal.margin < 0 and goal.hands_left <= _FEW_HANDS and amount == situation.amounts[-1]:
        return f"You have to pass {name}, and have few chances left to do it."
    return ""


def _purpose_of(special: Special, aim: str) -> str:
    match special.purpose:
        case Purpose.CATCH_UP:
            return f"It is the least with which {_kind_of('win', special.multiple)} puts you {aim}."
        case Purpose.DRAW_LEVEL:
            return "With it a plain win draws you level."
        case Purpose.STAY_CLEAR:
            loss = _kind_of("loss", special.multiple)
            return f"It is the most that leaves you {aim} after {loss}."
        case Purpose.COVER_A_TIE:
            return f"With it either a win or a tie puts you {aim}."


def _kind_of(result: str, multiple: int) -> str:
    """Such as "a plain win", or "a natural 9" for one that pays three times."""
    natural = next((score for score, times in NATURAL_PAYS.items() if times == multiple), None)
    if natural is None:
        return f"a plain {result}"
    return f"a natural {natural}" if result == "win" else f"a loss to a natural {natural}"


def _why_that_side(situation: Situation, best: Stakes, name: str) -> str:
    """A sentence on the stake of `name`, the punter to beat, if it explains this one."""
    goal = situation.goal
    theirs = None if goal.to_beat is None else situation.stakes[goal.to_beat]
    if not (theirs and theirs.total and best.total) or Side.TIE in best.by_side:
        return ""
    is_ahead = (goal.margin or 0) > 0
    is_with_them = bool(best.by_side.keys() & theirs.by_side.keys())
    if is_ahead and is_with_them:
        return f"Stake with {name}: then you win and lose together, and you are ahead."
    if not is_ahead and not is_with_them:
        return f"Stake against {name}: then your win is also their loss."
    return ""
