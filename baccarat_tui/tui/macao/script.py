"""A game of Macao, as frames for the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baccarat_tui.engine import Action, Card, Hand, Phase, Result, View
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.slips import BetSlip
from baccarat_tui.text.wording import macao, match, remarks
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.table import knockout, talk
from baccarat_tui.tui.table.frame import (
    Frame,
    HandState,
    Line,
    Motion,
    PotState,
    SeatState,
    ShoeLevel,
    seat_states,
)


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
_CONFETTI = {Moment.NATURAL: 2, Moment.SIX_CARDS: 2, Moment.LARGE_WIN: 4}


def still(session: MacaoSession, slip: BetSlip | None, advice: Sequence[str]) -> Frame:
    """The table once the picture has caught up with the game."""
    view = session.view
    if view.result:
        frame = _settled(session, view, view.result, advice)
    else:
        frame = _unsettled(session, view, view.punter_cards, _bankers_cards(view))
    if slip:
        pot = _at_stake(view, slip.amount)
        said = [knockout.parting_remark(session), *map(_remark, reversed(session.rivals_hands))]
        remark = next(filter(None, said), "")
        notice = macao.news_of_the_shoe(view, session.rivals_hands)
        return frame._replace(
            pot=pot, talk=_talk_of_the_bet(session, slip), remark=remark, notice=notice
        )
    if view.phase is Phase.HAND:
        question = Line(f"  {macao.another_card(view)}  ", talk.QUESTION)
        return frame._replace(talk=(question, *talk.coaching(advice)))
    if view.phase is Phase.FAREWELL:
        return frame._replace(talk=tuple(talk.farewell(view)))
    return frame


def frames(session: MacaoSession, action: Action | None, pace_name: str) -> Iterator[Frame]:
    """The animation between an action and the `still` that it led to."""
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


def _the_punters_cards(session: MacaoSession, action: Action, pace: HandPace) -> Iterator[Frame]:
    view = session.view
    punters, bankers = view.punter_cards, (view.banker_cards[0], None)
    if action is Action.BET:
        for cards in (1, 2):
            frame = _unsettled(session, view, punters[:cards], ())
            yield frame._replace(right=_moving(frame.right), seconds=pace.deal)
        for cards in (1, 2):
            frame = _unsettled(session, view, punters, bankers[:cards])
            yield frame._replace(left=_moving(frame.left), seconds=pace.deal)
    elif action is Action.HIT:
        frame = _unsettled(session, view, punters, bankers)
        yield frame._replace(right=_moving(frame.right), seconds=pace.draw)


def _the_showdown(
    session: MacaoSession, result: Result, action: Action, pace: HandPace
) -> Iterator[Frame]:
    view, punters, bankers = session.view, result.punter_cards, result.banker_cards
    if action is Action.BET and pace.natural:  # it is hailed before the hidden card is turned
        frame = _unsettled(session, view, punters, (bankers[0], None))
        hailed = frame.pot._replace(words=(f"NATURAL {Hand(punters).score}",))
        yield frame._replace(pot=hailed, seconds=pace.natural)
    frame = _unsettled(session, view, punters, bankers[:FIRST_CARDS])
    yield frame._replace(left=_moving(frame.left, Motion.TURNING), seconds=pace.turn)
    for cards in range(FIRST_CARDS + 1, len(bankers) + 1):
        frame = _unsettled(session, view, punters, bankers[:cards])
        yield frame._replace(left=_moving(frame.left), seconds=pace.draw)
    yield _paying(_settled(session, view, result), pace.pay * (1 + len(moments(view))))


def _moving(hand: HandState, motion: Motion = Motion.DEALING) -> HandState:
    return hand._replace(motion=motion)


def _paying(frame: Frame, seconds: float) -> Frame:
    return frame._replace(is_paying=True, seconds=seconds)


def _unsettled(
    session: MacaoSession, view: View, punters: Sequence[Card], bankers: Sequence[Card | None]
) -> Frame:
    """The table with only these cards on the felt, and nothing won or lost yet."""
    to_come = len(view.punter_cards + _bankers_cards(view)) - len(punters) - len(bankers)
    return Frame(
        title=match.title(
            view, session.practice, session.tour_table, view.rules.name, match.progress(view)
        ),
        shoe=ShoeLevel(view.cards_left + to_come, view.shoe_size, rebuild_below(view.shoe_size)),
        left=HandState("Banker", tuple(bankers)),
        pot=_at_stake(view, view.bet),
        right=HandState(view.punter.name, tuple(punters)),
        seats=_seats(session, view, settled=False),
        notice=macao.news_of_the_shoe(view, ()),
        hides_result=view.result is not None,
    )


def _settled(
    session: MacaoSession, view: View, result: Result, advice: Sequence[str] = ()
) -> Frame:
    frame, happened = _unsettled(session, view, view.punter_cards, view.banker_cards), moments(view)
    confetti = sum(_CONFETTI.get(moment, 0) for moment in happened)
    words = macao.moments_in_brief(result, happened)
    return frame._replace(
        left=frame.left._replace(badge="" if result.punter_won else "wins", confetti=confetti),
        pot=PotState(
            words,
            result.bet,
            net=result.net,
            crowned=Moment.TAKES_THE_LEAD in happened,
            confetti=confetti,
        ),
        right=frame.right._replace(badge="wins" if result.punter_won else "", confetti=confetti),
        seats=_seats(session, view, settled=True),
        talk=(*told(result), *talk.news(view), *talk.coaching(advice)),
        remark=_remark(view),
        hides_result=False,
        is_dark=Moment.BROKE in happened,
    )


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


def _talk_of_the_bet(session: MacaoSession, slip: BetSlip) -> tuple[Line, ...]:
    if slip.refusal:
        return (Line(slip.refusal, talk.REFUSAL),)
    view, bet = session.view, slip.draft
    stakes = (
        macao.what_it_pays(view, bet) if bet else f"Type a whole number from 1 to {slip.most:,}."
    )
    return *talk.just_gone(session), *talk.standing(view), Line(stakes, talk.ASIDE)
