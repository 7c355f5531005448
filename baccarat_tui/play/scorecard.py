"""The coups of a real table, kept as a plain file of shoes."""

from collections.abc import Sequence
from io import BytesIO
from itertools import count
from pathlib import Path

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.outcomes import letters_of
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.whole_files import replacing
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes.lines import written
from baccarat_tui.text.shoes.reading import MOST_BYTES, read_shoes, within_limits


class Scorecard:
    """The file is the only copy, so an editor or another terminal may change it at any time."""

    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path, self._tell = folder / "scorecard.txt", tell

    def shoes(self) -> list[str]:
        """The last is the one in play, and is empty until its first coup."""
        return _shoes_in(self._read())

    def recorded(self) -> list[str]:
        """The shoes that have a coup."""
        return [shoe for shoe in self.shoes() if shoe]

    def add(self, winner: Side) -> None:
        *earlier, shoe = self.shoes()
        self._write([*earlier, shoe + letters_of([winner])])

    def take_back(self) -> None:
        """The last coup; or, if there is none in this shoe, the beginning of the shoe."""
        *earlier, shoe = self.shoes()
        if shoe or earlier:
            self._write([*earlier, shoe[:-1]] if shoe else earlier)

    def begin_a_shoe(self) -> None:
        if (shoes := self.shoes())[-1]:
            self._write([*shoes, ""])

    def _read(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            raise StorageError(f"The scorecard cannot be read: {error.strerror}.") from error

    def _write(self, shoes: list[str]) -> None:
        text = _text_of(within_limits(shoes))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._keep_what_was_edited()
            with replacing(self.path) as file:
                file.write(text)
        except OSError as error:
            cause = f"The scorecard cannot be saved: {error.strerror}."
            raise StorageError(f"{cause} That key was not counted.") from error

    def _keep_what_was_edited(self) -> None:
        """Labels and other columns would be lost when we write the shoes in our own way."""
        data = self._read()
        if data.split() != _text_of(_shoes_in(data)).encode().split():
            names = (self.path.with_stem(f"scorecard-edited-{number}") for number in count(1))
            (copy := next(name for name in names if not name.exists())).write_bytes(data)
            self._tell(f"The scorecard was edited by hand. That text is kept as {copy.name}.")


def _shoes_in(data: bytes) -> list[str]:
    try:
        shoes = read_shoes(BytesIO(data))
    except BadInputError as error:
        cause = f"The scorecard cannot be read, and is left as it is. {error.cause}"
        raise StorageError(f"{cause} Mend scorecard.txt in an editor.") from None
    return shoes if shoes and data.splitlines()[-1].strip() else [*shoes, ""]


def _text_of(shoes: Sequence[str]) -> str:
    """A blank line at the end says that a new shoe has begun."""
    text = written([shoe for shoe in shoes if shoe])
    return text + "\n" if text and not shoes[-1] else text
