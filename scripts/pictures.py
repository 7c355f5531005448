"""Remake the pictures in assets/ by playing the real command in a pseudo-terminal.

    python -m scripts.pictures

Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import tempfile
import time
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from baccarat_tui.engine import Action, Phase
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.odds import advice_for
from baccarat_tui.play import games
from baccarat_tui.storage.database import Database
from tests.helpers import COMMAND
from tests.terminal import Terminal

ASSETS = Path(__file__).parent.parent / "assets"
WIDTH, HEIGHT = 10, 20
FRAME = 0.04
# Painted, not typeset, as terminals do: a font leaves seams. Each is (top, bottom).
BLOCKS = {bar: (HEIGHT * (7 - n) // 8, HEIGHT) for n, bar in enumerate("▁▂▃▄▅▆▇█")}
BLOCKS["▀"] = (0, HEIGHT // 2)

MATCH = ["play", "--player", "Ann", "--match", "--seed", "1819"]
PUNTO_BANCO = [*MATCH[:4], "--rules=punto-banco", "--hands=60", "--chips=3000", "--seed=8"]
WHOLE_MATCH = "".join(
    f"100\r{choices} "
    for choices in ["hhhs", "hhs", "hhhh", "hhhs", "hhhh", "hs", "hs", "hhs", "s", "s", ""]
)
ALONE = ["play", "--player", "Ann", "--seed=1"]
THREE_HANDS = "--stack=2H 3D 7C KS QH 4S  6D JC 5S 3H 9C  9H KD 4C 2S"
# Keys, and the seconds to watch after each.
RECORDING = [
    ("", 2.5),
    ("h", 1.6),
    ("h", 1.6),
    ("s", 2.5),
    (" ", 0.8),
    ("\r", 1.8),
    ("h", 1.4),
    ("s", 2.2),
    (" ", 0.6),
    *((digit, 0.25) for digit in "400"),
    ("", 0.6),
    ("\r", 5),
]


@cache
def tile(character: str, ink: str, paper: str, bold: bool) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), f"#{paper}")
    pen = ImageDraw.Draw(picture)
    if character in BLOCKS:
        top, bottom = BLOCKS[character]
        pen.rectangle((0, top, WIDTH, bottom - 1), f"#{ink}")
    elif character.strip():
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 17)
        pen.text((0, 0), character, f"#{ink}", font)
    return picture


def photograph(screen: pyte.Screen) -> Image.Image:
    picture = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)
            picture.paste(tile(cell.data, ink, paper, cell.bold), (x * WIDTH, y * HEIGHT))
    return picture


def begin_a_tour(database: Database) -> None:
    """Win Venice, and lose Vienna, with good draws and the same bet each time."""
    for table, seed, bet in ((0, 1, 300), (1, 25, 100)):
        session = games.start(database, replace(tour_setup("Ann", table), seed=seed), print)
        while not session.is_over:
            view = session.view
            if view.phase is Phase.BETTING:
                session.play(Action.BET, min(bet, view.max_bet))
            elif view.phase is Phase.HAND:
                session.play(advice_for(view).best)
            else:
                session.play(rivals_move(view)[0])


def film(
    arguments: list[str], size: tuple[int, int], keys: list[tuple[str, float]], unfilmed: str = ""
) -> list[Image.Image]:
    """One picture for every `FRAME` seconds of play."""
    with tempfile.TemporaryDirectory() as home:
        if arguments in (["tour"], []):
            with closing(Database(Path(home), print)) as database:
                begin_a_tour(database)
        env = {"BACCARAT_TUI_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        with Terminal(COMMAND, *arguments, size=size, env=env) as terminal:
            terminal.wait_for("? Help")
            terminal.send(unfilmed)
            while terminal.read(1.5):
                pass
            ends = []  # drawing is slow, so it waits until play is over
            for key, seconds in keys:
                terminal.send(key)
                for _ in range(round(seconds / FRAME)):
                    until = time.monotonic() + FRAME
                    while terminal.read(0.002) or time.monotonic() < until:
                        pass
                    ends.append(len(terminal.output))
    screen, frames = pyte.Screen(*size), []
    stream = pyte.ByteStream(screen)
    for start, end in pairwise([0, *ends]):
        stream.feed(terminal.output[start:end])
        frames.append(photograph(screen) if end > start else frames[-1])
    return frames


def main() -> None:
    first, *rest = film([*ALONE, THREE_HANDS], (120, 40), RECORDING, "100\r")
    first.save(
        ASSETS / "play.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0
    )

    stills = {
        "match": (MATCH, (120, 40), f"{WHOLE_MATCH}200\r "),
        "tour": (["tour"], (100, 30), ""),
        "review": ([], (100, 40), "7v"),
        "chances": ([*MATCH, "--hands=2", "--minimum=50"], (100, 30), "c100"),
        "puzzle": (["puzzles", "--principle=cover", "--seed=2"], (100, 38), "p300\r\t"),
        "table": (ALONE, (80, 24), "100\rhs " * 10 + "150\rc"),
        "punto-banco": (
            PUNTO_BANCO,
            (120, 40),
            "p50t5\r " + "\r " * 20 + "b\r " * 25 + "p200t10\r",
        ),
        "dragon": (
            [*ALONE, "--rules=ez", "--stack=QH 2C KD 2S 2H 3C"],
            (100, 30),
            "b100 pp5 dragon10\r",
        ),
        "lab": (["shuffle", "--seed=3"], (120, 40), " " * 21),
        "lab-end": (["shuffle", "--seed=3"], (120, 40), "\x1b[F"),
        "mixing": (["shuffle"], (120, 40), "m\t\t      "),
        "system": ([], (100, 30), "\x1bOQb"),
        "verdict": (["shuffle"], (80, 24), "m"),
    }
    for name, (arguments, size, keys) in stills.items():
        film(arguments, size, [(keys, 5)])[-1].save(ASSETS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
