"""What is typed to the shuffle lab."""

from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.shuffle import CUTS, ROUNDS
from baccarat_tui.text.parsing import BadInputError, items_in, parse_choice, parse_number


def parse_rounds(text: str) -> int:
    return parse_number(text, ROUNDS, "The number of rounds")


def parse_cut(text: str) -> int:
    return parse_number(text, CUTS, "A cut")


def parse_cuts(text: str) -> tuple[int, ...]:
    cuts = items_in(text)
    if len(cuts) not in ROUNDS[1:]:
        raise BadInputError(f"Give from 1 to {ROUNDS[-1]:,} cuts, one for each round.")
    return tuple(map(parse_cut, cuts))


def parse_method(text: str) -> Method:
    return Method(parse_choice(text, METHODS, "a method"))
