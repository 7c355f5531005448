"""Punto Banco, line by line."""

from baccarat_tui.engine import Coup, CoupAction, CoupView, Hand, Phase, Side, Stakes
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS
from baccarat_tui.plain.game import ASIDES, COACH, Aside, PlainGame
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.text.parsing import parse_word
from baccarat_tui.text.stakes import parse_stakes
from baccarat_tui.text.wording import match, punto_banco, remarks, roads, side_bets
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import count

_WORDS: dict[str, Aside | CoupAction] = {
    **ASIDES,
    **COACH,
    **dict.fromkeys(("l", "leave"), CoupAction.LEAVE),
}
_ROADS = ("road", "roads")


class PlainPuntoBanco(PlainGame[PuntoBancoSession]):
    _announced = 0
    """The last coup whose number, and any news of its shoe, has been told."""

    def _introduce_the_bets(self) -> None:
        view = self._session.view
        if offered := side_bets.at(view):
            print(side_bets.how_to_stake(offered))

    def _take_turn(self) -> None:
        view = self._session.view
        if view.phase is not Phase.BETTING:
            self._play(CoupAction.GO_ON)
            return
        question = (
            f"{view.punter.name} has {count(view.punter.chips, 'chip')}. What are your stakes? "
            f"{_how_to_answer(view)}"
        )
        match self._answers.ask(question, lambda line: _parse(line, view)):
            case Aside() as aside:
                self._answer_aside(aside)
            case CoupAction() as action:
                self._play(action)
            case Stakes() as stakes:
                self._play(CoupAction.STAKE, stakes)
            case _:
                print(*roads.in_words(view.outcomes), sep="\n")

    def _play(self, action: CoupAction, stakes: Stakes | None = None) -> None:
        self._make_move(lambda: self._session.play(action, stakes), self._tell)

    def _tell_rivals_moves(self) -> None:
        """Tell only of rivals who have left. Their stakes are told with the coup's number."""
        for view in self._session.rivals_gone:
            self._tell_of_going_out(view, view.turn)

    def _tell_the_table(self) -> None:
        self._announced = 0
        self._tell()

    def _tell(self) -> None:
        view = self._session.view
        if view.phase is Phase.BETTING and self._announced != view.coup_number:
            self._announced = view.coup_number
            self._announce(view)
        self._tell_of_the_seats()
        if view.result:
            self._tell_coup(view.result)
            # A rival that is broke has its say as it leaves.
            nobody_is_broke = all(each.chips for each in view.result.settlements)
            if nobody_is_broke and (remark := remarks.after_a_coup(view, view.result)):
                print(remark)
            for news in filter(None, (match.overtaking(view), match.the_knockout(view))):
                print(news)

    def _announce(self, view: CoupView) -> None:
        news = (
            []
            if view.stacked and not view.outcomes
            else punto_banco.news_of_the_shoe(view, self._say)
        )
        print(f"{match.progress(view).capitalize()}.", *news)
        for seat, stakes in zip(view.seats, view.stakes, strict=True):
            if stakes:
                print(punto_banco.answer(seat.name, stakes))
        if self._coaching and not view.terms.is_match:  # a match's advice follows its standing
            self._tell_advice()

    def _tell_coup(self, coup: Coup) -> None:
        hands = {Side.PLAYER: coup.player_cards, Side.BANKER: coup.banker_cards}
        for side, cards in hands.items():
            first = cards[:FIRST_CARDS]
            print(f"{name_of(side)} has {self._say(first)} and scores {Hand(first).score}.")
        draws = punto_banco.players_draw(coup), punto_banco.bankers_draw(coup)
        for cards, why in zip(hands.values(), draws, strict=True):
            if third := cards[FIRST_CARDS:]:
                print(f"{why} The card is {self._say(third)}, which makes {Hand(cards).score}.")
            elif why:
                print(why)
        rules = self._session.view.rules
        print(punto_banco.verdict(coup, rules))
        for reason in side_bets.reasons(coup, rules):
            print(reason)
        for settled in coup.settlements:
            print(f"{punto_banco.settlement(settled, rules)} chips.")


def _how_to_answer(view: CoupView) -> str:
    least, most = view.min_bet, view.max_bet
    if least:
        return (
            f"Answer b {least} or the like, from {least:,} to {most:,} in all; or roads or leave."
        )
    return f"Answer b 10, p 20 t 5 or the like, up to {most:,}; or pass, roads or leave."


def _parse(line: str, view: CoupView) -> Aside | CoupAction | Stakes | str:
    if (word := parse_word(line)) in _ROADS:
        return word
    return _WORDS.get(word) or parse_stakes(
        line,
        view.max_bet,
        view.terms.limit,
        least=view.min_bet,
        bets=view.rules.bets_on(view.terms),
    )
