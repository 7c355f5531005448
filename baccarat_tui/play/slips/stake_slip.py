"""The slip of Punto Banco, which holds an amount for each bet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from baccarat_tui.engine import CoupView, Side, Stakes
from baccarat_tui.engine.punto_banco.bets import Bet
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import PASS, stakes_on
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.play.slips.slip import Slip
from baccarat_tui.text.parsing import BadInputError, parse_word
from baccarat_tui.text.stakes import bets_named, names_by_word, parse_stakes
from baccarat_tui.text.wording.coup_rules import name_of

_ROOM_IN_THE_FIELD = 22
_HANDS = Side.PLAYER, Side.BANKER


@dataclass(frozen=True, kw_only=True)
class StakeSlip(Slip[Stakes]):
    """The stakes on a coup. It reads what plain mode reads, and also a side or an amount alone."""

    bets: tuple[Bet, ...] = PUNTO_BANCO.main_bets
    """Those that may be made."""
    usual_side: BetName
    """Where an amount alone goes."""
    usual_amount: int
    """What a side alone gets."""
    was_clicked: bool = False
    """Whether a spot has just been clicked, so that digits are for that spot alone."""

    @classmethod
    def of(cls, view: CoupView, last_side: BetName = Side.BANKER) -> Self:
        """Fill in the suggested stakes. `last_side` counts only after a pass."""
        stakes = view.suggested_stakes
        bets = view.rules.bets_on(view.terms)
        usual = as_typed(stakes.by_side, bets) or "pass"
        return cls(
            bets=bets,
            least=view.min_bet,
            most=view.max_bet,
            limit=view.terms.limit,
            usual=usual,
            text=usual,
            usual_side=next(iter(stakes.by_side), last_side),
            usual_amount=stakes.player + stakes.banker,
            is_a_suggestion=not turns_taken(view.punter),
        )

    def _parsed(self) -> Stakes:
        line = parse_word(self.text)
        if not line:
            raise BadInputError(
                "No stake is filled in.", "Type one." if self.least else "Type one, or 0 to pass."
            )
        if self._awaits_a_stake_on_tie:
            raise BadInputError("Tie has no amount.", "Type it after the t, as in t10.")
        if (hand := names_by_word(self.bets).get(line)) in _HANDS and self.usual_amount:
            return Stakes.on(hand, max(self.usual_amount, self.least))
        return parse_stakes(
            self.text, self.most, self.limit, self.usual_side, self.least, self.bets
        )

    @property
    def side(self) -> BetName:
        """The side whose stake the arrows and the chips change."""
        if self.draft is None:
            return [self.usual_side, *bets_named(self.text, self.bets)][-1]
        staked = self.draft.by_side
        if self.was_clicked or self.usual_side in staked:
            return self.usual_side
        return next(iter(staked), self.usual_side)

    @property
    def amount(self) -> int:
        return (self.draft or PASS).by_side.get(self.side, 0)

    def with_amount(self, amount: int) -> Self:
        others = self._other_stakes()
        elsewhere = sum(others.values())
        amounts = others | {
            self.side: min(max(amount, self.least - elsewhere), self.most - elsewhere)
        }
        return self._with_amounts(amounts, self.side, was_clicked=self.was_clicked)

    def clicked(self, side: BetName) -> Self:
        """Move the main stake to Player or Banker, or add a stake on any other bet."""
        stakes = self.draft or PASS
        if side not in _HANDS:
            kept = {} if self.is_a_suggestion and not self.least else stakes.by_side
        else:
            kept = {each: amount for each, amount in stakes.by_side.items() if each not in _HANDS}
            kept[side] = stakes.player + stakes.banker
        amounts = {side: 0} | {each: amount for each, amount in kept.items() if amount}
        moved = self._with_amounts(amounts, side, was_clicked=True)
        return replace(moved, is_a_suggestion=self.is_a_suggestion and side in _HANDS)

    def refused(self, why: str) -> Self:
        """Show a refusal. An amount that is typed next goes on the side that was first named."""
        if self._awaits_a_stake_on_tie and not self.has_lost_a_key:
            return replace(self, refusal=why)
        named = next(iter(bets_named(self.text, self.bets)), self.usual_side)
        return replace(super().refused(why), usual_side=named)

    def passed(self) -> Self:
        return replace(self.cleared(), text="pass")

    @property
    def _awaits_a_stake_on_tie(self) -> bool:
        """Whether the text ends in `t`: `5t` may be five on Tie, or on its way to `5t10`."""
        return re.search(r"(?<![a-z])t\s*$", self.text.lower()) is not None

    def _other_stakes(self) -> dict[BetName, int]:
        staked = (self.draft or PASS).by_side
        return {side: amount for side, amount in staked.items() if side != self.side}

    def _with_amounts(
        self, amounts: dict[BetName, int], side: BetName, *, was_clicked: bool
    ) -> Self:
        stakes = stakes_on(amounts)
        return replace(
            self._filled(as_typed(amounts, self.bets)),
            usual_side=side,
            usual_amount=stakes.player + stakes.banker,
            was_clicked=was_clicked,
        )

    def _filled(self, text: str) -> Self:
        return replace(super()._filled(text), was_clicked=False)

    def _prefix_for_first_key(self, typed: str) -> str:
        if self.was_clicked and typed.isdigit():
            others = as_typed(self._other_stakes(), self.bets)
            return f"{others}, {_word_for(self.side, self.bets)} ".removeprefix(", ")
        return super()._prefix_for_first_key(typed)


def as_typed(amounts: Mapping[BetName, int], bets: Sequence[Bet]) -> str:
    """The stakes as they could be typed, and in short if the field would lose their start."""
    staked = [bet for bet in bets if bet.name in amounts]
    in_full = ", ".join(f"{_word_for(bet.name, bets)} {amounts[bet.name]:,}" for bet in staked)
    in_short = " ".join(f"{bet.words[0]}{amounts[bet.name]}" for bet in staked)
    return in_full if len(in_full) <= _ROOM_IN_THE_FIELD else in_short


def _word_for(name: BetName, bets: Sequence[Bet]) -> str:
    """A side in full, and a side bet in short, which leaves no doubt where its amount begins."""
    return (
        name_of(name)
        if isinstance(name, Side)
        else next(b.words[0] for b in bets if b.name == name)
    )
