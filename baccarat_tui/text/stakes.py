"""Stakes as people write them: `b 100`, `100 on banker`, `p 50, t 10`, `pass`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from baccarat_tui.engine import Side, Stakes
from baccarat_tui.engine.punto_banco.bets import SIDE_BETS, Bet
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO, where_to_stake
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import AMOUNTS, PASS, stakes_on
from baccarat_tui.text.parsing import (
    BadInputError,
    OutOfRangeError,
    parse_number,
    parse_word,
    quoted,
    readable,
)
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import listed

_MAIN_BETS = PUNTO_BANCO.main_bets
_WORD = re.compile(r"[^\W\d_]+")
# A comma that is followed by a digit may be a decimal mark, and stays to be refused.
_PUNCTUATION = re.compile(r"^(?:[\s:;=&]|[,，](?!\d))+|[\s,，:;=&]+$")
_FILLERS = re.compile(r"\b(?:on|and)\b")
_EXAMPLE = "Write a side and an amount, such as b 100."


def parse_stakes(
    text: str,
    most: int,
    limit: int | None = None,
    usual_side: BetName | None = None,
    least: int = 0,
    bets: Sequence[Bet] = _MAIN_BETS,
) -> Stakes:
    """Parse a line of stakes. Either every amount follows its side, or every one precedes it.

    If there is a `usual_side`, the line may begin with an amount for that side.
    """
    stakes = _parsed(text, least, most, limit, usual_side, bets)
    if stakes.total < least:
        cause = f"The stakes come to {stakes.total:,}." if stakes.total else "Nobody may pass here."
        raise BadInputError(cause, _in_all(least, most))
    return stakes


def _parsed(
    text: str,
    least: int,
    most: int,
    limit: int | None,
    usual_side: BetName | None,
    bets: Sequence[Bet],
) -> Stakes:
    # Only letters are normalised: a small raised 2 must not become a digit.
    typed = "".join(unicodedata.normalize("NFKC", c) if c.isalpha() else c for c in readable(text))
    typed = _with_short_names(typed.casefold(), (*bets, *SIDE_BETS.values()))
    typed, names = _FILLERS.sub(" ", typed).strip().removesuffix("."), names_by_word(bets)
    if typed in ("pass", "0", "０"):
        return PASS

    sides, between, start = [], [], 0
    for word in _WORD.finditer(typed):
        if word[0] in names:
            sides.append(names[word[0]])
            between.append(typed[start : word.start()])
            start = word.end()
        elif elsewhere := names_by_word(SIDE_BETS.values()).get(word[0]):
            raise BadInputError(
                f"{name_of(elsewhere)} is not offered here.", where_to_stake(elsewhere)
            )
        elif word[0] != "all" and not typed[: word.start()][-1:].isdigit():
            choices = [bet.name.value if bet.name in [*Side] else bet.words[0] for bet in bets]
            raise BadInputError(
                f"{quoted(word[0])} is not a side.", f"Choose {listed(choices, 'or')}."
            )
    between = [_PUNCTUATION.sub("", each) for each in (*between, typed[start:])]

    if usual_side and between[0] and between[-1]:
        sides, between = [usual_side, *sides], ["", *between]
    spare, *amounts = between if not between[0] else [between[-1], *between[:-1]]
    if spare or not sides:
        cause = f"The amount {quoted(spare)} has no side." if spare else "The stakes are missing."
        raise BadInputError(cause, _EXAMPLE)
    return _stakes_from(zip(sides, amounts, strict=True), least, most, limit)


def bets_named(text: str, bets: Sequence[Bet]) -> list[BetName]:
    """Those that a line names, in its order, even if the line is refused."""
    words, names = _WORD.findall(_with_short_names(text.casefold(), bets)), names_by_word(bets)
    return [names[word] for word in words if word in names]


def names_by_word(bets: Iterable[Bet]) -> dict[str, BetName]:
    return {word: bet.name for bet in bets for word in (bet.name.value, *bet.words)}


def _with_short_names(typed: str, bets: Iterable[Bet]) -> str:
    """Put its one word for each bet that is named in two, such as `player pair`.

    In `dragon 7` the figure is the amount, unless another amount follows it, the amounts come
    first, as in `100 dragon 7`, or `on` comes before it.
    """
    amounts_come_first = re.match(r"\s*(?:[+\d]|all\b)", typed)
    for bet in bets:
        first, _, second = bet.name.value.partition("_")
        if second.isdigit():
            name = rf"{first}[\s-]*{second}"
            whole = name if amounts_come_first else rf"(?:{first}_{second}|(?<=\bon ){name})"
            ways = rf"{whole}(?!\d|[.,]\d)|{name}(?=[\s:=]+(?:[+\d]|all\b))"
            typed = re.sub(ways, f"{bet.words[0]} ", typed)
        elif second:
            typed = re.sub(rf"{first}[\s_-]*{second}", bet.words[0], typed)
    return typed


def _stakes_from(
    typed: Iterable[tuple[BetName, str]], least: int, most: int, limit: int | None
) -> Stakes:
    """Build stakes from sides and typed amounts. One may be `all`, for what the others leave."""
    amounts: dict[BetName, int] = {}
    all_in: BetName | None = None
    for side, text in typed:
        name = name_of(side)
        if side in amounts:
            raise BadInputError(f"{name} is named twice.", "Give each side one amount.")
        if not text.strip():
            raise BadInputError(f"{name} has no amount.", _EXAMPLE)
        if parse_word(text) != "all":
            amounts[side] = _amount(text, name, least, most, limit)
        elif all_in:
            raise BadInputError("Only one side can have all.")
        else:
            amounts[side], all_in = 0, side
    if (total := sum(amounts.values())) > most:
        raise BadInputError(f"The stakes come to {total:,}.", _why_no_more(most, limit))
    if all_in:
        amounts[all_in] = most - total
    return stakes_on(amounts)


def _amount(text: str, name: str, least: int, most: int, limit: int | None) -> int:
    """One side's amount, which may be less than `least`: the minimum is for all sides together."""
    what = f"The stake on {name}"
    try:
        return parse_number(text, AMOUNTS[: most + 1], what)
    except OutOfRangeError as error:
        if least:
            raise BadInputError(f"{what} is too large.", _in_all(least, most)) from None
        raise BadInputError(str(error), _why_no_more(most, limit)) from None
    except BadInputError as error:
        if least:
            raise BadInputError(error.cause, _in_all(least, most)) from None
        raise


def _in_all(least: int, most: int) -> str:
    return f"Stake from {least:,} to {most:,} in all."


def _why_no_more(most: int, limit: int | None) -> str:
    if most == (limit or AMOUNTS[-1]):
        return f"The table limit is {most:,}."
    return f"You have only {most:,}."
