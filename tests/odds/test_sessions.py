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
    Side,
    Stakes,
)
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.systems import SYSTEMS, Plan
from baccarat_tui.odds.fortunes import Batch, Fortunes
from baccarat_tui.odds.macao.dealer import HandDealer, stand_on
from baccarat_tui.odds.punto_banco.dealer import CoupDealer, shuffled, winners_of
from baccarat_tui.odds.sessions import Bettor, Sessions
from baccarat_tui.odds.strategies import dealer_for

PAYS = {"W": 100, "L": -100, "T": 0, "N": 300}


def stakes(system, results, **plan):
    """The stake on each hand of one session, from how the total staked grows."""
    bettor = Bettor(SYSTEMS[system], Plan(**{"unit": 1, **plan}), list(PAYS.values()))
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
    ],
)
def test_each_systems_stakes(system, results, units):
    assert stakes(system, results) == units


def test_a_stake_is_cut_but_the_system_counts_on():
    assert stakes("dalembert", "LLLLWWWW", limit=3) == [1, 2, 3, 3, 3, 3, 3, 2]
    assert stakes("martingale", "LLWLLLL", chips=5) == [1, 2, 2, 1, 2, 1, 0]
    assert stakes("flat", "WWLW", chips=5, target=7) == [1, 1, 0, 0]


def test_ten_thousand_losses_overflow_nothing():
    plan = Plan(sessions=1, hands=10_000, chips=10**9, unit=1)
    for system in SYSTEMS.values():
        chips, staked, *_ = Bettor(system, plan, [-100]).play(np.zeros((10_000, 1), np.int8))
        assert 0 <= chips[0] == 10**9 - staked[0]


def by_the_book(system):
    """A second writing of the systems: it is sent each net, and yields the next units."""
    units, run, fibonacci = 1, 0, [1, 1]
    while True:
        if (net := (yield units)) == 0:
            continue
        won = net > 0
        if system == "martingale":
            units = 1 if won else 2 * units
        elif system == "dalembert":
            units = max(units - 1, 1) if won else units + 1
        elif system == "fibonacci":
            run = max(run - 2, 0) if won else run + 1
            fibonacci.append(sum(fibonacci[-2:]))
            units = fibonacci[run]
        elif system != "flat":
            ladder = [1, 2, 4] if system == "paroli" else [1, 3, 2, 6]
            run = (run + 1) % len(ladder) if won else 0
            units = ladder[run]


def one_hand(game, side, stake):
    """Its net, with the game left ready for the next if the punter has chips."""
    if side:
        view = game.play(CoupAction.STAKE, Stakes.on(side, stake))
        game.play(CoupAction.GO_ON)
        return view.result.settlements[0].net
    view = game.play(Action.BET, stake)
    while view.phase is Phase.HAND:
        view = game.play(Action.HIT if view.punter_score < 6 else Action.STAND)
    game.play(Action.PLAY_AGAIN if view.punter.chips else Action.LEAVE)
    return view.result.net


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("table", [CLASSIC, CASINO, *Side])
def test_sessions_agree_with_the_engine_chip_for_chip(system, table):
    """Stakes change no card, so a rich punter's flat bets tell what the same seed deals."""
    side = table if isinstance(table, Side) else None
    plan, ends = Plan(hands=40, chips=90, unit=7, limit=50, target=260), set()
    pays = (
        CoupDealer(side, PUNTO_BANCO, 2, 0) if side else HandDealer(stand_on(6), table, 2, 0)
    ).pays

    def sit_down(seed, chips):
        choices = {"decks": 2, "chips": chips, "rng": Seeded(seed)}
        return PuntoBanco(**choices) if side else Baccarat(rules=table, **choices)

    for seed in range(8):
        rich = sit_down(seed, 10**6)
        outcomes = [[pays.index(one_hand(rich, side, 100))] for _ in range(plan.hands)]
        game, book = sit_down(seed, plan.chips), by_the_book(system)
        units, chips, staked = next(book), plan.chips, 0
        for _ in range(plan.hands):
            if 0 < chips < plan.target:
                stake = min(units * plan.unit, plan.limit, chips)
                units = book.send(one_hand(game, side, stake))
                chips, staked = game.view().punter.chips, staked + stake
        found = Bettor(SYSTEMS[system], plan, pays).play(np.array(outcomes, np.int8))
        assert [each.tolist() for each in found[:2]] == [[chips], [staked]]
        ends.add(chips)
    assert len(ends) > 1


