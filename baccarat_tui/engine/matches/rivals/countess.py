"""The Countess, who finds it vulgar to pick up her winnings."""

from baccarat_tui.engine.matches.rivals.rival import Position, Rival
from baccarat_tui.engine.punto_banco.sides import Side


def _bet(position: Position) -> int:
    """After a win, bet the last stake and its winnings; otherwise two units."""
    return position.last_bet + position.last_net if position.last_net > 0 else 2 * position.unit


RIVAL = Rival(
    name="Countess",
    habit="lets a win ride",
    bet=_bet,
    side=lambda _: Side.BANKER,
    face="""
        .y.yy.y.
        .yyyyyy.
        wwssssww
        wskssksw
        wssssssw
        .ssrrss.
        ..ssss..
        vvwvvwvv
    """,
    after_wins=(
        "Leave it there. It looks so pretty.",
        "Again, darling.",
        "That is the east wing re-roofed.",
        "One does not stoop for chips.",
    ),
    after_losses=(
        "It was only a small vineyard.",
        "How bracing.",
        "I never cared for that tiara.",
    ),
    on_going_out=(
        "Have my carriage brought round. Or a cab.",
        "I was leaving in any case.",
        "Do send my chips on after me.",
    ),
    on_winning="Champagne for everyone. Send them the bill.",
    to_the_champion="You must come and stay.",
)
