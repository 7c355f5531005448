"""One run of a shuffle, from a fresh deck and for as many rounds as anyone asks about."""

from collections.abc import Iterator

from baccarat_tui.deck36.cards import FRESH, SIZE
from baccarat_tui.deck36.methods import Method, draw_luck, steps_of
from baccarat_tui.deck36.steps import Cards, Step, deck_at_end
from baccarat_tui.engine.randomness import Randomness


class Run:
    """Draws each round's luck when first asked, and keeps it and the deck. Rounds count from 1."""

    def __init__(self, method: Method, rng: Randomness) -> None:
        self.method, self._rng = method, rng
        self.start_again()

    def start_again(self) -> None:
        self.chosen: set[int] = set()
        """The rounds whose cuts somebody chose."""
        self._luck: list[bytes] = []
        self._decks = [FRESH]

    def luck(self, round_: int) -> bytes:
        while len(self._luck) < round_:
            self._luck.append(draw_luck(self.method, SIZE, self._rng))
        return self._luck[round_ - 1]

    def steps(self, round_: int) -> Iterator[Step]:
        return steps_of(self.method, self.deck_after(round_ - 1), self.luck(round_))

    def deck_after(self, rounds: int) -> Cards:
        while len(self._decks) <= rounds:
            self._decks.append(deck_at_end(self.steps(len(self._decks))))
        return self._decks[rounds]

    def choose_cut(self, round_: int, cut: int) -> None:
        self.luck(round_)
        self._luck[round_ - 1] = bytes([cut])
        self.chosen.add(round_)
        del self._decks[round_:]

    def chosen_cuts(self, rounds: int) -> int:
        """How many of the first so many cuts were chosen by hand."""
        return sum(round_ <= rounds for round_ in self.chosen)
