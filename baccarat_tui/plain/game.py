"""The game, line by line."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from baccarat_tui.engine import Action, Card, Hand, Phase, View
from baccarat_tui.engine.cards import written
from baccarat_tui.engine.limits import DECKS, PUNTERS
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.engine.standings import standings
from baccarat_tui.plain.answers import Answers
from baccarat_tui.plain.stopping import uninterrupted
from baccarat_tui.play import coach
from baccarat_tui.play.session import OvertakenError, Session
from baccarat_tui.play.setup import Setup, default_names
from baccarat_tui.text.parsing import (
    BadInputError,
    parse_bet,
    parse_decks,
    parse_punters,
    parse_word,
    quoted,
)
from baccarat_tui.text.wording import match, rules, table
from baccarat_tui.text.wording.numbers import count, listed


class Aside(Enum):
    """An answer that is no move in the game."""

    COACH = auto()
    HELP = auto()
    REPEAT = auto()


def _meanings(spellings: dict[Action | Aside, str]) -> dict[str, Action | Aside]:
    spellings = {**spellings, Aside.HELP: "? help", Aside.REPEAT: "r repeat"}
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_WORDS = {
    Phase.BETTING: _meanings({Action.LEAVE: "l leave"}),
    Phase.HAND: _meanings(
        {Action.HIT: "h hit y yes", Action.STAND: "s stand n no", Aside.COACH: "c coach"}
    ),
    Phase.RESULT: _meanings({Action.PLAY_AGAIN: "y yes", Action.LEAVE: "n no l leave"}),
}
_HOW_TO_ANSWER = {
    Phase.HAND: "Answer h to hit, s to stand, or c for the coach.",
    Phase.RESULT: "Answer y or n.",
}


def welcome() -> None:
    print(rules.WELCOME, *rules.IN_THREE_LINES, sep="\n")


def ask_setup(answers: Answers, setup: Setup, *, ask_decks: bool) -> Setup:
    question = f"How many punters, from {PUNTERS[0]} to {setup.terms.people[-1]}?"
    punters = answers.ask(question, lambda line: parse_punters(line, setup.terms))
    setup = replace(setup, names=default_names(punters))
    if ask_decks:
        decks = answers.ask(f"How many decks, from {DECKS[0]} to {DECKS[-1]}?", parse_decks)
        setup = replace(setup, decks=decks)
    return setup


class PlainGame:
    def __init__(self, session: Session, answers: Answers, *, words: bool) -> None:
        self._session, self._answers, self._words = session, answers, words
        self._coaching = False
        self._trouble = ""

    def run(self) -> None:
        """Play until everyone has left, the input ends or the player interrupts."""
        try:
            self._introduce(self._session.view)
            while self._session.view.phase is not Phase.OVER:
                self._take_turn(self._session.view)
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            ending = self._session.close()
        print(*ending, sep="\n")

    def _introduce(self, view: View) -> None:
        print(f"The rules are {view.rules.name}.", rules.bankers_play(view.rules))
        print(rules.edge(view.rules), *match.terms_in_full(view.terms), sep="\n")
        print("Answer a question mark for the rules, or r to hear the table again.")
        print("Control C quits, and keeps the game.")
        if view.stacked:
            print(table.SHOE_STACKED)
        self._report_trouble()
        self._tell_rivals_hands()
        self._tell(view, None)

    def _take_turn(self, view: View) -> None:
        if Action.GO_ON in view.legal:
            self._play(Action.GO_ON)
            return
        if view.legal == {Action.LEAVE}:
            self._play(Action.LEAVE)
            return
        match self._answers.ask(_question(view), lambda line: _parse(line, view)):
            case Aside.HELP:
                print(*rules.in_full(view.rules), *match.terms_in_full(view.terms), sep="\n")
            case Aside.REPEAT:
                print(*table.standings_lines(view.seats)[:-1], sep="\n")
                self._tell(view, None)
            case Aside.COACH:
                self._coaching = not self._coaching
                print(*coach.comment(view) if self._coaching else ["The coach is off."])
            case Action() as action:
                self._play(action)
            case bet:
                self._play(Action.BET, bet)

    def _play(self, action: Action, amount: int | None = None) -> None:
        try:
            with uninterrupted():
                self._session.play(action, amount)
        except OvertakenError as error:
            print(error)
            self._tell(self._session.view, None)
        else:
            self._tell_rivals_hands()
            self._tell(self._session.view, action)
        self._report_trouble()

    def _tell_rivals_hands(self) -> None:
        for view in self._session.rivals_hands:
            assert view.result is not None
            if view.shoe_rebuilt:
                print(table.SHOE_REBUILT)
            mine, banks = self._say(view.punter_cards), self._say(view.banker_cards)
            print(f"{view.punter.name} bets {view.bet:,} and has {mine}; the banker has {banks}.")
            print(table.explanation(view.result), f"{table.settlement(view.result)} chips.")
            if not view.punter.chips:
                print(table.farewell(view.punter)[0])

    def _tell(self, view: View, cause: Action | None) -> None:
        """What `cause` has changed; with no cause, the whole table."""
        if view.phase is Phase.FAREWELL:
            print(*table.farewell(view.punter))
        if view.phase is Phase.BETTING and view.terms.is_match:
            ranks = (f"{rank}. {s.name} {s.chips:,}" for rank, _, s in standings(view.seats))
            print(f"Standings: {'; '.join(ranks)}.")
            print(f"{match.position(view)} {match.way_to_lead(view)}".strip())
        if view.phase not in (Phase.HAND, Phase.RESULT):
            return

        name, cards = view.punter.name, view.punter_cards
        if cause is Action.HIT:
            print(f"{name} draws {self._say(cards[-1:])} and scores {Hand(cards).score}.")
        elif cause is not Action.STAND:
            if view.shoe_rebuilt:
                print(table.SHOE_REBUILT)
            stake = "" if cause else f" The bet is {view.bet:,}."
            print(f"{name} has {self._say(cards)} and scores {Hand(cards).score}.{stake}")
            if view.result is None:
                print(f"The banker shows {self._say(view.banker_cards)}, with one card face down.")

        if view.result:
            first, drawn = view.banker_cards[:FIRST_CARDS], view.banker_cards[FIRST_CARDS:]
            draws = f", draws {self._say(drawn)}," if drawn else ""
            score = Hand(view.banker_cards).score
            print(f"The banker has {self._say(first)}{draws} and scores {score}.")
            print(table.explanation(view.result))
            print(f"{table.settlement(view.result)} chips. {match.overtaking(view)}".strip())
        if self._coaching:
            print(*coach.comment(view))

    def _say(self, cards: Sequence[Card]) -> str:
        if not self._words:
            return written(cards)
        return listed([table.in_words(card) for card in cards])

    def _report_trouble(self) -> None:
        trouble = self._session.trouble
        # Said again at every bet: in a stream of lines, that is what makes a notice last.
        if trouble and (trouble != self._trouble or self._session.view.phase is Phase.BETTING):
            print(trouble)
        elif self._trouble and not trouble:
            print("The game is being saved again.")
        self._trouble = trouble


def _question(view: View) -> str:
    if view.phase is Phase.BETTING:
        return (
            f"{view.punter.name} has {count(view.punter.chips, 'chip')}. "
            f"What is your bet? Answer 1 to {view.max_bet:,}, all, or leave."
        )
    asked = table.another_card(view) if view.result is None else f"{view.punter.name}, play again?"
    return f"{asked} {_HOW_TO_ANSWER[view.phase]}"


def _parse(line: str, view: View) -> Action | Aside | int:
    word = parse_word(line)
    if word in _WORDS[view.phase]:
        return _WORDS[view.phase][word]
    if view.phase is Phase.BETTING:
        return parse_bet(line, view.max_bet, view.terms.limit)
    if word in ("l", "leave"):
        raise BadInputError("You cannot leave during a hand.")
    raise BadInputError(f"{quoted(line)} is not an answer to this question.")
