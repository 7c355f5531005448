import pytest

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.puzzles.making import Puzzle
from baccarat_tui.engine.puzzles.positions import Opponent, Position
from baccarat_tui.engine.puzzles.principles import Principle
from baccarat_tui.engine.puzzles.progress import Tally
from baccarat_tui.play.puzzles import Practice, best_answer
from baccarat_tui.storage.puzzles import tallies_of
from baccarat_tui.tui.destinations import PuzzleTable
from baccarat_tui.tui.navigation import Visit
from tests.play.test_puzzles import lose_for_want_of_a_tie


def best_of(player):
    best = best_answer(player.app.screen._puzzle).bet
    return " ".join(f"{side.value} {amount}" for side, amount in best.by_side.items())


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
async def test_a_wrong_answer_is_tried_again_before_the_best_is_shown(at, size):
    async with at(size=size) as player:
        await player.press("6")
        await player.see("Stake with the chaser", "0 of 3 in a row", "Last coup! You lead by")
        await player.type("p1\r")
        await player.see("The stakes come to 1.")
        await player.type("t100\r")
        await player.see("Not the best.", "yours: T 100", "Try again?")
        assert "best:" not in player.text
        await player.press("tab")
        await player.see("best: ", "gives 100%", "Space Next puzzle")
        await player.press("space")
        await player.see("Type your stakes", "0 of 3 in a row")


async def test_all_seven_principles_and_then_a_run(at):
    async with at() as player:
        await player.press("6")
        for _ in range(7 * 3 + 2):
            await player.type(f"{best_of(player)}\r")
            await player.see("Right!")
            await player.press("space")
        await player.see("Mixed puzzles", "run 2, best 2")
        await player.press("l")
        assert player.text.count("learnt") == len(Principle)
        await player.press("4")
        await player.see("Cover the tie · learnt")
        await player.press("n B o b enter")
        await player.see("Stake with the chaser · 0 of 3 in a row · Bob")


async def test_one_key_leads_from_a_mistake_to_its_lesson(at, database):
    async with at(lose_for_want_of_a_tie(database)) as player:
        await player.press("v")
        await player.see("Enter Try again")
        await player.press("end")
        await player.see("The lesson: cover the tie. Press l for its puzzles.")
        await player.press("l")
        await player.see("Puzzles · Cover the tie · 0 of 3 in a row · Ann")


async def test_the_largest_position_of_ones_own_fits_the_smallest_window(at):
    others = [Opponent(10**9 - n, Stakes(banker=10**8 + n, tie=n)) for n in range(11)]
    puzzle = Puzzle(Position(9 * 10**8, 1, 10**9, (*others,)), None)
    async with at() as player:
        await player.send(Visit(PuzzleTable(Practice("Ann", None, iter([puzzle])))))
        await player.type("b5\r")
        await player.see("Not the best.")
        await player.press("tab")
        await player.see("best: B 218,421,063")
        assert "Next puzzle" not in player.text


async def test_a_stake_typed_at_a_verdict_does_not_answer_the_next_puzzle(at, database):
    async with at() as player:
        await player.press("6")
        await player.type(f"{best_of(player)}\rb 100\r")
        await player.see("Right!", "Nothing was staked.")
        assert tallies_of(database, "Player 1")[Principle.FOLLOW] == Tally(1, 1, 1)


async def test_keys_typed_in_a_burst_wait_for_the_verdict(at):
    async with at() as player:
        await player.press("6")
        await player.type("t100\rt101\r")
        await player.see("yours: T 101")
