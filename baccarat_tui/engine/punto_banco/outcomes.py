"""The winners of a shoe's coups, as people write them down."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from baccarat_tui.engine.sides import Side

SIDE_OF_LETTER = {side.name[0]: side for side in Side}
EXAMPLES = "Write B, P or T, or banker, player or tie."

_WORDS = {
    "B": "banker banco 莊家 庄家 莊 庄",
    "P": "player punto 閒家 闲家 閒 闲",
    "T": "tie égalité egalite 和局 和",
}
_LETTER_OF = {
    word: letter for letter, words in _WORDS.items() for word in (letter.lower(), *words.split())
}
_WINS = re.compile(r"(?<=banker|player)[ _-]?wins?\b|(?<=tie)[ _-]?wins?\b", re.IGNORECASE)
_BETWEEN = re.compile(r"[\s,;、]+")
_RUN_TOGETHER = re.compile("[莊庄閒闲]家?|和局?|.")
_LABEL = re.compile(r"^[\s,;]*(?:shoe *#?)?\d+[.:)]?(?=[\s,;]|$)", re.IGNORECASE)
_ONLY_LETTERS = re.compile(r"[BPT ,;\t]*")
_NO_GAPS = str.maketrans("", "", " ,;\t")


class NotAnOutcomeError(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r:.20} is not an outcome. {EXAMPLES}")
        self.text = text


@lru_cache(maxsize=1024)
def letter_of(word: str) -> str:
    """B, P or T for exactly one outcome in any spelling, and otherwise nothing."""
    return _LETTER_OF.get(_tidied(word).strip().casefold(), "")


def letters_in(shoe: str) -> str:
    """One shoe's outcomes as B, P and T. A number before them, or `Shoe 7`, is only a label."""
    coups = _LABEL.sub("", shoe)
    if _ONLY_LETTERS.fullmatch(coups):  # the usual case, and much quicker
        letters = coups.translate(_NO_GAPS)
    else:
        letters = "".join(map(_letters_in_word, _BETWEEN.split(_tidied(coups))))
    if coups != shoe and not letters:
        raise NotAnOutcomeError(shoe.strip())
    return letters


def sides_from(outcomes: str | Iterable[Side | str]) -> tuple[Side, ...]:
    sides = []
    for each in letters_in(outcomes) if isinstance(outcomes, str) else outcomes:
        side = SIDE_OF_LETTER.get(letter_of(each)) if isinstance(each, str) else each
        if not isinstance(side, Side):
            raise ValueError(f"{each!r:.20} is not an outcome. Give B, P or T, or a Side.")
        sides.append(side)
    return tuple(sides)


def letters_of(outcomes: Iterable[Side]) -> str:
    return "".join(side.name[0] for side in outcomes)


def _tidied(text: str) -> str:
    return _WINS.sub("", unicodedata.normalize("NFKC", text))


def _letters_in_word(word: str) -> str:
    lower = word.casefold()
    try:
        return _LETTER_OF.get(lower) or "".join(_LETTER_OF[x] for x in _RUN_TOGETHER.findall(lower))
    except KeyError:
        raise NotAnOutcomeError(word) from None
