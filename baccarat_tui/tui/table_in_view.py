"""Which table the player has in mind, for the screens that explain one: the help and the odds."""

from typing import Protocol, runtime_checkable

from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.tui.page import Page


@runtime_checkable
class _ShowsATable(Protocol):
    def table_in_view(self) -> tuple[AnyRules, int]: ...


def table_beneath(page: Page) -> tuple[AnyRules, int]:
    """The rules and decks of the nearest screen that shows any, or else of the next new game."""
    for screen in reversed(page.app.screen_stack):
        if screen is not page and isinstance(screen, _ShowsATable):
            return screen.table_in_view()
    return page.lobby.setup.rules, page.lobby.setup.decks
