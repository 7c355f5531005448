"""What is said of a match."""

from collections.abc import Sequence

from baccarat_tui.engine import CoupView, Phase, Seat, Side, View
from baccarat_tui.engine.knockouts import (
    Goal,
    below_the_line,
    goal_of,
    going_out,
    is_cut_due,
    is_won_already,
)
from baccarat_tui.engine.leading import (
    bet_needed,
    endings_that_fall_short,
    is_safe_to_pass,
    safe_bet,
    stakes_needed,
    to_spare,
)
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import NATURAL_PAYS
from baccarat_tui.engine.punto_banco.rules import Ending
from baccarat_tui.engine.punto_banco.view import seats_before
from baccarat_tui.engine.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.engine.seats import turns_taken
from baccarat_tui.engine.standings import rank_of
from baccarat_tui.engine.terms import Terms, leaders, new_leader
from baccarat_tui.text.wording import farewells, tour
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import count, listed, ordinal

NEAR_THE_END = 4
"""With so many hands left, the punter is told what bet would take the lead."""
_BARRED = {
    Ending.BANKER_WITH_SIX: " (bar a 6)",
    Ending.BANKER_WITH_THREE_CARD_SEVEN: " (bar a 3-card 7)",
}


def terms_in_brief(terms: Terms, rules: AnyRules) -> list[str]:
    hands = [count(terms.hands, rules.game.deal)] if terms.hands else []
    rivals = [count(terms.rivals, "rival")] if terms.rivals else []
    cuts = [f"a knockout every {terms.knockout:,}"] if terms.knockout else []
    return [*hands, *cuts, *rivals, *([f"limit {terms.limit:,}"] if terms.limit else [])]


def terms_in_full(terms: Terms, rules: AnyRules) -> list[str]:
    said = [f"No bet may pass the table limit of {terms.limit:,}."] if terms.limit else []
    if terms.hands:
        deal = rules.game.deal
        each = "" if rules.game.shares_each_deal else " each"
        said.insert(
            0, f"This is a match of {count(terms.hands, deal)}{each}, and the most chips win."
        )
        said.append(f"Whoever goes broke, or leaves before their last {deal}, cannot win.")
    if terms.knockout:
        every = count(terms.knockout, rules.game.deal)
        said.append(
            f"After every {every} there is a cut: whoever has the fewest chips goes out, until two "
            "are left. Those who are level at the line all stay."
        )
    if terms.rivals:
        habits = [f"{name} {RIVALS_BY_NAME[name].habit}" for name in terms.rival_names]
        said.append(f"Rivals play first: {listed(habits)}.")
    return said


def progress(view: AnyView) -> str:
    """Which hand is on the table."""
    if isinstance(view, CoupView):
        return f"coup {view.coup_number:,}" + (
            f" of {view.terms.hands:,}" if view.terms.hands else ""
        )
    if view.terms.hands is None:
        return f"hand {view.hand_number:,}"
    hand = min(view.punter.hands + (view.result is None), view.terms.hands)
    return f"hand {hand:,} of {view.terms.hands:,}"


def title(view: AnyView, is_practice: bool, tour_table: int | None, *details: str) -> str:
    """The details, and then whatever is unusual about the game."""
    said = list(details)
    if tour_table is not None:
        said = [tour.table_of(tour_table), progress(view)]
    if view.stacked or is_practice:
        said.append("stacked" if view.stacked else "practice")
    if view.terms.limit:
        said.append(f"limit {view.terms.limit:,}")
    return " · ".join(said)


def position(view: AnyView) -> str:
    """The hands to the next cut and who is below the line; or to the end, and who leads."""
    goal, deal = goal_of(view.seats, view.terms, view.turn), view.rules.game.deal
    if goal.is_a_cut:
        left = f"{goal.hands_left:,} {deal}s to the cut."
        if goal.hands_left == 1:
            left = f"The cut is after this {deal}!"
        return f"{left} {_the_line(view, goal)}"
    left = f"Last {deal}!" if goal.hands_left == 1 else f"{goal.hands_left:,} {deal}s left."
    if goal.margin is None:
        return f"{left} Nobody else can win: finish with a chip to take it."
    if goal.margin > 0:
        return f"{left} You lead by {goal.margin:,}."
    ahead = [
        view.seats[place].name for place in leaders(view.seats, view.terms) if place != view.turn
    ]
    who = ahead[0] if len(ahead) == 1 else "the leaders"
    if goal.margin == 0:
        return f"{left} You are level with {who}."
    rank = rank_of(view.seats, view.terms, view.turn)
    return f"{left} You are {ordinal(rank)}, {-goal.margin:,} behind {who}."


def _the_line(view: AnyView, goal: Goal) -> str:
    below = below_the_line(view.seats, view.terms, goal.places)
    if view.turn in below:
        return f"You are below the line, by {below[view.turn]:,}."
    if not below:
        return "Nobody is below the line yet."
    each = listed([f"{view.seats[place].name} by {gap:,}" for place, gap in below.items()])
    return f"Below the line: {each}."


