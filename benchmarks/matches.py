"""Whether skill counts: how often each way of betting wins the standard match."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from baccarat_tui.engine import Action, Baccarat, Phase, View
from baccarat_tui.engine.match import leaders, margin
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play import rivals

MATCHES = 2000


def waits_then_strikes(view: View) -> int:
    """Ten chips until the last five hands; then, when not ahead, enough to lead by 50."""
    lead = margin(view.seats, view.terms, view.turn)
    return 10 if lead is None or lead > 0 or view.hands_left > 5 else 50 - lead


POLICIES = {
    "always 10": lambda view: 10,
    "always 100": lambda view: 100,
    "always the limit": lambda view: view.max_bet,
    "waits, then strikes": waits_then_strikes,
}


def win_rates(bet: Callable[[View], int], matches: int = MATCHES) -> dict[str, float]:
    """The person hits and stands as the rivals do, so that only the betting differs."""
    wins, setup = Counter(), Setup(names=("Person",)).as_standard_match()
    for seed in range(matches):
        rng = Seeded(seed)
        game = Baccarat.restore(setup.opening(rng), rng)
        view = game.view()
        while view.phase is not Phase.OVER:
            if view.phase is Phase.BETTING and not view.terms.is_rival(view.turn):
                view = game.play(Action.BET, min(bet(view), view.max_bet))
            else:
                view = game.play(*rivals.move(view))
        wins.update(leaders(view.seats, view.terms))
    return {seat.name: wins[place] / matches for place, seat in enumerate(view.seats)}


def matches(home: Path) -> Iterator[str]:
    for name, bet in POLICIES.items():
        rates = win_rates(bet)
        person = rates.pop("Person")
        others = ", ".join(f"{rival} {rate:.1%}" for rival, rate in rates.items())
        yield f"| Matches won, {name} | {person:.1%} | {others} | | |"
