"""The state machine that plays each game, and what it shows and saves."""

from collections.abc import Callable
from typing import Any, NamedTuple

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.macao import snapshot as macao
from baccarat_tui.engine.macao.game import Baccarat
from baccarat_tui.engine.macao.snapshot import Snapshot
from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.punto_banco import snapshot as punto_banco
from baccarat_tui.engine.punto_banco.game import PuntoBanco
from baccarat_tui.engine.punto_banco.snapshot import CoupSnapshot
from baccarat_tui.engine.punto_banco.view import CoupView
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.setup import Setup

AnyView = View | CoupView
AnySnapshot = Snapshot | CoupSnapshot


class Machine(NamedTuple):
    """How to start one game's state machine, and how to restore it."""

    opening: Callable[..., AnySnapshot]
    restore: Callable[[Any, Randomness | None], Any]


MACHINES = {
    MACAO_GAME: Machine(macao.opening, Baccarat.restore),
    PUNTO_BANCO_GAME: Machine(punto_banco.opening, PuntoBanco.restore),
}


def opening(setup: Setup, rng: Randomness | None) -> AnySnapshot:
    """The game before its first bet, with its shoe shuffled by `rng`."""
    return MACHINES[setup.rules.game].opening(
        setup.names,
        decks=setup.decks,
        chips=setup.chips,
        rules=setup.rules,
        rng=rng,
        stack=setup.stack,
        terms=setup.terms,
    )
