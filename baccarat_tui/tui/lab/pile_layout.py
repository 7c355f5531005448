"""Where the lab's cards lie at each step."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset

from baccarat_tui.deck36.cards import FRESH, SIZE
from baccarat_tui.deck36.shuffle import HALF
from baccarat_tui.deck36.steps import Stage, Step
from baccarat_tui.tui.drawing.glyph_cards import CardSize

_MOST_ROWS, _MOST_TITLES = 4, 3
_WEAVING = (Stage.SPLIT, Stage.INTERLEAVE, Stage.TOSS, Stage.DROP)


class Slot(NamedTuple):
    """Where one card of a pile lies. Its position is written on the row above `corner`."""

    corner: Offset
    position: int
    card: int | None
    is_first_pile: bool


class Layout(NamedTuple):
    size: CardSize
    titles: list[tuple[Offset, str]]
    slots: list[Slot]
    foot: Offset
    """Where a note may go, under the last pile."""


class _LaidPile(NamedTuple):
    title: str
    first_position: int
    cards: Sequence[int | None]


def card_size(width: int, height: int) -> CardSize:
    across = min((width - 4) // HALF, 10) - 1
    down = max((height - _MOST_TITLES) // _MOST_ROWS - 1, 2)
    return CardSize(across, min(down, (across + 1) * 2 // 3 + 1))


def lay_out(step: Step, width: int, height: int, *, is_the_last: bool = False) -> Layout:
    """Place the step's piles. At the last step they are the deck before and after."""
    size = card_size(width, height)
    pitch, spare = size.width + 1, height - _MOST_TITLES - _MOST_ROWS * (size.height + 1)
    gap = min(spare // 4, 2)
    left, y = (width - HALF * pitch + 1) // 2, (spare - 2 * gap) // 2
    # With no new deck beneath there are fewer rows of cards, and so there is room between them.
    airy = step.stage not in _WEAVING and not is_the_last
    y, drop = y + airy, size.height + 1 + airy

    titles, slots = [], []
    for number, pile in enumerate(_before_and_after(step) if is_the_last else _piles(step)):
        titles.append((Offset(left, y), pile.title))
        for index, card in enumerate(pile.cards):
            row, column = divmod(index, HALF)
            corner = Offset(left + column * pitch, y + 2 + row * drop)
            slots.append(Slot(corner, pile.first_position + index, card, number == 0))
        y += 1 + -(-len(pile.cards) // HALF) * drop + gap + is_the_last
    return Layout(size, titles, slots, Offset(left, y + 1))


def _before_and_after(step: Step) -> list[_LaidPile]:
    after = step.woven or sum(step.piles, ())
    return [_LaidPile("before the shuffle", 0, FRESH), _LaidPile("after it", 0, after)]


def _piles(step: Step) -> list[_LaidPile]:
    stage, piles, woven, _ = step
    if len(piles) == 1:
        return [_LaidPile("deck", 0, piles[0])]
    first, second = piles
    if stage is Stage.PART:
        return [
            _LaidPile("top: the cards before the cut", 0, first),
            _LaidPile("bottom: the cards from the cut on", 0, second),
        ]
    if stage is Stage.SWAP:
        return [
            _LaidPile("bottom, now at the front of the deck", 0, first),
            _LaidPile("top, now behind it", len(first), second),
        ]

    rest = [None if card in woven else card for card in first + second]
    new_deck = _LaidPile("deck, in its new order", 0, [*woven, *[None] * (SIZE - len(woven))])
    if stage in (Stage.TOSS, Stage.DROP):
        # Either pile may be longer than a row, so they stay where they lay in the deck.
        title = f"top: the first {len(first)} ┃ bottom: the other {len(second)}"
        return [_LaidPile(title, 0, rest), new_deck]
    return [
        _LaidPile("top: the first half, for the even places", 0, rest[:HALF]),
        _LaidPile("bottom: the second half, for the odd places", 0, rest[HALF:]),
        new_deck,
    ]
