"""Punto Banco through real shoes, with their burns and last coups, thousands at a time."""

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.betting.patterns import Pattern
from baccarat_tui.engine.cards import FRESH_DECK, POINTS, decks_without
from baccarat_tui.engine.punto_banco.rules import LAST_COUP_AT, CoupRules, cards_burnt
from baccarat_tui.odds.dealer import MOST_CARDS_IN_PLAY, MOST_TABLES, Outcomes
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.outcomes import CARDS_USED, OUTCOME, SCORES, ending_by_outcome
from baccarat_tui.odds.punto_banco.picker import SidePicker

Shoes = NDArray[np.uint8]
"""A row of points for each shoe, in dealing order."""

_MOST_SHOES = 2048
_CARDS_AT_A_TIME = 50_000
"""Few enough that the work stays in the processor's cache."""
_POINT_BITS = np.uint32(0b1111)
_BURNT = np.array([n for _, n in sorted({(c.points, cards_burnt(c)) for c in FRESH_DECK})])
# By each hand's sum, which saves taking its last digit at every coup.
_OUTCOME, _CARDS_USED = (table[SCORES][:, SCORES].ravel() for table in (OUTCOME, CARDS_USED))


class CoupDealer:
    """Deals coups as one stream, shoe after shoe, since nobody chooses a card."""

    def __init__(self, picker: SidePicker, decks: int, seed: int | None) -> None:
        self.tables, self.pays, self._picker = MOST_TABLES, picker.pays, picker
        self._decks, self._rng = decks, np.random.default_rng(seed)
        self._shoes_at_a_time = min(_MOST_SHOES, MOST_CARDS_IN_PLAY // (decks * len(FRESH_DECK)))
        self._to_come: Outcomes = np.empty(0, np.int8)

    def deal(self, hands: int, tables: int) -> Outcomes:
        """Deal so many coups to each table, which takes up the stream where the last left it."""
        parts, wanted = [self._to_come], hands * tables
        while sum(map(len, parts)) < wanted:
            shoes = shuffled(self._shoes_at_a_time, self._decks, self._rng)
            endings, dealt = endings_of(shoes, self._picker.rules)
            parts.append(self._picker.outcomes(endings).T[dealt.T])
        stream = np.concatenate(parts)
        self._to_come = stream[wanted:].copy()
        return stream[:wanted].reshape(tables, hands).T


def shuffled(count: int, decks: int, rng: np.random.Generator) -> Shoes:
    """Shuffle many shoes by sorting random keys, each with a card's points in its lowest bits.

    A shoe in which two keys are equal is thrown away, so every order is exactly as likely.
    """
    points = np.array([card.points for card in FRESH_DECK] * decks, np.uint32)
    shoes, done = np.empty((count, len(points)), np.uint8), 0
    while done < count:
        batch = min(_CARDS_AT_A_TIME // len(points), count - done)
        random = rng.bit_generator.random_raw(batch * len(points) // 2)
        keys = np.asarray(random).view(np.uint32).reshape(batch, -1)
        keys &= ~_POINT_BITS
        keys |= points
        keys.sort()
        fair = (keys[:, 1:] ^ keys[:, :-1]).min(axis=1) > _POINT_BITS
        kept = (keys & _POINT_BITS).astype(np.uint8)[fair]
        shoes[done : done + len(kept)] = kept
        done += len(kept)
    return shoes


def endings_of(shoes: Shoes, rules: CoupRules) -> tuple[Outcomes, NDArray[np.bool_]]:
    """Play out shoes: the endings, by coup and shoe, and which of those coups were dealt."""
    (count, size), ending_at = shoes.shape, ending_by_outcome(rules)[_OUTCOME]
    starting_at = _coups_at_every_position(shoes.ravel())
    starts = np.arange(count) * size
    top, last_coup_from = starts + 1 + _BURNT[shoes[:, 0]], starts + size - LAST_COUP_AT
    endings, dealt, playing = [], [], np.ones(count, np.bool_)
    while playing.any():
        coup = starting_at.take(top).astype(np.intp)
        endings.append(ending_at.take(coup))
        dealt.append(playing)
        playing = top < last_coup_from
        top += _CARDS_USED.take(coup) * playing
    return np.array(endings), np.array(dealt)


def _coups_at_every_position(cards: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Each position's index in `_OUTCOME`, were a coup to start there. Doing all is quickest."""
    coups = np.empty(len(cards) - 5, np.uint16)
    for start in range(0, len(coups), _CARDS_AT_A_TIME):
        part = coups[start : start + _CARDS_AT_A_TIME]
        p1, b1, p2, b2, fifth, sixth = (cards[start + n :][: len(part)] for n in range(6))
        part[:] = p1 + p2
        part *= len(SCORES)
        part += b1 + b2
        part *= len(POINTS) ** 2
        part += fifth * len(POINTS) + sixth
    return coups


def dealer_for(strategy: Pattern, rules: CoupRules, decks: int, seed: int | None) -> CoupDealer:
    return CoupDealer(SidePicker(strategy, rules), decks, seed)


def exact_worth(strategy: Pattern, rules: CoupRules, decks: int) -> list[float]:
    odds = bet_odds(rules, decks_without(decks, ()))
    return [odds[side].value for side in SidePicker(strategy, rules).sides]
