"""What is said of the tour."""

from baccarat_tui.engine.matches.tour import STARS, TABLES, Tour
from baccarat_tui.text.wording.numbers import count, in_words

HOW_MANY = f"{in_words(len(TABLES))} tables"
MOST_STARS = STARS[-1] * len(TABLES)
HOW_TO_EARN_STARS = "A win earns up to three stars, for good play. With the coach, it earns one."
COACH_COSTS_STARS = "Ask the coach? A win at this table would then earn only one star of three."


def table_of(table: int) -> str:
    return f"Table {table + 1} of {len(TABLES)}"


def heading(table: int) -> str:
    return f"{table_of(table)}: {TABLES[table].city}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (STARS[-1] - earned)


def status(tour: Tour, table: int) -> str:
    if tour.stars[table]:
        return "won" if table in tour.awaited else " ".join(stars(tour.stars[table]))
    if tour.tries[table]:
        return f"{tour.tries[table]:,} tried"
    return "next" if table == tour.still_to_win[0] else "to win"


def score(tour: Tour) -> str:
    return f"{sum(tour.stars)} of {MOST_STARS} stars in {tour.matches:,} matches"


def victory(name: str, tour: Tour) -> str:
    return (
        f"{name} wins the tour!" if tour.awaited else f"{name} wins the tour, with {score(tour)}!"
    )


def rank_among_tours(tour: Tour, all_finished: list[Tour]) -> str:
    if tour.awaited:
        return "The stars are being counted."
    if better := sum(other.merit > tour.merit for other in all_finished):
        return f"The hall of fame has {count(better, 'better tour')}."
    if sum(tour.stars) == MOST_STARS:
        return "Every star, and nobody in the hall of fame has done better."
    return "Nobody in the hall of fame has done better. There are more stars to win."


def what_next(tour: Tour, table: int, *, won: bool) -> str:
    """Say how the tour stands after a match that did not finish it."""
    city = TABLES[table].city
    if not won:
        return f"{city} keeps its stars." if tour.stars[table] else f"{city} is still to be won."
    following, *others = (TABLES[each].city for each in tour.still_to_win)
    return (
        f"{city} is yours. {f'Next comes {following}' if others else f'Only {following} is left'}."
    )


def seat_is_waiting(table: int) -> str:
    return f"Your seat in {TABLES[table].city} is waiting. Play that match out, or leave it, first."
