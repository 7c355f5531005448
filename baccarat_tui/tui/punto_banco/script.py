"""A game of Punto Banco, as frames for the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baccarat_tui.engine import Card, Coup, CoupView, Phase, Side, Stakes
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, LAST_COUP_AT, CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import PASS, Settlement
from baccarat_tui.engine.punto_banco.view import (
    in_dealing_order,
    peoples_settlements,
    settlement_of,
)
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.wording import match, punto_banco, remarks, side_bets
from baccarat_tui.text.wording.coup_rules import bankers_terms, name_of
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.table import knockout, talk
from baccarat_tui.tui.table.frame import (
    CoupParts,
    Frame,
    HandState,
    Line,
    Motion,
    PotState,
    Prompt,
    SeatState,
    ShoeLevel,
    SpotState,
    Stake,
    confetti_for,
    seat_states,
)

CoupFrame = Frame[CoupParts]


class CoupPace(NamedTuple):
    """The seconds that each thing takes."""

    deal: float
    squeeze: float
    pause: float
    pay: float


PACES = {
    "quick": CoupPace(deal=0.16, squeeze=0, pause=0.35, pay=0.4),
    "relaxed": CoupPace(deal=0.35, squeeze=1.8, pause=1.1, pay=0.7),
}
SPOTS = (Side.PLAYER, Side.TIE, Side.BANKER)
"""From left to right."""
_FIRST_DEAL = 2 * FIRST_CARDS
_MOST_TOLD_IN_FULL = 2
_TO_ONE_FOR_EACH_PIECE = 5
"""A side bet earns confetti by its odds, however small the stake."""


def frame_at_rest(
    session: PuntoBancoSession, slip: StakeSlip | None, coaching: Coaching
) -> CoupFrame:
    """The table once the picture has caught up with the game."""
    view, advice = session.view, coaching.lines
    if view.result:
        return _settled(session, view.result, advice)
    frame = _unsettled(session, cards=0)
    if slip is None:
        return frame.saying(*talk.farewell(view))
    said, remark = _talk_of_the_stakes(session, slip, advice), knockout.parting_remark(session)
    parts = _parts(view, view.outcomes, slip, favourable=coaching.favourable)
    return talk.at_a_bet(frame.saying(*said, remark=remark), view, coaching)._replace(parts=parts)


def frames(session: PuntoBancoSession, pace_name: str) -> Iterator[CoupFrame]:
    """Animate a coup. Every card that could be the last is dealt alike, or that would tell."""
    coup, pace = session.view.result, PACES.get(pace_name)
    if pace is None or session.just_resumed:
        return
    if coup is None:
        yield from knockout.frames(session, _unsettled(session, cards=0), pace_name)
        return
    for cards, (side, card) in enumerate(in_dealing_order(coup), start=1):
        could_decide = cards >= _FIRST_DEAL
        ways: list[tuple[Card | None, Motion, float]] = [(card, Motion.DEALING, pace.deal)]
        if could_decide and pace.squeeze:
            ways = [(None, Motion.DEALING, pace.deal), (card, Motion.SQUEEZING, pace.squeeze)]
        before = _unsettled(session, cards - 1)
        for face, motion, seconds in ways:
            hand = before.player if side is Side.PLAYER else before.banker
            hand = hand._replace(cards=(*hand.cards, face), motion=motion)
            moved = (
                before._replace(player=hand)
                if side is Side.PLAYER
                else before._replace(banker=hand)
            )
            yield moved._replace(seconds=seconds)
        if could_decide:
            has_told = cards == len(coup.cards)  # the cards say who won, so the pause is short
            pause = pace.pause / 3 if has_told else pace.pause
            yield _unsettled(session, cards)._replace(seconds=pause)
    paid = _settled(session, coup)
    yield paid._replace(is_paying=True, seconds=pace.pay * (3 if paid.pot.milestone else 1))


def told(coup: Coup, rules: CoupRules, settlements: Sequence[Settlement]) -> list[Line]:
    """Who won, and then each settlement in full if they are few."""
    lines = [Line(punto_banco.verdict(coup, rules), "bold")]
    why = Line(" ".join(side_bets.reasons(coup, rules)), brief=side_bets.in_brief(coup, rules))
    if len(settlements) > (1 if why.text else _MOST_TOLD_IN_FULL):
        brief = "Press s to see what each punter won or lost."
        return [*lines, Line(f"{punto_banco.nets(settlements)}.", "bold", brief), why]
    for each in settlements:
        said = punto_banco.settlement(each, rules, "→")
        lines.append(Line(said, talk.style_of_gain(each.net), punto_banco.nets([each])))
    return [*lines, why]


def _unsettled(session: PuntoBancoSession, cards: int) -> CoupFrame:
    """The table with only so many cards on the felt, and nothing won or lost yet."""
    view = session.view
    dealt = in_dealing_order(view.result) if view.result else []
    player, banker = (
        HandState(name_of(hand), tuple(card for side, card in dealt[:cards] if side is hand))
        for hand in (Side.PLAYER, Side.BANKER)
    )
    said: tuple[Line, ...] = ()
    if view.result and cards >= _FIRST_DEAL:
        said = (Line(punto_banco.players_draw(view.result), talk.ASIDE),)
        if player.cards == view.result.player_cards:
            said = (Line(punto_banco.draws(view.result), talk.ASIDE),)
    shoe = f"{'last of shoe' if view.is_last_coup else 'shoe'} {view.shoe_number:,}"
    return Frame(
        title=match.title(view, session.practice, session.tour_table, shoe),
        shoe=ShoeLevel(view.cards_left + len(dealt[cards:]), view.shoe_size, LAST_COUP_AT),
        player=player,
        pot=PotState(),
        banker=banker,
        seats=_seats(session, settled=False),
        prompt=Prompt(said, notice=" ".join(punto_banco.news_of_the_shoe(view, inline))),
        parts=_parts(view, view.outcomes[:-1] if view.result else view.outcomes),
        hides_result=view.result is not None,
    )


def _settled(session: PuntoBancoSession, coup: Coup, advice: Sequence[str] = ()) -> CoupFrame:
    view, frame = session.view, _unsettled(session, len(coup.cards))
    people = peoples_settlements(coup, view.terms)
    badges = {Side.PLAYER: ("wins", ""), Side.BANKER: ("", "wins"), Side.TIE: ("tie", "tie")}
    confetti = max((confetti_for(each.net, each.chips_before) for each in people), default=0)
    payouts = (payout for each in people for payout in each.payouts)
    side_wins = [each for each in payouts if each.net > 0 and not isinstance(each.side, Side)]
    if side_win := max(side_wins, key=lambda each: each.net / each.stake, default=None):
        confetti = max(confetti, side_win.net // side_win.stake // _TO_ONE_FOR_EACH_PIECE)
    net = people[0].net if len(people) == 1 and people[0].net else None
    said = *told(coup, view.rules, people), *talk.news(view), *talk.coaching(advice)
    frame = frame.saying(*said, *frame.prompt.talk, remark=remarks.after_a_coup(view, coup))
    return frame._replace(
        player=frame.player._replace(
            badge=badges[coup.winner][0], is_settled=True, confetti=confetti
        ),
        pot=PotState(
            () if net else punto_banco.verdict_in_two_parts(coup),
            net=net,
            milestone=f"{name_of(side_win.side).upper()}!" if side_win else "",
            crowned=bool(side_win) and any(each.net > 0 for each in people),
            confetti=confetti,
        ),
        banker=frame.banker._replace(
            badge=badges[coup.winner][1], is_settled=True, confetti=confetti
        ),
        seats=_seats(session, settled=True),
        parts=_parts(view, view.outcomes, coup=coup),
        hides_result=False,
    )


def _parts(
    view: CoupView,
    outcomes: tuple[Side, ...],
    slip: StakeSlip | None = None,
    coup: Coup | None = None,
    favourable: Sequence[BetName] = (),
) -> CoupParts:
    names = [bet.name for bet in side_bets.at(view)]
    side_spots = (
        spot._replace(is_favourable=name in favourable)
        for name, spot in zip(names, spot_states(view, slip, coup, names), strict=True)
    )
    return CoupParts(spot_states(view, slip, coup), outcomes, (*side_spots,))


def spot_states(
    view: CoupView | Situation,
    slip: StakeSlip | None = None,
    coup: Coup | None = None,
    names: Sequence[BetName] = SPOTS,
) -> tuple[SpotState, ...]:
    """The stakes on each spot: first the punter's whose turn it is, then people's, then rivals'."""
    answers: list[Stakes | None] = list(view.stakes)
    if slip:
        answers[view.turn] = slip.draft
    seat_indexes = sorted(
        range(len(answers)), key=lambda at: (at != view.turn, view.terms.is_rival(at))
    )

    def stakes_on(side: BetName) -> Iterator[Stake]:
        for seat_index in seat_indexes:
            if amount := (answers[seat_index] or PASS).by_side.get(side):
                settled = coup and settlement_of(coup, seat_index)
                net = next(p.net for p in settled.payouts if p.side == side) if settled else None
                yield Stake(
                    view.seats[seat_index].name, amount, net, view.stakes[seat_index] is None
                )

    chosen, winner = slip.side if slip else None, coup.winner if coup else None
    return tuple(SpotState((*stakes_on(side),), side == chosen, side == winner) for side in names)


