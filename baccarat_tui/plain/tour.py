"""What is said before and after a table of the tour, line by line."""

from baccarat_tui.engine.tour import TABLES
from baccarat_tui.play.games import AnySession
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.wording import tour


def introduce(session: AnySession) -> None:
    if (table := session.tour_table) is not None:
        print(f"{tour.heading(table)}. {TABLES[table].special}")


def verdict(session: AnySession) -> list[str]:
    if (table := session.tour_table) is None or not session.is_over or session.trouble:
        return []
    if session.has_won_the_tour:
        name = session.view.seats[-1].name
        return [tour.victory(name, Tours(session.database).last_finished(name))]
    return [tour.what_next(table, session.has_a_person_won)]
