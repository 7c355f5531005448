"""What is said of the puzzles and their principles."""

from typing import NamedTuple

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.workings import Workings
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import stakes_on
from baccarat_tui.engine.puzzles.principles import Principle
from baccarat_tui.engine.puzzles.progress import TO_LEARN, Tally, Topic
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.text.wording.punto_banco import stakes_in_full

TASK = (
    "It is the last coup of a match, and you stake last. Find the stakes that most often leave you "
    "with the most chips. Equal chips share the win."
)
TASK_IN_BRIEF = "What stakes would most often leave you with the most chips?"
PAYS = "Player pays 1 to 1, Banker 1 to 1 less 5%, and Tie 8 to 1. A tie returns the other stakes."


class Lesson(NamedTuple):
    title: str
    text: str


LESSONS: dict[Topic, Lesson] = {
    Principle.FOLLOW: Lesson(
        "Stake with the chaser",
        "When you lead, stake on your chaser's side: enough to stay ahead if it wins, and little "
        "enough to stay ahead if it loses.",
    ),
    Principle.OPPOSE: Lesson(
        "Stake against the leader",
        "When you can pass the leader only if they lose, take the other hand. Stake enough to "
        "reach the most that anyone would then have.",
    ),
    Principle.COMMISSION: Lesson(
        "Mind the commission",
        "Banker pays only 19 chips for every 20. So work out the chips that you need, and add one "
        "for every 19 of them.",
    ),
    Principle.COVER: Lesson(
        "Cover the tie",
        "Stake an eighth of your gap on Tie, so that a tie is enough too. If a hand wins, that "
        "stake is lost, so add as much to your main stake.",
    ),
    Principle.CHOOSE: Lesson(
        "Take the hand that you can win",
        "With others on both hands, work out the most that anyone would have after each. Take the "
        "hand on which the limit lets you reach it.",
    ),
    Principle.LONG_SHOT: Lesson(
        "Take the long shot",
        "When no stake on a hand can get you there, a tie still can. It pays 8 to 1, so stake at "
        "least an eighth of your gap.",
    ),
    Principle.BOTH: Lesson(
        "Stake on both hands",
        "When the minimum on either hand alone could lose your lead, split it between the two. The "
        "win on one then pays for most of the loss on the other.",
    ),
    None: Lesson("Mixed puzzles", "Any of the seven principles may be the one that you need."),
}
OWN = Lesson("Your own position", "Banker pays 1 to 1 less 5%, and Tie pays 8 to 1.")


def lesson(principle: Topic) -> str:
    return "{}. {}".format(*LESSONS[principle])


def progress(topic: Topic, tally: Tally) -> str:
    if topic is None:
        return f"run {tally.run:,}, best {tally.best_run:,}"
    return "learnt" if tally.is_learnt else f"{tally.run} of {TO_LEARN} in a row"


def verdict(own: Workings, *, is_right: bool) -> str:
    chance = f"That gives you a chance of {chance_in_percent(own.chance)}."
    if is_right and not own.chance:
        return chance
    return f"Right! {chance}" if is_right else f"Not the best. {chance}"


def right_stakes(best: Workings, side: BetName, amounts: range) -> str:
    """The range of right stakes on one side, beside the best's other stakes."""
    assert isinstance(best.bet, Stakes)
    if not best.chance:
        return "No stakes can win from here."
    rest = stakes_on(best.bet.by_side | {side: 0})
    span = f"{amounts[0]:,} to {amounts[-1]:,}" if amounts[1:] else f"{amounts[0]:,}"
    beside = f", with {stakes_in_full(rest)}," if rest.total else ""
    return f"Staking {span} on {name_of(side)}{beside} gives {chance_in_percent(best.chance)}."


def a_case_of(principle: Principle) -> str:
    return f"The lesson: {LESSONS[principle].title.lower()}."
