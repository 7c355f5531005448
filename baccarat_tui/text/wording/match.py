"""What is said of a match."""

from collections.abc import Sequence

from baccarat_tui.engine import CoupView, Phase, Seat, Side, View
from baccarat_tui.engine.leading import bet_to_lead, safe_bet, stakes_to_lead
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import NATURAL_PAYS
from baccarat_tui.engine.match import Terms, leaders, margin, new_leader
from baccarat_tui.engine.punto_banco.view import seats_before
from baccarat_tui.engine.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.text.wording import farewells
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import count, listed, ordinal

NEAR_THE_END = 4
"""With so many hands left, the punter is told what bet would take the lead."""


def terms_in_brief(terms: Terms, rules: AnyRules) -> list[str]:
    hands = [count(terms.hands, rules.game.deal)] if terms.hands else []
    rivals = [count(terms.rivals, "rival")] if terms.rivals else []
    return [*hands, *rivals, *([f"limit {terms.limit:,}"] if terms.limit else [])]


def terms_in_full(terms: Terms, rules: AnyRules) -> list[str]:
    said = [f"No bet may pass the table limit of {terms.limit:,}."] if terms.limit else []
    if terms.hands:
        deal = rules.game.deal
        each = "" if rules.game.shares_each_deal else " each"
        said.insert(
            0, f"This is a match of {count(terms.hands, deal)}{each}, and the most chips win."
        )
        said.append(f"Whoever goes broke, or leaves before their last {deal}, cannot win.")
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


def title(view: AnyView, is_practice: bool, *details: str) -> str:
    """The details, and then whatever is unusual about the game."""
    said = list(details)
    if view.stacked or is_practice:
        said.append("stacked" if view.stacked else "practice")
    if view.terms.limit:
        said.append(f"limit {view.terms.limit:,}")
    return " · ".join(said)


def position(view: AnyView) -> str:
    """The hands left, the punter's rank and the gap to the leader."""
    deal = view.rules.game.deal
    left = f"Last {deal}!" if view.hands_left == 1 else f"{view.hands_left:,} {deal}s left."
    lead = margin(view.seats, view.terms, view.turn)
    if lead is None:
        return f"{left} Nobody else can win: finish with a chip to take it."
    if lead > 0:
        return f"{left} You lead by {lead:,}."
    ahead = [
        view.seats[place].name for place in leaders(view.seats, view.terms) if place != view.turn
    ]
    who = ahead[0] if len(ahead) == 1 else "the leaders"
    if lead == 0:
        return f"{left} You are level with {who}."
    rank = next(rank for rank, place, _ in view.standings if place == view.turn)
    return f"{left} You are {ordinal(rank)}, {-lead:,} behind {who}."


def way_to_lead(view: AnyView) -> str:
    """Near the end: the least bet that would take the lead, or the most that cannot lose it."""
    lead = margin(view.seats, view.terms, view.turn)
    if lead is None or (view.hands_left or 0) > NEAR_THE_END:
        return ""
    if isinstance(view, CoupView):
        return _stakes_that_lead(view)
    if lead > 0:
        if safe := safe_bet(view, lead):
            return f"Bet up to {safe:,}, and you lead after this hand even if you lose it."
        return "Any loss could cost you the lead."
    wins = {"A win": 1, **{f"A natural {score}": times for score, times in NATURAL_PAYS.items()}}
    for win, times in wins.items():
        if bet := bet_to_lead(view, -lead, times):
            return f"{win} with a bet of {bet:,} would take the lead."
    return "No one hand can take the lead."


def _stakes_that_lead(view: CoupView) -> str:
    least = stakes_to_lead(view)
    if not least:
        return "No one coup can take the lead."
    if least == dict.fromkeys(Side, 0):
        return "Pass, and you lead after this coup whichever side wins."
    amounts = {side: f"{stake:,}" if stake else "anything" for side, stake in least.items()}
    ways = [f"{amount} on {name_of(side)}" for side, amount in amounts.items()]
    return f"To lead, win with {listed(ways, 'or')}."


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
    if view.phase is Phase.OVER and not all(seat.has_left for seat in view.seats):
        return "The match ended early, since no person was left at the table."
    return ""


def last_farewells(view: AnyView) -> list[str]:
    """For the people who played to the end. Those who left early have had theirs."""
    people = view.seats[view.terms.rivals :]
    return [" ".join(farewells.farewell(seat)) for seat in people if view.terms.has_finished(seat)]
