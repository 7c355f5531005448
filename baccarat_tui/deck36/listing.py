"""Each shuffle as the few lines of Python that a student would write, and where a step is in them.

The lines are only shown. A test runs them, and holds them to the steps.
"""

from typing import NamedTuple

from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.steps import Stage, Step

_DRAW_THE_CUT = "cut = randint(6, 24)"
_TOSS = "cut = sum(choices([0, 1], k=36))"
_PART = "top, bottom = deck[:cut], deck[cut:]"
_SWAP = "deck = bottom + top"
_SPLIT = "top, bottom = deck[:18], deck[18:]"
_TO_EVEN = "    deck[2 * i] = top[i]"
_TO_ODD = "    deck[2 * i + 1] = bottom[i]"
_DROP_TOP = "        deck[i] = top.pop(0)"
_DROP_BOTTOM = "        deck[i] = bottom.pop(0)"
_EXCHANGE = "    deck[i], deck[j] = deck[j], deck[i]"

_INTERLEAVE = (_SPLIT, "for i in range(18):", _TO_EVEN, _TO_ODD)
_DROP = (
    "for i in range(36):",
    "    if randrange(36 - i) < len(top):",
    _DROP_TOP,
    "    else:",
    _DROP_BOTTOM,
)
LISTINGS: dict[Method, tuple[tuple[str, ...], ...]] = {
    Method.CUT: ((_DRAW_THE_CUT, _PART, _SWAP), _INTERLEAVE),
    Method.NO_CUT: (_INTERLEAVE,),
    Method.RIFFLE: ((_TOSS, _PART), _DROP),
    Method.FISHER_YATES: (("for i in range(35, 0, -1):", "    j = randint(0, i)", _EXCHANGE),),
    Method.NAIVE: (("for i in range(36):", "    j = randint(0, 35)", _EXCHANGE),),
}
"""One round of each, in one or two paragraphs."""


class Trace(NamedTuple):
    line: str | None
    """The line that has just run."""
    values: dict[str, int]
    """What these expressions are worth after it."""


def lines_of(method: Method) -> list[str]:
    return [line for paragraph in LISTINGS[method] for line in paragraph]


def trace(step: Step, cut: int | None) -> Trace:
    match step.stage:
        case Stage.FRESH:
            return Trace(None, {})
        case Stage.CHOOSE:
            return Trace(_DRAW_THE_CUT, {"cut": cut or 0})
        case Stage.PART | Stage.TOSS:
            return Trace(_PART, {"cut": len(step.piles[0]), "len(bottom)": len(step.piles[1])})
        case Stage.SWAP:
            return Trace(_SWAP, {"cut": len(step.piles[1]), "deck[0]": step.piles[0][0]})
        case Stage.SPLIT:
            return Trace(_SPLIT, _sizes(step))
        case Stage.INTERLEAVE:
            position, card = len(step.woven) - 1, step.woven[-1]
            if position % 2:
                return Trace(
                    _TO_ODD, {"i": position // 2, "2 * i + 1": position, "bottom[i]": card}
                )
            return Trace(_TO_EVEN, {"i": position // 2, "2 * i": position, "top[i]": card})
        case Stage.DROP:
            line = _DROP_TOP if step.woven[-1] in step.piles[0] else _DROP_BOTTOM
            return Trace(line, {"i": len(step.woven) - 1, **_sizes(step)})
        case Stage.EXCHANGE:
            i, j = step.exchanged
            return Trace(_EXCHANGE, {"i": i, "j": j, "deck[i]": step.piles[0][i]})


def _sizes(step: Step) -> dict[str, int]:
    top, bottom = (len(set(pile).difference(step.woven)) for pile in step.piles)
    return {"len(top)": top, "len(bottom)": bottom}
