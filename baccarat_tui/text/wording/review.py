"""What the review says."""

from baccarat_tui.engine import Action, Hand
from baccarat_tui.engine.matches.tour import MOST_GIVEN_AWAY, STARS
from baccarat_tui.engine.review import BetDecision, CardDecision, Decision, Review
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import average, chance_in_percent, count, in_words

MOST_LESSONS = 3
NOTHING_TO_REVIEW = (
    "There are no decisions to review. The review judges hits and stands, and the bets of a match."
)
_DID = {Action.HIT: "hit", Action.STAND: "stood"}
_DOING = {Action.HIT: "Hitting", Action.STAND: "Standing"}


def points(chance: float) -> str:
    return count(round(100 * abs(chance)), "point")


def lessons(review: Review) -> list[str]:
    """The costliest decisions of the game."""
    return [decision(review, each) for each in review.costliest(MOST_LESSONS)]


def decision(review: Review, made: Decision) -> str:
    is_alone = len(review.seats) - review.terms.rivals == 1
    who = "you" if is_alone else review.seats[made.seat_index].name
    return _bet(made, who) if isinstance(made, BetDecision) else _card(made, who)


def _bet(made: BetDecision, who: str) -> str:
    rules = made.situation.rules
    wording = wording_of(rules)
    did = wording.bet_as_made(made.chose)
    deal = f"{rules.game.deal.title()} {made.hand:,}"
    said = f"{deal}: {who} {did}, for a chance of {chance_in_percent(made.chance)}."
    if not made.cost:
        return f"{said} No bet was clearly better."
    best = wording.bet_in_full(made.best)
    return f"{said} {best[0].upper()}{best[1:]} gave {chance_in_percent(made.best_chance)}."


def _card(made: CardDecision, who: str) -> str:
    score, against = Hand(made.held).score, made.result.banker_cards[0].points
    said = f"Hand {made.hand:,}: {who} {_DID[made.chose]} on {score} against {against}."
    if not made.cost:
        return f"{said} That was best."
    return f"{said} {_DOING[made.best]} was worth {chips(made.cost)} more."


def chips(cost: float) -> str:
    return f"{average(cost, sign='') if cost >= 0.01 else 'under 0.01'} chips"


def verdict(review: Review, seat_index: int) -> str:
    """Whether it was luck or mistakes, for one person."""
    if not review.has_unjudged_bets(seat_index):
        return _verdict(review, seat_index)
    name = review.seats[seat_index].name
    cost = points(review.given_away_in_all(seat_index))
    return f"{name}'s early bets are not judged. The other decisions gave away {cost}."


def _verdict(review: Review, seat_index: int) -> str:
    name, steps = review.seats[seat_index].name, review.steps(seat_index)
    given_away = review.given_away(seat_index)
    card_cost = sum(card.cost for card in review.cards(seat_index))
    if not (given_away or card_cost):
        was_unlucky = steps and review.has_won(seat_index) is False
        return f"{name} made no mistake{': that was bad luck' if was_unlucky else ''}."
    if not steps:
        return f"{name}'s hits and stands cost {chips(card_cost)} on average."
    if not given_away:
        weight = review.given_away_in_all(seat_index)
        in_points = f", or {points(weight)}" if round(weight, 2) else ""
        return f"{name}'s bets were sound. Hits and stands cost {chips(card_cost)}{in_points}."
    bets = f"{name}'s bets gave away {points(given_away)}"
    if card_cost:  # then not all the rest was luck
        return f"{bets}, and hits and stands {chips(card_cost)}."
    if steps[-1].luck is None:
        return f"{bets} of the chance to win."
    luck = sum(step.luck or 0 for step in steps)
    did = f"{'added' if luck > 0 else 'took'} {round(100 * abs(luck))}"
    return f"{bets} of the chance to win, and luck {did}."


def luck_of_a_hand(luck: float | None) -> str:
    if luck is None:
        return ""
    return f"The cards then {'added' if luck > 0 else 'took'} {points(luck)}."


def chips_at(bet: BetDecision) -> str:
    """Everyone's chips as they stood, with any stakes that were down."""
    situation, said = bet.situation, []
    brief = wording_of(situation.rules).bet_in_brief
    for index, seat in enumerate(situation.seats):
        stakes = situation.stakes[index] if situation.stakes else None
        if situation.terms.can_win(seat):
            said.append(f"{seat.name} {seat.chips:,}{f' ({brief(stakes)})' if stakes else ''}")
    return f"{', '.join(said)}."


def margin(chips: int | None) -> str:
    """How a punter stood to the one whom they had to match."""
    if not chips:
        return "level" if chips == 0 else "alone"
    return f"{abs(chips):,} {'ahead' if chips > 0 else 'behind'}"


def what_came_of(bet: BetDecision) -> str:
    if not bet.net:
        return "No chips changed hands."
    return f"As played, the bet {'won' if bet.net > 0 else 'lost'} {abs(bet.net):,}."


def award(earned: int, review: Review, *, was_coached: bool) -> str:
    """How many stars a won table has earned, and what more would have taken."""
    said = f"{in_words(earned).capitalize()} of {in_words(STARS[-1])} stars"
    if was_coached:
        return f"{said}, since the coach helped."
    if earned == STARS[-1]:
        return f"{said}!"
    if review.has_unjudged_bets(review.terms.rivals):
        return f"{said}, since some of its hands were deleted."
    given_away = points(review.given_away_in_all(review.terms.rivals))
    allowed = round(100 * MOST_GIVEN_AWAY[earned + 1])
    return f"{said}: you gave away {given_away}. One more needs {allowed} or fewer."
