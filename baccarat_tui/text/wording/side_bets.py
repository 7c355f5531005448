"""What is said of side bets. Each sentence is made from the bet's own record."""

from collections.abc import Sequence

from baccarat_tui.engine import Coup, CoupView, Side
from baccarat_tui.engine.punto_banco.bets import Bet, Win
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, CoupRules
from baccarat_tui.engine.punto_banco.view import outcome_of
from baccarat_tui.text.wording.coup_rules import hand_in_full, name_of, pays
from baccarat_tui.text.wording.numbers import listed

_ONE_LINE = 78


def at(view: CoupView) -> Sequence[Bet]:
    """Those that may be made at this table."""
    return view.rules.bets_on(view.terms)[len(Side) :]


def how_to_stake(bets: Sequence[Bet]) -> str:
    each = [f"{bet.words[0]} for {name_of(bet.name)}" for bet in bets]
    return f"The side bets are {listed(each)}, as in b 100 {bets[0].words[0]} 10."


def in_full(rules: CoupRules) -> list[str]:
    said = [
        f"  {name_of(bet.name)} ({bet.words[0]}) pays {pays(bet)} if {_any_win(bet)}."
        for bet in rules.side_bets
    ]
    return ["Outside a match there are side bets too. One that does not win is lost.", *said]


def reasons(coup: Coup, rules: CoupRules) -> list[str]:
    """Why each side bet that was staked on has won or lost, with the winners first."""
    outcome, said = outcome_of(coup), []
    for bet in _staked(coup, rules):
        if win := bet.win_for(outcome):
            said.append(f"{name_of(bet.name)} pays {win.to_one} to 1: {_what_came(coup, win)}.")
        else:
            said.append(f"No {name_of(bet.name)}: {_what_came(coup, bet.wins[0])}.")
    return said


def in_brief(coup: Coup, rules: CoupRules) -> str:
    """The same in one line, which gives the reasons if they fit."""
    if len(said := " ".join(reasons(coup, rules))) <= _ONE_LINE:
        return said
    outcome, staked = outcome_of(coup), _staked(coup, rules)
    won = [
        f"{name_of(b.name)} pays {win.to_one} to 1." for b in staked if (win := b.win_for(outcome))
    ]
    lost = [name_of(bet.name) for bet in staked if not bet.win_for(outcome)]
    return " ".join([*won, f"No {listed(lost, 'or')}."] if lost else won)


def _staked(coup: Coup, rules: CoupRules) -> list[Bet]:
    names = {payout.side for settled in coup.settlements for payout in settled.payouts}
    staked = [bet for bet in rules.side_bets if bet.name in names]
    return sorted(staked, key=lambda bet: bet.win_for(outcome_of(coup)) is None)


def _any_win(bet: Bet) -> str:
    return ", or ".join(map(_condition, bet.wins))


def _condition(win: Win) -> str:
    said = [f"{name_of(win.pair)} begins with two of a rank"] if win.pair else []
    if win.winner:
        happens = "the hands tie" if win.winner is Side.TIE else f"{name_of(win.winner)} wins"
        said.append(happens if win.score is None else f"{happens} with {hand_in_full(win)}")
    return " and ".join(said)


def _what_came(coup: Coup, win: Win) -> str:
    """As much of the coup as decides whether it fits this way to win."""
    hand = outcome_of(coup).hand(coup.winner)
    ending = "the hands tied" if coup.winner is Side.TIE else f"{name_of(coup.winner)} won"
    if win.winner not in (None, coup.winner):
        return ending
    said = []
    if win.pair:
        first, second = (coup.player_cards if win.pair is Side.PLAYER else coup.banker_cards)[
            :FIRST_CARDS
        ]
        said.append(f"{name_of(win.pair)} began with {first.rank} and {second.rank}")
    if win.winner:
        came = hand_in_full(win._replace(score=hand.score, cards=hand.cards))
        said.append(f"{ending} with {came}")
    return " and ".join(said)
