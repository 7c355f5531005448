"""What a punter has typed or clicked towards a bet. Each key makes a new slip from the last.

A slip is one line of text. The table shows what that line means, and Enter hands in the same.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar

from baccarat_tui.engine import CoupView, Side, Stakes, View
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.bets import Bet
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import PASS, stakes_on
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.text.parsing import LONGEST_LINE, BadInputError, parse_bet, parse_word
from baccarat_tui.text.stakes import bets_named, names_by_word, parse_stakes
from baccarat_tui.text.wording.coup_rules import name_of

Answer = TypeVar("Answer")
_ROOM_IN_THE_FIELD = 22
_HANDS = Side.PLAYER, Side.BANKER


@dataclass(frozen=True, kw_only=True)
class Slip(ABC, Generic[Answer]):
    least: int
    most: int
    limit: int | None
    usual: str
    """The line that is filled in at first, and that More brings back to an empty slip."""
    text: str = ""
    cursor: int | None = None
    """Where typing goes; `None` for text that was filled in, which the next key replaces."""
    is_all_in: bool = False
    """Whether the last key was `a`, which may also be the start of a word."""
    is_a_suggestion: bool = False
    """Whether it still holds the amount that a punter is given at first, and never chose."""
    has_lost_a_key: bool = False
    """Whether Alt came with a key. That may really have been Esc, and then part of the bet."""
    began_early: bool = False
    """Whether it was begun at a result, so that even `?` belongs to it."""
    refusal: str = ""
    is_ready: bool = True
    """False until a punter who follows a friend has shown that they are there."""

    @abstractmethod
    def _parsed(self) -> Answer:
        """What the text means, or a `BadInputError` that says why it means nothing."""

    @property
    @abstractmethod
    def amount(self) -> int:
        """The amount that the arrows and the chips change."""

    @abstractmethod
    def with_amount(self, amount: int) -> Self:
        """The slip with this amount, limited to what is allowed."""

    def answer(self) -> Answer:
        """What Enter hands in, or a `BadInputError` that says why there is nothing."""
        if self.has_lost_a_key:
            raise BadInputError("A key came with Alt or Esc, and was lost.", "Type the bet again.")
        return self._parsed()

    @cached_property
    def draft(self) -> Answer | None:
        with suppress(BadInputError):
            return self._parsed()
        return None

    @property
    def is_typed(self) -> bool:
        return self.cursor is not None and bool(self.text)

    def claims(self, character: str) -> bool:
        """Whether this character belongs to the bet, even if it is also one of the table's keys."""
        if character == "?":
            return self.is_typed and self.began_early
        return self.is_typed or (self.is_all_in and character.lower() == "l")

    def edited(self, typed: str, start: int, end: int) -> Self:
        """The slip with `text[start:end]` replaced by what was typed or pasted."""
        if not self.is_typed and (start, end) == (0, len(self.text)):
            if typed.isspace():
                return self.readied()
            typed = self._prefix_for_first_key(typed) + typed
        text = self.text[:start] + typed + self.text[end:]
        if len(text) > 2 * LONGEST_LINE:  # it is refused as too long already
            return self
        return replace(self._filled(text), cursor=start + len(typed))

    def begun_early(self, text: str) -> Self:
        return replace(self.cleared().edited(text, 0, 0), began_early=True)

    def stepped(self, direction: int) -> Self:
        if not self.text:
            return self._filled(self.usual) if direction > 0 else self
        if self.draft is None:
            return self
        return self.with_amount(next_round_figure(self.amount, direction))

    def with_a_chip(self, chip: int) -> Self:
        return self.with_amount(chip if self.is_a_suggestion else self.amount + chip)

    def all_in(self) -> Self:
        return replace(self.with_amount(self.most), is_all_in=True)

    def cleared(self) -> Self:
        return replace(self._filled(""), has_lost_a_key=False, began_early=False)

    def missing_a_key(self) -> Self:
        return replace(self, has_lost_a_key=True)

    def refused(self, why: str) -> Self:
        return replace(
            self.cleared() if self.has_lost_a_key else self._filled(self.text), refusal=why
        )

    def handed_back(self) -> Self:
        """The slip once it has been tried: it shows the same text, and typing replaces that."""
        return self._filled(self.text)

    def readied(self) -> Self:
        return replace(self, is_ready=True)

    def _filled(self, text: str) -> Self:
        return replace(
            self,
            text=text,
            cursor=None,
            is_all_in=False,
            is_a_suggestion=False,
            refusal="",
            is_ready=True,
        )

    def _prefix_for_first_key(self, typed: str) -> str:
        return "a" if self.is_all_in and typed.isalpha() else ""


@dataclass(frozen=True, kw_only=True)
class BetSlip(Slip[int]):
    """The bet on a hand of Macao."""

    @classmethod
    def of(cls, view: View) -> Self:
        usual = f"{view.suggested_bet:,}"
        return cls(
            least=view.min_bet,
            most=view.max_bet,
            limit=view.terms.limit,
            usual=usual,
            text=usual,
            is_a_suggestion=not turns_taken(view.punter),
        )

    def _parsed(self) -> int:
        return parse_bet(self.text, self.most, self.limit, self.least)

    @property
    def amount(self) -> int:
        return self.draft or 0

    def with_amount(self, amount: int) -> Self:
        return self._filled(f"{min(max(amount, self.least), self.most):,}")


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
        usual = _written(stakes.by_side, bets) or "pass"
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
            self._filled(_written(amounts, self.bets)),
            usual_side=side,
            usual_amount=stakes.player + stakes.banker,
            was_clicked=was_clicked,
        )

    def _filled(self, text: str) -> Self:
        return replace(super()._filled(text), was_clicked=False)

    def _prefix_for_first_key(self, typed: str) -> str:
        if self.was_clicked and typed.isdigit():
            others = _written(self._other_stakes(), self.bets)
            return f"{others}, {_word_for(self.side, self.bets)} ".removeprefix(", ")
        return super()._prefix_for_first_key(typed)


def empty_slip(situation: Situation) -> BetSlip | StakeSlip:
    """A slip for a bet that is only tried."""
    least, most, limit = situation.amounts[0], situation.amounts[-1], situation.terms.limit
    if not situation.rules.game.shares_each_deal:
        return BetSlip(least=least, most=most, limit=limit, usual=f"{least:,}")
    return StakeSlip(
        least=situation.least,
        most=most,
        limit=limit,
        usual=_written({Side.BANKER: least}, PUNTO_BANCO.main_bets),
        usual_side=Side.BANKER,
        usual_amount=0,
    )


def _written(amounts: Mapping[BetName, int], bets: Sequence[Bet]) -> str:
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


def next_round_figure(amount: int, direction: int) -> int:
    """The round figure above or below: 9, 10, 20, … 90, 100, 200."""
    below = amount if direction > 0 else max(amount - 1, 0)
    unit: int = 10 ** (len(str(below)) - 1)
    return (below // unit + (direction > 0)) * unit
