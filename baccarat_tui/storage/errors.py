"""What can go wrong with the save file, in words for the player."""

import sqlite3


class StorageError(Exception):
    """Saved games could not be read or written. The message is for the player."""


class SetAsideError(StorageError):
    """The file proved to be damaged, and a new one has replaced it."""


class NewerFormatError(sqlite3.DatabaseError):
    """A later version of the program wrote the file."""


class NotOursError(sqlite3.DatabaseError):
    """The file is another program's, or has lost some of its columns or its end."""


FAILURES = (sqlite3.Error, UnicodeDecodeError)
"""What SQLite may raise. The second comes when its message quotes a damaged part of the file."""


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, NotOursError | UnicodeDecodeError) or code_of(error) in damage


def cause_of(error: Exception) -> str:
    if isinstance(error, NewerFormatError):
        return "The save file is from a newer version, and was left untouched."
    if isinstance(error, StorageError):
        return str(error)
    if isinstance(error, OSError):
        return f"The data folder cannot be used: {error.strerror}."
    return {
        sqlite3.SQLITE_FULL: "The disk is full.",
        sqlite3.SQLITE_IOERR: "The disk is full or failing.",
        sqlite3.SQLITE_READONLY: "The data folder or its file is read-only.",
        sqlite3.SQLITE_CANTOPEN: "The save file cannot be opened for writing.",
        sqlite3.SQLITE_BUSY: "Another program is holding the save file.",
    }.get(code_of(error), f"The save file cannot be used: {error}.")
