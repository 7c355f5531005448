"""Telling which format a file is in, and bringing it up to date.

`formats/N.sql` leads from format N - 1 to format N. A new file goes through them all, so
it is the same as one that has been migrated.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from baccarat_tui.storage.errors import NewerFormatError, NotOursError

APPLICATION_ID = int.from_bytes(b"MACA")
FORMAT_VERSION = 6


def format_of(connection: sqlite3.Connection) -> int:
    """The file's format: 0 if it is empty, and an error if it is not whole and ours."""
    # One statement, so that another terminal cannot migrate the file between the questions.
    owner, version, columns = connection.execute(
        f"SELECT application_id, user_version, ({_COLUMNS})"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (owner or version or columns):
        return 0
    if owner == APPLICATION_ID and version > FORMAT_VERSION:
        raise NewerFormatError
    if (
        owner != APPLICATION_ID
        or version < 1
        or _columns_of(version) - set(str(columns).split(","))
    ):
        raise NotOursError("the file is not ours")
    return int(version)


def migrate(connection: sqlite3.Connection, keep_copy: Callable[[int], None]) -> None:
    """Update the format in one transaction. `keep_copy` runs first, while nobody can write."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = format_of(connection)  # another terminal may have been quicker
        if 0 < version < FORMAT_VERSION:
            keep_copy(version)
        _run_steps(connection, version, FORMAT_VERSION)


_COLUMNS = (
    "SELECT group_concat(t.name || '.' || c.name)"
    " FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
)


def _run_steps(connection: sqlite3.Connection, start: int, stop: int) -> None:
    for version in range(start + 1, stop + 1):
        script = (Path(__file__).with_name("formats") / f"{version}.sql").read_text("utf-8")
        for statement in script.split(";\n"):  # `executescript` would commit first
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {version}")


@cache
def _columns_of(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        _run_steps(model, 0, version)
        return set(model.execute(_COLUMNS).fetchone()[0].split(","))
