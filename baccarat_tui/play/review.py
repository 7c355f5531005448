"""Going over a saved game with the coach, one decision at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from baccarat_tui.engine import Rules
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.matches.replay import PastBet, PastMatch
from baccarat_tui.engine.review import Decision, Review
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.storage import history, tours
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.storage.macao import played_hands
from baccarat_tui.storage.punto_banco import coups_of_game
from baccarat_tui.storage.records import InvalidGameError, reading_game

_PAGE = 100

_Job = Callable[[], Sequence[Decision]]
_Jobs = Iterator[tuple[int, _Job]]
"""Each piece of the work, with the number of the deal that it is about."""


async def review(
    database: Database, game: int, report: Callable[[int, int], object] = lambda *_: None
) -> Review:
    """Judge every person's decisions, and `report` how many deals are done, and of how many."""
    if (summary := history.summary(database, game)) is None:
        raise StorageError(f"There is no game {game}.")
    if summary.problem:
        raise InvalidGameError(summary.problem)
    decisions: list[Decision] = []
    past = PastMatch(summary.rules, summary.decks, summary.terms, summary.seats)
    with reading_game(game):
        jobs = list(_JOBS[summary.rules.game](database, summary, past))
    for deal, job in jobs:
        decisions += await in_background(job)
        report(deal, summary.hands)
    return Review(summary.seats, summary.terms, summary.finished, decisions)


async def award_stars(database: Database) -> int:
    """Review each won table of the tour that has no stars yet. Returns how many there were."""
    for game in (games := tours.awaiting_stars(database)):
        try:
            stars_of(database, game, await review(database, game))
        except InvalidGameError:  # the records say what is wrong with it
            tours.award_stars(database, game, given_away=1)
    return len(games)


def stars_of(database: Database, game: int, reviewed: Review) -> int:
    """The stars of a won table of the tour. They are stored the first time."""
    person = reviewed.terms.rivals
    given_away = 1 if reviewed.has_unjudged_bets(person) else reviewed.given_away_in_all(person)
    return tours.award_stars(database, game, given_away)


def _hand_jobs(database: Database, game: GameSummary, past: PastMatch) -> _Jobs:
    assert isinstance(game.rules, Rules)
    departures = history.departures(database, game.id)
    for first in range(1, game.hands + 1, _PAGE):
        for hand, is_faultless in played_hands(database, game.id, first, _PAGE):
            number, bets = hand.result.number, past.hand(hand.result, departures)
            if not game.terms.is_rival(hand.result.seat):
                yield number, partial(_judged, bets)
                yield number, partial(coach.review, hand, game.rules, is_faultless=is_faultless)


def _coup_jobs(database: Database, game: GameSummary, past: PastMatch) -> _Jobs:
    for first in range(1, game.hands + 1, _PAGE) if game.terms.is_match else ():
        for coup in coups_of_game(database, game.id, first, _PAGE):
            for bets in [[bet] for bet in past.coup(coup)] or [[]]:
                yield coup.number, partial(_judged, bets)


def _judged(bets: Sequence[PastBet]) -> list[Decision]:
    return [coach.judge_a_bet(*bet) for bet in bets]


_JOBS = {MACAO_GAME: _hand_jobs, PUNTO_BANCO_GAME: _coup_jobs}
