"""The whole game as one state machine."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from baccarat_tui.engine.cards import FRESH_DECK, Card, CopiedWhole, Hand
from baccarat_tui.engine.limits import DEFAULT_CHIPS, DEFAULT_DECKS, FIRST_BET, require
from baccarat_tui.engine.macao.players import Banker, Punter
from baccarat_tui.engine.macao.rules import (
    CLASSIC,
    Holding,
    Rules,
    banker_draws,
    banker_plays_on,
    judge,
    payout,
)
from baccarat_tui.engine.macao.snapshot import Snapshot, check, opening
from baccarat_tui.engine.macao.view import Action, Result, View
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.shoe import part_dealt_shoe
from baccarat_tui.engine.table.knockouts import going_out
from baccarat_tui.engine.table.phases import IllegalActionError, Phase, has_ended, require_legal
from baccarat_tui.engine.table.seats import Seat

_ACTIONS = {
    Phase.BETTING: frozenset({Action.BET, Action.LEAVE}),
    Phase.HAND: frozenset({Action.HIT, Action.STAND}),
    Phase.RESULT: frozenset({Action.PLAY_AGAIN, Action.LEAVE}),
    Phase.FAREWELL: frozenset({Action.KEEP_SEAT, Action.GO_ON}),
    Phase.OVER: frozenset(),
}
_NEED_CHIPS = {Action.PLAY_AGAIN, Action.KEEP_SEAT}


class Baccarat(CopiedWhole):
    """A game of Macao: `view()` shows it, and `play()` moves it on.

    `stack` puts chosen cards on top of the first shoe, in dealing order. Without an `rng`,
    shuffles use the operating system's randomness.
    """

    _result: Result | None
    _punter: Punter

    def __init__(
        self,
        names: Sequence[str] = ("Player 1",),
        *,
        decks: int = DEFAULT_DECKS,
        chips: int = DEFAULT_CHIPS,
        rules: Rules = CLASSIC,
        rng: Randomness | None = None,
        stack: Iterable[Card] = (),
    ) -> None:
        start = opening(names, decks=decks, chips=chips, rules=rules, rng=rng, stack=stack)
        self._load(start, rng)

    def view(self) -> View:
        """What a player may know, with the actions that are legal now."""
        face_up = tuple(self._banker.hand)
        unseen = dict(self._in_shoe)
        if self._phase is Phase.HAND:
            unseen[face_up[1]] += 1
            face_up = face_up[:1]
        return View(
            rules=self._rules,
            decks=self._decks,
            phase=self._phase,
            legal=self._legal,
            seats=tuple(self._seats),
            turn=self._turn,
            hand_number=self._hands_played + (self._result is None),
            bet=self._bet,
            max_bet=self._max_bet,
            suggested_bet=min(max(self._seat.last_bet or FIRST_BET, self._min_bet), self._max_bet),
            punter_cards=tuple(self._punter.hand),
            banker_cards=face_up,
            result=self._result,
            cards_left=len(self._banker.shoe),
            shoe_size=self._decks * len(FRESH_DECK),
            shoe_rebuilt=self._shoe_rebuilt,
            stacked=self._stacked,
            unseen=unseen,
            terms=self._terms,
            last_nets=tuple(self._last_nets),
        )

    def play(self, action: Action, amount: int | None = None) -> View:
        """Take an action and return the new view. Only `Action.BET` has an `amount`."""
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not an Action.")
        require_legal(action, self._legal)
        if action is not Action.BET and amount is not None:
            raise IllegalActionError("Only a bet has an amount.")

        match action:
            case Action.BET:
                self._deal(self._checked_bet(amount))
            case Action.HIT:
                self._punter.add_card(self._draw())
                self._settle_unless_choice()
            case Action.STAND:
                self._settle()
            case Action.LEAVE:
                self._phase = Phase.FAREWELL
            case Action.KEEP_SEAT if self._result is None:
                self._phase = Phase.BETTING
            case Action.PLAY_AGAIN | Action.KEEP_SEAT:
                self._pass_turn()
            case Action.GO_ON:
                self._seats[self._turn] = replace(self._seat, has_left=True)
                self._pass_turn()
        return self.view()

    def snapshot(self) -> Snapshot:
        """A frozen copy of the game, to be handed to `restore` and not looked into."""
        return Snapshot(
            rules=self._rules,
            decks=self._decks,
            seats=tuple(self._seats),
            turn=self._turn,
            phase=self._phase,
            bet=self._bet,
            punter_cards=tuple(self._punter.hand),
            banker_cards=tuple(self._banker.hand),
            result=self._result,
            shoe=tuple(self._banker.shoe),
            shoe_number=self._shoe_number,
            shoe_rebuilt=self._shoe_rebuilt,
            stacked=self._stacked,
            terms=self._terms,
            last_nets=tuple(self._last_nets),
        )

    @classmethod
    def restore(cls, snapshot: Snapshot, rng: Randomness | None = None) -> "Baccarat":
        """The game as it was at the snapshot. `rng` shuffles the shoes still to come."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"Give what snapshot() returned, not {type(snapshot).__name__}.")
        game = cls.__new__(cls)
        cls._load(game, snapshot, rng)
        return game

    def __repr__(self) -> str:
        view = self.view()
        seats = ", ".join(f"{seat.name} {seat.chips:,}" for seat in view.seats)
        return f"<Baccarat {view.rules.name}, hand {view.hand_number}, {view.phase.value}: {seats}>"

    def _load(self, start: Snapshot, rng: Randomness | None) -> None:
        check(start)
        self._rules, self._decks, self._terms = start.rules, start.decks, start.terms
        self._seats = list(start.seats)
        self._last_nets = list(start.last_nets or [0] * len(start.seats))
        self._turn, self._phase = start.turn, start.phase
        self._bet, self._result = start.bet, start.result
        self._shoe_number, self._shoe_rebuilt = start.shoe_number, start.shoe_rebuilt
        self._stacked = start.stacked
        self._punter = Punter(self._seat.chips)
        self._punter.hand = Hand(start.punter_cards)
        shoe = part_dealt_shoe(start.shoe, start.decks, rng)
        self._banker = Banker(start.decks, rng, shoe=shoe)
        self._banker.hand = Hand(start.banker_cards)
        # Keyed in fresh-deck order, so that not even the order of the keys tells of the shoe.
        counted = Counter(start.shoe)
        self._in_shoe = {card: counted[card] for card in FRESH_DECK}

    @property
    def _seat(self) -> Seat:
        return self._seats[self._turn]

    @property
    def _hands_played(self) -> int:
        return sum(seat.hands for seat in self._seats)

    @property
    def _min_bet(self) -> int:
        return self._terms.least_for(self._punter.chips)

    @property
    def _max_bet(self) -> int:
        return self._terms.most_for(self._punter.chips)

    @property
    def _legal(self) -> frozenset[Action]:
        if self._phase is Phase.RESULT and self._terms.has_finished(self._seat):
            return frozenset({Action.GO_ON})
        actions = _ACTIONS[self._phase]
        return actions if self._punter.chips else actions - _NEED_CHIPS

    def _checked_bet(self, amount: int | None) -> int:
        try:
            return require(amount, range(self._min_bet, self._max_bet + 1), "The bet")
        except ValueError as error:
            raise IllegalActionError(str(error)) from None

    def _draw(self) -> Card:
        card = self._banker.deal_card()
        self._in_shoe[card] -= 1
        return card

    def _deal(self, bet: int) -> None:
        if not self._banker.has_usable_shoe:
            self._banker.rebuild_shoe()
            self._in_shoe = dict.fromkeys(FRESH_DECK, self._decks)
            self._shoe_number += 1
            self._shoe_rebuilt, self._stacked = True, False
        self._bet, self._phase = bet, Phase.HAND
        for player in (self._punter, self._banker):
            player.hand = self._banker.deal_initial_hand()
            for card in player.hand:
                self._in_shoe[card] -= 1
        self._settle_unless_choice()

    def _settle_unless_choice(self) -> None:
        if not Holding.of(self._punter.hand).may_draw:
            self._settle()

    def _settle(self) -> None:
        punter, banker = self._punter, self._banker
        held = Holding.of(punter.hand)
        while banker_plays_on(held) and banker_draws(self._rules, Holding.of(banker.hand)):
            banker.add_card(self._draw())
        reason, multiple = judge(self._rules, held, Holding.of(banker.hand))
        net = payout(multiple, self._bet, punter.chips)
        punter.adjust_chips(net)
        self._last_nets[self._turn], seat = net, self._seat
        self._seats[self._turn] = replace(
            seat,
            chips=punter.chips,
            hands=seat.hands + 1,
            wins=seat.wins + (net > 0),
            last_bet=self._bet,
        )
        self._phase = Phase.RESULT
        self._result = Result(
            number=self._hands_played,
            seat=self._turn,
            name=seat.name,
            bet=self._bet,
            punter_cards=tuple(punter.hand),
            banker_cards=tuple(banker.hand),
            reason=reason,
            multiple=multiple,
            net=net,
            chips=punter.chips,
        )

    def _pass_turn(self) -> None:
        seats = self._seats
        for index in going_out(seats, self._terms):
            seats[index] = replace(seats[index], has_left=True, knocked_out=True)
        if has_ended(seats, self._terms):
            self._phase = Phase.OVER
        else:
            in_turn = ((self._turn + step) % len(seats) for step in range(1, len(seats) + 1))
            self._turn = next(turn for turn in in_turn if not seats[turn].has_left)
            self._phase = Phase.BETTING
        self._punter, self._banker.hand = Punter(self._seat.chips), Hand()
        self._bet, self._result, self._shoe_rebuilt = 0, None, False
