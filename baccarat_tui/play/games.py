"""Opening the right kind of session for a game."""

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.storage import saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.saves import Receipt, SavedGame
from baccarat_tui.text.notices import Tell

AnySession = MacaoSession | PuntoBancoSession
_SESSIONS: dict[Game, type[AnySession]] = {
    MACAO_GAME: MacaoSession,
    PUNTO_BANCO_GAME: PuntoBancoSession,
}


def start(database: Database, setup: Setup, tell: Tell) -> AnySession:
    rng = None if setup.seed is None else Seeded(setup.seed)
    game = SavedGame(opening(setup, rng), rng, setup.is_practice, setup.tour_table)
    return session_of(database, game, None, tell)


def resume(database: Database, game: int, tell: Tell) -> AnySession:
    return session_of(database, *saves.load(database, game), tell)


def session_of(
    database: Database, saved: SavedGame, receipt: Receipt | None, tell: Tell
) -> AnySession:
    return _SESSIONS[saved.snapshot.rules.game](database, saved, receipt, tell)
