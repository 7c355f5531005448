"""A game of Macao, as frames for the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baccarat_tui.engine import Action, Card, Hand, Phase, Result, View
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.next_card import next_card
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS, Holding
from baccarat_tui.engine.matches.workings import CardChances
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.text.wording import macao, match, odds, remarks, workings
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.table import knockout, talk
from baccarat_tui.tui.table.frame import (
    DecisionState,
    Frame,
    HandState,
    Line,
    MacaoParts,
    Motion,
    PotState,
    Prompt,
    PurseState,
    SeatState,
    ShoeLevel,
    confetti_for,
    seat_states,
)

HandFrame = Frame[MacaoParts]


class HandPace(NamedTuple):
    """The seconds that each thing takes."""

    deal: float
    turn: float
    draw: float
    natural: float
    pay: float
    rival: float


PACES = {
    "quick": HandPace(deal=0.1, turn=0.14, draw=0.18, natural=0, pay=0.3, rival=0.7),
    "relaxed": HandPace(deal=0.25, turn=1.0, draw=0.5, natural=1.0, pay=0.5, rival=1.3),
}
_CONFETTI_FOR_A_TARGET = 2


def frame_at_rest(session: MacaoSession, slip: BetSlip | None, coaching: Coaching) -> HandFrame:
    """The table once the picture has caught up with the game."""
    view = session.view
    if view.result:
        frame = _settled(session, view, view.result, coaching.lines)
    else:
        frame = _unsettled(session, view, view.punter_cards, _bankers_cards(view))
    if slip:
        said = [knockout.parting_remark(session), *map(_remark, reversed(session.rivals_hands))]
        prompt = Prompt(
            talk=_talk_of_the_bet(session, slip, coaching.lines),
            remark=next(filter(None, said), ""),
            notice=macao.news_of_the_shoe(view, session.rivals_hands),
        )
        frame = frame._replace(pot=_at_stake(view, slip.amount), prompt=prompt)
        return talk.at_a_bet(frame, view, coaching)
    if view.phase is Phase.HAND:
        is_the_last = len(view.punter_cards) == MOST_CARDS - 1
        return frame.saying(remark=coaching.why_unusual)._replace(
            player=frame.player._replace(next_place="last card?" if is_the_last else "hit?"),
            parts=frame.parts._replace(decision=_decision(view, coaching)),
        )
    if view.phase is Phase.FAREWELL:
        return frame.saying(*talk.farewell(view))
    return frame


def _decision(view: View, coaching: Coaching) -> DecisionState:
    decision = DecisionState(macao.another_card(view), next_card(Holding.of(view.punter_cards)))
    if (advice := coaching.hit_or_stand) is None:
        return decision._replace(remarks=tuple(coaching.lines))
    if isinstance(advice, CardChances):
        return decision._replace(
            worths=workings.worths(advice),
            best=None if advice.is_close else advice.best,
            remarks=workings.beside_the_worths(advice, odds.helpful_cards(view)),
        )
    return decision._replace(
        worths=odds.worths(advice, view.bet),
        best=advice.best,
        remarks=odds.beside_the_worths(advice, view),
    )


def frames(session: MacaoSession, action: Action | None, pace_name: str) -> Iterator[HandFrame]:
    """The animation between an action and the `frame_at_rest` that it led to."""
    if (pace := PACES.get(pace_name)) is None:
        return
    if action in (Action.BET, Action.HIT, Action.STAND) and not session.just_resumed:
        yield from _the_punters_cards(session, action, pace)
        if session.view.result:
            yield from _the_showdown(session, session.view.result, action, pace)
    if session.just_knocked_out:
        bare = _unsettled(session, (*session.rivals_tables, session.view)[0], (), ())
        yield from knockout.frames(session, bare, pace_name)
    for view in session.rivals_hands:  # each is shown whole, and paid
        assert view.result is not None
        paid = _settled(session, view, view.result)
        yield _paying(paid, pace.pay)
        yield paid._replace(seconds=pace.rival)


def _the_punters_cards(
    session: MacaoSession, action: Action, pace: HandPace
) -> Iterator[HandFrame]:
    view = session.view
    punters, bankers = view.punter_cards, (view.banker_cards[0], None)
    if action is Action.BET:
        for cards in (1, 2):
            frame = _unsettled(session, view, punters[:cards], ())
            yield frame._replace(player=_moving(frame.player), seconds=pace.deal)
        for cards in (1, 2):
            frame = _unsettled(session, view, punters, bankers[:cards])
            yield frame._replace(banker=_moving(frame.banker), seconds=pace.deal)
    elif action is Action.HIT:
        frame = _unsettled(session, view, punters, bankers)
        yield frame._replace(player=_moving(frame.player), seconds=pace.draw)


def _the_showdown(
    session: MacaoSession, result: Result, action: Action, pace: HandPace
) -> Iterator[HandFrame]:
    view, punters, bankers = session.view, result.punter_cards, result.banker_cards
    if action is Action.BET and pace.natural:  # it is hailed before the hidden card is turned
        frame = _unsettled(session, view, punters, (bankers[0], None))
        hailed = frame.pot._replace(words=(f"NATURAL {Hand(punters).score}",))
        yield frame._replace(pot=hailed, seconds=pace.natural)
    frame = _unsettled(session, view, punters, bankers[:FIRST_CARDS])
    yield frame._replace(banker=_moving(frame.banker, Motion.TURNING), seconds=pace.turn)
    for cards in range(FIRST_CARDS + 1, len(bankers) + 1):
        frame = _unsettled(session, view, punters, bankers[:cards])
        yield frame._replace(banker=_moving(frame.banker), seconds=pace.draw)
    paid = _settled(session, view, result)
    yield _paying(paid, pace.pay * (1 + paid.pot.confetti / 2))


def _moving(hand: HandState, motion: Motion = Motion.DEALING) -> HandState:
    return hand._replace(motion=motion)


def _paying(frame: HandFrame, seconds: float) -> HandFrame:
    return frame._replace(is_paying=True, seconds=seconds)


def _unsettled(
    session: MacaoSession, view: View, punters: Sequence[Card], bankers: Sequence[Card | None]
) -> HandFrame:
    """The table with only these cards on the felt, and nothing won or lost yet."""
    to_come = len(view.punter_cards + _bankers_cards(view)) - len(punters) - len(bankers)
    return Frame(
        title=match.title(view, session.practice, session.tour_table, view.rules.name),
        shoe=ShoeLevel(view.cards_left + to_come, view.shoe_size, rebuild_below(view.shoe_size)),
        banker=HandState("Banker", tuple(bankers), note=macao.bankers_habit(view.rules)),
        pot=_at_stake(view, view.bet),
        player=HandState(view.punter.name, tuple(punters)),
        seats=_seats(session, view, settled=False),
        prompt=Prompt(notice=macao.news_of_the_shoe(view, ())),
        parts=MacaoParts(_purse(session, view, settled=False)),
        hides_result=view.result is not None,
    )


def _settled(
    session: MacaoSession, view: View, result: Result, advice: Sequence[str] = ()
) -> HandFrame:
    frame, happened = _unsettled(session, view, view.punter_cards, view.banker_cards), moments(view)
    words, crowned = macao.moments_in_brief(result, happened), Moment.TAKES_THE_LEAD in happened
    confetti = (
        0 if view.terms.is_rival(view.turn) else confetti_for(result.net, result.chips_before)
    )
    milestone = note = ""
    if target := session.target_just_beaten:
        milestone, crowned = macao.beaten(target, view.punter.starting_chips), True
        confetti += _CONFETTI_FOR_A_TARGET
        note = macao.WHEN_A_BEST_COUNTS if target.is_best else ""
    said = _talk_of_the_result(view, result, Line(note, talk.NEWS), advice)
    return frame.saying(*said, remark=_remark(view))._replace(
        banker=frame.banker._replace(
            badge="" if result.punter_won else "wins", is_settled=True, confetti=confetti
        ),
        pot=PotState(
            words,
            result.bet,
            net=result.net,
            milestone=milestone,
            crowned=crowned,
            confetti=confetti,
        ),
        player=frame.player._replace(
            badge="wins" if result.punter_won else "", is_settled=True, confetti=confetti
        ),
        seats=_seats(session, view, settled=True),
        parts=MacaoParts(_purse(session, view, settled=True)),
        hides_result=False,
        is_dark=Moment.BROKE in happened,
    )


def _talk_of_the_result(
    view: View, result: Result, note: Line, advice: Sequence[str]
) -> tuple[Line, ...]:
    why, settlement = told(result)
    if len(view.seats) == 1:  # the purse shows the chips too, so the coach has first call on a row
        return why, note, *talk.coaching(advice), settlement
    return why, settlement, note, *talk.news(view), *talk.coaching(advice)


def told(result: Result) -> tuple[Line, Line]:
    """Why the hand went as it did, and what it came to."""
    settlement = Line(macao.settlement(result, "→"), talk.style_of_gain(result.net))
    return Line(macao.explanation(result), "bold"), settlement


def _at_stake(view: View, bet: int) -> PotState:
    at_risk = macao.most_lost(view, bet)
    return PotState((), bet, at_risk if at_risk > bet else 0)


def _remark(view: View) -> str:
    if view.result is None or not view.terms.is_rival(view.turn):
        return ""
    return remarks.after_a_hand(view.punter, view.result.net, view.terms)


def _bankers_cards(view: View) -> tuple[Card | None, ...]:
    return (*view.banker_cards, None) if view.phase is Phase.HAND else view.banker_cards


def _seats(session: MacaoSession, view: View, *, settled: bool) -> tuple[SeatState, ...]:
    last_shown = view.hand_number if settled else view.hand_number - 1
    states = seat_states(view.seats if settled else view.seats_before, view.terms, view.turn)
    for seat_index, recent in enumerate(session.recent_hands()):
        if hand := next((hand for hand in recent if hand.number <= last_shown), None):
            brief = macao.in_brief(hand)
            last = "" if settled and hand == view.result else "last: "
            notes = f"{last}{brief}  {inline(hand.punter_cards)}", last + brief, brief
            states[seat_index] = states[seat_index]._replace(notes=notes, net=hand.net)
    return tuple(states)


def _purse(session: MacaoSession, view: View, *, settled: bool) -> PurseState | None:
    """The present punter's, in free play."""
    seat = (view.seats if settled else view.seats_before)[view.turn]
    if (target := session.target(seat.chips)) is None:
        return None
    hands = reversed(session.recent_hands()[view.turn])
    run = tuple(hand.net for hand in hands if settled or hand != view.result)
    return PurseState(seat.name, seat.chips, seat.starting_chips, run, target)


def _talk_of_the_bet(
    session: MacaoSession, slip: BetSlip, advice: Sequence[str]
) -> tuple[Line, ...]:
    if slip.refusal:
        return (Line(slip.refusal, talk.REFUSAL),)
    view, bet = session.view, slip.draft
    stakes = f"Type a whole number from {slip.least:,} to {slip.most:,}."
    if bet:  # by a match, a punter knows what a bet pays
        stakes = "" if view.terms.is_match else macao.what_it_pays(view, bet)
    # A punter who plays alone sees the target in their purse.
    target = session.target(view.punter.chips) if len(view.seats) > 1 else None
    return (
        *talk.just_gone(session),
        *talk.coaching(advice),
        Line(stakes, talk.ASIDE),
        Line(f"{macao.to_beat(target)}." if target else "", talk.NEWS),
    )
