"""Numbers as they are said."""

import math
from collections.abc import Sequence
from datetime import datetime

from baccarat_tui.engine.table.standings import Share


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


def average(chips: float, sign: str = "+") -> str:
    """Format an average number of chips. The smaller it is, the more decimals it gets."""
    decimals = 2 if abs(chips) < 10 else 1 if abs(chips) < 100 else 0
    return f"{chips:{sign}z,.{decimals}f}"


def to_its_error(figure: float, error: float, sign: str = "") -> str:
    """Round a figure at the first digit of its standard error. An error of 0 means exact."""
    decimals = -math.floor(math.log10(error)) if error else 0 if figure == int(figure) else 2
    return f"{round(figure, decimals):{sign}z,.{max(decimals, 0)}f}"


def percent(share: Share) -> str:
    return "-" if share.percent is None else f"{share.percent}%"


def chance_in_percent(chance: float) -> str:
    """To the nearest 1%, but never 0% for what can happen, nor 100% for what can fail."""
    chance = round(chance, 13)
    return "<1%" if 0 < chance <= 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def fraction(share: Share) -> str:
    return f"{share.part}/{share.whole} = {percent(share)}" if share.whole else "-"


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    if moment.date() == datetime.now().date():
        return f"today {moment:%H:%M}"
    return f"{moment:%Y-%m-%d %H:%M}"


def ordinal(rank: int) -> str:
    """Write a rank as "1st", "2nd" and so on. It is right up to 20, and a table seats 12."""
    return str(rank) + {1: "st", 2: "nd", 3: "rd"}.get(rank, "th")


def listed(things: Sequence[str], word: str = "and") -> str:
    """Join things into a phrase such as "Ann, Bob and Cy"."""
    *most, last = things
    return f"{', '.join(most)} {word} {last}" if most else last


def in_words(number: int) -> str:
    """Spell out a number below ten, and give any other in digits."""
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else f"{number:,}"
