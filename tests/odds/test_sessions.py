from functools import partial
from statistics import mean, stdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_tui.engine import (
    CASINO,
    CLASSIC,
    Action,
    Baccarat,
    CoupAction,
    Phase,
    PuntoBanco,
    Stakes,
)
from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.engine.betting.patterns import PATTERNS
from baccarat_tui.engine.betting.systems import SYSTEMS, Plan
from baccarat_tui.engine.punto_banco.rules import EZ, NO_COMMISSION, PUNTO_BANCO
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.odds.bettor import Bettor
from baccarat_tui.odds.fortunes import Batch, Fortunes
from baccarat_tui.odds.macao.dealer import HandDealer, stand_on
from baccarat_tui.odds.punto_banco.dealer import shuffled
from baccarat_tui.odds.sessions import Sessions
from baccarat_tui.odds.strategies import dealer_for
from baccarat_tui.text.systems import parse_strategy, parse_system
from tests.helpers import Rigged

EVERY_SYSTEM = [*SYSTEMS, "loss:1,2,4", "win:2,1,5"]
PAYS = {"W": 100, "L": -100, "T": 0, "N": 300}


def stakes(system, results, **plan):
    """The stake on each hand of one session, from how the total staked grows."""
    bettor = Bettor(parse_system(system), Plan(**{"unit": 1, **plan}), list(PAYS.values()), [0])
    outcomes = np.array([[list(PAYS).index(each)] for each in results], np.int8)
    totals = [bettor.play(outcomes[:hands]).staked[0] for hands in range(len(results) + 1)]
    return np.diff(totals).tolist()


@pytest.mark.parametrize(
    ("system", "results", "units"),
    [
        ("flat", "WLLTNW", [1, 1, 1, 1, 1, 1]),
        ("martingale", "LLTLWLNW", [1, 2, 4, 4, 8, 1, 2, 1]),
        ("paroli", "WTNWWLWWLW", [1, 2, 2, 4, 1, 2, 1, 2, 4, 1]),
        ("fibonacci", "LLLLLTWLWWWLLW", [1, 1, 2, 3, 5, 8, 8, 3, 5, 2, 1, 1, 1, 2]),
        ("dalembert", "WLLTLNWWWL", [1, 1, 2, 3, 3, 4, 3, 2, 1, 1]),
        ("1-3-2-6", "WWTWNWLWWLW", [1, 3, 2, 2, 6, 1, 3, 1, 3, 2, 1]),
        ("loss:1,2,4", "LTLLLWL", [1, 2, 2, 4, 1, 2, 1]),
        ("win:2,1,5", "WTWWWLW", [2, 1, 1, 5, 2, 1, 2]),
        ("labouchere", "LWTNWWWL", [5, 6, 6, 6, 3, 5, 5, 5]),
        ("oscar", "LLLWTWWLW", [1, 1, 1, 1, 2, 2, 1, 1, 1]),
    ],
)
def test_each_systems_stakes(system, results, units):
    assert stakes(system, results) == units


def test_a_stake_is_cut_but_the_system_counts_on():
    assert stakes("dalembert", "LLLLWWWW", limit=3) == [1, 2, 3, 3, 3, 3, 3, 2]
    assert stakes("martingale", "LLWLLLL", chips=5) == [1, 2, 2, 1, 2, 1, 0]
    assert stakes("flat", "WWLW", chips=5, target=7) == [1, 1, 0, 0]
    assert stakes("martingale", "LLLW", stop_loss=4) == [1, 2, 4, 0]
    assert stakes("labouchere", "LLWWW", limit=5) == [5, 5, 5, 5, 5]


def test_ten_thousand_losses_overflow_nothing():
    plan = Plan(sessions=1, hands=10_000, chips=10**9, unit=1)
    for system in SYSTEMS.values():
        chips, staked, *_ = Bettor(system, plan, [-100], [0]).play(np.zeros((10_000, 1), np.int8))
        assert 0 <= chips[0] == 10**9 - staked[0]


