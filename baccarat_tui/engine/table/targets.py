"""The next figure to beat in free play."""

from fractions import Fraction
from typing import NamedTuple


class Target(NamedTuple):
    chips: int
    is_best: bool
    """Whether it is the punter's best, which must be passed. A doubling need only be reached."""

    def is_beaten_by(self, chips: int) -> bool:
        return chips > self.chips if self.is_best else chips >= self.chips


def next_target(chips: int, starting_chips: int, best: Fraction | None) -> Target:
    """The punter's best if it still stands, or else the next doubling of their starting chips.

    `best` is a multiple of the starting chips, so that games of any size can be compared.
    """
    if best and chips <= best * starting_chips:
        return Target(int(best * starting_chips), is_best=True)
    doublings = max((chips // starting_chips).bit_length(), 1)
    return Target(starting_chips << doublings, is_best=False)


def target_passed(
    before: int, after: int, starting_chips: int, best: Fraction | None
) -> Target | None:
    """The target that a win has passed: the punter's best, or else the highest doubling."""
    target = next_target(before, starting_chips, best)
    if not target.is_beaten_by(after):
        return None
    if target.is_best:
        return target
    return Target(next_target(after, starting_chips, None).chips // 2, is_best=False)
