"""What the two games' pages in the history share."""

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.wording.numbers import count, when
from baccarat_tui.tui.page import Page


class PastGameScreen(Page):
    CSS_PATH = "records.tcss"
    TITLE = "History"

    def __init__(self, lobby: Lobby, game: GameSummary) -> None:
        super().__init__(lobby)
        self._game = game.id

    def show(self, game: GameSummary) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        if (game := history.summary(self.lobby.database, self._game)) is None or game.problem:
            if self.is_active:
                self.notify(game.problem if game else f"Game {self._game} has been deleted.")
                self.app.pop_screen()
            return
        played = count(game.hands, game.rules.game.deal)
        self.sub_title = f"game {game.id} · {game.kind} · {played} · {when(game.updated)}"
        self.show(game)