def way_to_lead(view: AnyView) -> str:
    """Near a cut or the end: the least bet that would do, or the most that is safe."""
    goal = goal_of(view.seats, view.terms, view.turn)
    # A friend who is still to bet could make any such promise false.
    is_last_to_bet = all(seat.has_left for seat in view.seats[view.turn + 1 :])
    if goal.margin is None or goal.hands_left > NEAR_THE_END or not is_last_to_bet:
        return ""
    aim = "get you above the line" if goal.is_a_cut else "take the lead"
    if isinstance(view, CoupView):
        return _stakes_that_would_do(view, goal, aim)
    if to_spare(goal) >= 0:
        if not (safe := safe_bet(view, goal)):
            cost = "put you below the line" if goal.is_a_cut else "cost you the lead"
            return f"Any loss could {cost}."
        kept = "are above the line" if goal.is_a_cut else "lead"
        return f"Bet up to {safe:,}, and you {kept} after this hand even if you lose."
    wins = {"A win": 1, **{f"A natural {score}": times for score, times in NATURAL_PAYS.items()}}
    for win, times in wins.items():
        if bet := bet_needed(view, goal, times):
            return f"{win} with a bet of {bet:,} would {aim}."
    return f"No one hand can {aim}."


def _stakes_that_would_do(view: CoupView, goal: Goal, aim: str) -> str:
    least, state = stakes_needed(view, goal), "be above the line" if goal.is_a_cut else "lead"
    if not least:
        return f"No one coup can {aim}."
    if is_safe_to_pass(view, goal):
        return f"Pass, and you will {state} after this coup whichever side wins."
    ways = [_way_to_win(view, goal, side, stake) for side, stake in least.items()]
    return f"To {state}, win with {listed(ways, 'or')}."


def _way_to_win(view: CoupView, goal: Goal, side: Side, stake: int) -> str:
    amount = f"{stake:,}" if stake else "anything"
    but = "".join(_BARRED[each] for each in endings_that_fall_short(view, goal, side, stake))
    return f"{amount} on {name_of(side)}{but}"


def the_cut(view: AnyView, *, in_brief: bool = False) -> str:
    """Who goes out, at the result of the last hand before a cut."""
    if not is_at_the_cut(view):
        return ""
    names = [view.seats[place].name for place in going_out(view.seats, view.terms)]
    if not names:
        return "The cut takes nobody."
    if in_brief and len(names) > 2:
        return f"The cut! The {len(names)} punters who are marked ▼ go out."
    return f"The cut! {listed(names)} {'goes' if len(names) == 1 else 'go'} out."


def is_at_the_cut(view: AnyView) -> bool:
    every = view.terms.knockout
    is_the_hand = every is not None and turns_taken(view.punter) % every == 0
    return view.result is not None and is_the_hand and is_cut_due(view.seats, view.terms)


def overtaking(view: AnyView) -> str:
    if isinstance(view, View):
        leader = view.turn if Moment.TAKES_THE_LEAD in moments(view) else None
    else:  # at first everyone is level, and to leave that behind is no feat
        first = view.coup_number == 1
        leader = None if first else new_leader(seats_before(view), view.seats, view.terms)
    if leader is None:
        return ""
    at_the_end = f" on the last {view.rules.game.deal}" if view.hands_left == 0 else ""
    return f"{view.seats[leader].name} takes the lead{at_the_end}!"


def winners(seats: Sequence[Seat], terms: Terms) -> str:
    names = [seats[place].name for place in leaders(seats, terms)]
    if len(names) > 1:
        return f"{listed(names)} share the match."
    return f"{names[0] if names else 'Nobody'} wins the match."


def headline(view: AnyView) -> str:
    """Who won, or in free play who came first; nothing if there was nobody to beat."""
    if view.phase is not Phase.OVER:
        return ""
    if view.terms.is_match:
        return winners(view.seats, view.terms)
    first = [seat.name for rank, _, seat in view.standings if rank == 1]
    if len(view.seats) == 1:
        return ""
    return f"{listed(first)} {'share first place' if len(first) > 1 else 'comes first'}."


def cut_short(view: AnyView) -> str:
    """Why a match has ended before its last hand, if it has."""
    if view.phase is not Phase.OVER or all(seat.has_left for seat in view.seats):
        return ""
    if is_won_already(view.seats, view.terms):
        return "The match ended early, since only one punter could still win."
    return "The match ended early, since no person was left at the table."


def last_farewells(view: AnyView) -> list[tuple[str, str]]:
    """For the people who were there at the end. Those who went earlier have had theirs."""
    return [
        farewells.farewell(view, place)
        for place, seat in enumerate(view.seats)
        if not view.terms.is_rival(place)
        if view.terms.has_finished(seat) or not seat.has_left
    ]
