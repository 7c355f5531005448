"""What is said of the tour."""

from baccarat_tui.engine.matches.tour import TABLES, Tour
from baccarat_tui.text.wording.numbers import count, in_words

HOW_MANY = f"{in_words(len(TABLES))} tables"
FROM_FIRST_TO_LAST = f"from {TABLES[0].city} to {TABLES[-1].city}"


def table_of(table: int) -> str:
    return f"Table {table + 1} of {len(TABLES)}"


def heading(table: int) -> str:
    return f"{table_of(table)}: {TABLES[table].city}"


def status(tour: Tour, table: int) -> str:
    if table < tour.tables_won:
        return f"won on try {tour.tries[table]:,}"
    if table > tour.tables_won:
        return ""
    return f"{tour.tries[table]:,} tried" if tour.tries[table] else "next"


def victory(name: str, tour: Tour) -> str:
    return f"{name} wins the tour, in {tour.matches:,} matches!"


def rank_among_tours(tour: Tour, all_finished: list[Tour]) -> str:
    if tour.matches == len(TABLES):
        return f"{HOW_MANY.capitalize()}, and not one lost. It cannot be done in fewer."
    better = sum(other.matches < tour.matches for other in all_finished)
    if not better:
        return "Nobody in the hall of fame has done it in fewer."
    return f"The hall of fame has {count(better, 'shorter tour')}."


def what_next(table: int, won: bool) -> str:
    """Say where the tour goes after a match that did not finish it."""
    if won:
        return f"{TABLES[table].city} is yours. Next comes {TABLES[table + 1].city}."
    return f"{TABLES[table].city} is still to be won."
