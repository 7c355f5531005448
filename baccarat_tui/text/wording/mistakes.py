"""What the review says."""

from collections import Counter
from collections.abc import Sequence

from baccarat_tui.engine import Action, Hand
from baccarat_tui.engine.decisions import BetDecision, CardDecision, Decision, Review, points_lost
from baccarat_tui.engine.matches.situation import HANDS_WITH_A_CHANCE, Situation
from baccarat_tui.engine.matches.tour import MOST_GIVEN_AWAY, STARS
from baccarat_tui.engine.table.knockouts import Goal
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import average, chance_in_percent, count, in_words, listed

NOTHING_TO_REVIEW = (
    "There are no decisions to review. The review judges hits and stands, and the bets of a match."
)
_MOST_NAMED = 3
_ONE_LINE = 78
_DID = {Action.HIT: "hit", Action.STAND: "stood"}
_DOING = {Action.HIT: "Hitting", Action.STAND: "Standing"}


def cost_of(mistakes: Sequence[Decision], terms: Terms) -> str:
    """What they cost together, in the game's one unit."""
    if terms.is_match:
        points = sum(map(points_lost, mistakes))
        return count(points, "point") if points else "under 1 point"
    chips = sum(each.cost for each in mistakes)
    return f"{average(chips, sign='') if chips >= 0.01 else 'under 0.01'} chips"


def _of_a_choice(choice: CardDecision, terms: Terms) -> str:
    made = f"{choice.chose.value} on {Hand(choice.held).score}"
    if choice.cost:
        return f"{made} cost {cost_of([choice], terms)}"
    return f"{made} cost no points" if terms.is_match else f"{made} was best"


def of_a_hand(choices: Sequence[CardDecision], terms: Terms) -> str:
    """The coach on a hand, in one line: each choice in turn if they fit, or else their sum."""
    if not choices:
        return "Coach: there was no choice to make."
    in_turn = (_of_a_choice(each, terms) for each in choices)
    if len(said := f"Coach: {'; '.join(in_turn)}.") <= _ONE_LINE:
        return said
    if not (mistakes := [each for each in choices if each.cost]):
        return f"Coach: none of the {len(choices)} choices was a mistake."
    return f"Coach: {len(mistakes)} of the {len(choices)} choices cost {cost_of(mistakes, terms)}."


def verdict(review: Review, seat_index: int) -> str:
    """What one person's mistakes cost, and what was not judged."""
    name, terms = review.seats[seat_index].name, review.terms
    mistakes = [each for each in review.of(seat_index) if each.cost]
    did = f"made {count(len(mistakes), 'mistake') if mistakes else 'no mistake'}"
    cost = f", worth {cost_of(mistakes, terms)}" if mistakes else ""
    if not terms.is_match:
        return f"{name} {did}{cost}. Only hits and stands are judged."
    if review.has_unjudged_hands(seat_index):
        judged = count(len(review.bets(seat_index)), review.deal)
        return f"In the {judged} judged, {name} {did}{cost}."
    if any(bet.situation.yet_to_stake for bet in review.bets(seat_index)):
        return f"{name} {did}{cost}. A stake made before a friend's is not judged."
    was_unlucky = not mistakes and review.has_won(seat_index) is False
    return f"{name} {did}{cost}{': that was bad luck' if was_unlucky else ''}."


def nothing_judged(review: Review) -> str:
    if review.terms.is_match and (review.terms.hands or 0) > HANDS_WITH_A_CHANCE:
        last = count(HANDS_WITH_A_CHANCE, review.deal)
        return f"There are no decisions to review. A match is judged only in its last {last}."
    return NOTHING_TO_REVIEW


def in_brief(review: Review) -> list[str]:
    """For the ending: a line of verdict, and the hands that cost most, with no answer."""
    costs: Counter[tuple[int, int]] = Counter()
    for made in review.mistakes():
        costs.update({(made.seat_index, made.hand): made.cost})
    worst = [hand_of(review, *hand) for hand, _ in costs.most_common(_MOST_NAMED)]
    said = [f"What cost most: {listed(worst)}."] if worst else []
    if len(review.people) == 1:
        return [verdict(review, *review.people), *said]
    return said or (["The review found no mistake."] if review.people else [])


