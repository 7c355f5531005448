"""The rules, told to a player."""

from dataclasses import replace

from baccarat_tui.engine import Rules
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.macao.rules import MOST_CARDS, NATURAL_PAYS
from baccarat_tui.engine.rule_sets import EDGES, AnyRules
from baccarat_tui.text.wording import coup_rules

WELCOMES = {
    MACAO_GAME: "Welcome to Macao, the old form of baccarat.",
    PUNTO_BANCO_GAME: "Welcome to Punto Banco, the baccarat of the casinos.",
}
IN_THREE_LINES = {
    MACAO_GAME: (
        "Score nearer 9 than the banker. Only the last digit of your sum counts.",
        f"Aces count 1, tens and court cards 0. Take up to {MOST_CARDS} cards; nobody busts.",
        f"A two-card 8 or 9 pays {NATURAL_PAYS[8]}x or {NATURAL_PAYS[9]}x. "
        "Ties go to fewer cards, then to the banker.",
    ),
    PUNTO_BANCO_GAME: (
        "Two hands are dealt, Player and Banker, and the one nearer 9 wins.",
        "Aces count 1, tens and court cards 0. Only the last digit of a sum counts.",
        "Stake on either hand, or on a tie. Fixed rules draw any third cards.",
    ),
}
ALL_IN_EDGE = 23


def edge(rules: AnyRules) -> str:
    return EDGES[rules]


def bankers_play(rules: AnyRules) -> str:
    """What sets a rule set apart, in one line."""
    if not isinstance(rules, Rules):
        return coup_rules.bankers_terms(rules)
    draws = f"draws below {rules.banker_draws_below}" if rules.banker_draws_below else "never draws"
    if rules.six_cards_pay > 1:
        return f"As casino, but a win with six cards pays {rules.six_cards_pay} to 1."
    if rules.banker_naturals_multiply:
        return f"The banker {draws}; its naturals take {NATURAL_PAYS[8]}x or {NATURAL_PAYS[9]}x."
    return f"The banker {draws}, and takes only the bet."


def in_full(rules: AnyRules) -> list[str]:
    if not isinstance(rules, Rules):
        return [*coup_rules.in_full(rules), edge(rules), "", *coup_rules.ROADS]
    eight, nine = NATURAL_PAYS[8], NATURAL_PAYS[9]
    banker = bankers_play(replace(rules, six_cards_pay=1))
    if rules.banker_draws_below:
        banker += f" It stops at {MOST_CARDS} cards, and never draws against a natural."
    odds = edge(rules)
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
