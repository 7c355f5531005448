"""Games in a few words, for lists."""

from collections.abc import Sequence

from baccarat_tui.engine import Seat
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.macao.rules import MOST_CARDS, NATURAL_PAYS
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.standings import standings
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.text.wording.numbers import count

IN_THREE_LINES = {
    MACAO_GAME: (
        "Score nearer 9 than the banker. Only the last digit of your sum counts.",
        f"Aces count 1, tens and court cards 0. Take up to {MOST_CARDS} cards; nobody busts.",
        f"A natural (8 or 9 on two cards) pays {NATURAL_PAYS[8]}x or {NATURAL_PAYS[9]}x. "
        "Fewer cards win a tie.",
    ),
    PUNTO_BANCO_GAME: (
        "Two hands are dealt, Player and Banker, and the one nearer 9 wins.",
        "Aces count 1, tens and court cards 0. Only the last digit of a sum counts.",
        "Stake on either hand, or on a tie. Fixed rules draw any third cards.",
    ),
}


def setup_in_brief(setup: Setup) -> list[str]:
    """Several one-line summaries of a setup, longest first."""
    stakes = terms_in_brief(setup.terms, setup.rules) or [
        count(setup.decks, "deck"),
        count(setup.chips, "chip"),
    ]
    details = " · ".join([setup.rules.name, *stakes])
    ways = _ways_to_list(setup.names)
    return [*(f"{who} · {details}" for who in ways), details, setup.rules.name]


def punters_in_brief(seats: Sequence[Seat], terms: Terms) -> list[str]:
    """Ways to name the people, longest first, each from the leader down."""
    people = (
        seat for _, seat_index, seat in standings(seats, terms) if not terms.is_rival(seat_index)
    )
    return _ways_to_list([f"{seat.name} ({seat.chips:,})" for seat in people])


def outcome(seats: Sequence[Seat], terms: Terms, finished: bool) -> tuple[str, str, Seat | None]:
    """Who is first, a verb such as "won" or "leads", and their seat."""
    first = [seat for rank, _, seat in standings(seats, terms) if rank == 1]
    if terms.is_match and not terms.can_win(first[0]):
        return "nobody", "won", None
    who = first[0].name if len(first) == 1 else f"{len(first)} punters"
    if not first[0].chips:
        return who, "went broke", first[0]
    if len(seats) == 1 and not terms.is_match:
        return who, "left" if finished else "plays on", first[0]
    if len(first) > 1:
        return who, "tied" if finished else "level", first[0]
    if not finished:
        return who, "leads", first[0]
    return who, "won" if terms.is_match else "came first", first[0]


def _ways_to_list(punters: Sequence[str]) -> list[str]:
    some = [
        f"{', '.join(punters[:named])} and {len(punters) - named} more"
        for named in range(len(punters) - 1, 0, -1)
    ]
    return [", ".join(punters), *some, count(len(punters), "punter")]


def terms_in_brief(terms: Terms, rules: AnyRules) -> list[str]:
    hands = [count(terms.hands, rules.game.deal)] if terms.hands else []
    rivals = [count(terms.rivals, "rival")] if terms.rivals else []
    knockouts = [f"a knockout every {terms.knockout:,}"] if terms.knockout else []
    return [*hands, *knockouts, *rivals, *filter(None, [stakes_allowed(terms)])]


def stakes_allowed(terms: Terms) -> str:
    if terms.minimum:
        return (
            f"bets {terms.minimum:,} to {terms.limit:,}"
            if terms.limit
            else f"bets from {terms.minimum:,}"
        )
    return f"limit {terms.limit:,}" if terms.limit else ""
