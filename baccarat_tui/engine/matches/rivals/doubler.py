"""Doubler, who has a system."""

from baccarat_tui.engine.matches.rivals.rival import Position, Rival
from baccarat_tui.engine.punto_banco.sides import Side


def _bet(position: Position) -> int:
    """Double after a loss, repeat a stake that was returned, and otherwise bet one unit."""
    if position.last_net < 0:
        return 2 * position.last_bet
    was_returned = position.last_bet and not position.last_net
    return position.last_bet if was_returned else position.unit


RIVAL = Rival(
    name="Doubler",
    habit="doubles after a loss",
    bet=_bet,
    side=lambda _: Side.PLAYER,
    face="""
        o.oo.o.o
        .oooooo.
        oossssoo
        .wksswk.
        .ssssss.
        .skwwks.
        ..ssss..
        nnnyynnn
    """,
    after_wins=(
        "You see? It cannot fail.",
        "All back, and a little over.",
        "I never doubted. I merely perspired.",
        "I should write a pamphlet.",
    ),
    after_losses=(
        "Good. Now I am due.",
        "The next one is practically owed to me.",
        "Does anyone know what twice that is?",
    ),
    on_going_out=(
        "One more hand and it would have worked.",
        "The system was sound. The table was short.",
        "Can anyone lend me twice as much?",
    ),
    on_winning="The system! I told you about the system!",
    to_the_champion="Double or quits?",
)
