"""The seven principles of a last coup, and whether a position needs each."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property

from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.stakes_needed import chips_after, chips_to_match, stakes_to_reach
from baccarat_tui.engine.punto_banco.outcome import ORDINARY
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.punto_banco.sides import BetName, Side
from baccarat_tui.engine.punto_banco.stakes import PASS, Stakes

_HANDS = Side.PLAYER, Side.BANKER


class Principle(Enum):
    """Easiest first."""

    FOLLOW = "follow"
    OPPOSE = "oppose"
    COMMISSION = "commission"
    COVER = "cover"
    CHOOSE = "choose"
    LONG_SHOT = "long-shot"
    BOTH = "both"


def principles_needed(situation: Situation, at_least: Principle) -> list[Principle]:
    """If no right answer ignores this principle: it, and each harder one of which that is so."""
    race, (first, *harder) = _Race(situation), [*Principle][[*Principle].index(at_least) :]
    if not _TESTS[first](race):
        return []
    return [first, *(each for each in harder if _TESTS[each](race))]


def principle_missed(situation: Situation, mistake: Wager) -> Principle | None:
    """The hardest principle that a mistake is a case of, if it was made at such a last coup."""
    if not (situation.rules == PUNTO_BANCO and situation.is_the_last_bet and situation.others):
        return None
    assert isinstance(mistake, Stakes)
    race = _Race(situation)
    would_do_on_player = mistake.total == mistake.banker >= race.gap[Side.BANKER]
    if _commission(race) and would_do_on_player and not race.reaches(mistake, Side.BANKER):
        return Principle.COMMISSION
    others = (each for each in reversed(Principle) if each is not Principle.COMMISSION)
    needed = (each for each in others if _TESTS[each](race))
    return next(needed, Principle.FOLLOW if _is_safe_with_the_chaser(race) else None)


class _Race:
    """The chips that the punter must make up after each side's win, and the stakes that do it."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.chips = situation, situation.punter.chips
        self.gap = {
            side: max(chips_to_match(situation, ORDINARY[side]), 1) - self.chips for side in Side
        }
        self.richest = max(situation.others, key=lambda index: situation.seats[index].chips)
        self.lead = self.chips - situation.seats[self.richest].chips

    def stakes_for(self, *sides: Side) -> Stakes | None:
        """Stakes that win or share the match whichever of these sides wins, if any do."""
        targets = {ORDINARY[side]: self.chips + self.gap[side] for side in sides}
        return stakes_to_reach(self.situation, targets)

    def reaches(self, stakes: Stakes, *sides: Side) -> bool:
        situation = self.situation
        return all(
            chips_after(situation, situation.turn, stakes, ORDINARY[side]) - self.chips
            >= self.gap[side]
            for side in sides
        )

    def sides_of(self, index: int) -> set[BetName]:
        return {*(self.situation.stakes[index] or PASS).by_side}

    @cached_property
    def safe(self) -> Stakes | None:
        """Stakes with which the punter cannot be caught."""
        return self.stakes_for(*Side) if self.lead > 0 else None

    @cached_property
    def hands(self) -> list[Side]:
        """The hands whose win could be enough."""
        return [hand for hand in _HANDS if self.stakes_for(hand)]

    @cached_property
    def can_cover(self) -> bool:
        return any(self.stakes_for(hand, Side.TIE) for hand in self.hands)

    @cached_property
    def only_hand(self) -> Side | None:
        """For a punter who trails: the one hand that can win for them, if no tie can too."""
        return (
            self.hands[0] if self.lead < 0 and len(self.hands) == 1 and not self.can_cover else None
        )


def _is_safe_with_the_chaser(race: _Race) -> bool:
    sides = race.sides_of(race.richest)
    if not race.safe or len(sides) != 1:
        return False
    return {*race.safe.by_side} == sides and race.gap[Side(sides.pop())] > 0


def _follow(race: _Race) -> bool:
    """Neither the minimum nor the limit may be right, or the puzzle would need no sum."""
    amounts, sides = race.situation.amounts, race.sides_of(race.richest)
    extremes = (Stakes.on(side, each) for side in sides for each in (amounts[0], amounts[-1]))
    return _is_safe_with_the_chaser(race) and not any(race.reaches(e, *Side) for e in extremes)


def _oppose(race: _Race) -> bool:
    theirs = race.sides_of(race.richest)
    return race.only_hand is not None and theirs == {*_HANDS} - {race.only_hand}


def _commission(race: _Race) -> bool:
    gap = race.gap[Side.BANKER]
    is_on_banker = race.only_hand is Side.BANKER or (
        race.safe and race.safe.total == race.safe.banker
    )
    return (
        bool(is_on_banker)
        and gap in race.situation.amounts
        and not race.reaches(Stakes(banker=gap), Side.BANKER)
    )


def _cover(race: _Race) -> bool:
    needs_a_main_stake = all(race.gap[hand] > 0 for hand in _HANDS)
    return race.lead < 0 and race.can_cover and needs_a_main_stake


def _choose(race: _Race) -> bool:
    """Both of two others must matter: each is the one to beat after one of the hands."""
    if race.only_hand is None:
        return False
    situation, sides = race.situation, [race.sides_of(index) for index in race.situation.others]
    tops = {
        max(
            situation.others,
            key=lambda at: chips_after(situation, at, situation.stakes[at] or PASS, ORDINARY[hand]),
        )
        for hand in _HANDS
    }
    return len(tops) == len(_HANDS) and all({hand} in sides for hand in _HANDS)


def _long_shot(race: _Race) -> bool:
    return race.lead < 0 and not race.hands and race.stakes_for(Side.TIE) is not None


def _both(race: _Race) -> bool:
    return race.safe is not None and race.safe.player > 0 and race.safe.banker > 0


_TESTS: dict[Principle, Callable[[_Race], bool]] = {
    Principle.FOLLOW: _follow,
    Principle.OPPOSE: _oppose,
    Principle.COMMISSION: _commission,
    Principle.COVER: _cover,
    Principle.CHOOSE: _choose,
    Principle.LONG_SHOT: _long_shot,
    Principle.BOTH: _both,
}
