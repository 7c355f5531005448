"""Flags that several commands share, read by the same parsers as everything typed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

from baccarat_tui.engine import CLASSIC
from baccarat_tui.engine.games import GAMES
from baccarat_tui.engine.rule_sets import RULE_SETS, rule_sets_of
from baccarat_tui.text import parsing


@contextmanager
def bad_input_in(*flags: str) -> Iterator[None]:
    """Report bad input as a wrong use of these flags."""
    try:
        yield
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=flags or None) from None


def left_out(flag: str) -> bool:
    return click.get_current_context().get_parameter_source(flag) is ParameterSource.DEFAULT


class Parsed(click.ParamType[Any]):
    """One of our parsers, as a Click type."""

    def __init__(self, parse: Callable[[str], object], name: str, *completions: str) -> None:
        self.name, self._parse, self._completions = name, parse, completions

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        with bad_input_in():
            return self._parse(value) if isinstance(value, str) else value

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(word) for word in self._completions if word.startswith(incomplete)]


decks = click.option(
    "--decks",
    type=Parsed(parsing.parse_decks, "N"),
    help="Decks in the shoe, 2 to 100.  [default: 2; in Punto Banco, 8]",
)
rules = click.option(
    "--rules",
    type=Parsed(parsing.parse_rules, "NAME", *RULE_SETS),
    default=CLASSIC.name,
    show_default=True,
    help=" ".join(
        f"{game.name}: {', '.join(rules.name for rules in rule_sets_of(game))}." for game in GAMES
    ),
)
seed = click.option(
    "--seed",
    type=Parsed(parsing.parse_seed, "N"),
    help="Make every shuffle repeatable. A seeded game is practice.",
)
plain = click.option("--plain", is_flag=True, help="Use lines of text, not the full screen.")
words = click.option("--words", is_flag=True, help="Name cards in words. Implies --plain.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
