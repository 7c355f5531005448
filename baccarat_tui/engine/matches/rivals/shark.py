"""Shark, who counts everyone's chips but rarely his own."""

from baccarat_tui.engine.matches.rivals.rival import Position, Rival, other_hand
from baccarat_tui.engine.punto_banco.sides import Side


def _bet(position: Position) -> int:
    """Bet one unit; but when behind near the end, enough to get one unit clear."""
    if position.margin is None or position.margin > 0 or position.hands_left > 3:
        return position.unit
    return position.unit - position.margin


def _side(position: Position) -> Side:
    """When behind, oppose the one ahead: on a shared deal, copying them cannot catch up."""
    is_ahead = position.margin is None or position.margin > 0
    return Side.BANKER if is_ahead else other_hand(position.side_to_beat)


RIVAL = Rival(
    name="Shark",
    habit="strikes when behind",
    bet=_bet,
    side=_side,
    face="""
        ...g....
        ..ggg...
        .gggggg.
        gkggggkg
        gggggggg
        gwkwkwkg
        .wwwwww.
        kkkrrkkk
    """,
    after_wins=(
        "Was that your lead? I am so sorry.",
        "I only came in for a nibble.",
        "Do keep splashing.",
        "The water is lovely up here.",
    ),
    after_losses=(
        "I was only circling.",
        "A tooth. They grow back.",
        "Enjoy the shallows while you can.",
    ),
    on_going_out=(
        "There are other beaches.",
        "I was not hungry anyway.",
        "The tide will come back in.",
    ),
    on_winning="Delicious. Same time tomorrow?",
    to_the_champion="Next time, bring a boat.",
)
