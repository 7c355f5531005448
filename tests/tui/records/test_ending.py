from unittest.mock import Mock

import pytest

from baccarat_tui.storage import saves
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.tui.records.farewell import Farewell
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, leave_all, play_hands, start


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
@pytest.mark.parametrize(
    ("stack", "keys", "mood", "said"),
    [
        (
            NATURAL_9,
            "enter l",
            "-ahead",
            ["Congratulations, Ann!", "1/1 = 100%", "Ann won 30 with 9♥ K♦"],
        ),
        (FIVE_AGAINST_SEVEN, "enter s l", "-not-ahead", ["Goodbye, Ann.", "0/1 = 0%"]),
        (FIVE_AGAINST_SEVEN, "a enter s space", "-broke", ["Ann is out of chips", "-1,543"]),
    ],
)
async def test_each_farewell_has_its_own_mood(at, database, size, stack, keys, mood, said):
    async with at(start(database, stack), size) as player:
        await player.press(f"{keys} space")
        await player.see("Leaderboard", "hand by hand", *said)
        assert player.app.screen.query_one(Farewell).has_class(mood)


async def test_with_no_colour_each_line_leads_to_its_name(at, database, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    session = start(database, f"{FIVE_AGAINST_SEVEN} {NATURAL_9}", ["Ann", "Bob"])
    play_hands(session, 2, bet=100)
    leave_all(session)
    async with at(session, (120, 40)) as player:
        await player.see("o Bob", "x Ann", "1,300", " 900 ", "ooo", "xxx")
        for name in ("o Bob", "x Ann"):
            x, y = player.find(name)
            assert any(name[0] in line[x - 5 : x] for line in player.lines[y - 1 : y + 2])


async def test_empty_records_say_how_to_fill_them(at):
    async with at() as player:
        await player.press("7")
        await player.see("Play a hand, and your game will appear here.")
        await player.click("Saved games")
        await player.see("Quit a game, and it waits here.")
        await player.press("tab")
        await player.see("Leave a table with more chips than you brought")


async def test_a_chart_survives_a_narrow_window(at, database):
    play_hands(session := start(database), 3)
    async with at(session) as player:
        await player.press("tab")
        await player.resize(11, 30)
        await player.resize(100, 30)
        await player.see("hand by hand")


async def test_hands_that_were_not_saved_lead_to_no_false_best_or_chart(at, database, monkeypatch):
    play_hands(session := start(database, f"{NATURAL_9} {NATURAL_9}"), 1)
    monkeypatch.setattr(saves, "save", Mock(side_effect=StorageError("The disk is full.")))
    play_hands(session, 1, bet=500)
    async with at(session) as player:
        await player.press("tab")
        await player.see("2,530", "Not being saved")
        assert "Best hand" not in player.text
        assert "hand by hand" not in player.text
