"""Typed text to values: one parser for each kind, for flags, plain mode and screens alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial

from baccarat_tui.engine import Card, Rank, Suit
from baccarat_tui.engine.cards import FRESH_DECK, decks_without
from baccarat_tui.engine.limits import (
    CHIPS,
    COUNT,
    DECKS,
    PUNTERS,
    SEEDS,
    SESSION_HANDS,
    SESSIONS,
    SIMULATED_HANDS,
)
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.punto_banco.rules import MOST_CARDS
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules
from baccarat_tui.engine.table.terms import FEWEST_FOR_A_KNOCKOUT, FREE_PLAY, HANDS, RIVALS, Terms
from baccarat_tui.text.wording.numbers import count

LONGEST_LINE = 1_000

_FULL_WIDTH = str.maketrans("，．＋－＿−", ",.+-_-")
_WHOLE = re.compile(r"\d+|\d{1,3}(?P<gap>[,_\s])\d{3}(?:(?P=gap)\d{3})*")
_FULL_STOP = re.compile(r"(?<=[a-z])[.!。]$")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f]")


class BadInputError(ValueError):
    """What was typed is refused. The message names the cause, in words fit for a player."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause = cause


class OutOfRangeError(BadInputError):
    """A number that is well written, but too large or too small."""


def parse_number(text: str, allowed: range, what: str) -> int:
    """Parse a whole number as people write it. Nothing that was typed is ever dropped."""
    typed = readable(text).translate(_FULL_WIDTH).strip()
    digits = typed.removeprefix("+")
    span = f"from {allowed[0]:,} to {allowed[-1]:,}"
    match = _WHOLE.fullmatch(digits)
    # In 0,100 the comma can only be a decimal mark.
    if match and not (match["gap"] and int(digits[0]) == 0):
        number = int(re.sub(r"\D", "", digits))
        if number not in allowed:
            raise OutOfRangeError(f"{what} must be {span}.")
        return number

    if not typed:
        cause = f"{what} is missing."
    elif re.fullmatch(r"-\s*\d[\d.,_\s]*", typed):
        cause = f"{what} cannot be negative."
    elif re.fullmatch(r"\d{1,3}(\.\d{3})+", digits):
        cause = f"{quoted(typed)} is ambiguous: thousands, or a fraction?"
    elif re.fullmatch(r"[\d,]*[.,]\d+", digits):
        cause = f"{quoted(typed)} is not a whole number."
    elif re.fullmatch(r"\d[\d,_\s]*", digits):
        cause = f"{quoted(typed)} is not grouped in threes."
    else:
        cause = f"{quoted(typed)} is not a number in plain digits."
    raise BadInputError(cause, f"Give a whole number {span}.")


def _number(allowed: range, what: str) -> Callable[[str], int]:
    return partial(parse_number, allowed=allowed, what=what)


parse_match_hands = _number(HANDS, "The number of hands")
parse_limit = _number(CHIPS, "The limit")
parse_minimum = _number(CHIPS, "The minimum")
parse_rivals = _number(RIVALS, "The number of rivals")
parse_knockout = _number(HANDS[:-1], "The number of hands between knockouts")
parse_chips = _number(CHIPS, "Starting chips")
parse_seed = _number(SEEDS, "The seed")
parse_hands = _number(SIMULATED_HANDS, "The number of hands")
parse_session_hands = _number(SESSION_HANDS, "The number of hands in a session")
parse_sessions = _number(SESSIONS, "The number of sessions")
parse_unit = _number(CHIPS, "The unit")
parse_target = _number(COUNT[1:], "The target")
parse_stop_loss = _number(CHIPS, "The stop-loss")
parse_game = _number(COUNT[1:], "A game's number")


def parse_bet(text: str, most: int, limit: int | None = None, least: int = 1) -> int:
    if parse_word(text) == "all":
        return most
    try:
        return parse_number(text, range(least, most + 1), "The bet")
    except BadInputError as error:
        remedy = f"The table limit is {most:,}." if most == limit and least == 1 else ""
        raise BadInputError(str(error), remedy) from None


def parse_punters(text: str, terms: Terms = FREE_PLAY) -> int:
    what = "The number of punters"
    if terms.people[0] > 1:
        what += f", for a knockout of at least {FEWEST_FOR_A_KNOCKOUT} seats,"
    elif terms.rivals:
        what += f", beside {count(terms.rivals, 'rival')} at {PUNTERS[-1]} seats,"
    return parse_number(text, terms.people, what)


def parse_rival(text: str) -> str:
    names = {name.casefold(): name for name in RIVALS_BY_NAME}
    if (name := names.get(parse_word(text).removeprefix("the "))) is None:
        raise BadInputError(
            f"{quoted(text)} is not a rival.", f"Choose from {', '.join(RIVALS_BY_NAME)}."
        )
    return name