def _seats(session: PuntoBancoSession, *, settled: bool) -> tuple[SeatState, ...]:
    """Each seat with its answer for this coup or, until it has one, how its last stakes fared."""
    view = session.view
    turn = None if view.phase is Phase.RESULT else view.turn
    states = seat_states(view.seats if settled else view.seats_before, view.terms, turn)
    coup = view.result if settled else _previous_coup(session)
    for seat_index, stakes in enumerate(view.stakes):
        fared = coup and settlement_of(coup, seat_index)
        if fared and (settled or stakes is None):
            note = punto_banco.in_brief(fared) if settled else "last coup"
            states[seat_index] = states[seat_index]._replace(notes=(note,), net=fared.net)
        elif stakes:
            notes = punto_banco.stakes_in_brief(stakes), f"{stakes.total:,}"
            states[seat_index] = states[seat_index]._replace(notes=notes)
    return tuple(states)


def _previous_coup(session: PuntoBancoSession) -> Coup | None:
    number = session.view.coup_number
    return next((coup for coup in session.recent_coups if coup.number < number), None)


def _talk_of_the_stakes(
    session: PuntoBancoSession, slip: StakeSlip, advice: Sequence[str]
) -> tuple[Line, ...]:
    view = session.view
    if slip.refusal:
        return (Line(slip.refusal, talk.REFUSAL),)
    if not slip.is_ready:
        turn = f"{view.punter.name}'s turn. Change the stakes, or press Space; then Enter."
        return (Line(turn, talk.NEWS),)
    previous = _previous_coup(session)  # in case it was hurried past
    past = bankers_terms(view.rules)
    if previous:
        past = "Previous coup: {}, {}.".format(*punto_banco.verdict_in_two_parts(previous))
    hint = (
        f"Type a side and an amount, such as b100 or p50 t10.{'' if slip.least else ' 0 passes.'}"
    )
    in_brief = ""
    if slip.draft and not slip.is_a_suggestion:
        hint = punto_banco.prospects(view, slip.draft)
        in_brief = f"The stakes come to {slip.draft.total:,}."
    return (
        *talk.just_gone(session),
        *talk.coaching(advice),
        Line(hint, talk.ASIDE, in_brief),
        Line("" if view.terms.is_match else past, talk.ASIDE),
    )
