"""What is said of each step in the shuffle lab."""

from baccarat_tui.deck36 import card_value
from baccarat_tui.deck36.cards import FRESH, PER_SUIT, SIZE, card_name
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.shuffle import CUTS, HALF
from baccarat_tui.deck36.steps import Stage, Step
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.text.wording.numbers import count

PILES = ("top", "bottom")
NAMES = {
    Method.CUT: "cut and interleave",
    Method.NO_CUT: "interleave alone",
    Method.RIFFLE: "riffle",
    Method.FISHER_YATES: "Fisher-Yates",
    Method.NAIVE: "naive swap",
}
ONE_ROUND = {
    Method.CUT: "Cut at random, split the deck in half, and interleave the halves.",
    Method.NO_CUT: "The cut is off. Watch what the interleave does alone.",
    Method.RIFFLE: "A riffle, as people do it: part the deck roughly in half, and let cards drop.",
    Method.FISHER_YATES: "Fisher-Yates, the game's own shuffle: fill each place from those left.",
    Method.NAIVE: "The naive swap, a common mistake: swap each place with any place at all.",
}


def step(walk: Walkthrough) -> str:
    step, cut = walk.step, walk.cut or 0
    match step.stage:
        case Stage.FRESH:
            return f"A fresh deck: each of the {SIZE} cards lies at the place with its own number."
        case Stage.CHOOSE if walk.round in walk.run.chosen:
            return f"You chose to cut at {cut}. Any place from {CUTS[0]} to {CUTS[-1]} is allowed."
        case Stage.CHOOSE:
            return (
                f"The cut is drawn at random from {CUTS[0]} to {CUTS[-1]}. This time it is {cut}."
            )
        case Stage.PART:
            return f"The {cut} cards before the cut are top, and the other {SIZE - cut} are bottom."
        case Stage.SWAP:
            return "The piles swap: bottom goes in front, and top goes behind."
        case Stage.SPLIT:
            return f"The deck splits in half: the first {HALF} cards are top, and the rest bottom."
        case Stage.INTERLEAVE:
            position = len(step.woven) - 1
            source = f"{PILES[position % 2]}[{position // 2}]"
            return f"The {card_name(step.woven[-1])} goes from {source} to deck[{position}]."
        case Stage.TOSS:
            heads = count(len(step.piles[0]), "head")
            return f"{SIZE} coins give {heads}, so that many cards are top, and the rest bottom."
        case Stage.DROP:
            return _drop(step)
        case Stage.EXCHANGE:
            return _exchange(step, walk.method)


def _drop(step: Step) -> str:
    *earlier, card = step.woven
    which, pile = ("top", step.piles[0]) if card in step.piles[0] else ("bottom", step.piles[1])
    held, left = len(pile) - pile.index(card), SIZE - len(earlier)
    return f"The {card_name(card)} drops from {which}, whose chance was {held} in {left}."


def _exchange(step: Step, method: Method) -> str:
    position, other = step.exchanged
    among = position if method is Method.FISHER_YATES else SIZE - 1
    drawn = f"Place {position} draws from 0 to {among}, and gets"
    if other == position:
        return f"{drawn} itself: the {card_name(step.piles[0][position])} stays."
    return f"{drawn} {other}: the two cards swap."


def progress(walk: Walkthrough) -> str:
    """What a round does, at the start; and after each round, how many are done."""
    if not walk.round:
        return ONE_ROUND[walk.method]
    if walk.rounds_done < walk.round:
        return ""
    done = f"{count(walk.rounds_done, 'round')} done"
    if walk.deck_after(walk.rounds_done) == FRESH:
        return f"{done}, and the deck is back in its starting order!"
    return f"{done}."


def where_the_luck_was(walk: Walkthrough) -> str:
    if not walk.cutting:
        return ""
    return f"The interleave has no luck in it, and a cut has {len(CUTS)} choices."


def skipped_to_next_cut(round_: int) -> str:
    return f"Round {round_ - 1:,} had been cut already, so your cut begins round {round_:,}."


def anatomy(card: int) -> str:
    """How a card's value and suit follow from its number."""
    return (
        f"The {card_name(card)} is card {card}: "
        f"value {card} % {PER_SUIT} + 1 = {card_value(card)}, "
        f"suit {card} // {PER_SUIT} = {card // PER_SUIT}."
    )