def test_shoes_run_on_from_one_session_to_the_next():
    dealer = CoupDealer(Side.PLAYER, PUNTO_BANCO, 8, seed=1)
    dealt = [*dealer.deal(30, 3).T.ravel(), *dealer.deal(50, 2).T.ravel()]
    assert dealt == winners_of(shuffled(2048, 8, np.random.default_rng(1)))[:190].tolist()
    macao = HandDealer(stand_on(0), CLASSIC, 2, seed=1)
    macao.deal(3, 1), macao.deal(4, 1)
    assert macao.shoes.left[0] == 104 - 7 * 4


def test_they_agree_with_the_exact_figures_for_independent_coups():
    exact = {
        "flat": (0.000, 0.428, 987.6),
        "martingale": (0.193, 0.631, 963.2),
        "dalembert": (0.209, 0.601, 942.3),
    }
    dealer = dealer_for("player", PUNTO_BANCO, 8, seed=2)
    run = Sessions(dealer, [SYSTEMS[name] for name in exact], Plan(limit=300))
    while run.hands_left:
        run.play_a_batch()
    for name, fortunes in run.fortunes.items():
        found = fortunes.ruined, fortunes.ahead, fortunes.mean_chips, fortunes.value
        for (figure, error), expected in zip(found, (*exact[name], -0.012351), strict=True):
            assert figure == pytest.approx(expected, abs=3 * error + 0.0005)
        assert fortunes.sessions == 100_000


@given(st.lists(st.lists(st.integers(0, 30), min_size=2, max_size=15), min_size=1, max_size=4))
def test_fortunes_are_ordinary_statistics_in_any_batches(batches):
    fortunes, finals = Fortunes(10), sorted(chips for batch in batches for chips in batch)
    for batch in batches:
        fortunes = fortunes.plus(Batch(np.array(batch), np.full(len(batch), 20), 0, 0), 1)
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
    values = []
    dealer = dealer_for("banker", PUNTO_BANCO, 8, seed=1)
    for _ in range(60):
        run = Sessions(dealer, [SYSTEMS["dalembert"]], Plan(sessions=1000, hands=30))
        run.play_a_batch()
        values.append(run.fortunes["dalembert"].value)
    figures, errors = zip(*values, strict=True)
    assert stdev(figures) == pytest.approx(mean(errors), rel=0.25)


def test_very_many_distinct_ends_are_kept_to_one_part_in_2000():
    rng, start, fortunes, finals = np.random.default_rng(1), 10**9, Fortunes(10**9), []
    for _ in range(10):
        chips = np.append(start + rng.normal(0, 10**7, 40_000).astype(np.int64), [0, 1, start + 1])
        fortunes = fortunes.plus(Batch(chips, chips, 0, 0), 1)
        finals += chips.tolist()
    finals.sort()
    assert len(fortunes.chips) < 50_000 < len(set(finals)) / 4
    assert fortunes.ruined.figure == 10 / len(finals)
    assert fortunes.ahead.figure == sum(chips > start for chips in finals) / len(finals)
    assert fortunes.mean_chips.figure == sum(finals) / len(finals)
    exact = finals[-(-len(finals) * 95 // 100) - 1] - start
    assert fortunes.percentile(95).figure - start == pytest.approx(exact, rel=1 / 2000)
