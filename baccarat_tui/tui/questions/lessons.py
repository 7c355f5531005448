"""The way from a mistake in the review to the puzzles that teach its principle."""

from textual.binding import Binding

from baccarat_tui.engine.decisions import BetDecision
from baccarat_tui.text.wording.puzzles import a_case_of
from baccarat_tui.tui.destinations import PuzzleTable
from baccarat_tui.tui.page import Page

LESSON = Binding("l", "lesson", "Lesson", priority=True, tooltip="puzzles on this mistake")


def invitation(made: BetDecision) -> str:
    return f"{a_case_of(made.principle)} Press l for its puzzles." if made.principle else ""


def open_the_lesson(page: Page, made: BetDecision) -> None:
    with page.lobby.telling_failures():
        course = page.lobby.course_of(made.situation.punter.name)
        course.choose(made.principle)
        page.visit(PuzzleTable(course))