def hand_of(review: Review, seat_index: int, hand: int) -> str:
    whose = f"{review.seats[seat_index].name}'s " if review.has_friends else ""
    return f"{whose}{review.deal} {hand:,}"


def decision(review: Review, made: Decision, *, with_the_answer: bool) -> str:
    """What was done and what it was worth, and whether that was a mistake."""
    who = review.seats[made.seat_index].name if review.has_friends else "you"
    start = f"{review.deal.title()} {made.hand:,}: {who} {_what_was_done(made)}"
    chance = f", for a chance of {chance_in_percent(made.worth)}" if review.terms.is_match else ""
    if isinstance(made, BetDecision) and made.situation.yet_to_stake:
        judged = "A friend had yet to stake, so that is a guess, and is not judged."
    elif not made.cost:
        judged = "Nothing was clearly better." if review.terms.is_match else "That was best."
    elif isinstance(made, BetDecision):
        best = wording_of(made.situation.rules).bet_in_full(made.best)
        judged = f"{best[0].upper()}{best[1:]} gave {chance_in_percent(made.best_worth)}."
        judged = judged if with_the_answer else "Another bet was better."
    elif review.terms.is_match:
        judged = f"{_DOING[made.best]} gave {chance_in_percent(made.best_worth)}."
    else:
        judged = f"{_DOING[made.best]} was worth {cost_of([made], review.terms)} more."
    return f"{start}{chance}. {judged}"


def _what_was_done(made: Decision) -> str:
    if isinstance(made, BetDecision):
        return wording_of(made.situation.rules).bet_as_made(made.chose)
    return f"{_DID[made.chose]} on {position(made)}"


def position(made: CardDecision) -> str:
    face_up = made.result.banker_cards[0].rank.name.lower()
    return f"{Hand(made.held).score} against {'an' if face_up[0] in 'ae' else 'a'} {face_up}"


def tried(made: BetDecision) -> str:
    """How a bet that is tried in place of the real one would have done."""
    said = f"That gives {chance_in_percent(made.worth)}."
    if made.situation.yet_to_stake:
        return f"{said} A friend has yet to stake, so it is a guess."
    return f"{said} {'There is a better bet.' if made.cost else 'No bet is clearly better.'}"


def luck_of_a_hand(luck: float | None) -> str:
    points = round(100 * (luck or 0))
    return (
        f"Luck then {'added' if points > 0 else 'took'} {count(abs(points), 'point')}."
        if points
        else ""
    )


def chips_at(situation: Situation) -> str:
    """Everyone's chips as they stood, with any stakes that were down."""
    brief, said = wording_of(situation.rules).bet_in_brief, []
    for index in sorted([situation.turn, *situation.others]):
        seat, stakes = situation.seats[index], situation.stakes and situation.stakes[index]
        said.append(f"{seat.name} {seat.chips:,}{f' ({brief(stakes)})' if stakes else ''}")
    return f"{', '.join(said)}."


def margin(goal: Goal) -> str:
    """How a punter stood to the line of the next knockout or, with none to come, to the lead."""
    if goal.margin is None:
        return "alone"
    if goal.is_a_knockout:
        side = "above" if goal.margin > 0 else "below"
        return f"{abs(goal.margin):,} {side} the line" if goal.margin else "on the line"
    side = "in the lead" if goal.margin > 0 else "off the lead"
    return f"{abs(goal.margin):,} {side}" if goal.margin else "level in the lead"


def what_came_of(bet: BetDecision) -> str:
    if not bet.net:
        return "As played, the chips stayed the same."
    return f"As played, the bet {'won' if bet.net > 0 else 'lost'} {abs(bet.net):,}."


def award(earned: int, review: Review, *, was_coached: bool) -> str:
    """How many stars a won table has earned, and what more would have taken."""
    said = f"{in_words(earned).capitalize()} of {in_words(STARS[-1])} stars"
    if was_coached:
        return f"{said}, since the coach was asked."
    if earned == STARS[-1]:
        return f"{said}!"
    if review.has_unjudged_hands(review.terms.rivals):
        return f"{said}, since some of its hands were deleted."
    return f"{said}. For one more, mistakes may cost {MOST_GIVEN_AWAY[earned + 1]} points at most."
