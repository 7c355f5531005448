"""The winners of a shoe's coups, as people write them down."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from baccarat_tui.engine.punto_banco.sides import SIDE_OF_LETTER, Side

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
_LABEL = re.compile(r"[\s,;]*((?:shoe *#?)?\d+(?:[.,]0+)?)(?:[.:)]|(?=[\s,;]|$))", re.IGNORECASE)
_MIXED_CASE = re.compile(r"[BPT]+[bpt][BPTbpt]*|[bpt]+[BPT][BPTbpt]*")
_SPELT = "|".join(word for word in _LETTER_OF if word[0].isascii() or word[0] == "é")
_RUN = re.compile(
    rf"(?i:\b(?:(?:{_SPELT})[\s,;]*){{3,}}\b)|(?:[莊庄閒闲和]家?\W*){{3}}"
    r"|[BPT]{3}|[bpt]{4}|\b(?=\w{4})[BPT]+\w[BPT]+\b"  # a shoe with a slip of the finger in it
)
_ONLY_LETTERS = re.compile(r"[BPT ,;\t]*")
_NO_GAPS = str.maketrans("", "", " ,;\t")


def not_an_outcome(text: str) -> ValueError:
    said = f"is not an outcome. {EXAMPLES}"
    if _MIXED_CASE.fullmatch(text):
        said = "mixes cases, which may mark a pair. Write only the winners, all in one case."
    return ValueError(f"{text[:20]!r} {said}")


@lru_cache(maxsize=1024)
def letter_of(word: str) -> str:
    """B, P or T for exactly one outcome in any spelling, and otherwise nothing."""
    return _LETTER_OF.get(_tidied(word).strip().casefold(), "")


def has_a_run(text: str) -> bool:
    """Whether several outcomes come together somewhere in the text."""
    return bool(_RUN.search(_tidied(text)) or _MIXED_CASE.fullmatch(text.strip()))


def letters_in(shoe: str) -> str:
    """One shoe's outcomes as B, P and T. A number before them, or `Shoe 7`, is only a label."""
    return label_and_letters(shoe)[1]


@lru_cache(maxsize=1024)
def label_and_letters(shoe: str) -> tuple[str, str]:
    label = _LABEL.match(shoe)
    coups = shoe[label.end() :] if label else shoe
    if _ONLY_LETTERS.fullmatch(coups):  # the usual case, and much quicker
        letters = coups.translate(_NO_GAPS)
    else:
        letters = "".join(map(_letters_in_word, _BETWEEN.split(_tidied(coups))))
    if label and not letters:
        raise not_an_outcome(shoe.strip())
    return label[1] if label else "", letters


def sides_from(outcomes: str | Iterable[Side | str]) -> tuple[Side, ...]:
    sides = []
    for each in letters_in(outcomes) if isinstance(outcomes, str) else outcomes:
        side = SIDE_OF_LETTER.get(letter_of(each)) if isinstance(each, str) else each
        if not isinstance(side, Side):
            raise ValueError(f"{each!r:.20} is not an outcome. Give B, P or T, or a Side.")
        sides.append(side)
    return tuple(sides)


def _tidied(text: str) -> str:
    return _WINS.sub("", unicodedata.normalize("NFKC", text))


def _letters_in_word(word: str) -> str:
    if _MIXED_CASE.fullmatch(word):
        raise not_an_outcome(word)
    lower = word.casefold()
    try:
        return _LETTER_OF.get(lower) or "".join(_LETTER_OF[x] for x in _RUN_TOGETHER.findall(lower))
    except KeyError:
        raise not_an_outcome(word) from None
