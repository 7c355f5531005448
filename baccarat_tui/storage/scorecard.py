"""The coups of a real table, kept as a plain file of shoes.

Each line is one shoe, as in `Shoe 7: BBPT`, and a blank line at the end says that the next has
begun. So a key reads and writes only the end of the file, however long that has grown.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO, FileIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from baccarat_tui.engine import Side
from baccarat_tui.engine.limits import SESSION_HANDS
from baccarat_tui.engine.punto_banco.sides import letters_of
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.locks import one_at_a_time
from baccarat_tui.storage.whole_files import replacing, sync
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.parsing import BadInputError

_MOST_COUPS = SESSION_HANDS[-1]
_LAST_LINE = re.compile(rb"^Shoe (\d{1,9}): ([BPT]+)\n(\n?)\Z", re.MULTILINE)
_LONGEST_END = _MOST_COUPS + 100


class OpenShoe(NamedTuple):
    """The shoe that the next coup will join."""

    number: int = 1
    coups: str = ""


class _LastLine(NamedTuple):
    """The file's last line."""

    number: int = 0
    coups: str = ""
    is_closed: bool = False
    """Whether the next shoe has begun."""

    @property
    def open_shoe(self) -> OpenShoe:
        if self.is_closed or not self.coups:
            return OpenShoe(self.number + 1)
        return OpenShoe(self.number, self.coups)

    @property
    def written(self) -> bytes:
        return _line(self.number, self.coups) + b"\n" * self.is_closed


class Scorecard:
    """The scorecard file. It is the only copy, so an editor or another terminal may change it."""

    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path, self._tell = folder / "scorecard.txt", tell

    def recorded(self) -> list[str]:
        """Every shoe that has a coup."""
        with self._holding_the_lock("read"):
            return _shoes_in(self._read())

    def open_shoe(self) -> OpenShoe:
        with self._holding_the_lock("read"):
            return (self._last_line() or _in_our_form(self._read())[1]).open_shoe

    def add(self, winner: Side) -> None:
        def added(end: _LastLine) -> bytes:
            number, coups = end.open_shoe
            if len(coups) >= _MOST_COUPS:
                raise BadInputError(
                    f"A shoe holds at most {_MOST_COUPS:,} coups.", "Begin another."
                )
            earlier = b"" if coups else _line(end.number, end.coups)
            return earlier + _line(number, coups + letters_of([winner]))

        self._change_the_end(added)

    def take_back(self) -> None:
        """Remove the last coup of the open shoe, if it has one."""

        def taken_back(end: _LastLine) -> bytes:
            if not end.open_shoe.coups:
                return end.written
            return _line(end.number, end.coups[:-1]) or (b"\n" if end.number > 1 else b"")

        self._change_the_end(taken_back)

    def begin_a_shoe(self) -> None:
        self._change_the_end(lambda end: end._replace(is_closed=bool(end.coups)).written)

    def reopen_the_last_shoe(self) -> None:
        """Undo `begin_a_shoe`."""
        self._change_the_end(lambda end: end._replace(is_closed=False).written)

    @contextmanager
    def _holding_the_lock(self, done: str) -> Iterator[None]:
        try:
            if done == "saved":
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with one_at_a_time(self.path):
                yield
        except OSError as error:
            lost = " That key was not counted." if done == "saved" else ""
            raise StorageError(
                f"The scorecard cannot be {done}: {error.strerror}.{lost}"
            ) from error

    def _read(self, last: int | None = None) -> bytes:
        """The whole file, or only so many bytes from its end."""
        try:
            with self.path.open("rb") as file:
                if last:
                    file.seek(max(file.seek(0, os.SEEK_END) - last, 0))
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def _last_line(self) -> _LastLine | None:
        """Read the last line; `None` unless it is in our own form."""
        found = _LAST_LINE.search(self._read(last=_LONGEST_END))
        return found and _LastLine(int(found[1]), found[2].decode(), bool(found[3]))

    def _change_the_end(self, change: Callable[[_LastLine], bytes]) -> None:
        with self._holding_the_lock("saved"):
            if end := self._last_line():
                with FileIO(self.path, "r+") as file:
                    _replace_the_end(file, end.written, change(end))
                return
            earlier, end = _in_our_form(data := self._read())
            self._keep_what_was_edited(data)
            with replacing(self.path) as draft:
                draft.write(earlier + change(end))

    def _keep_what_was_edited(self, data: bytes) -> None:
        """Copy a file that has notes or other columns, which our own form would lose."""
        if re.sub(rb"Shoe \d+:|[BPT\s]", b"", data):
            names = (self.path.with_stem(f"scorecard-edited-{number}") for number in count(1))
            copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
            with replacing(copy) as file:
                file.write(data)
            self._tell(f"The scorecard was edited by hand. That text is kept as {copy.name}.")


def _line(number: int, coups: str) -> bytes:
    return f"Shoe {number}: {coups}\n".encode() if coups else b""


def _replace_the_end(file: FileIO, old: bytes, new: bytes) -> None:
    """Write only what differs. If that fails, as on a full disk, the old end is put back."""
    same = len(os.path.commonprefix([old, new]))  # noqa: RUF071 - these are not paths
    start = file.seek(same - len(old), os.SEEK_END)

    def write(end: bytes) -> None:
        file.seek(start)
        rest = end[same:]
        while rest:
            rest = rest[file.write(rest) :]
        file.truncate()
        sync(file.fileno())

    try:
        write(new)
    except OSError:
        write(old)
        raise


def _in_our_form(data: bytes) -> tuple[bytes, _LastLine]:
    """Rewrite any shoe file in our form, and return the lines before its last, and that one."""
    if not (shoes := _shoes_in(data)):
        return b"", _LastLine()
    earlier = b"".join(_line(number, shoe) for number, shoe in enumerate(shoes[:-1], start=1))
    return earlier, _LastLine(len(shoes), shoes[-1], is_closed=not data.splitlines()[-1].strip())


def _shoes_in(data: bytes) -> list[str]:
    from baccarat_tui.text.shoes.reading import read_shoes  # seldom needed

    try:
        return read_shoes(BytesIO(data))[0]
    except BadInputError as error:
        cause = f"The scorecard cannot be read, and is left as it is. {error}"
        raise StorageError(f"{cause} The file is scorecard.txt.") from None
