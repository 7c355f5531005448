"""Having the coach judge the people's hands, for the leaderboard's luck and skill."""

from collections.abc import AsyncIterator
from contextlib import suppress

from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.storage import macao, punto_banco
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.records import Skill, reading_game


class Judge:
    """Each hand of Macao is judged once, and its judgement saved. It may be stopped at any time."""

    def __init__(self, session: MacaoSession) -> None:
        self._session = session
        self._last_judged = 0

    async def _catch_up(self) -> AsyncIterator[tuple[int, Skill]]:
        """Judge the hands that have not been, and give the seat and the skill of each."""
        session = self._session
        database, game, view = session.database, session.id, session.view
        while hand := macao.next_unjudged(database, game, self._last_judged, view.terms.rivals):
            with reading_game(game):
                skill = await in_background(coach.skill, hand, view.rules, view.decks)
            if not session.trouble:
                macao.record_skill(database, game, hand.result.number, skill)
            self._last_judged = hand.result.number
            yield hand.result.seat, skill

    async def catch_up_quietly(self) -> None:
        """A failure can wait for the leaderboard, which will meet it too."""
        with suppress(StorageError):
            async for _ in self._catch_up():
                pass

    async def totals(self) -> AsyncIterator[dict[int, Skill]]:
        """Each seat's skill: as far as it is known, and again after each hand that is judged."""
        totals = macao.skill_by_seat(self._session.database, self._session.id)
        yield totals
        async for seat, skill in self._catch_up():
            totals[seat] = totals.get(seat, Skill()).plus(skill)
            yield totals


async def skills(session: AnySession) -> AsyncIterator[dict[int, Skill]]:
    """Each seat's skill, again whenever more of it is known."""
    if isinstance(session, MacaoSession):
        async for totals in Judge(session).totals():
            yield totals
        return
    view, stakes = session.view, punto_banco.staked_by_seat(session.database, session.id)
    yield {
        seat: await in_background(coach.coups_deserved, staked, view.rules, view.decks)
        for seat, staked in stakes.items()
    }
