"""Punters' names: what may be one, and when two are the same."""

import unicodedata
from collections.abc import Iterable

from baccarat_tui.engine import CLASSIC
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms
from baccarat_tui.text.parsing import (
    BadInputError,
    is_plain_text,
    parse_punters,
    parse_word,
    quoted,
    readable,
)

NAME_COLUMNS = 20
# Blank to the eye, though Unicode counts them as letters, marks or symbols.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f"


def parse_name(
    text: str, taken: Iterable[str] = (), terms: Terms = FREE_PLAY, rules: AnyRules = CLASSIC
) -> str:
    """Check a name, and return it exactly as typed, less any spaces around it."""
    # Rich is slow to import, and `--help` has no names to measure.
    from rich.cells import cell_len

    name = readable(text).strip()
    if not is_plain_text(name):
        raise BadInputError("A name cannot hold control or text-direction characters.")
    key = name_key(name)
    if not key or not cell_len(name):
        raise BadInputError("A name cannot be empty.")
    if cell_len(name) > NAME_COLUMNS:
        raise BadInputError(f"A name takes 1 to {NAME_COLUMNS} columns, not {cell_len(name)}.")
    if key == "banker":
        raise BadInputError("Banker is the computer's name.")
    if key == name_key(rules.game.house):
        raise BadInputError(f"{rules.game.house} is the computer's name in {rules.game.name}.")
    if key in map(name_key, terms.rival_names):
        raise BadInputError(f"{name} is the name of a rival whom you would meet.")
    if key in map(name_key, taken):
        raise BadInputError(f"The name {name} is already taken.")
    return name


def parse_names(
    texts: Iterable[str], terms: Terms = FREE_PLAY, rules: AnyRules = CLASSIC
) -> tuple[str, ...]:
    texts = tuple(texts)
    parse_punters(str(len(texts)), terms)
    names: list[str] = []
    for text in texts:
        names.append(parse_name(text, names, terms, rules))
    return tuple(names)


def name_key(name: str) -> str:
    """A key for comparing names, which ignores case, Unicode form and invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = (c for c in folded if unicodedata.category(c) != "Cf" and c not in _FILLERS)
    return " ".join("".join(seen).split())


def parse_tourist(text: str) -> str:
    """Parse a name that every table of the tour can seat."""
    for table in TABLES:
        name = parse_name(text, (), table.terms, table.rules)
    return name


def parse_city(text: str) -> int:
    """Parse the name of a table of the tour, and return its index."""
    cities = [table.city for table in TABLES]
    if (word := parse_word(text)) not in (known := [city.casefold() for city in cities]):
        raise BadInputError(
            f"{quoted(text)} is not on the tour.", f"Choose from {', '.join(cities)}."
        )
    return known.index(word)
