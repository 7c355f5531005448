"""Writing a text file so that it is either whole and new, or as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The text goes to a draft, which takes the file's place if the block ends well."""
    if path.exists() and not path.is_file():  # a device or a pipe has nothing to lose
        with path.open("w", encoding="utf-8") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.exists():
        target.open("a").close()  # a rename would not notice that the file is read-only
    draft = target.with_name(f".baccarat-tui-{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
