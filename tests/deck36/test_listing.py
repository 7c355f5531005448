"""The lines on show are run as Python, with the lab's luck, and must make the lab's steps."""

import sys

import pytest

from baccarat_tui.deck36.listing import lines_of, trace
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.steps import Stage
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.randomness import Seeded


def random_module(rng):
    def choices(sides, k):
        tosses = rng.randrange(len(sides) ** k)
        return [sides[tosses >> coin & 1] for coin in range(k)]

    return {
        "randrange": rng.randrange,
        "randint": lambda low, high: low + rng.randrange(high - low + 1),
        "choices": choices,
    }


def run(lines, names):
    """Each line that runs, with the variables as it leaves them."""
    ran, after = [], []

    def watch(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        if event in ("line", "return"):
            after.append({k: v[:] if isinstance(v, list) else v for k, v in names.items()})
            ran.append(lines[frame.f_lineno - 1])
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        exec(compile("\n".join(lines), "listing", "exec"), names)
    finally:
        sys.settrace(before)
    return zip(ran, after[1:], strict=False)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("method", Method)
def test_each_step_is_what_its_lit_line_does(method, seed):
    walk = Walkthrough(3, Seeded(seed), method=method)
    names = {"deck": list(range(36)), **random_module(Seeded(seed))}
    for round_ in (1, 2, 3):
        ran = run(lines_of(method), names)
        while walk.rounds_done < round_:
            walk.forward()
            step, (lit, values) = walk.step, trace(walk.step, walk.cut)
            now = next(variables for line, variables in ran if line == lit)
            assert values
            assert {each: eval(each, now) for each in values} == values
            if step.woven:
                assert tuple(now["deck"][: len(step.woven)]) == step.woven
            elif step.stage in (Stage.PART, Stage.SPLIT, Stage.TOSS):
                assert (tuple(now["top"]), tuple(now["bottom"])) == step.piles
            else:
                assert tuple(now["deck"]) == sum(step.piles, ())
        assert tuple(names["deck"]) == walk.deck_after(round_)
