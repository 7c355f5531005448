"""The `simulate` command."""

import click

from baccarat_tui.cli import options
from baccarat_tui.cli.options import Parsed, bad_input_in
from baccarat_tui.engine import Rules
from baccarat_tui.engine.rule_sets import AnyRules, usual_decks
from baccarat_tui.text import parsing
from baccarat_tui.text.parsing import COUP_STRATEGIES, MACAO_STRATEGIES


@click.command()
@click.option(
    "--hands",
    type=Parsed(parsing.parse_hands, "N"),
    default="1,000,000",
    show_default=True,
    help="Hands for each strategy, up to 1,000,000,000.",
)
@click.option(
    "--strategy",
    "typed",
    type=Parsed(str, "NAME", *MACAO_STRATEGIES, *COUP_STRATEGIES),
    multiple=True,
    help="Macao: best, the default, follows the chart, and stand-on-N hits below N. "
    "Punto Banco: banker, the default, player or tie. Repeat to compare.",
)
@options.decks
@options.rules
@options.seed
@options.as_json
def simulate(
    hands: int,
    typed: tuple[str, ...],
    decks: int | None,
    rules: AnyRules,
    seed: int | None,
    as_json: bool,
) -> None:
    """Play many hands at flat bets. Ctrl+C prints the results so far.

    \b
    Examples:
      baccarat-tui simulate --hands 20,000,000 --strategy best --strategy stand-on-5
      baccarat-tui simulate --rules punto-banco --strategy banker --strategy tie
    """
    with bad_input_in("--strategy"):
        strategies = list(dict.fromkeys(parsing.parse_strategy(each, rules) for each in typed))
    strategies = strategies or [
        (MACAO_STRATEGIES if isinstance(rules, Rules) else COUP_STRATEGIES)[0]
    ]

    from baccarat_tui.plain import simulation

    runs = simulation.simulate(strategies, hands, rules, decks or usual_decks(rules), seed)
    (simulation.print_json if as_json else simulation.print_table)(runs)
