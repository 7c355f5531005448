"""Final chips as bars, side by side and on one scale."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from baccarat_tui.odds.fortunes import Fortunes
from baccarat_tui.odds.spread import round_step
from baccarat_tui.plain.layout import LINE
from baccarat_tui.text.wording.numbers import chance_in_percent

_MOST_ROWS = 12
_NARROWEST = 19
_SHARE = len(" 100%  ")


def print_histograms(by_name: Mapping[str, Fortunes]) -> None:
    edges = _edges(by_name.values())
    labels = _labels(edges)
    shares = {name: fortunes.shares_up_to(edges) for name, fortunes in by_name.items()}
    rows = [row for row in range(len(labels)) if any(each[row] for each in shares.values())]
    rows = list(range(rows[0], rows[-1] + 1))
    margin = max(len(label) for label in (*labels, "Final chips"))
    narrowest = max(_NARROWEST, *(len(name) + 2 for name in shares))
    across = min(max((LINE - margin) // narrowest, 1), len(shares))
    width, tallest = min((LINE - margin) // across, 50), max(map(max, shares.values()))

    for first in range(0, len(shares), across):
        names = list(shares)[first : first + across]
        print(
            f"\n{'Final chips':>{margin}}  " + "".join(name.ljust(width) for name in names).rstrip()
        )
        for row in rows:
            bars = (_bar(shares[name][row], tallest, width - _SHARE).ljust(width) for name in names)
            print(f"{labels[row]:>{margin}}  {''.join(bars)}".rstrip())


def _edges(everyones: Collection[Fortunes]) -> list[int]:
    """The bars' edges: round steps from the start, but for the rarest ends. Ruin has its own."""
    start = next(iter(everyones)).start
    low = min(int(each.percentile(1).figure) for each in everyones)
    high = max(int(each.percentile(99).figure) for each in everyones)
    step = round_step(high - low, _MOST_ROWS)
    first = start + (low - 1 - start) // step * step
    edges = [edge for edge in range(first, high + step, step) if edge > 0]
    return [0, *edges] if first <= 0 else edges


def _labels(edges: list[int]) -> list[str]:
    between = (
        f"{low + 1:,} to {high:,}" if high > low + 1 else f"{high:,}"
        for low, high in pairwise(edges)
    )
    return [f"up to {edges[0]:,}" if edges[0] else "ruined", *between, f"over {edges[-1]:,}"]


def _bar(share: float, tallest: float, room: int) -> str:
    if not share:
        return ""
    figure = chance_in_percent(share)
    return f"{'#' * round(room * share / tallest) or '.'} {figure}"