def by_the_book(system):
    """A second writing of the systems: it is sent each net, and yields the next units."""
    kind, _, rungs = {"paroli": "win:1,2,4", "1-3-2-6": "win:1,3,2,6"}.get(
        system, system
    ).partition(":")
    ladder = [int(rung) for rung in rungs.split(",")] if rungs else [1]
    run, fibonacci, line, series = 0, [1, 1], [1, 2, 3, 4], 0
    units = 5 if kind == "labouchere" else ladder[0]
    while True:
        if (net := (yield units)) == 0:
            continue
        won = net > 0
        if kind == "martingale":
            units = 1 if won else 2 * units
        elif kind == "dalembert":
            units = max(units - 1, 1) if won else units + 1
        elif kind == "fibonacci":
            run = max(run - 2, 0) if won else run + 1
            fibonacci.append(sum(fibonacci[-2:]))
            units = fibonacci[run]
        elif kind == "labouchere":
            line = (line[1:-1] if won else [*line, units]) or [1, 2, 3, 4]
            units = line[0] + line[-1] if line[1:] else line[0]
        elif kind == "oscar":
            series += units if won else -units
            if series >= 1:
                series, units = 0, 1
            elif won:
                units = min(units + 1, 1 - series)
        elif kind != "flat":
            run = (run + 1) % len(ladder) if won == (kind == "win") else 0
            units = ladder[run]


PLAN = Plan(hands=50, chips=190, unit=7, limit=50, target=360, stop_loss=170)


def a_session(system, play):
    """The final chips and the sum staked. `play` takes a stake, and gives the net or None."""
    book = by_the_book(system)
    units, chips, staked = next(book), PLAN.chips, 0
    for _ in range(PLAN.hands):
        if PLAN.chips - PLAN.stop_loss < chips < PLAN.target:
            stake = min(units * PLAN.unit, PLAN.limit, chips)
            if (net := play(stake)) is not None:
                units, chips, staked = book.send(net), chips + net, staked + stake
    return chips, staked


def one_hand(game, stake):
    """Its net, with the game left ready for the next if the punter has chips."""
    view = game.play(Action.BET, stake)
    while view.phase is Phase.HAND:
        view = game.play(Action.HIT if view.punter_score < 6 else Action.STAND)
    game.play(Action.PLAY_AGAIN if view.punter.chips else Action.LEAVE)
    return view.result.net


@pytest.mark.parametrize("system", EVERY_SYSTEM)
@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
def test_macao_sessions_agree_with_the_engine_chip_for_chip(system, rules):
    """Stakes change no card, so a rich punter's flat bets tell what the same seed deals."""
    pays, ends = HandDealer(stand_on(6), rules, 2, 0).pays, set()
    for seed in range(6):
        rich, game = (Baccarat(rules=rules, chips=n, rng=Seeded(seed)) for n in (10**6, PLAN.chips))
        outcomes = [[pays.index(one_hand(rich, 100))] for _ in range(PLAN.hands)]
        found = Bettor(parse_system(system), PLAN, pays, [0]).play(np.array(outcomes, np.int8))
        assert (found.chips[0], found.staked[0]) == a_session(system, partial(one_hand, game))
        ends.add(found.chips[0])
    assert len(ends) > 1


def one_coup(game, pattern, stake):
    wins = "".join(side.name[0] for side in game.view().outcomes).replace("T", "")
    fitting = sorted((run for run in pattern.rules if wins.endswith(run)), key=len)
    stakes = Stakes.on(pattern.rules[fitting[-1]], stake) if fitting and stake else Stakes()
    settled = game.play(CoupAction.STAKE, stakes).result.settlements
    game.play(CoupAction.GO_ON)
    return sum(each.net for each in settled) if stakes != Stakes() else None


@pytest.mark.parametrize(
    ("strategy", "rules"),
    [
        *((name, PUNTO_BANCO) for name in PATTERNS),
        ("PP=B,BBB=P,B=T,PBPB=B", PUNTO_BANCO),
        ("banker", NO_COMMISSION),
        ("follow", EZ),
    ],
)
def test_punto_banco_sessions_agree_with_the_engine_across_the_ends_of_shoes(strategy, rules):
    """Two decks last about 17 coups. The second and third sessions begin in mid-shoe."""
    pattern, ends = parse_strategy(strategy, rules), set()
    dealer, shoes = dealer_for(pattern, rules, 2, 1), shuffled(2048, 2, np.random.default_rng(1))
    outcomes = np.hstack([dealer.deal(PLAN.hands, 2), dealer.deal(PLAN.hands, 1)])
    for system in EVERY_SYSTEM:
        found = Bettor(parse_system(system), PLAN, dealer.pays, [0]).play(outcomes)
        for session in range(3):
            game = PuntoBanco(decks=2, chips=PLAN.chips, rules=rules, rng=Rigged(shoes))
            for _ in range(session * PLAN.hands):
                one_coup(game, pattern, 0)
            expected = a_session(system, partial(one_coup, game, pattern))
            assert (found.chips[session], found.staked[session]) == expected, system
            ends.add(expected)
    assert len(ends) > 10


