"""The `simulate` command."""

from itertools import chain
from typing import Any

import click

from baccarat_tui.cli import options, shoes
from baccarat_tui.cli.options import Parsed, bad_input_in, left_out
from baccarat_tui.engine.betting.experiments import (
    STRATEGIES,
    Experiment,
    check_can_replay,
    usual_strategy,
)
from baccarat_tui.engine.betting.systems import SYSTEMS, Plan, System
from baccarat_tui.engine.limits import FLAT_HANDS
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text import parsing
from baccarat_tui.text.systems import parse_strategy, parse_system


@click.command()
@click.option(
    "--hands",
    type=Parsed(parsing.parse_hands, "N"),
    help="For each strategy, up to 1,000,000,000; with --system, in each session, up to 10,000."
    f"  [default: {FLAT_HANDS:,}; with --system, {Plan.hands}]",
)
@click.option(
    "--strategy",
    "typed",
    type=Parsed(str, "NAME", *chain(*STRATEGIES.values())),
    multiple=True,
    help="Macao: best, the default, follows the chart, and stand-on-N hits below N. "
    "Punto Banco: banker, the default, player, tie, follow, opposite, or a pattern such as "
    "PP=B,BBB=P. Repeat to compare.",
)
@click.option(
    "--system",
    "systems",
    type=Parsed(parse_system, "NAME", *SYSTEMS),
    multiple=True,
    help=f"Play sessions with a betting system: {', '.join(SYSTEMS)}, or a ladder "
    "such as loss:1,2,4 or win:1,2,4. Repeat to compare.",
)
@click.option(
    "--sessions",
    type=Parsed(parsing.parse_sessions, "N"),
    help=f"How many, up to 10,000,000.  [default: {Plan.sessions:,}]",
)
@click.option(
    "--chips",
    type=Parsed(parsing.parse_chips, "N"),
    help=f"A session's starting chips.  [default: {Plan.chips:,}]",
)
@click.option(
    "--bet", type=Parsed(parsing.parse_unit, "N"), help=f"A system's unit.  [default: {Plan.unit}]"
)
@click.option("--limit", type=Parsed(parsing.parse_limit, "N"), help="A session's largest bet.")
@click.option(
    "--target", type=Parsed(parsing.parse_target, "N"), help="Stop a session at so many chips."
)
@click.option(
    "--stop-loss",
    type=Parsed(parsing.parse_stop_loss, "N"),
    help="Stop a session once it is down by so many chips.",
)
@shoes.file_options
@options.decks
@options.rules
@options.seed
@options.as_json
def simulate(
    hands: int | None,
    typed: tuple[str, ...],
    systems: tuple[System, ...],
    file: shoes.ShoeFile | None,
    decks: int | None,
    rules: AnyRules,
    seed: int | None,
    as_json: bool,
    **session_options: Any,
) -> None:
    """Play many hands at flat bets, or test betting systems. Ctrl+C prints the results so far.

    \b
    Examples:
      baccarat-tui simulate --hands 20,000,000 --strategy best --strategy stand-on-5
      baccarat-tui simulate --rules punto-banco --system flat --system martingale --limit 300
      baccarat-tui simulate --shoes notebook.txt --strategy PP=B --system loss:1,2,4
    """
    given = {flag: number for flag, number in session_options.items() if number is not None}
    if file is not None:
        rules, systems = PUNTO_BANCO if left_out("rules") else rules, systems or (SYSTEMS["flat"],)
        _check_the_replay(rules)
    if given and not systems:
        flag = next(iter(given)).replace("_", "-")
        raise click.UsageError(f"--{flag} is for sessions, so it needs --system, such as flat.")
    with bad_input_in("--strategy"):
        chosen = [parse_strategy(text, rules) for text in typed] or [usual_strategy(rules)]
    strategies, decks = list(dict.fromkeys(chosen)), decks or rules.game.usual_decks
    plan = _plan(hands, given) if systems else None
    recorded, what_was_read = shoes.shoes_in(file, as_json=as_json)

    if plan is None:
        from baccarat_tui.plain import simulation

        runs = simulation.simulate(strategies, hands or FLAT_HANDS, rules, decks, seed)
        (simulation.print_json if as_json else simulation.print_report)(runs)
        return

    from baccarat_tui.plain import sessions

    experiment = Experiment(
        strategies=strategies,
        systems=systems,
        plan=plan,
        rules=rules,
        decks=decks,
        seed=seed,
        shoes=recorded,
    )
    if recorded and not as_json:
        print(what_was_read, end="\n\n", flush=True)
    trials = sessions.simulate(experiment)
    if as_json:
        sessions.print_json(trials)
    else:
        sessions.print_report(trials, experiment)


def _check_the_replay(rules: AnyRules) -> None:
    with bad_input_in("--shoes"):
        check_can_replay(rules)
    for flag in ("sessions", "hands"):
        if not left_out(flag):
            raise click.UsageError(
                f"--{flag} does not go with --shoes: each recorded shoe is one whole session."
            )


def _plan(hands: int | None, given: dict[str, int]) -> Plan:
    try:
        return Plan(hands=hands or Plan.hands, unit=given.pop("bet", Plan.unit), **given)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
