"""What is said of Macao: its rules, and its hands."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from baccarat_tui.engine import Card, Hand, Reason, Result, Rules, View
from baccarat_tui.engine.cards import cards_from
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.next_card import next_card
from baccarat_tui.engine.macao.rules import (
    MOST_CARDS,
    NATURAL_PAYS,
    Holding,
    most_bets_lost,
    payout,
)
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.engine.table.targets import Target
from baccarat_tui.text.wording.example import Example

WELCOME = "Welcome to Macao, the old form of baccarat."
EXAMPLE = Example(
    {"You hit once": cards_from("9H 4D 5S"), "The banker turns up": cards_from("7C KS")},
    (
        "Only the last digit counts, so your 9 and 4 scored 3. You hit, for an 8.",
        "The banker's hidden king counts 0. Your 8 beats 7, and wins your bet.",
    ),
)
WAITING = "A hand for {:,} is waiting, and its bet is not yet deducted."
WITH_A_STRATEGY = "playing {}"
ABOUT_STRATEGIES = "best follows the chart of when to hit. stand-on-6 hits on any score below 6."
CHOOSE_A_STRATEGY = "Choose best, or stand-on-N with N from 0 to 9."
WHY_A_SYSTEM_GAINS = (
    "The gain is in losses that were not paid in full: one may take three bets, but never more "
    "than the purse holds."
)
ALL_IN_EDGE = 23
"""The chips won for every 100 under `casino`, by a punter who bets all. A test checks it."""
SHOE_REBUILT = "The shoe ran low: it was rebuilt from new decks, shuffled."
WHEN_A_BEST_COUNTS = "A best counts when you leave: play on, and it can be lost again."
SHOE_STACKED = "The shoe is stacked: its first cards were chosen."


def in_words(card: Card) -> str:
    return f"the {card.rank.name} of {card.suit.name}".lower()


def scored_sum(cards: Sequence[Card]) -> str:
    points, score = [card.points for card in cards], Hand(cards).score
    working = f"{' + '.join(map(str, points))} = {sum(points)}"
    return working if sum(points) == score else f"{working}, which scores {score}"


def what_it_pays(view: View, bet: int) -> str:
    """What a bet can win, and what it can lose if that is more than itself."""
    eight, nine = (payout(times, bet, None) for times in NATURAL_PAYS.values())
    pays = f"A win pays {bet:,}, a natural {eight:,} or {nine:,}."
    loss = most_lost(view, bet)
    if loss == bet:
        return pays
    return f"{pays} A loss can take {'all your ' if loss == view.punter.chips else ''}{loss:,}."


def most_lost(view: View, bet: int) -> int:
    chips = view.result.chips_before if view.result else view.punter.chips
    return -payout(-most_bets_lost(view.rules), bet, chips)


def motto(rules: Rules) -> str:
    """What is printed on the felt."""
    eight, nine = NATURAL_PAYS.values()
    pays = f"NATURALS PAY {eight} AND {nine} TO 1"
    if rules.banker_naturals_multiply:
        pays += ", THE BANKER'S TOO"
    if rules.six_cards_pay > 1:
        return f"{pays}  ·  SIX CARDS PAY {rules.six_cards_pay} TO 1"
    return pays


def another_card(view: View) -> str:
    is_the_last = len(view.punter_cards) == MOST_CARDS - 1
    return f"{view.punter.name}, {'a sixth and last' if is_the_last else 'another'} card?"


def what_would_help(view: View) -> str:
    """The ranks that would raise the punter's score."""
    ranks = [rank.name.lower() for rank in next_card(Holding.of(view.punter_cards)).raises]
    if len(ranks) > 2:
        return f"Any card from {ranks[0]} to {ranks[-1]} would raise the score."
    return f"Only an {' or a '.join(ranks)} would raise the score." if ranks else ""


def to_beat(target: Target) -> str:
    return f"{'Your best' if target.is_best else 'Next doubling'}: {target.chips:,}"


def beaten(target: Target, starting_chips: int) -> str:
    """A few words for the felt, when a target has been passed."""
    if target.is_best:
        return "A NEW BEST"
    times = target.chips // starting_chips
    return {2: "DOUBLED", 4: "QUADRUPLED"}.get(times, f"{times:,} TIMES OVER")


def explanation(result: Result) -> str:
    return f"{_verdict(result)} {_multiplied(result)}".strip()


def _verdict(result: Result) -> str:
    """Who won, and the rule that decided it."""
    mine, banks = Holding.of(result.punter_cards), Holding.of(result.banker_cards)
    winner, loser = (mine, banks) if result.punter_won else (banks, mine)
    who = result.name if result.punter_won else "The banker"
    match result.reason:
        case Reason.NATURAL:
            return f"{who} wins with a natural {winner.score}, against {loser.score}."
        case Reason.HIGHER_SCORE:
            return f"{who} wins with the higher score, {winner.score} against {loser.score}."
        case Reason.FEWER_CARDS:
            return (
                f"{who} wins a tie on {winner.score} with fewer cards, "
                f"{winner.cards} against {loser.cards}."
            )
        case Reason.BANKERS_TIE:
            return f"{who} wins a full tie: both score {winner.score} with {winner.cards} cards."


