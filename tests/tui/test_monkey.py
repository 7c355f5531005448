"""Random keys, clicks, pastes and resizes. For a long run, pass `--events 100000`."""

import random
from collections import Counter

import pytest
from textual import events

from baccarat_tui.storage import history
from baccarat_tui.tui.navigation import MENU
from baccarat_tui.tui.sizes import fits
from tests.helpers import every_hand
from tests.tui.conftest import key, mouse

NAMED = "enter space escape tab up down left right home end pageup pagedown backspace delete f1 f2"
NAMED += " ctrl+p ctrl+u ctrl+w shift+tab"
PLAYING = "enter enter enter space space h s"
TEXT = "0123456789abcdefghlmnoprstxyHL,.-+?[]/é李"
PASTES = [
    "",
    "100",
    "12.50\n",
    "[/]",
    "\x1b[2J\x00",
    "\u202eabc",
    "👩‍👩‍👧" * 9,
    "9" * 1000,
    "x" * 2000,
]
ROUTES = [
    *(place.key for place in MENU),
    "l m",
    "l n",
    "l c",
    "o d",
    "l f2",
    "h f1",
    "h enter",
    "h tab end d",
    "n A",
    "n 2",
    "n 3",
    "n 3 n",
    "n 3 enter",
    "n 6",
    "n 6 b 1 0 0 enter",
    "n 3 enter c y",
    "n 5",
    "n 5 enter s",
    "n 5 enter r",
    "n 5 enter f2 h enter",
    "n 5 f2 c b p t n r",
    "n 1 enter s f2 h enter",
    "h v m tab",
    "b ctrl+y",
    "b down right",
    "e",
]
CLICK = (events.MouseDown, events.MouseUp)
SIZES = [(80, 24)] * 4 + [(81, 25), (100, 30), (120, 40), (200, 60), (80, 60), (200, 24)]


def any_size(rng):
    too_small = rng.choice([(1, 1), (3, 20), (rng.randint(1, 79), rng.randint(1, 40)), (90, 2)])
    return too_small if rng.random() < 0.25 else rng.choice(SIZES)


def anything(rng, player):
    roll = rng.random()
    if roll < 0.02:  # left to chance alone, it would seldom get a bet accepted
        return [
            key(name)
            for name in ["escape", "escape", "escape", "enter", "7", "enter", "h", "s", "space"]
        ]
    if roll < 0.35:
        return [key(rng.choice(PLAYING.split()))]
    if roll < 0.6:
        return [key(rng.choice(NAMED.split()))]
    if roll < 0.85:
        return [key(rng.choice(TEXT))]
    if roll < 0.88:
        return [key(name) for name in ["escape", "f2", *rng.choice(ROUTES).split()]]
    if roll < 0.9:
        return [events.Paste(rng.choice(PASTES))]
    width, height = player.app.size
    x, y = rng.randrange(width), rng.choice([rng.randrange(height), height - 1])
    outside = rng.choice([(x, height), (width, y), (-1, y), (x, -1), (999, 999)])
    places = rng.choice([[(x, y)] * 2] * 3 + [[outside] * 2, [(x, y), outside], [outside, (x, y)]])
    kinds = rng.choice([CLICK] * 4 + [(events.MouseMove, events.MouseScrollDown)])
    return [mouse(kind, *place) for kind, place in zip(kinds, places, strict=True)]


@pytest.mark.long
async def test_a_monkey_breaks_nothing(at, database, request, monkeypatch):
    rng, sent, visited = random.Random(1), 0, set()
    async with at(pace="quick") as player:

        def stay():
            pass

        monkeypatch.setattr(player.app, "exit", stay)
        monkeypatch.setattr(player.app, "action_suspend_process", stay)
        player.app.screen_change_signal.subscribe(
            player.app, lambda s: visited.add(type(s).__name__), immediate=True
        )
        for route in ROUTES:  # so that chance alone need not find every screen
            await player.press(f"escape f2 {route}")
        await player.resize(40, 12)
        while sent < request.config.getoption("events"):
            if rng.random() < 0.2 or not fits(player.app.size):
                await player.resize(*any_size(rng))
                sent += 1
            burst = [anything(rng, player) for _ in range(rng.randint(1, 20))]
            await player.send(*(message for messages in burst for message in messages))
            sent += len(burst)
            assert not fits(player.app.size) or player.clipped == [], player.text

    won = Counter()
    for game, hand in every_hand(database):
        for settled in getattr(hand, "settlements", [hand]):
            won[game, settled.seat] += settled.net
    for game in history.games(database, 0, 10**6, unfinished_only=False):
        assert [seat.net for seat in game.seats] == [
            won[game.id, n] for n in range(len(game.seats))
        ]
    assert won
    # Every one but the champion's and a second try, which chance seldom reaches.
    assert len(visited - {"TryAgainScreen"}) == 26, " ".join(sorted(visited))
    print(f"{sent:,} events; {len(list(every_hand(database))):,} hands kept")
