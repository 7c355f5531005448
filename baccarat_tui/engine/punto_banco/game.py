"""Punto Banco as a state machine. Each action makes a new snapshot from the last."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from baccarat_tui.engine.cards import FRESH_DECK, Card, CopiedWhole
from baccarat_tui.engine.limits import DEFAULT_CHIPS, FIRST_BET
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import (
    LAST_COUP_AT,
    PUNTO_BANCO,
    CoupRules,
    deal,
    only_coup_rules,
    where_to_stake,
)
from baccarat_tui.engine.punto_banco.snapshot import (
    Account,
    CoupSnapshot,
    check,
    opening,
    with_new_shoe,
)
from baccarat_tui.engine.punto_banco.stakes import Settlement, Stakes, pay, trimmed
from baccarat_tui.engine.punto_banco.view import Coup, CoupAction, CoupView
from baccarat_tui.engine.randomness import Randomness, or_system
from baccarat_tui.engine.table.knockouts import going_out, is_won_already
from baccarat_tui.engine.table.phases import IllegalActionError, Phase, require_legal
from baccarat_tui.engine.table.seats import Seat


class PuntoBanco(CopiedWhole):
    """A game of Punto Banco: `view()` shows it, and `play()` moves it on.

    `stack` puts chosen cards on top of the first shoe, in dealing order, and then none are burnt.
    Without an `rng`, shuffles use the operating system's randomness.
    """

    _game: CoupSnapshot
    _rng: Randomness
    _unseen: dict[Card, int]

    def __init__(
        self,
        names: Sequence[str] = ("Punter 1",),
        *,
        decks: int = PUNTO_BANCO.game.usual_decks,
        chips: int = DEFAULT_CHIPS,
        rules: CoupRules = PUNTO_BANCO,
        rng: Randomness | None = None,
        stack: Iterable[Card] = (),
    ) -> None:
        rules = only_coup_rules(rules)
        start = opening(names, decks=decks, chips=chips, rules=rules, rng=rng, stack=stack)
        self._load(start, rng)

    def view(self) -> CoupView:
        """What a punter may know, with the actions that are legal now."""
        game = self._game
        last = game.accounts[game.turn].last_stakes or Stakes(
            banker=max(FIRST_BET, game.terms.minimum or 0)
        )
        return CoupView(
            rules=game.rules,
            decks=game.decks,
            terms=game.terms,
            phase=game.phase,
            legal=_legal(game),
            seats=game.seats,
            turn=game.turn,
            coup_number=game.coups_dealt + (game.result is None),
            stakes=tuple(account.stakes for account in game.accounts),
            max_bet=_max_bet(game),
            suggested_stakes=trimmed(last, _max_bet(game)),
            commission_owed=tuple(account.owed for account in game.accounts),
            last_nets=tuple(account.last_net for account in game.accounts),
            result=game.result,
            outcomes=game.outcomes,
            shoe_number=game.shoe_number,
            cards_left=len(game.shoe),
            shoe_size=game.decks * len(FRESH_DECK),
            burn_card=game.burnt[0] if game.burnt else None,
            is_last_coup=_is_last_coup(game),
            stacked=not game.burnt,
            unseen=dict(self._unseen),
        )

    def play(self, action: CoupAction, stakes: Stakes | None = None) -> CoupView:
        """Take an action and return the new view. Only `CoupAction.STAKE` has `stakes`."""
        game = before = self._game
        if not isinstance(action, CoupAction):
            raise IllegalActionError(f"{action!r} is not a CoupAction.")
        require_legal(action, _legal(game))
        if action is not CoupAction.STAKE and stakes is not None:
            raise IllegalActionError("Only CoupAction.STAKE has stakes.")

        match action:
            case CoupAction.STAKE:
                game = _move_on(_with_stakes(game, stakes))
            case CoupAction.LEAVE:
                game = replace(game, phase=Phase.FAREWELL)
            case CoupAction.KEEP_SEAT:
                game = replace(game, phase=Phase.BETTING)
            case CoupAction.GO_ON if game.phase is Phase.FAREWELL:
                game = _move_on(_after_leaving(game, [game.turn]))
            case CoupAction.GO_ON:
                game = _move_on(_cleared(game, self._rng))

        self._game = game
        if game.shoe_number != before.shoe_number:
            self._count_unseen()
        elif game.result:
            for card in game.result.cards:
                self._unseen[card] -= 1
        return self.view()

    def snapshot(self) -> CoupSnapshot:
        """A frozen copy of the game, to be handed to `restore` and not looked into."""
        return self._game

    @classmethod
    def restore(cls, snapshot: CoupSnapshot, rng: Randomness | None = None) -> "PuntoBanco":
        """The game as it was at the snapshot. `rng` shuffles the shoes still to come."""
        if not isinstance(snapshot, CoupSnapshot):
            raise TypeError(f"Give what PuntoBanco.snapshot() returned, not {snapshot!r:.50}.")
        game = cls.__new__(cls)
        cls._load(game, snapshot, rng)
        return game

    def __repr__(self) -> str:
        view = self.view()
        seats = ", ".join(f"{seat.name} {seat.chips:,}" for seat in view.seats)
        return f"<PuntoBanco coup {view.coup_number}, {view.phase.value}: {seats}>"

    def _load(self, start: CoupSnapshot, rng: Randomness | None) -> None:
        check(start)
        self._game, self._rng = start, or_system(rng)
        self._count_unseen()

    def _count_unseen(self) -> None:
        # Keyed in fresh-deck order, so that not even the order of the keys tells of the shoe.
        counted = Counter(self._game.shoe + self._game.burnt[1:])
        self._unseen = {card: counted[card] for card in FRESH_DECK}


def abandoned(game: CoupSnapshot) -> CoupSnapshot:
    """The game once everyone has left together. Stakes that were waiting are taken back."""
    return replace(_after_leaving(game, _seated(game)), phase=Phase.OVER, result=None)


def _legal(game: CoupSnapshot) -> frozenset[CoupAction]:
    if game.phase is Phase.BETTING:
        return frozenset({CoupAction.STAKE, CoupAction.LEAVE})
    if game.phase is Phase.FAREWELL and game.seats[game.turn].chips:
        return frozenset({CoupAction.GO_ON, CoupAction.KEEP_SEAT})
    return frozenset(() if game.phase is Phase.OVER else {CoupAction.GO_ON})


def _max_bet(game: CoupSnapshot) -> int:
    return game.terms.most_for(game.seats[game.turn].chips)


def _is_last_coup(game: CoupSnapshot) -> bool:
    on_the_table = game.result.cards if game.result else ()
    return len(game.shoe) + len(on_the_table) <= LAST_COUP_AT


def _seated(game: CoupSnapshot) -> list[int]:
    return [seat_index for seat_index, seat in enumerate(game.seats) if not seat.has_left]


def _with_stakes(game: CoupSnapshot, stakes: Stakes | None) -> CoupSnapshot:
    if not isinstance(stakes, Stakes):
        raise IllegalActionError(
            "Give some Stakes, such as Stakes(banker=100), or Stakes() to pass."
        )
    offered = [bet.name for bet in game.rules.bets_on(game.terms)]
    if name := next((name for name in stakes.by_side if name not in offered), None):
        raise IllegalActionError(f"{name.value} is not offered here. {where_to_stake(name)}")
    if stakes.total > (most := _max_bet(game)):
        raise IllegalActionError(f"The stakes come to {stakes.total:,}; the most is {most:,}.")
    if game.terms.minimum and stakes.total < (least := game.terms.least_for(most)):
        raise IllegalActionError(f"The stakes come to {stakes.total:,}; the least is {least:,}.")
    accounts = list(game.accounts)
    accounts[game.turn] = replace(accounts[game.turn], stakes=stakes)
    return replace(game, accounts=tuple(accounts))


def _after_leaving(
    game: CoupSnapshot, seat_indexes: Sequence[int], *, knocked_out: bool = False
) -> CoupSnapshot:
    """The game once these seats have left. Any commission that they owe is forgiven."""
    seats, accounts = list(game.seats), list(game.accounts)
    for seat_index in seat_indexes:
        seats[seat_index] = replace(seats[seat_index], has_left=True, knocked_out=knocked_out)
        accounts[seat_index] = Account()
    return replace(game, seats=tuple(seats), accounts=tuple(accounts))


def _cleared(game: CoupSnapshot, rng: Randomness) -> CoupSnapshot:
    """The table after a result: ready for the next coup, or empty after a match's last."""
    if game.coups_dealt == game.terms.hands:
        game = _after_leaving(game, _seated(game))
    elif _is_last_coup(game):
        game = with_new_shoe(game, rng)
    game = _after_leaving(game, going_out(game.seats, game.terms), knocked_out=True)
    accounts = tuple(replace(account, stakes=None) for account in game.accounts)
    return replace(game, accounts=accounts, result=None)


