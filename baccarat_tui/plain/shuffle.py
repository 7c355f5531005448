"""The shuffle lab, printed."""

import json
from collections.abc import Sequence

from baccarat_tui.deck36 import display_deck
from baccarat_tui.deck36.listing import lines_of
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.mixing import Measure, mixing
from baccarat_tui.deck36.steps import Stage
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import RANDOM_CUTS, summary, verdict
from baccarat_tui.text.wording.numbers import count


def print_steps(walk: Walkthrough) -> None:
    print(lab.step(walk))
    display_deck(walk.deck_after(0))
    print(f"\n{lab.ONE_ROUND[walk.method]} In Python:", *lines_of(walk.method), sep="\n  ")
    while not walk.at_end:
        print(f"\nRound {walk.round + 1:,} of {walk.rounds:,}.", end=" ")
        round_ = walk.round + 1
        while walk.rounds_done < round_:
            walk.next_stage()
            _print_stage(walk)
    if walk.rounds:
        print(f"\n{verdict(mixing(walk.method), walk.rounds, walk.run.chosen_cuts(walk.rounds))}")
    print(f"\n{summary(mixing(walk.method), walk.rounds)}")
    if walk.run.chosen_cuts(walk.rounds):
        print(f"Those figures are {RANDOM_CUTS}.")
    print(f"\nThe deck after {count(walk.rounds, 'round')}:")
    display_deck(walk.deck_after(walk.rounds))


def print_json(walk: Walkthrough) -> None:
    figures = mixing(walk.method)

    def after(rounds: int) -> dict[str, object]:
        distances = {f"{each.value}_distance": figures.distance(each, rounds) for each in Measure}
        return {"deck": walk.deck_after(rounds), **distances}

    rounds = [after(n) for n in range(1, walk.rounds + 1)]
    print(json.dumps({"cuts": walk.cuts, **after(walk.rounds), "rounds": rounds}))


def _print_stage(walk: Walkthrough) -> None:
    """Print one stage of a round. One that goes card by card is told in one line."""
    step, luck = walk.step, walk.run.luck(walk.round)
    match step.stage:
        case Stage.CHOOSE:
            print(lab.step(walk))
        case Stage.INTERLEAVE:
            print("The piles interleave: top goes to the even places, and bottom to the odd.")
            _print_pile("deck", step.woven)
        case Stage.DROP:
            drops = " ".join(lab.PILES[pile] for pile in luck)
            print(f"Cards drop from these piles in turn: {drops}.")
            _print_pile("deck", step.woven)
        case Stage.EXCHANGE:
            swaps = ", ".join(map("{} with {}".format, luck[::2], luck[1::2]))
            order = "last" if walk.method is Method.FISHER_YATES else "first"
            print(f"From the {order} place, the cards swap: {swaps}.")
            _print_pile("deck", step.piles[0])
        case _:
            print(lab.step(walk))
            names = lab.PILES[::-1] if step.stage is Stage.SWAP else lab.PILES
            for name, pile in zip(names, step.piles, strict=True):
                _print_pile(name, pile)


def _print_pile(name: str, cards: Sequence[int]) -> None:
    print(f"  {name + ':':7}", *cards)
