"""Steady, a bank clerk on holiday."""

from baccarat_tui.engine.matches.rivals.rival import Rival
from baccarat_tui.engine.punto_banco.sides import Side

RIVAL = Rival(
    name="Steady",
    habit="bets flat",
    bet=lambda position: 3 * position.unit,
    side=lambda _: Side.BANKER,
    face="""
        ..kkkk..
        ..kkkk..
        .kkkkkk.
        .ssssss.
        .skssks.
        .ssssss.
        .shhhhs.
        bbbwwbbb
    """,
    after_wins=(
        "Most satisfactory.",
        "I shall enter that in the ledger.",
        "Same again, I think.",
        "Goodness. I may have a second sherry.",
    ),
    after_losses=(
        "That was budgeted for.",
        "I see no reason to change.",
        "A rounding error, over a lifetime.",
    ),
    on_going_out=(
        "I have a train to catch in any case.",
        "Just in time for the early train.",
        "I shall carry it forward to next quarter.",
    ),
    on_winning="Slow, and as you see, steady.",
    to_the_champion="Your books are in order.",
)
