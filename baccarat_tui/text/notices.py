"""The one way to tell the player that something has happened."""

from collections.abc import Callable

from baccarat_tui.text.invocation import COMMAND

Tell = Callable[[str], object]

HOW_TO_GO_ON = f"The game is saved. To go on, run: {COMMAND} resume"


def not_saving(cause: str) -> str:
    return f"Not being saved. {cause}" if cause else ""


class Notices:
    """Passes each notice to the front end, and keeps those that come before one is listening."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._listener: Tell = self._waiting.append

    def tell(self, notice: str) -> None:
        self._listener(notice)

    def send_to(self, listener: Tell) -> None:
        self._listener = listener
        while self._waiting:
            listener(self._waiting.pop(0))
