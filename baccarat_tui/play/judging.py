"""Going over a saved game with the coach, one decision at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from baccarat_tui.engine import Rules
from baccarat_tui.engine.decisions import Decision, Review
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.matches.replay import PastBet, PastMatch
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

_Jobs = Iterator[Callable[[], Sequence[Decision]]]
"""The pieces of the work, each small enough that another job need not wait long for the thread."""
_EVERY_POINT = 100
"""What counts as given away in a match that cannot be judged in full, which earns one star."""


async def review(
    database: Database, game: int, report: Callable[[int, int], object] = lambda *_: None
) -> Review:
    """Judge every person's decisions, and `report` how many jobs are done, and of how many."""
    if (summary := history.summary(database, game)) is None:
        raise StorageError(f"There is no game {game}.")
    if summary.problem:
        raise InvalidGameError(summary.problem)
    decisions: list[Decision] = []
    past = PastMatch(summary.rules, summary.decks, summary.terms, summary.seats)
    with reading_game(game):
        jobs = list(_JOBS[summary.rules.game](database, summary, past))
    for done, job in enumerate(jobs, start=1):
        decisions += await in_background(job)
        report(done, len(jobs))
    return Review(
        summary.seats, summary.terms, summary.rules.game.deal, summary.finished, decisions
    )


async def award_stars(database: Database) -> int:
    """Review each won table of the tour that has no stars yet. Returns how many there were."""
    for game in (games := tours.awaiting_stars(database)):
        try:
            stars_of(database, game, await review(database, game))
        except InvalidGameError:  # the records say what is wrong with it
            tours.award_stars(database, game, _EVERY_POINT)
    return len(games)


def stars_of(database: Database, game: int, reviewed: Review) -> int:
    """The stars of a won table of the tour. They are stored the first time."""
    person = reviewed.terms.rivals
    given_away = (
        _EVERY_POINT if reviewed.has_unjudged_hands(person) else reviewed.given_away(person)
    )
    return tours.award_stars(database, game, given_away)


def _hand_jobs(database: Database, game: GameSummary, past: PastMatch) -> _Jobs:
    assert isinstance(game.rules, Rules)
    departures = history.departures(database, game.id)
    for first in range(1, game.hands + 1, _PAGE):
        for hand in played_hands(database, game.id, first, _PAGE):
            if not game.terms.is_match:
                yield partial(coach.judge_a_hand, hand, game.rules, None)
            for bet in past.hand(hand.result, departures):
                yield partial(_judge_a_bet, bet)
                yield partial(coach.judge_a_hand, hand, game.rules, bet[0])


def _coup_jobs(database: Database, game: GameSummary, past: PastMatch) -> _Jobs:
    for first in range(1, game.hands + 1, _PAGE) if game.terms.is_match else ():
        for coup in coups_of_game(database, game.id, first, _PAGE):
            yield from (partial(_judge_a_bet, bet) for bet in past.coup(coup))


def _judge_a_bet(bet: PastBet) -> list[Decision]:
    return [coach.judge_a_bet(*bet)]


_JOBS = {MACAO_GAME: _hand_jobs, PUNTO_BANCO_GAME: _coup_jobs}
