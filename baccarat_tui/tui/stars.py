"""Catching up on the stars of a table that was won, but closed before its review."""

from baccarat_tui.play.judging import award_stars
from baccarat_tui.tui.page import Page


async def catch_up_on_stars(page: Page) -> None:
    """Award them, and show the page again if there were any."""
    with page.lobby.telling_failures():
        if await award_stars(page.lobby.database):
            page.reload()