def test_macaos_shoes_run_on_from_one_session_to_the_next():
    dealer = HandDealer(stand_on(0), CLASSIC, 2, seed=1)
    dealer.deal(3, 1), dealer.deal(4, 1)
    assert dealer.shoes.left[0] == 104 - 7 * 4


def played(strategy, systems, plan, seed):
    """Each system's fortunes."""
    systems, pattern = [SYSTEMS[name] for name in systems], PATTERNS[strategy]
    table = {"rules": PUNTO_BANCO, "decks": 8, "seed": seed}
    run = Sessions(Experiment(strategies=[pattern], systems=systems, plan=plan, **table), pattern)
    while run.hands_left:
        run.play_a_batch()
    return {trial.system: trial.fortunes for trial in run.trials}


def test_they_agree_with_the_exact_figures_for_independent_coups():
    exact = {
        "flat": (0.000, 0.428, 987.6),
        "martingale": (0.193, 0.631, 963.2),
        "dalembert": (0.209, 0.601, 942.3),
    }
    for name, fortunes in played("player", exact, Plan(limit=300), seed=2).items():
        found = fortunes.ruined, fortunes.ahead, fortunes.mean_chips, fortunes.value
        for (figure, error), expected in zip(found, (*exact[name], -0.012351), strict=True):
            assert figure == pytest.approx(expected, abs=3 * error + 0.0005)
        assert fortunes.sessions == 100_000


def ending_with(chips, staked):
    return Batch(chips, staked, deserved=np.zeros(len(chips)), forgiven=np.zeros(len(chips)))


@given(st.lists(st.lists(st.integers(0, 30), min_size=2, max_size=15), min_size=1, max_size=4))
def test_fortunes_are_ordinary_statistics_in_any_batches(batches):
    fortunes, finals = (
        Fortunes(Plan(chips=10)),
        sorted(chips for batch in batches for chips in batch),
    )
    for batch in batches:
        fortunes = fortunes.plus(ending_with(np.array(batch), np.full(len(batch), 20)), 1)
    n = len(finals)
    assert fortunes.ruined.figure == finals.count(0) / n
    assert fortunes.ahead.figure == sum(chips > 10 for chips in finals) / n
    assert fortunes.mean_chips == pytest.approx((mean(finals), stdev(finals) / n**0.5))
    assert fortunes.value.figure == pytest.approx((mean(finals) - 10) / 20)
    for percent in (5, 50, 95):
        enough = (chips for rank, chips in enumerate(finals, 1) if 100 * rank >= percent * n)
        assert fortunes.percentile(percent).figure == next(enough)
    low, middle = finals.count(0), sum(0 < chips <= 10 for chips in finals)
    assert fortunes.shares_up_to([0, 10]) == [low / n, middle / n, (n - low - middle) / n]


def test_the_stated_error_is_the_spread_between_runs():
    plan = Plan(sessions=1000, hands=30)
    values = [played("banker", ["dalembert"], plan, seed)["dalembert"].value for seed in range(60)]
    figures, errors = zip(*values, strict=True)
    assert stdev(figures) == pytest.approx(mean(errors), rel=0.25)


def test_very_many_distinct_ends_are_kept_to_one_part_in_2000():
    rng, start, fortunes, finals = np.random.default_rng(1), 10**9, Fortunes(Plan(chips=10**9)), []
    for _ in range(10):
        chips = np.append(start + rng.normal(0, 10**7, 40_000).astype(np.int64), [0, 1, start + 1])
        fortunes = fortunes.plus(ending_with(chips, chips), 1)
        finals += chips.tolist()
    finals.sort()
    assert len(fortunes.chips) < 50_000 < len(set(finals)) / 4
    assert fortunes.ruined.figure == 10 / len(finals)
    assert fortunes.ahead.figure == sum(chips > start for chips in finals) / len(finals)
    assert fortunes.mean_chips.figure == sum(finals) / len(finals)
    exact = finals[-(-len(finals) * 95 // 100) - 1] - start
    assert fortunes.percentile(95).figure - start == pytest.approx(exact, rel=1 / 2000)
