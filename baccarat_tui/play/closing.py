"""The end of a run: the last save, and the lines that are left in the terminal."""

from baccarat_tui.play.games import AnySession
from baccarat_tui.storage.locks import PATIENCE
from baccarat_tui.text.notices import HOW_TO_GO_ON, not_saving
from baccarat_tui.text.wording import farewells, match


def close(session: AnySession) -> list[str]:
    """Save the game for the last time, and return the goodbyes and the standings."""
    session.database.wait_at_most(PATIENCE)
    session.flush()
    view = session.view
    lines = [] if session.is_over else farewells.goodbyes(view)
    if session.is_over and not view.terms.is_match and len(session.just_left) > 1:
        lines += farewells.of_those_who_left(view, session.just_left)
    if session.trouble:
        lines.append(f"{not_saving(session.trouble)} File: {session.database.path}")
    elif session.id and not session.is_over:
        lines.append(HOW_TO_GO_ON)
    if session.is_over and view.terms.is_match:
        lines += filter(None, [match.why_it_ended_early(view)])
        lines += [*map(" ".join, match.last_farewells(view)), match.winners(view.seats, view.terms)]
    return [*lines, *farewells.standings_lines(view)]
