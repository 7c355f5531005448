"""Puzzles, line by line or as JSON."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.puzzles.making import Puzzle
from baccarat_tui.plain.answers import Answers
from baccarat_tui.plain.review import choice_as_json
from baccarat_tui.plain.stopping import uninterrupted
from baccarat_tui.play.puzzles import Puzzles, Verdict, best_answer, judge
from baccarat_tui.text.parsing import BadInputError, parse_word
from baccarat_tui.text.stakes import parse_stakes
from baccarat_tui.text.wording import puzzles as wording
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.text.wording.punto_banco import answer
from baccarat_tui.text.wording.workings import in_sentences

_WORDS = {"?": "help", "help": "help", "r": "repeat", "repeat": "repeat", "best": "best"}
_LEAVE = ("l", "leave")


def print_json(puzzles: Iterable[Puzzle]) -> None:
    print(json.dumps([_as_json(each) for each in puzzles]))


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    (chips, minimum, limit, against), best = puzzle.position, best_answer(puzzle)
    return {
        "chips": chips,
        "minimum": minimum,
        "limit": limit,
        "against": [
            {"chips": each.chips, "stakes": choice_as_json(each.stakes)} for each in against
        ],
        "principle": puzzle.principle and puzzle.principle.value,
        "best": choice_as_json(best.bet),
        "best_chance": best.chance,
    }


def work_through(puzzles: Puzzles, answers: Answers) -> None:
    """Ask puzzle after puzzle, until they or the input end, or the player leaves."""
    print(wording.TASK, wording.PAYS, sep="\n")
    with suppress(EOFError, KeyboardInterrupt):
        while puzzle := puzzles.next_puzzle():
            _ask(puzzles, puzzle, answers)
    print(f"Goodbye, {puzzles.name}.")


def _ask(puzzles: Puzzles, puzzle: Puzzle, answers: Answers) -> None:
    situation, verdict = puzzle.situation(puzzles.name), None
    _tell(puzzles, puzzle)
    while not (verdict and verdict.is_right):
        least, most = situation.least, situation.amounts[-1]
        question = (
            f"What are your stakes? Answer p {least} or the like, from {least:,} to {most:,}."
        )
        asked = "Try again, or answer best to hear the best." if verdict else question
        match answers.ask(asked, partial(_parse, situation, verdict)):
            case Stakes() as stakes:
                is_first, verdict = verdict is None, judge(puzzle, stakes, puzzles.name)
                if is_first:
                    with uninterrupted():
                        puzzles.count(is_right=verdict.is_right)
                print(wording.verdict(verdict.own, is_right=verdict.is_right))
                print(*in_sentences(verdict.own), sep="\n")
                if is_first and puzzle.principle:
                    print(wording.lesson(puzzle.principle))
            case "best" if verdict:
                print(*in_sentences(verdict.best), sep="\n")
                break
            case "help":
                print(wording.TASK, wording.PAYS, sep="\n")
            case _:
                _tell(puzzles, puzzle)
    print(verdict.right_stakes)
    if puzzle.principle:
        print(f"{wording.LESSONS[puzzles.topic].title}: {puzzles.progress}.")


def _tell(puzzles: Puzzles, puzzle: Puzzle) -> None:
    print()
    if puzzle.principle:
        print(wording.lesson(puzzles.topic))
    situation = puzzle.situation(puzzles.name)
    for seat, stakes in zip(situation.seats, situation.stakes, strict=True):
        staked = [answer(seat.name, stakes)] if stakes else []
        print(f"{seat.name} has {count(seat.chips, 'chip')}.", *staked)


def _parse(situation: Situation, verdict: Verdict | None, line: str) -> Stakes | str:
    if (word := parse_word(line)) in _LEAVE:
        raise EOFError
    if word == "best" and verdict is None:
        raise BadInputError("Give an answer first.")
    most, limit = situation.amounts[-1], situation.terms.limit
    return _WORDS.get(word) or parse_stakes(line, most, limit, least=situation.least)
