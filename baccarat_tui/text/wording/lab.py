"""What is said in the shuffle lab."""

from baccarat_tui.deck36 import card_value
from baccarat_tui.deck36.cards import FRESH, PER_SUIT, SIZE, card_name
from baccarat_tui.deck36.mixing import Mixing
from baccarat_tui.deck36.shuffle import CUTS, HALF, Stage
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.text.wording.numbers import count


def step(walk: Walkthrough) -> str:
    cut = walk.cut or 0
    match walk.step.stage:
        case Stage.FRESH:
            return f"A fresh deck: each of the {SIZE} cards lies at the place with its own number."
        case Stage.CHOOSE:
            return f"The cut point is chosen from {CUTS[0]} to {CUTS[-1]}. This time it is {cut}."
        case Stage.PART:
            return f"The deck parts: {cut} cards before the cut, and {SIZE - cut} from the cut on."
        case Stage.SWAP:
            return f"The piles swap: the {SIZE - cut} cards go in front, and the {cut} go behind."
        case Stage.SPLIT:
            return f"The deck splits into a first half and a second half, {HALF} and {HALF}."
        case Stage.INTERLEAVE:
            place = len(walk.step.woven) - 1
            half = "second" if place % 2 else "first"
            card = card_name(walk.step.woven[-1])
            return f"The {card} goes from the {half} half to place {place}."


def progress(walk: Walkthrough) -> str:
    """A word at the end of each round."""
    if not walk.round:
        return "" if walk.cutting else "The cut is off. Watch what the interleave does alone."
    if walk.rounds_done < walk.round:
        return ""
    done = f"{count(walk.rounds_done, 'round')} done"
    if walk.deck_after(walk.rounds_done) == FRESH:
        return f"{done}, and the deck is back in its starting order!"
    return f"{done}: the shuffle is finished." if walk.at_end else f"{done}."


def anatomy(card: int) -> str:
    """How a card's value and suit follow from its number."""
    return (
        f"The {card_name(card)} is card {card}: "
        f"value {card} % {PER_SUIT} + 1 = {card_value(card)}, "
        f"suit {card} // {PER_SUIT} = {card // PER_SUIT}."
    )


def lesson(mixing: Mixing) -> str:
    cards, pairs = mixing.rounds_to_mix_cards, mixing.rounds_to_mix_pairs
    return (
        f"Single cards look mixed after {cards} rounds, but neighbours are then still "
        f"{mixing.pair_distance(cards):.2f} from mixed. They take about {pairs} rounds. "
        "So the map alone misleads."
    )
