"""The review, in sentences or as JSON."""

import asyncio
import json
from typing import Any

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.situation import Bet
from baccarat_tui.engine.review import BetDecision, Decision, Review
from baccarat_tui.plain.progress import progress_bar
from baccarat_tui.play import review as reviewing
from baccarat_tui.storage.database import Database
from baccarat_tui.text.wording import match
from baccarat_tui.text.wording import review as wording


def with_a_bar(database: Database, game: int) -> Review:
    """Review a game, and wait for it."""
    with progress_bar("Reviewing") as report:
        return asyncio.run(reviewing.review(database, game, report))


def print_review(review: Review) -> None:
    """Every decision in order, and then the lessons."""
    luck = {step.bet: step.luck for person in review.people for step in review.steps(person)}
    for made in review.decisions:
        if isinstance(made, BetDecision):
            print(wording.chips_at(made), match.standing(made.situation))
            print(f"{wording.decision(review, made)} {wording.luck_of_a_hand(luck[made])}".strip())
        else:
            print(wording.decision(review, made))
    print(*lessons(review) or [wording.NOTHING_TO_REVIEW], sep="\n")


def lessons(review: Review) -> list[str]:
    """Each person's verdict, and the costliest decisions."""
    worst = wording.lessons(review)
    heading = ["What cost most:"] if worst else []
    return [*(wording.verdict(review, person) for person in review.people), *heading, *worst]


def print_json(game: int, review: Review) -> None:
    print(json.dumps({"game": game, "decisions": [_as_json(review, d) for d in review.decisions]}))


def _as_json(review: Review, made: Decision) -> dict[str, Any]:
    who = {"player": review.seats[made.seat_index].name, "hand": made.hand}
    if isinstance(made, BetDecision):
        bets = {"chose": _bet_as_json(made.chose), "best": _bet_as_json(made.best)}
        chances = {"chance": made.chance, "best_chance": made.best_chance}
        return {**who, "kind": "bet", **bets, **chances, "cost": made.cost}
    return {
        **who,
        "kind": "card",
        "chose": made.chose.value,
        "best": made.best.value,
        "cost": made.cost,
    }


def _bet_as_json(bet: Bet) -> int | dict[str, int]:
    return {side.value: n for side, n in bet.by_side.items()} if isinstance(bet, Stakes) else bet
