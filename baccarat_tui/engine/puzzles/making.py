"""Making puzzles: round figures are drawn until they make a position that needs the principle."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import NamedTuple, TypeVar

from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.rivals.rival import other_hand
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import Stakes
from baccarat_tui.engine.puzzles.positions import Opponent, Position
from baccarat_tui.engine.puzzles.principles import Principle, principles_needed
from baccarat_tui.engine.randomness import Randomness, Seeded, fisher_yates

T = TypeVar("T")

_HANDS = Side.PLAYER, Side.BANKER
HARDEST = 2
"""The levels go up from 0, which is gentle."""


class Puzzle(NamedTuple):
    position: Position
    principle: Principle | None
    """A position of one's own has none."""
    rivals: tuple[str, ...] = ()
    """Who the others are. That changes nothing."""

    def situation(self, name: str = "You") -> Situation:
        return self.position.situation(name, self.rivals)


class _Recipe(NamedTuple):
    """Where to look for a principle's positions. `needs` has the last word."""

    gentle: tuple[int, int]
    """How far the richest of the others is ahead of the punter, from and to, at level 0."""
    later: tuple[int, int]
    others: int
    """How many it takes. Later levels may have more."""


_RECIPES = {
    Principle.FOLLOW: _Recipe((-100, -50), (-70, -20), 1),
    Principle.OPPOSE: _Recipe((400, 500), (330, 560), 1),
    Principle.COMMISSION: _Recipe((400, 500), (-50, 450), 1),
    Principle.COVER: _Recipe((50, 200), (80, 400), 1),
    Principle.CHOOSE: _Recipe((100, 200), (100, 300), 2),
    Principle.LONG_SHOT: _Recipe((450, 800), (330, 900), 1),
    Principle.BOTH: _Recipe((-300, -150), (-290, -90), 2),
}
_BEHIND_THE_RICHEST = 150
"""The most that any of the others trails the richest of them, so that each could matter."""
_TRIES_FOR_ONE_MORE = 15


def make_puzzle(principle: Principle | None, level: int, seed: int) -> Puzzle:
    """The puzzle of that seed. With no principle it is a mixed one: any, at a later level."""
    rng = Seeded(seed)
    if principle is None:
        principle, level = _pick([*Principle], rng), _pick([1, HARDEST], rng)
    is_good = partial(_is_a_good_one, principle)
    position = next(
        filter(is_good, (_any_position(_RECIPES[principle], level, rng) for _ in count()))
    )
    while len(position.against) <= level:
        larger = (_with_one_more(position, level, rng) for _ in range(_TRIES_FOR_ONE_MORE))
        if (found := next(filter(is_good, larger), None)) is None:
            break
        position = found
    fisher_yates(against := [*position.against], rng)
    fisher_yates(rivals := [*RIVALS_BY_NAME], rng)
    return Puzzle(position._replace(against=(*against,)), principle, (*rivals[: len(against)],))


def _is_a_good_one(principle: Principle, position: Position) -> bool:
    """Whether it needs the principle, and no harder one."""
    needed = principles_needed(position.situation(), at_least=principle)
    if principle is Principle.OPPOSE:  # on Banker, the commission is only a part of the sum
        return needed in ([principle], [principle, Principle.COMMISSION])
    return needed == [principle]


def _any_position(recipe: _Recipe, level: int, rng: Randomness) -> Position:
    """A position with the richest of the others first, and any second on the other hand."""
    least, most = recipe.later if level else recipe.gentle
    chips = _pick(range(1000, 2001, 100 if level else 500), rng)
    position = Position(chips, _pick([50, 100], rng), _pick([300, 400], rng), ())
    richest, hand = chips + _pick(range(least, most + 1, _step(level)), rng), _pick(_HANDS, rng)
    position = position._replace(
        against=(Opponent(richest, _any_stake(position, hand, level, rng)),)
    )
    return _with_one_more(position, level, rng, other_hand(hand)) if recipe.others > 1 else position


def _with_one_more(
    position: Position, level: int, rng: Randomness, hand: Side | None = None
) -> Position:
    behind = _pick(range(_step(level), _BEHIND_THE_RICHEST + 1, _step(level)), rng)
    stakes = _any_stake(position, hand or _pick(_HANDS, rng), level, rng)
    return position._replace(
        against=(*position.against, Opponent(position.against[0].chips - behind, stakes))
    )


def _any_stake(position: Position, hand: Side, level: int, rng: Randomness) -> Stakes:
    # The commission on a multiple of 20 is a whole number, and on one of 100 a round one.
    step = _step(level) * (2 if hand is Side.BANKER else 1)
    return Stakes.on(hand, _pick(range(position.limit or 0, position.minimum - 1, -step), rng))


def _step(level: int) -> int:
    """How round the figures are."""
    return 10 if level else 50


def _pick(choices: Sequence[T], rng: Randomness) -> T:
    return choices[rng.randrange(len(choices))]
