"""The roads in words."""

from collections.abc import Sequence
from itertools import groupby

from baccarat_tui.engine import Side, roads
from baccarat_tui.engine.punto_banco.roads import LOOKS_BACK, longest_streak, next_mark
from baccarat_tui.text.wording.coup_rules import PREDICT_NOTHING, name_of
from baccarat_tui.text.wording.numbers import count

TITLES = {
    "bead": "Bead plate",
    "big": "Big road",
    "big_eye": "Big eye",
    "small": "Small",
    "cockroach": "Cockroach",
}
IN_ORDER = (Side.BANKER, Side.PLAYER, Side.TIE)
_MOST_TOLD = 12


def counts(outcomes: Sequence[Side]) -> str:
    return ", ".join(f"{name_of(side)} {outcomes.count(side):,}" for side in IN_ORDER)


def shoes_in_brief(shoes: Sequence[str]) -> str:
    """A phrase such as "5 shoes of 71 to 84 coups"."""
    fewest, most = min(map(len, shoes)), max(map(len, shoes))
    lengths = count(most, "coup") if fewest == most else f"{fewest:,} to {most:,} coups"
    return f"{count(len(shoes), 'shoe')} of {lengths}"


def totals(shoes: Sequence[str]) -> str:
    """Each side's wins in all the shoes together."""
    coups, wins = (
        sum(map(len, shoes)),
        {s: sum(shoe.count(s.name[0]) for shoe in shoes) for s in IN_ORDER},
    )
    each = ", ".join(f"{name_of(side)} {won:,} ({won / coups:.1%})" for side, won in wins.items())
    return f"In all, {count(coups, 'coup')}: {each}."


def longest_streaks(outcomes: Sequence[Side], letters: int | None = None) -> str:
    """List each side's longest streak. `letters` shortens the sides' names."""
    each = (f"{name_of(side)[:letters]} {longest_streak(outcomes, side):,}" for side in IN_ORDER)
    return ", ".join(each)


def in_words(outcomes: Sequence[Side]) -> list[str]:
    """Describe the roads for a screen reader: the counts, and the end of each road."""
    if not outcomes:
        return ["No coup has been dealt from this shoe yet."]
    marks = roads(outcomes)
    wins = [name_of(side) for side in outcomes if side is not Side.TIE]
    lines = [
        f"This shoe: {counts(outcomes)}.",
        f"The last coups: {', '.join(map(name_of, outcomes[-_MOST_TOLD:]))}.",
        f"The big road's last streaks: {_streaks(wins)}.",
    ]
    for road in LOOKS_BACK:
        colours = [mark.colour for mark in getattr(marks, road)]
        banker, player = (next_mark(outcomes, side, road) or "nothing" for side in IN_ORDER[:2])
        lines.append(
            f"{TITLES[road]} road: {_streaks(colours)}. Banker would add {banker}, Player {player}."
        )
    return [*lines, PREDICT_NOTHING]


def _streaks(marks: Sequence[str]) -> str:
    streaks = [f"{mark} {len(list(run))}" for mark, run in groupby(marks)]
    return ", ".join(streaks[-_MOST_TOLD:]) or "none yet"