def _move_on(game: CoupSnapshot) -> CoupSnapshot:
    """Advance to what is due: the end, a broke punter's farewell, the next answer, or the deal."""
    seated = _seated(game)
    if not (people := [seat_index for seat_index in seated if not game.terms.is_rival(seat_index)]):
        return replace(game, phase=Phase.OVER)
    if broke := [seat_index for seat_index in seated if not game.seats[seat_index].chips]:
        return replace(game, phase=Phase.FAREWELL, turn=broke[0])
    if is_won_already(game.seats, game.terms):
        return replace(game, phase=Phase.OVER)
    if to_answer := [index for index in seated if game.accounts[index].stakes is None]:
        return replace(game, phase=Phase.BETTING, turn=to_answer[0])
    return _after_the_deal(replace(game, phase=Phase.RESULT, turn=people[0]))


def _after_the_deal(game: CoupSnapshot) -> CoupSnapshot:
    player, banker = deal(iter(game.shoe))
    outcome = Outcome.of(player, banker)
    settled = (_settle_seat(game, seat_index, outcome) for seat_index in range(len(game.seats)))
    seats, accounts, settlements = zip(*settled, strict=True)
    coup = Coup(
        number=game.coups_dealt + 1,
        shoe_number=game.shoe_number,
        player_cards=player,
        banker_cards=banker,
        winner=outcome.winner,
        settlements=tuple(filter(None, settlements)),
    )
    shoe, outcomes = game.shoe[len(player + banker) :], (*game.outcomes, coup.winner)
    return replace(game, seats=seats, accounts=accounts, result=coup, shoe=shoe, outcomes=outcomes)


def _settle_seat(
    game: CoupSnapshot, seat_index: int, outcome: Outcome
) -> tuple[Seat, Account, Settlement | None]:
    seat, account = game.seats[seat_index], game.accounts[seat_index]
    if (stakes := account.stakes) is None:  # they have left
        return seat, account, None
    payouts, owed = pay(game.rules, stakes, outcome, account.owed)
    net = sum(payout.net for payout in payouts)
    account = Account(stakes=stakes, last_stakes=stakes, last_net=net, owed=owed)
    if not payouts:
        return replace(seat, passes=seat.passes + 1), account, None
    seat = replace(
        seat,
        chips=seat.chips + net,
        hands=seat.hands + 1,
        wins=seat.wins + (net > 0),
        pushes=seat.pushes + (net == 0),
        last_bet=stakes.total,
    )
    return (
        seat,
        account,
        Settlement(seat=seat_index, name=seat.name, payouts=payouts, chips=seat.chips),
    )
