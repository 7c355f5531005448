"""Games in a few words, for lists."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from baccarat_tui.engine import Seat
from baccarat_tui.engine.standings import standings
from baccarat_tui.text.wording.numbers import count

if TYPE_CHECKING:
    from baccarat_tui.play.setup import Setup


def setup_in_brief(setup: Setup) -> list[str]:
    """Ways to say it, longest first."""
    terms = f"{setup.rules.name} · {count(setup.decks, 'deck')} · {count(setup.chips, 'chip')}"
    return [f"{who} · {terms}" for who in _ways_to_list(setup.names)]


def punters_in_brief(seats: Sequence[Seat]) -> list[str]:
    """Ways to say it, longest first, each from the leader down."""
    return _ways_to_list([f"{seat.name} ({seat.chips:,})" for _, _, seat in standings(seats)])


def outcome(seats: Sequence[Seat], finished: bool) -> str:
    first = [seat for rank, _, seat in standings(seats) if rank == 1]
    if len(seats) == 1:
        return f"{first[0].name} {'left' if finished else 'plays on'}"
    if len(first) > 1:
        return f"{len(first)} {'tied' if finished else 'are level'}"
    return f"{first[0].name} {'won' if finished else 'leads'}"


def _ways_to_list(punters: Sequence[str]) -> list[str]:
    some = [
        f"{', '.join(punters[:named])} and {len(punters) - named} more"
        for named in range(len(punters) - 1, 0, -1)
    ]
    return [", ".join(punters), *some, count(len(punters), "punter")]
