"""What is said of the tour."""

from baccarat_tui.engine.matches.tour import STARS, TABLES, Tour
from baccarat_tui.text.wording.numbers import count, in_words

HOW_MANY = f"{in_words(len(TABLES))} tables"
MOST_STARS = STARS[-1] * len(TABLES)
HOW_TO_EARN_STARS = "A win earns up to three stars, for good play. With the coach, it earns one."
COACH_COSTS_STARS = "Ask the coach? A win at this table would then earn only one star of three."
FROM_FIRST_TO_LAST = f"from {TABLES[0].city} to {TABLES[-1].city}"


def table_of(table: int) -> str:
    return f"Table {table + 1} of {len(TABLES)}"


def heading(table: int) -> str:
    return f"{table_of(table)}: {TABLES[table].city}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (STARS[-1] - earned)


def status(tour: Tour, table: int) -> str:
    if table < tour.tables_won:
        return " ".join(stars(tour.stars[table]))
    if table > tour.tables_won:
        return ""
    return f"{tour.tries[table]:,} tried" if tour.tries[table] else "next"


def score(tour: Tour) -> str:
    return f"{sum(tour.stars)} of {MOST_STARS} stars in {tour.matches:,} matches"


def victory(name: str, tour: Tour) -> str:
    return f"{name} wins the tour, with {score(tour)}!"


def rank_among_tours(tour: Tour, all_finished: list[Tour]) -> str:
    if better := sum(other.merit > tour.merit for other in all_finished):
        return f"The hall of fame has {count(better, 'better tour')}."
    if sum(tour.stars) == MOST_STARS:
        return "Every star, and nobody in the hall of fame has done better."
    return "Nobody in the hall of fame has done better. There are more stars to win."


def what_next(table: int, won: bool) -> str:
    """Say where the tour goes after a match that did not finish it."""
    if won:
        return f"{TABLES[table].city} is yours. Next comes {TABLES[table + 1].city}."
    return f"{TABLES[table].city} is still to be won."
