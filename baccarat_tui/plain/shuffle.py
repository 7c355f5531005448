"""The shuffle lab, printed."""

import json
from collections.abc import Sequence

from baccarat_tui.deck36 import display_deck
from baccarat_tui.deck36.mixing import mixing
from baccarat_tui.deck36.shuffle import Stage
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.numbers import count


def print_steps(walk: Walkthrough) -> None:
    print(lab.step(walk))
    display_deck(walk.deck_after(0))
    while not walk.at_end:
        walk.next_stage()
        step = walk.step
        if step.stage is Stage.CHOOSE:
            print(f"\nRound {walk.round:,} of {walk.rounds:,}. {lab.step(walk)}")
        elif step.stage is Stage.INTERLEAVE:
            print("The halves interleave: the first on the even places, the second on the odd.")
            _print_pile(step.woven)
        else:
            print(lab.step(walk))
            for pile in step.piles:
                _print_pile(pile)
    print(f"\nThe deck after {count(walk.rounds, 'round')}:")
    display_deck(walk.deck_after(walk.rounds))


def print_json(walk: Walkthrough) -> None:
    shuffle = {
        "cuts": walk.cuts,
        "deck": walk.deck_after(walk.rounds),
        "card_distance": mixing().card_distance(walk.rounds),
        "pair_distance": mixing().pair_distance(walk.rounds),
    }
    print(json.dumps(shuffle))


def _print_pile(cards: Sequence[int]) -> None:
    print("  " + " ".join(map(str, cards)))
