"""Writing files so that neither a kill nor a power cut leaves half of one."""

import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft, which replaces the file if the block ends well."""
    if path.exists() and not path.is_file():  # a device or a pipe has nothing to lose
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.exists():
        target.open("a").close()  # a rename would not notice that the file is read-only
    # Always the same name for one file, so the next try takes away what a kill has left.
    draft = target.with_name(f".baccarat-tui-{zlib.crc32(os.fsencode(target.name)):08x}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            sync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
        _sync_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def sync(descriptor: int) -> None:
    """Wait until what has been written is on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, that stops at the drive's own cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows, and some file systems, cannot and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
