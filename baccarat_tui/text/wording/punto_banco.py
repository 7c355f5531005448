"""What is said of Punto Banco: its coups, and the stakes on them."""

from collections.abc import Callable, Iterable, Sequence

from baccarat_tui.engine import Card, Coup, CoupView, Hand, Side, Stakes
from baccarat_tui.engine.betting.patterns import PATTERNS
from baccarat_tui.engine.cards import POINTS, cards_from, written
from baccarat_tui.engine.punto_banco.bets import Win
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import (
    BANKER_DRAWS_AGAINST,
    FIRST_CARDS,
    CoupRules,
    cards_burnt,
    ends_at_once,
)
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import Payout, Settlement, in_whole_chips
from baccarat_tui.engine.punto_banco.view import outcome_of
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.engine.table.terms import new_leader
from baccarat_tui.text.wording import coup_rules, side_bets
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.example import Example
from baccarat_tui.text.wording.macao import SHOE_STACKED
from baccarat_tui.text.wording.numbers import count, listed, signed

WELCOME = "Welcome to Punto Banco, the baccarat of the casinos."
EXAMPLE = Example(
    {"Player draws on 3": cards_from("9H 4D 5S"), "Banker stands on 7": cards_from("7C KS")},
    (
        "You stake first: type p100 for Player, b100 for Banker or t10 for Tie.",
        "Fixed rules then deal both hands. Here 8 beats 7, so p100 wins 100.",
    ),
)
WAITING = "Stakes of {:,} are waiting for the coup, and are not yet deducted."
WITH_A_STRATEGY = "on {}"
ABOUT_STRATEGIES = (
    "Your own pattern: PP=B stakes on Banker after two Player wins. Put a comma between rules. "
    "If none fits, the coup is passed."
)
CHOOSE_A_STRATEGY = f"Choose {', '.join(PATTERNS)}, or a pattern such as PP=B."
WHY_A_SYSTEM_GAINS = (
    "The gain is the fraction of a chip of commission that is forgiven when a session ends, "
    "which counts for much where so little is staked."
)
LAST_COUP = "This is the last coup of the shoe."


def news_of_the_shoe(view: CoupView, say: Callable[[Sequence[Card]], str] = written) -> list[str]:
    """Tell of the burn on a shoe's first coup, and warn of its last."""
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
    """Say whether Player draws. It gives away nothing that the first four cards do not show."""
    player, banker = _first_scores(coup)
    if ends_at_once(player, banker):
        return "A natural: nobody draws."
    return f"Player {_draws_or_stands(coup.player_cards)} on {player}."


def bankers_draw(coup: Coup) -> str:
    """Say whether Banker draws, and why. It gives away nothing about Banker's third card."""
    player, banker = _first_scores(coup)
    if ends_at_once(player, banker):
        return ""
    did = f"Banker {_draws_or_stands(coup.banker_cards)} on {banker}"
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
    if (win := _special_win(rules, outcome_of(coup))) is None:
        return said
    then = f"{name_of(coup.winner)} pays half" if win.to_one else "its stakes are returned"
    return f"{said} With {coup_rules.hand_in_full(win)}, {then}."


def _special_win(rules: CoupRules, outcome: Outcome) -> Win | None:
    """The rule by which the winning side is paid, if that is not the usual one."""
    bet = rules.bet(outcome.winner)
    return win if (win := bet.win_for(outcome)) != bet.wins[-1] else None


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
    """What each of this punter's stakes wins, if it wins in the usual way."""
    wins = []
    for name, stake in stakes.by_side.items():
        usual = view.rules.bet(name).wins[-1]
        hundredths = stake * usual.to_one * (100 - usual.held_back)
        net, _ = in_whole_chips(hundredths, view.commission_owed[view.turn])
        less = " after commission" if net < stake * usual.to_one else ""
        wins.append(f"{stake:,} on {name_of(name)} would win {net:,}{less}")
    return f"{'; '.join(wins)}." if wins else "Nothing is staked, so Enter passes."


def settlement(settled: Settlement, rules: CoupRules, arrow: str = "to") -> str:
    did = listed([_payout_in_words(payout, rules) for payout in settled.payouts])
    change = f"{settled.chips_before:,} {arrow}" if settled.net else "still"
    return f"{settled.name} {did}: {change} {settled.chips:,}"


def nets(settlements: Sequence[Settlement]) -> str:
    return ", ".join(f"{each.name} {signed(each.net)}" for each in settlements)


def _initials(amounts: Iterable[tuple[BetName, int]]) -> str:
    return "  ".join(f"{coup_rules.initials_of(side)} {amount:,}" for side, amount in amounts)


def _payout_in_words(payout: Payout, rules: CoupRules) -> str:
    side = name_of(payout.side)
    if payout.net < 0:
        return f"loses {payout.stake:,} on {side}"
    if payout.net == payout.commission == 0:
        return f"gets {payout.stake:,} back from {side}"
    less = f" ({payout.stake:,} less {payout.commission:,} commission)"
    if coup_rules.is_paid_half(rules.bet(payout.side)):
        less = f" (half of {payout.stake:,})"
    return f"wins {payout.net:,} on {side}{less if payout.commission else ''}"


def _first_scores(coup: Coup) -> tuple[int, int]:
    return Hand(coup.player_cards[:FIRST_CARDS]).score, Hand(coup.banker_cards[:FIRST_CARDS]).score


def _draws_or_stands(cards: Sequence[Card]) -> str:
    return "draws" if len(cards) > FIRST_CARDS else "stands"


def has_taken_the_lead(view: CoupView) -> int | None:
    if view.coup_number == 1:  # at first everyone is level, and to leave that behind is no feat
        return None
    return new_leader(view.seats_before, view.seats, view.terms)


def bankers_play(rules: CoupRules) -> str:
    return coup_rules.bankers_terms(rules)


def rules_in_full(rules: CoupRules) -> list[str]:
    return [
        *coup_rules.in_full(rules),
        EDGES[rules],
        *side_bets.in_full(rules),
        "",
        *coup_rules.ROADS,
    ]


def bet_in_full(bet: Stakes) -> str:
    return stakes_in_full(bet) if bet.total else "a pass"


def bet_as_made(bet: Stakes) -> str:
    return f"bet {stakes_in_full(bet)}" if bet.total else "passed"


def bet_in_brief(bet: Stakes) -> str:
    return _initials(bet.by_side.items()) or "pass"


def outcome_in_brief(outcome: Outcome, rules: CoupRules) -> str:
    if (win := _special_win(rules, outcome)) is None:
        return name_of(outcome.winner)
    hand = coup_rules.hand_in_brief(win)
    return hand if win.cards else f"{name_of(outcome.winner)}'s {hand}"


def outcome_in_full(outcome: Outcome, rules: CoupRules) -> str:
    if outcome.winner is Side.TIE:
        return "the hands tie"
    win = _special_win(rules, outcome)
    return f"{name_of(outcome.winner)} wins{f' with {coup_rules.hand_in_full(win)}' if win else ''}"