def _multiplied(result: Result) -> str:
    """Say why more than the bet changed hands, if it did."""
    times = abs(result.multiple)
    if times == 1:
        return ""
    if len(result.punter_cards) == MOST_CARDS and result.punter_won:
        return f"Six cards pay {times} times the bet."
    if result.punter_won:
        return f"It pays {times} times the bet."
    if result.net != result.multiple * result.bet:
        return "Its natural takes all that is left."
    return f"Its natural takes {times} times the bet."


def settlement(result: Result, arrow: str = "to") -> str:
    return (
        f"{result.name} {'wins' if result.punter_won else 'loses'} {abs(result.net):,}: "
        f"{result.chips_before:,} {arrow} {result.chips:,}"
    )


def in_brief(result: Result) -> str:
    mine, banks = Hand(result.punter_cards).score, Hand(result.banker_cards).score
    if result.reason is Reason.NATURAL and result.punter_won:
        return f"natural {mine}"
    if result.multiple > 1:
        return "six cards"
    if result.multiple < -1:
        return "bank natural"
    return (
        f"tie on {mine}"
        if mine == banks
        else f"{mine} {'over' if mine > banks else 'under'} {banks}"
    )


def news_of_the_shoe(view: View, rivals_hands: Sequence[View]) -> str:
    if any(each.shoe_rebuilt for each in (view, *rivals_hands)):
        return SHOE_REBUILT
    return SHOE_STACKED if view.stacked and view.cards_left == view.shoe_size else ""


def moments_in_brief(result: Result, moments: Collection[Moment]) -> tuple[str, ...]:
    """A few words for the middle of the felt, if the hand stands out."""
    if Moment.BROKE in moments:
        return ("Out of chips",)
    if Moment.NATURAL in moments:
        return (f"NATURAL {Hand(result.punter_cards).score}",)
    if Moment.SIX_CARDS in moments:
        return ("SIX CARDS",)
    return ("A big win",) if Moment.LARGE_WIN in moments else ()


def has_taken_the_lead(view: View) -> int | None:
    return view.turn if Moment.TAKES_THE_LEAD in moments(view) else None


def bankers_habit(rules: Rules) -> str:
    return f"draws below {rules.banker_draws_below}" if rules.banker_draws_below else "never draws"


def bankers_play(rules: Rules) -> str:
    draws = bankers_habit(rules)
    if rules.six_cards_pay > 1:
        return f"As casino, but a win with six cards pays {rules.six_cards_pay} to 1."
    if rules.banker_naturals_multiply:
        return f"The banker {draws}; its naturals take {NATURAL_PAYS[8]}x or {NATURAL_PAYS[9]}x."
    return f"The banker {draws}, and takes only the bet."


def rules_in_full(rules: Rules) -> list[str]:
    eight, nine = NATURAL_PAYS[8], NATURAL_PAYS[9]
    banker = bankers_play(replace(rules, six_cards_pay=1))
    if rules.banker_draws_below:
        banker += f" It stops at {MOST_CARDS} cards, and never draws against a natural."
    odds = EDGES[rules]
    if rules.six_cards_pay > 1:
        odds = f"A win with six cards pays {rules.six_cards_pay} times the bet. {odds}"
    elif rules.banker_naturals_multiply:
        odds += (
            " Bets well over a third of your chips favour you, as the banker cannot collect in"
            f" full: all in, you win about {ALL_IN_EDGE} for every 100."
        )
    return [
        "Aces count 1, tens and court cards 0. A score is the last digit of the sum.",
        f"You get two cards and may hold {MOST_CARDS}. One of the banker's two is face down.",
        "Your natural, 8 or 9 on two cards, ends the hand at once. The banker's stays hidden "
        "until you have finished.",
        "The higher score wins; then the hand with fewer cards; then the banker.",
        "When less than a quarter of the shoe is left, it is rebuilt and shuffled.",
        f"A win pays the bet, a natural 8 pays {eight} times and a natural 9 pays {nine} times.",
        banker,
        odds,
    ]


def bet_in_full(bet: int) -> str:
    return f"a bet of {bet:,}"


def bet_as_made(bet: int) -> str:
    return f"bet {bet:,}"


def bet_in_brief(bet: int) -> str:
    return f"{bet:,}"


def outcome_in_brief(multiple: int, rules: Rules) -> str:
    return f"{'win' if multiple > 0 else 'lose'} {abs(multiple)}x"


def outcome_in_full(multiple: int, rules: Rules) -> str:
    times = f" {abs(multiple)} times the bet" if abs(multiple) > 1 else ""
    return f"the hand {'wins' if multiple > 0 else 'loses'}{times}"
