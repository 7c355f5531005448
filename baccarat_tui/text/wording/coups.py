"""What is said at the Punto Banco table."""

from collections.abc import Callable, Iterable, Sequence

from baccarat_tui.engine import Card, Coup, CoupView, Hand, Side, Stakes
from baccarat_tui.engine.cards import POINTS, written
from baccarat_tui.engine.punto_banco.rules import (
    BANKER_DRAWS_AGAINST,
    FIRST_CARDS,
    CoupRules,
    Ending,
    cards_burnt,
    ending_of,
    ends_at_once,
    is_special,
)
from baccarat_tui.engine.punto_banco.stakes import Payout, Settlement, pay
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import count, listed, signed
from baccarat_tui.text.wording.table import SHOE_STACKED

LAST_COUP = "This is the last coup of the shoe."
_SPECIAL = {
    Ending.BANKER_WITH_SIX: "With a 6, Banker pays half.",
    Ending.BANKER_WITH_THREE_CARD_SEVEN: "With a three-card 7, its stakes are returned.",
}


def news_of_the_shoe(view: CoupView, say: Callable[[Sequence[Card]], str] = written) -> list[str]:
    """The burn, if this coup is the first of its shoe; or that it is the last."""
    if len(view.outcomes) > (view.result is not None):
        return [LAST_COUP] if view.is_last_coup else []
    if view.burn_card is None:
        return [SHOE_STACKED]
    burnt = cards_burnt(view.burn_card)
    return [
        f"A new shoe. Its first card is {say([view.burn_card])},",
        f"so {count(burnt, 'more card')} {'is' if burnt == 1 else 'are'} burnt unseen.",
    ]


def players_draw(coup: Coup) -> str:
    """It tells nothing that the first four cards do not."""
    player, banker = _first_scores(coup)
    if ends_at_once(player, banker):
        return "A natural: nobody draws."
    return f"Player {_did(coup.player_cards)} on {player}."


def bankers_draw(coup: Coup) -> str:
    """It tells nothing that the cards before Banker's third do not."""
    player, banker = _first_scores(coup)
    if ends_at_once(player, banker):
        return ""
    did = f"Banker {_did(coup.banker_cards)} on {banker}"
    if len(coup.player_cards) == FIRST_CARDS:
        return f"{did}, as Player stood."
    if len(BANKER_DRAWS_AGAINST[banker]) in (0, len(POINTS)):
        return f"{did}, whatever Player drew."
    return f"{did}, as Player's third card counts {coup.player_cards[-1].points}."


def draws(coup: Coup) -> str:
    return f"{players_draw(coup)} {bankers_draw(coup)}".strip()


def verdict(coup: Coup, rules: CoupRules) -> str:
    """Who won, and any rule of this table that changes what that pays."""
    said = "{}, {}.".format(*verdict_in_two_parts(coup))
    ending = ending_of(coup.player_score, coup.banker_score, len(coup.banker_cards))
    return f"{said} {_SPECIAL[ending]}" if is_special(rules, ending) else said


def verdict_in_two_parts(coup: Coup) -> tuple[str, str]:
    low, high = sorted((coup.player_score, coup.banker_score))
    if coup.winner is Side.TIE:
        return "A tie", f"{high} all"
    natural = "natural " if ends_at_once(*_first_scores(coup)) else ""
    return f"{name_of(coup.winner)} wins", f"{natural}{high} over {low}"


def stakes_in_full(stakes: Stakes) -> str:
    return listed([f"{amount:,} on {name_of(side)}" for side, amount in stakes.by_side.items()])


def stakes_in_brief(stakes: Stakes) -> str:
    return _initials(stakes.by_side.items()) or "passes"


def in_brief(settled: Settlement) -> str:
    return _initials((payout.side, payout.stake) for payout in settled.payouts)


def answer(name: str, stakes: Stakes) -> str:
    return f"{name} stakes {stakes_in_full(stakes)}." if stakes.total else f"{name} passes."


def prospects(view: CoupView, stakes: Stakes) -> str:
    """What each of this punter's stakes wins, if its side does."""
    wins = []
    for side in stakes.by_side:
        owed = view.commission_owed[view.turn]
        payouts, _ = pay(view.rules, stakes, Ending.ordinary(side), owed)
        won = next(payout for payout in payouts if payout.side is side)
        less = " after commission" if won.commission else ""
        wins.append(f"{won.stake:,} on {name_of(side)} would win {won.net:,}{less}")
    return f"{'; '.join(wins)}." if wins else "Nothing is staked, so Enter passes."


def settlement(settled: Settlement, rules: CoupRules, arrow: str = "to") -> str:
    did = listed([_fate(payout, rules) for payout in settled.payouts])
    change = f"{settled.chips_before:,} {arrow}" if settled.net else "still"
    return f"{settled.name} {did}: {change} {settled.chips:,}"


def nets(settlements: Sequence[Settlement]) -> str:
    return ", ".join(f"{each.name} {signed(each.net)}" for each in settlements)


def _initials(amounts: Iterable[tuple[Side, int]]) -> str:
    return "  ".join(f"{side.name[0]} {amount:,}" for side, amount in amounts)


def _fate(payout: Payout, rules: CoupRules) -> str:
    side = name_of(payout.side)
    if payout.net < 0:
        return f"loses {payout.stake:,} on {side}"
    if payout.net == payout.commission == 0:
        return f"gets {payout.stake:,} back from {side}"
    less = f" ({payout.stake:,} less {payout.commission:,} commission)"
    if rules.six_pays_half:
        less = f" (half of {payout.stake:,})"
    return f"wins {payout.net:,} on {side}{less if payout.commission else ''}"


def _first_scores(coup: Coup) -> tuple[int, int]:
    return Hand(coup.player_cards[:FIRST_CARDS]).score, Hand(coup.banker_cards[:FIRST_CARDS]).score


def _did(cards: Sequence[Card]) -> str:
    return "draws" if len(cards) > FIRST_CARDS else "stands"