def parse_decks(text: str, stack: Iterable[Card] = ()) -> int:
    """Parse a number of decks, which must be enough to hold the stacked cards."""
    check_copies(stack, decks := parse_number(text, DECKS, "The number of decks"))
    return decks


def zero_for_none(parse: Callable[[str], int], text: str) -> int:
    """Parse an optional field, giving 0 if it is empty or says "none"."""
    return 0 if parse_word(text) in ("", "none") else parse(text)


def parse_word(text: str) -> str:
    """Normalise an answer or a keyword: its case, width, surrounding space and full stop."""
    word = unicodedata.normalize("NFKC", readable(text)).strip().casefold()
    return _FULL_STOP.sub("", word)


def parse_choice(text: str, known: Collection[str], what: str) -> str:
    """Parse one of the known names. Hyphens may be typed as spaces, underscores or dashes."""
    if (word := hyphenated(text)) not in known:
        raise BadInputError(f"{quoted(text)} is not {what}. Choose from {', '.join(known)}.")
    return word


def hyphenated(text: str) -> str:
    return re.sub(r"[\s_\u2010-\u2015]+", "-", parse_word(text))


def parse_rules(text: str) -> AnyRules:
    return RULE_SETS[parse_choice(text, RULE_SETS, "a rule set")]


def parse_card(text: str) -> Card:
    try:
        return Card.parse(text)
    except ValueError as error:
        raise BadInputError(str(error)) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, items_in(text)))


def parse_card_or_rank(text: str) -> Card | Rank:
    """Parse a card whose suit may be left out, since suits do not affect the odds."""
    with suppress(BadInputError):
        return parse_card(f"{text.strip()}{Suit.CLUBS}").rank
    with suppress(BadInputError):
        return parse_card(text)
    raise BadInputError(
        f"{quoted(text)} is not a card.", "Write a rank (2-10, J, Q, K, A), with or without a suit."
    )


def parse_cards_or_ranks(text: str) -> tuple[Card | Rank, ...]:
    return tuple(map(parse_card_or_rank, items_in(text)))


def with_suits(named: Sequence[Card | Rank], decks: int) -> tuple[Card, ...]:
    """Turn each bare rank into a card, in a suit of which the decks still hold a copy."""
    check_copies(cards := [each for each in named if isinstance(each, Card)], decks)
    most = decks * len(Suit)
    ranks = Counter(each.rank if isinstance(each, Card) else each for each in named)
    for rank, copies in ranks.items():
        if copies > most:
            raise BadInputError(
                f"The rank {rank} appears {copies} times, but {decks} decks hold only {most}."
            )
    left = list(decks_without(decks, cards).elements())
    spare = {rank: [card for card in left if card.rank is rank] for rank in ranks}
    return tuple(each if isinstance(each, Card) else spare[each].pop() for each in named)


def parse_seen(text: str, decks: int) -> tuple[Card, ...]:
    """Parse the cards gone from a shoe, which must leave enough for a coup."""
    seen = with_suits(parse_cards_or_ranks(readable(text)), decks)
    if decks * len(FRESH_DECK) - len(seen) < 2 * MOST_CARDS:
        raise BadInputError(f"That leaves too few cards: a coup may take {2 * MOST_CARDS}.")
    return seen


def check_copies(cards: Iterable[Card], decks: int) -> None:
    try:
        decks_without(decks, cards)
    except ValueError as error:
        raise BadInputError(str(error)) from None


def is_plain_text(text: str) -> bool:
    """Whether a terminal would only show this text, and not act on it."""
    return text.isprintable() or not (
        _DIRECTION_MARKS.search(text)
        or any(unicodedata.category(c) in {"Cc", "Cs", "Zl", "Zp"} for c in text)
    )


def safe_to_show(text: str) -> str:
    """The text, with a visible mark in place of anything that a terminal would act on."""
    if is_plain_text(text):
        return text
    return "".join(c if is_plain_text(c) else "\ufffd" for c in text)


def quoted(text: str, most: int = 12) -> str:
    """A short, safe echo of what was typed."""
    shown = text.strip()
    return f'"{safe_to_show(shown[:most])}{"..." if len(shown) > most else ""}"'


def items_in(text: str) -> list[str]:
    return re.findall(r"[^\s,，]+", text)


def readable(text: str) -> str:
    """Return the text unchanged, or refuse it if it is too long or holds undecodable bytes."""
    if len(text) > LONGEST_LINE:
        raise BadInputError(f"That is too long: the limit is {LONGEST_LINE:,} characters.")
    if re.search("[\ud800-\udfff\ufffd]", text):
        raise BadInputError("That holds control characters, or bytes which are not text.")
    return text
