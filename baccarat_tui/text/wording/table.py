"""What is said at the table."""

from collections.abc import Collection, Sequence

from baccarat_tui.engine import Card, Hand, Reason, Result, View
from baccarat_tui.engine.macao.moments import Moment
from baccarat_tui.engine.macao.rules import NATURAL_PAYS, Holding, most_bets_lost, payout
from baccarat_tui.text.wording.numbers import signed

SHOE_REBUILT = "The shoe ran low: it was rebuilt from new decks, shuffled."
SHOE_STACKED = "The shoe is stacked: its first cards were chosen."


def in_words(card: Card) -> str:
    return f"the {card.rank.name} of {card.suit.name}".lower()


def scored_sum(cards: Sequence[Card]) -> str:
    points, score = [card.points for card in cards], Hand(cards).score
    working = f"{' + '.join(map(str, points))} = {sum(points)}"
    return working if sum(points) == score else f"{working}, which scores {score}"


def what_it_pays(bet: int) -> tuple[str, str]:
    """A long way to say it, and a short one."""
    multiples = {"win": 1, **{f"natural {score}": times for score, times in NATURAL_PAYS.items()}}
    pays = [(kind, payout(multiple, bet, None)) for kind, multiple in multiples.items()]
    long = ", ".join(f"a {kind} pays {chips:,}" for kind, chips in pays)
    short = ", ".join(f"{kind} +{chips:,}" for kind, chips in pays)
    return f"{long.capitalize()}.", short.capitalize()


def risk(view: View, bet: int) -> str:
    """A warning, where more than the bet can be lost."""
    loss = -payout(-most_bets_lost(view.rules), bet, view.punter.chips)
    return f"A banker's natural would take up to {loss:,}." if loss > bet else ""


def another_card(view: View) -> str:
    return f"{view.punter.name}, another card?"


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
    """Why more than the bet changed hands, if it did."""
    times = abs(result.multiple)
    if times == 1:
        return ""
    if result.punter_won:
        return f"It pays {times} times the bet."
    if result.net != result.multiple * result.bet:
        return "The banker's natural takes all that is left."
    return f"The banker's natural takes {times} times the bet."


def settlement(result: Result, arrow: str = "to") -> str:
    return (
        f"{result.name} {'wins' if result.punter_won else 'loses'} {abs(result.net):,}: "
        f"{result.chips_before:,} {arrow} {result.chips:,}"
    )


def in_brief(result: Result) -> str:
    mine, banks = Hand(result.punter_cards).score, Hand(result.banker_cards).score
    if result.reason is Reason.NATURAL and result.punter_won:
        return f"natural {mine}"
    if result.multiple < -1:
        return "bank natural"
    return (
        f"tie on {mine}"
        if mine == banks
        else f"{mine} {'over' if mine > banks else 'under'} {banks}"
    )


def news_of_the_shoe(view: View, rivals_hands: Sequence[View]) -> str:
    """Short enough for the narrowest felt."""
    if any(each.shoe_rebuilt for each in (view, *rivals_hands)):
        return "The shoe was rebuilt and shuffled."
    return "The shoe is stacked." if view.stacked and view.cards_left == view.shoe_size else ""


def upshot(result: Result, moments: Collection[Moment]) -> str:
    """A few words for the middle of the felt."""
    winner = Holding.of(result.punter_cards if result.punter_won else result.banker_cards)
    if Moment.BROKE in moments:
        why = "Out of chips"
    elif abs(result.multiple) > 1:
        why = f"Natural {winner.score}" if result.punter_won else f"Banker's natural {winner.score}"
    elif Moment.LARGE_WIN in moments:
        why = "A big win"
    else:
        why = "A win" if result.punter_won else "Banker wins"
    return f"{why}: {signed(result.net)}"
