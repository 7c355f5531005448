"""What is said of a match."""

from collections.abc import Sequence

from baccarat_tui.engine import Phase, Seat, View
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import NATURAL_PAYS
from baccarat_tui.engine.match import Terms, leaders, margin
from baccarat_tui.engine.standings import standings
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import count, listed, ordinal

NEAR_THE_END = 4
"""With so many hands left, the punter is told what bet would take the lead."""

_RIVALS = ("Steady bets flat", "Doubler doubles after a loss", "Shark watches the standings")


def terms_in_brief(terms: Terms) -> list[str]:
    hands = [count(terms.hands, "hand")] if terms.hands else []
    rivals = [count(terms.rivals, "rival")] if terms.rivals else []
    return [*hands, *rivals, *([f"limit {terms.limit:,}"] if terms.limit else [])]


def terms_in_full(terms: Terms) -> list[str]:
    said = [f"No bet may pass the table limit of {terms.limit:,}."] if terms.limit else []
    if terms.hands:
        said.insert(
            0, f"This is a match of {count(terms.hands, 'hand')} each, and the most chips win."
        )
        said.append("Whoever goes broke, or leaves before their last hand, cannot win.")
    if terms.rivals:
        said.append(f"Rivals play first: {listed(_RIVALS[: terms.rivals])}.")
    return said


def progress(view: View) -> str:
    """Which hand is on the table."""
    if view.terms.hands is None:
        return f"hand {view.hand_number:,}"
    hand = min(view.punter.hands + (view.result is None), view.terms.hands)
    return f"hand {hand:,} of {view.terms.hands:,}"


def position(view: View) -> str:
    """The hands left, the punter's rank and the gap to the leader."""
    left = "Last hand!" if view.hands_left == 1 else f"{view.hands_left:,} hands left."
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
    rank = next(rank for rank, place, _ in standings(view.seats) if place == view.turn)
    return f"{left} You are {ordinal(rank)}, {-lead:,} behind {who}."


def way_to_lead(view: View) -> str:
    """Near the end: the least bet that would take the lead, or the most that cannot lose it."""
    lead = margin(view.seats, view.terms, view.turn)
    if lead is None or (view.hands_left or 0) > NEAR_THE_END:
        return ""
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


def overtaking(view: View) -> str:
    if Moment.TAKES_THE_LEAD not in moments(view):
        return ""
    return f"{view.punter.name} takes the lead{' on the last hand' * (view.hands_left == 0)}!"


def winners(seats: Sequence[Seat], terms: Terms) -> str:
    names = [seats[place].name for place in leaders(seats, terms)]
    if len(names) > 1:
        return f"{listed(names)} share the match."
    return f"{names[0] if names else 'Nobody'} wins the match."


def headline(view: View) -> str:
    """Who won, or in free play who came first; nothing if there was nobody to beat."""
    if view.phase is not Phase.OVER:
        return ""
    if view.terms.is_match:
        return winners(view.seats, view.terms)
    first = [seat.name for rank, _, seat in standings(view.seats) if rank == 1]
    if len(view.seats) == 1:
        return ""
    return f"{listed(first)} {'share first place' if len(first) > 1 else 'comes first'}."


def cut_short(view: View) -> str:
    if view.phase is Phase.OVER and not all(seat.has_left for seat in view.seats):
        return "The match ended early, since no person was left at the table."
    return ""


def last_farewells(view: View) -> list[str]:
    """For the people who played to the end. Those who left early have had theirs."""
    people = view.seats[view.terms.rivals :]
    return [" ".join(table.farewell(seat)) for seat in people if view.terms.has_finished(seat)]
