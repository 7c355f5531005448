"""The one way to tell the player that something has happened."""

from collections.abc import Callable

Tell = Callable[[str], object]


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
