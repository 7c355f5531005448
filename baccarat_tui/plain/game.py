"""What both games share, line by line."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from baccarat_tui.engine import Card, Phase
from baccarat_tui.engine.cards import written
from baccarat_tui.engine.limits import DECKS
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import EDGES, AnyRules
from baccarat_tui.engine.setup import Setup, default_names
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.plain.answers import Answers
from baccarat_tui.plain.review import with_a_bar
from baccarat_tui.plain.stopping import uninterrupted
from baccarat_tui.play.closing import close
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.judging import award_stars, stars_of
from baccarat_tui.play.session import OvertakenError, Session
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.notices import not_saving
from baccarat_tui.text.parsing import parse_decks, parse_punters
from baccarat_tui.text.wording import farewells, macao, match, remarks, tour
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.games import IN_THREE_LINES
from baccarat_tui.text.wording.mistakes import award, in_brief
from baccarat_tui.text.wording.numbers import listed
from baccarat_tui.text.wording.workings import in_sentences

SessionT = TypeVar("SessionT", bound=AnySession)

_MOST_HANDS, _MOST_HANDS_OF_A_MATCH = 60, 12
"""After more hands by people, a game ends without its review, so that no script is kept waiting."""


class Aside(Enum):
    """An answer that is no move in the game."""

    COACH = auto()
    HELP = auto()
    REPEAT = auto()


ASIDES = {"?": Aside.HELP, "help": Aside.HELP, "r": Aside.REPEAT, "repeat": Aside.REPEAT}
COACH = {"c": Aside.COACH, "coach": Aside.COACH}


def welcome(rule_set: AnyRules) -> None:
    print(wording_of(rule_set).WELCOME, *IN_THREE_LINES[rule_set.game], sep="\n")


def ask_setup(answers: Answers, setup: Setup, *, ask_decks: bool) -> Setup:
    question = f"How many punters, from {setup.terms.people[0]} to {setup.terms.people[-1]}?"
    punters = answers.ask(question, lambda line: parse_punters(line, setup.terms))
    setup = replace(setup, names=default_names(punters, setup.rules))
    if ask_decks:
        question = f"How many decks, from {DECKS[0]} to {DECKS[-1]}?"
        decks = answers.ask(question, lambda line: parse_decks(line, setup.stack))
        setup = replace(setup, decks=decks)
    return setup


class PlainGame(ABC, Generic[SessionT]):
    def __init__(self, session: SessionT, answers: Answers, *, words: bool) -> None:
        self._session, self._answers, self._words = session, answers, words
        self._coaching = False
        self._trouble = ""

    def run(self) -> None:
        """Play until everyone has left, the input ends or the player interrupts."""
        try:
            self._introduce()
            while not self._session.is_over:
                self._take_turn()
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            ending = close(self._session)
        print(*_lessons(self._session), *_verdict_on_tour(self._session), *ending, sep="\n")

    @abstractmethod
    def _take_turn(self) -> None: ...

    @abstractmethod
    def _tell_rivals_moves(self) -> None: ...

    @abstractmethod
    def _tell_the_table(self) -> None: ...

    def _introduce_the_bets(self) -> None:
        """Tell of any bets besides the usual ones."""

    def _introduce(self) -> None:
        view = self._session.view
        _introduce_on_tour(self._session)
        print(f"The rules are {view.rules.name}.", wording_of(view.rules).bankers_play(view.rules))
        print(EDGES[view.rules], *match.terms_in_full(view.terms, view.rules), sep="\n")
        self._introduce_the_bets()
        print("Answer a question mark for the rules, or r to hear the table again.")
        print("Control C quits, and keeps the game.")
        if view.stacked:
            print(macao.SHOE_STACKED)
        self._report_trouble()
        self._tell_rivals_moves()
        self._tell_the_table()

    def _answer_aside(self, aside: Aside) -> None:
        view = self._session.view
        match aside:
            case Aside.HELP:
                terms = match.terms_in_full(view.terms, view.rules)
                print(*wording_of(view.rules).rules_in_full(view.rules), *terms, sep="\n")
            case Aside.REPEAT:
                print(*farewells.standings_lines(view)[:-1], sep="\n")
                self._tell_the_table()
            case Aside.COACH:
                self._switch_the_coach()

    def _switch_the_coach(self) -> None:
        if self._coaching:
            self._coaching = False
            print("The coach is off.")
            return
        try:
            with uninterrupted():
                self._session.call_the_coach()
        except OvertakenError as error:
            print(error)
            self._tell_the_table()
        else:
            self._coaching = True
            self._tell_advice()
        self._report_trouble()

    def _tell_advice(self) -> None:
        session: Session[Any, Any, Any] = self._session
        coaching = session.advice_on(session.view)
        print(*coaching.lines)
        if coaching.bets:
            print(*in_sentences(coaching.bets.best), sep="\n")

    def _make_move(self, move: Callable[[], object], tell: Callable[[], None]) -> None:
        try:
            with uninterrupted():
                move()
        except OvertakenError as error:
            print(error)
            self._tell_the_table()
        else:
            for seat_index in self._session.just_knocked_out:
                self._tell_of_going_out(self._session.view, seat_index)
            self._tell_rivals_moves()
            tell()
        self._report_trouble()

    def _tell_of_the_seats(self) -> None:
        view = self._session.view
        if view.phase is Phase.FAREWELL:
            print(*farewells.farewell(view, view.turn))
            if averted := match.knockout_averted(view):
                print(averted)
        if view.phase is Phase.BETTING and view.terms.is_match:
            ranks = (f"{rank}. {s.name} {s.chips:,}" for rank, _, s in view.standings)
            print(f"Standings: {'; '.join(ranks)}.")
            print(match.standing(view))
            if self._coaching:
                self._tell_advice()

    def _tell_of_going_out(self, view: AnyView, seat_index: int) -> None:
        fortune, goodbye = farewells.farewell(view, seat_index)
        is_a_rival = view.terms.is_rival(seat_index)
        print(fortune, remarks.on_going_out(view.seats[seat_index]) if is_a_rival else goodbye)

    def _say(self, cards: Sequence[Card]) -> str:
        if not self._words:
            return written(cards)
        return listed([macao.in_words(card) for card in cards])

    def _report_trouble(self) -> None:
        trouble = not_saving(self._session.trouble)
        # Said again at every bet: in a stream of lines, that is what makes a notice last.
        if trouble and (trouble != self._trouble or self._session.view.phase is Phase.BETTING):
            print(trouble)
        elif self._trouble and not trouble:
            print("The game is being saved again.")
        self._trouble = trouble


def _introduce_on_tour(session: AnySession) -> None:
    if (table := session.tour_table) is not None:
        print(f"{tour.heading(table)}. {TABLES[table].special} {tour.HOW_TO_EARN_STARS}")


def _lessons(session: AnySession) -> list[str]:
    """At the end of a game: the review in brief, and any stars. Ctrl+C skips it."""
    if not (session.is_over and session.can_be_reviewed):
        return []
    view, in_full = session.view, f"For every decision, run: {COMMAND} review --game {session.id}"
    played = sum(map(turns_taken, view.seats[view.terms.rivals :]))
    if played > (_MOST_HANDS_OF_A_MATCH if view.terms.is_match else _MOST_HANDS):
        return [in_full]
    with suppress(StorageError, KeyboardInterrupt):
        reviewed = with_a_bar(session.database, session.id)
        said = [*in_brief(reviewed), in_full] if reviewed.decisions else []
        if session.tour_table is not None and session.has_a_person_won:
            stars = stars_of(session.database, session.id, reviewed)
            said.append(award(stars, reviewed, was_coached=session.was_coached))
            asyncio.run(award_stars(session.database))
        return said
    return []


def _verdict_on_tour(session: AnySession) -> list[str]:
    table, so_far = session.tour_table, session.tour
    if table is None or so_far is None or not session.is_over or session.trouble:
        return []
    if session.has_won_the_tour:
        name = session.view.seats[-1].name
        return [tour.victory(name, Tours(session.database).last_finished(name))]
    return [tour.what_next(so_far, table, won=session.has_a_person_won)]
