"""Echo, a parrot who has learnt the game by listening."""

from baccarat_tui.engine.matches.rivals.rival import Position, Rival
from baccarat_tui.engine.punto_banco.sides import Side


def _side(position: Position) -> Side:
    return position.last_winner or Side.BANKER


RIVAL = Rival(
    name="Echo",
    habit="bets your last amount",
    bet=lambda position: position.persons_last_bet or 2 * position.unit,
    side=_side,
    face="""
        ...rr...
        ..rrrr..
        .nnnnnn.
        nwknnwkn
        nnnyynnn
        nnnyynnn
        .nnnknn.
        .bnnnnb.
    """,
    after_wins=(
        "Who is a clever punter?",
        "Your idea! My chips!",
        "Pieces of nine! Pieces of nine!",
        "Great minds! Great minds!",
    ),
    after_losses=(
        "Crackers.",
        "I got that one from you.",
        "Bad advice! Bad advice!",
    ),
    on_going_out=(
        "Goodbye! Goodbye!",
        "Back to the perch! Back to the perch!",
        "I only said what you said.",
    ),
    on_winning="I learnt from the best! The best!",
    to_the_champion="Champion! Champion!",
)
