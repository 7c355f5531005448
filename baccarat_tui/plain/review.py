"""The review, in sentences or as JSON."""

import asyncio
import json
from itertools import groupby
from operator import attrgetter
from typing import Any

from baccarat_tui.engine import Action, Stakes
from baccarat_tui.engine.decisions import BetDecision, Decision, Review
from baccarat_tui.engine.matches.situation import Wager
from baccarat_tui.plain.progress import progress_bar
from baccarat_tui.play import judging
from baccarat_tui.storage.database import Database
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.wording import match
from baccarat_tui.text.wording import mistakes as wording
from baccarat_tui.text.wording.puzzles import a_case_of
from baccarat_tui.text.wording.workings import in_sentences


def with_a_bar(database: Database, game: int) -> Review:
    """Review a game, and wait for it."""
    with progress_bar("Reviewing") as report:
        return asyncio.run(judging.review(database, game, report))


def print_review(review: Review) -> None:
    """Every decision in order, with the workings of each mistaken bet, and then the verdicts."""
    luck = {(at, step.hand): step.luck for at in review.people for step in review.steps(at)}
    for (seat_index, hand), decisions in groupby(
        review.decisions, attrgetter("seat_index", "hand")
    ):
        for made in decisions:
            if isinstance(made, BetDecision):
                print(wording.chips_at(made.situation), match.standing(made.situation))
            print(wording.decision(review, made, with_the_answer=True))
            if isinstance(made, BetDecision) and made.better:
                print(*in_sentences(made.workings), *in_sentences(made.better), sep="\n")
                if principle := made.principle:
                    practise = (
                        f"To practise it, run: {COMMAND} puzzles --principle {principle.value}"
                    )
                    print(a_case_of(principle), practise)
        if said := wording.luck_of_a_hand(luck.get((seat_index, hand))):
            print(said)
    verdicts = [wording.verdict(review, person) for person in review.people if review.people[1:]]
    print(*verdicts, *wording.in_brief(review) or [wording.nothing_judged(review)], sep="\n")


def print_json(game: int, review: Review) -> None:
    print(json.dumps({"game": game, "decisions": [_as_json(review, d) for d in review.decisions]}))


def _as_json(review: Review, made: Decision) -> dict[str, Any]:
    chances = {"chance": made.worth, "best_chance": made.best_worth}
    return {
        "player": review.seats[made.seat_index].name,
        "hand": made.hand,
        "kind": "bet" if isinstance(made, BetDecision) else "card",
        "chose": choice_as_json(made.chose),
        "best": choice_as_json(made.best),
        **(chances if review.terms.is_match else {}),
        "cost": made.cost,
    }


def choice_as_json(choice: Wager | Action) -> object:
    if isinstance(choice, Stakes):
        return {side.value: amount for side, amount in choice.by_side.items()}
    return choice.value if isinstance(choice, Action) else choice
