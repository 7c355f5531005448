"""Macao, line by line."""

from baccarat_tui.engine import Action, Hand, Phase, View
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.plain.game import ASIDES, COACH, Aside, PlainGame
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.text.parsing import BadInputError, parse_bet, parse_word, quoted
from baccarat_tui.text.wording import macao, match, remarks
from baccarat_tui.text.wording.numbers import count


def _meanings(spellings: dict[Action, str]) -> dict[str, Action | Aside]:
    moves = {word: action for action, words in spellings.items() for word in words.split()}
    return {**moves, **ASIDES}


_WORDS = {
    Phase.BETTING: _meanings({Action.LEAVE: "l leave"}) | COACH,
    Phase.HAND: _meanings({Action.HIT: "h hit y yes", Action.STAND: "s stand n no"}) | COACH,
    Phase.RESULT: _meanings({Action.PLAY_AGAIN: "y yes", Action.LEAVE: "n no l leave"}),
}
_HOW_TO_ANSWER = {
    Phase.HAND: "Answer h to hit, s to stand, or c for the coach.",
    Phase.RESULT: "Answer y or n.",
}


class PlainMacao(PlainGame[MacaoSession]):
    def _take_turn(self) -> None:
        view = self._session.view
        if Action.GO_ON in view.legal:
            self._play(Action.GO_ON)
            return
        if view.legal == {Action.LEAVE}:
            self._play(Action.LEAVE)
            return
        match self._answers.ask(_question(view), lambda line: _parse(line, view)):
            case Aside() as aside:
                self._answer_aside(aside)
            case Action() as action:
                self._play(action)
            case bet:
                self._play(Action.BET, bet)

    def _play(self, action: Action, amount: int | None = None) -> None:
        self._make_move(lambda: self._session.play(action, amount), lambda: self._tell(action))

    def _tell_rivals_moves(self) -> None:
        for view in self._session.rivals_hands:
            assert view.result is not None
            if view.shoe_rebuilt:
                print(macao.SHOE_REBUILT)
            mine, banks = self._say(view.punter_cards), self._say(view.banker_cards)
            print(f"{view.punter.name} bets {view.bet:,} and has {mine}; the banker has {banks}.")
            print(macao.explanation(view.result), f"{macao.settlement(view.result)} chips.")
            if not view.punter.chips:
                self._tell_of_going_out(view, view.turn)
            elif remark := remarks.after_a_hand(view.punter, view.result.net, view.terms):
                print(remark)

    def _tell_the_table(self) -> None:
        self._tell(None)

    def _tell(self, cause: Action | None) -> None:
        """Say what the action `cause` has changed; with no cause, describe the whole table."""
        view = self._session.view
        self._tell_of_the_seats()
        if view.phase not in (Phase.HAND, Phase.RESULT):
            return

        name, cards = view.punter.name, view.punter_cards
        if cause is Action.HIT:
            print(f"{name} draws {self._say(cards[-1:])} and scores {Hand(cards).score}.")
        elif cause is not Action.STAND:
            if view.shoe_rebuilt:
                print(macao.SHOE_REBUILT)
            stake = "" if cause else f" The bet is {view.bet:,}."
            print(f"{name} has {self._say(cards)} and scores {Hand(cards).score}.{stake}")
            if view.result is None:
                print(f"The banker shows {self._say(view.banker_cards)}, with one card face down.")

        if view.result is None and (helpful := macao.what_would_help(view)):
            print(helpful)
        if view.result:
            first, drawn = view.banker_cards[:FIRST_CARDS], view.banker_cards[FIRST_CARDS:]
            draws = f", draws {self._say(drawn)}," if drawn else ""
            score = Hand(view.banker_cards).score
            print(f"The banker has {self._say(first)}{draws} and scores {score}.")
            print(macao.explanation(view.result))
            print(f"{macao.settlement(view.result)} chips. {match.overtaking(view)}".strip())
            if knockout := match.the_knockout(view):
                print(knockout)
        if self._coaching:
            self._tell_advice()


def _question(view: View) -> str:
    if view.phase is Phase.BETTING:
        return (
            f"{view.punter.name} has {count(view.punter.chips, 'chip')}. "
            f"What is your bet? Answer {view.min_bet:,} to {view.max_bet:,}, all, or leave."
        )
    asked = macao.another_card(view) if view.result is None else f"{view.punter.name}, play again?"
    return f"{asked} {_HOW_TO_ANSWER[view.phase]}"


def _parse(line: str, view: View) -> Action | Aside | int:
    word = parse_word(line)
    if word in _WORDS[view.phase]:
        return _WORDS[view.phase][word]
    if view.phase is Phase.BETTING:
        return parse_bet(line, view.max_bet, view.terms.limit, view.min_bet)
    if word in ("l", "leave"):
        raise BadInputError("You cannot leave during a hand.")
    raise BadInputError(f"{quoted(line)} is not an answer to this question.")
