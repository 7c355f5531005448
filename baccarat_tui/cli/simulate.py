"""The `simulate` command."""

from typing import Any

import click

from baccarat_tui.cli import options
from baccarat_tui.cli.options import Parsed, bad_input_in
from baccarat_tui.engine.limits import FLAT_HANDS
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.systems import SYSTEMS, Plan, System
from baccarat_tui.text import parsing
from baccarat_tui.text.parsing import STRATEGIES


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
    type=Parsed(str, "NAME", *STRATEGIES),
    multiple=True,
    help="Macao: best, the default, follows the chart, and stand-on-N hits below N. "
    "Punto Banco: banker, the default, player or tie. Repeat to compare.",
)
@click.option(
    "--system",
    "systems",
    type=Parsed(parsing.parse_system, "NAME", *SYSTEMS),
    multiple=True,
    help=f"Play sessions with a betting system: {', '.join(SYSTEMS)}. Repeat to compare.",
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
@options.decks
@options.rules
@options.seed
@options.as_json
def simulate(
    hands: int | None,
    typed: tuple[str, ...],
    systems: tuple[System, ...],
    decks: int | None,
    rules: AnyRules,
    seed: int | None,
    as_json: bool,
    **of_a_session: Any,
) -> None:
    """Play many hands at flat bets, or test betting systems. Ctrl+C prints the results so far.

    \b
    Examples:
      baccarat-tui simulate --hands 20,000,000 --strategy best --strategy stand-on-5
      baccarat-tui simulate --rules punto-banco --system flat --system martingale --limit 300
    """
    usual = rules.game.strategies[:1]
    with bad_input_in("--strategy"):
        strategies = list(dict.fromkeys(parsing.parse_strategy(s, rules) for s in typed or usual))
    decks = decks or rules.game.usual_decks
    given = {flag: number for flag, number in of_a_session.items() if number is not None}

    if not systems:
        if given:
            flag = next(iter(given))
            raise click.UsageError(f"--{flag} is for sessions, so it needs --system, such as flat.")
        from baccarat_tui.plain import simulation

        runs = simulation.simulate(strategies, hands or FLAT_HANDS, rules, decks, seed)
        (simulation.print_json if as_json else simulation.print_table)(runs)
        return

    try:
        plan = Plan(hands=hands or Plan.hands, unit=given.pop("bet", Plan.unit), **given)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    from baccarat_tui.plain import sessions

    trials = sessions.simulate(strategies, systems, plan, rules, decks, seed)
    sessions.print_json(trials) if as_json else sessions.print_report(trials, plan, rules, decks)
