"""What is said of a match."""

from collections.abc import Sequence
from dataclasses import replace

from baccarat_tui.engine import Phase, Seat
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.rule_sets import AnyRules, deals_played
from baccarat_tui.engine.table.knockouts import (
    FINALISTS,
    Goal,
    below_the_line,
    goal_of,
    going_out,
    is_after_a_knockout_hand,
    is_knockout_due,
    is_won_already,
    survivors_after,
)
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.standings import rank_of
from baccarat_tui.engine.table.terms import Terms, leaders
from baccarat_tui.text.wording import farewells, tour
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.games import stakes_allowed
from baccarat_tui.text.wording.numbers import count, listed, ordinal


def terms_in_full(terms: Terms, rules: AnyRules) -> list[str]:
    said = [f"No bet may pass the table limit of {terms.limit:,}."] if terms.limit else []
    if terms.minimum:
        said.append(f"The least bet is {terms.minimum:,}, or all you have if that is less.")
    if terms.hands:
        deal = rules.game.deal
        said.insert(0, f"This is {length_of(terms, rules)}, and the most chips win.")
        said.append(f"Whoever goes broke, or leaves before their last {deal}, cannot win.")
    if terms.knockout:
        every = count(terms.knockout, rules.game.deal) if terms.knockout > 1 else rules.game.deal
        said.append(
            f"After every {every} there is a knockout: whoever has the fewest chips goes out, "
            "until two are left. Those who are level at the line all stay."
        )
    if terms.rivals:
        habits = [f"{name} {RIVALS_BY_NAME[name].habit}" for name in terms.rival_names]
        said.append(f"Rivals play first: {listed(habits)}.")
    return said


def progress(view: AnyView) -> str:
    """Which deal is on the table, such as "hand 3 of 12"."""
    deal, to_come, hands = view.rules.game.deal, view.result is None, view.terms.hands
    if hands is None:
        return f"{deal} {deals_played(view.seats, view.rules) + to_come:,}"
    return f"{deal} {min(hands - (view.hands_left or 0) + to_come, hands):,} of {hands:,}"


def length_of(terms: Terms, rules: AnyRules) -> str:
    """A phrase such as "a match of 12 hands each"."""
    each = "" if rules.game.shares_each_deal else " each"
    return f"a match of {count(terms.hands or 0, rules.game.deal)}{each}"


def title(view: AnyView, is_practice: bool, tour_table: int | None, aside: str) -> str:
    """The table's title. What matters least comes last, as a narrow window leaves that out."""
    manner = "stacked" if view.stacked else "practice" if is_practice else ""
    if tour_table is not None:
        aside = tour.table_of(tour_table)
    return " · ".join(filter(None, [progress(view), stakes_allowed(view.terms), manner, aside]))


def standing(view: AnyView | Situation, *, in_brief: bool = False) -> str:
    """The hands to the next knockout and who is below the line; or to the end, and who leads."""
    goal, deal = goal_of(view.seats, view.terms, view.turn), view.rules.game.deal
    if goal.is_a_knockout:
        left = f"{goal.hands_left:,} {deal}s to the knockout."
        if goal.hands_left == 1:
            left = f"The knockout is after this {deal}!"
        return f"{left} {_who_is_below_the_line(view, goal, in_brief=in_brief)}"
    left = f"Last {deal}!" if goal.hands_left == 1 else f"{goal.hands_left:,} {deal}s left."
    if goal.margin is None:
        return f"{left} Nobody else can win: finish with a chip to take it."
    if goal.margin > 0:
        return f"{left} You lead by {goal.margin:,}."
    ahead = [
        view.seats[seat_index].name
        for seat_index in leaders(view.seats, view.terms)
        if seat_index != view.turn
    ]
    who = ahead[0] if len(ahead) == 1 else "the leaders"
    if goal.margin == 0:
        return f"{left} You are level with {who}."
    rank = rank_of(view.seats, view.terms, view.turn)
    return f"{left} You are {ordinal(rank)}, {-goal.margin:,} behind {who}."


def _who_is_below_the_line(view: AnyView | Situation, goal: Goal, *, in_brief: bool) -> str:
    below = below_the_line(view.seats, view.terms, goal.survivors)
    if view.turn in below:
        return f"You are below the line, by {below[view.turn]:,}."
    if not below:
        return "Nobody is below the line yet."
    if in_brief:
        return f"You are safe by {goal.margin or 0:,}."
    each = listed(
        [f"{view.seats[seat_index].name} by {gap:,}" for seat_index, gap in below.items()]
    )
    return f"Below the line: {each}."


def the_knockout(view: AnyView, *, in_brief: bool = False) -> str:
    """Say who goes out, or why nobody does, at the result of the last hand before a knockout."""
    if not (view.result and is_after_a_knockout_hand(view.seats, view.terms, view.turn)):
        return ""
    names = [view.seats[seat_index].name for seat_index in going_out(view.seats, view.terms)]
    if not names:
        return _why_nobody_goes(view.seats, view.terms)
    if in_brief and len(names) > 2:
        return f"Knockout! The {len(names)} punters who are marked ▼ go out."
    return f"Knockout! {listed(names)} {'goes' if len(names) == 1 else 'go'} out."


def knockout_averted(view: AnyView) -> str:
    """At a farewell: say so if this punter's leaving spares everyone else the knockout."""
    seats, terms = list(view.seats), view.terms
    seats[view.turn] = replace(seats[view.turn], has_left=True)
    was_to_come = going_out(view.seats, terms) or not is_knockout_due(view.seats, terms)
    plays_on = any(not seat.has_left for seat in seats[terms.rivals :])
    if was_to_come and plays_on and is_knockout_due(seats, terms) and not going_out(seats, terms):
        return _why_nobody_goes(seats, terms)
    return ""


def _why_nobody_goes(seats: Sequence[Seat], terms: Terms) -> str:
    still_in = [seat for seat in seats if terms.can_win(seat)]
    if len(still_in) < FINALISTS:  # the match is over
        return ""
    why = "someone has left or gone broke"
    if len(still_in) == FINALISTS:
        why = "only two are left"
    elif len(still_in) > survivors_after(len(seats), terms, turns_taken(still_in[0])):
        why = "the last places are level"
    return f"The knockout takes nobody: {why}."


def overtaking(view: AnyView) -> str:
    if (leader := wording_of(view.rules).has_taken_the_lead(view)) is None:
        return ""
    at_the_end = f" on the last {view.rules.game.deal}" if view.hands_left == 0 else ""
    return f"{view.seats[leader].name} takes the lead{at_the_end}!"


def winners(seats: Sequence[Seat], terms: Terms) -> str:
    names = [seats[seat_index].name for seat_index in leaders(seats, terms)]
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


def why_it_ended_early(view: AnyView) -> str:
    """Why a match has ended before its last hand, if it has."""
    if view.phase is not Phase.OVER or all(seat.has_left for seat in view.seats):
        return ""
    if is_won_already(view.seats, view.terms):
        return "The match ended early: only one could still win."
    return "The match ended early, with no person left."


def last_farewells(view: AnyView) -> list[tuple[str, str]]:
    """The farewells of the people who stayed to the end. The others have had theirs."""
    return [
        farewells.farewell(view, seat_index)
        for seat_index, seat in enumerate(view.seats)
        if not view.terms.is_rival(seat_index)
        if view.terms.has_finished(seat) or not seat.has_left
    ]
