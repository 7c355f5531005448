"""The Professor, who bets only when the arithmetic says that she must."""

from baccarat_tui.engine.matches.rivals.rival import Position, Rival, other_hand
from baccarat_tui.engine.punto_banco.sides import Side


def _bet(position: Position) -> int:
    """Bet the least while safe, and otherwise enough to be well clear of the others' luck.

    Before a knockout she wants more in hand, since a lead is then worth having for the end too.
    """
    if position.margin is None or position.hands_left > 3:
        return 1
    safe, well_clear = (0, 4) if position.is_final else (2, 5)
    if position.margin > safe * position.unit:
        return 1
    return well_clear * position.unit - position.margin


def _side(position: Position) -> Side:
    """Ahead, she stakes with her pursuer, and behind, against the one she pursues."""
    if position.margin is not None and position.margin > 0:
        return position.side_to_beat or Side.BANKER
    return other_hand(position.side_to_beat)


RIVAL = Rival(
    name="Professor",
    habit="bets just enough",
    bet=_bet,
    side=_side,
    face="""
        ...gg...
        .gggggg.
        ggssssgg
        kcckkcck
        .ssssss.
        .ssppss.
        ..ssss..
        hhhwwhhh
    """,
    after_wins=(
        "As the lemma predicted.",
        "I leave the rest as an exercise.",
        "Luck is a word for unfinished sums.",
        "Do take notes.",
    ),
    after_losses=(
        "The bet was right. The cards were wrong.",
        "Within one standard deviation.",
        "I shall put that in a footnote.",
    ),
    on_going_out=(
        "An instructive counterexample.",
        "I shall have to revise chapter nine.",
        "The sample was too small.",
    ),
    on_winning="Which was to be demonstrated.",
    to_the_champion="Full marks.",
)
