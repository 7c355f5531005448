"""What is said of a match."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from baccarat_tui.engine import CoupView, Phase, Seat, Side, Stakes, View
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import NATURAL_PAYS
from baccarat_tui.engine.match import Terms, leaders, margin, new_leader
from baccarat_tui.engine.punto_banco.stakes import pay
from baccarat_tui.engine.punto_banco.view import seats_before
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.text.wording import farewells, table
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import count, listed, ordinal
from baccarat_tui.text.wording.rules import one_deal

NEAR_THE_END = 4
"""With so many hands left, the punter is told what bet would take the lead."""

_RIVALS = ("Steady bets flat", "Doubler doubles after a loss", "Shark watches the standings")


def terms_in_brief(terms: Terms, rules: AnyRules) -> list[str]:
    hands = [count(terms.hands, one_deal(rules))] if terms.hands else []
    rivals = [count(terms.rivals, "rival")] if terms.rivals else []
    return [*hands, *rivals, *([f"limit {terms.limit:,}"] if terms.limit else [])]


def terms_in_full(terms: Terms, rules: AnyRules) -> list[str]:
    said = [f"No bet may pass the table limit of {terms.limit:,}."] if terms.limit else []
    if terms.hands:
        deal = one_deal(rules)
        length = count(terms.hands, deal) + " each" * (deal == "hand")
        said.insert(0, f"This is a match of {length}, and the most chips win.")
        said.append(f"Whoever goes broke, or leaves before their last {deal}, cannot win.")
    if terms.rivals:
        said.append(f"Rivals play first: {listed(_RIVALS[: terms.rivals])}.")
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


def position(view: AnyView) -> str:
    """The hands left, the punter's rank and the gap to the leader."""
    deal = one_deal(view.rules)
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
        safe = min((lead - 1) // table.most_bets_lost(view.rules), view.max_bet)
        if not safe:
            return "Any loss could cost you the lead."
        return f"Bet up to {safe:,}, and you lead after this hand even if you lose it."
    wins = {"A win": 1, **{f"A natural {score}": times for score, times in NATURAL_PAYS.items()}}
    for win, times in wins.items():
        if (bet := -lead // times + 1) <= view.max_bet:
            return f"{win} with a bet of {bet:,} would take the lead."
    return "No one hand can take the lead."


def _stakes_that_lead(view: CoupView) -> str:
    """It counts the stakes already on the table, since one deal settles them all."""

    def leads(winner: Side, mine: Stakes) -> bool:
        seats = list(view.seats)
        for place, stakes in enumerate(view.stakes):
            if stakes := mine if place == view.turn else stakes:
                payouts, _ = pay(stakes, winner, view.commission_owed[place])
                won = sum(payout.net for payout in payouts)
                seats[place] = replace(seats[place], chips=seats[place].chips + won)
        return leaders(seats, view.terms) == [view.turn]

    def least_on(side: Side) -> int:
        amounts = range(view.max_bet + 1)
        return bisect_left(amounts, True, key=lambda n: leads(side, Stakes.on(side, n)))

    least = {side: least_on(side) for side in Side}
    if not any(least.values()):
        return "Pass, and you lead after this coup whichever side wins."
    ways = [
        f"{f'{n:,}' if n else 'anything'} on {name_of(s)}"
        for s, n in least.items()
        if n <= view.max_bet
    ]
    if not ways:
        return "No one coup can take the lead."
    return f"To lead, win with {listed(ways, 'or')}."


def overtaking(view: AnyView) -> str:
    if isinstance(view, View):
        leader = view.turn if Moment.TAKES_THE_LEAD in moments(view) else None
    else:  # at first everyone is level, and to leave that behind is no feat
        first = view.coup_number == 1
        leader = None if first else new_leader(seats_before(view), view.seats, view.terms)
    if leader is None:
        return ""
    at_the_end = f" on the last {one_deal(view.rules)}" * (view.hands_left == 0)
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
