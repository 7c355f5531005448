"""The command itself, and the way to its subcommands."""

from importlib import import_module
from typing import Any

import click

from baccarat_tui import __version__
from baccarat_tui.cli import launch, options

_MODULES = {
    "folder": "history",
    "history": "history",
    "odds": "odds",
    "play": "play",
    "puzzles": "puzzles",
    "resume": "play",
    "review": "review",
    "roads": "roads",
    "shuffle": "shuffle",
    "simulate": "simulate",
    "tour": "play",
}
"""The module of this package that holds each subcommand."""


class Commands(click.Group):
    """A group that imports only the subcommand that is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if ctx.resilient_parsing:  # the shell is completing it
                return None
            raise click.NoSuchCommand(cmd_name, possibilities=_MODULES, ctx=ctx)
        command: click.Command = getattr(
            import_module(f"{__package__}.{_MODULES[cmd_name]}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # `| head` has seen enough; Click would call that a failure
            return None


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="baccarat-tui %(version)s")
@options.plain
@click.pass_context
def macao(context: click.Context, plain: bool) -> None:
    """Macao, the old form of baccarat, and Punto Banco. With no command, it opens full screen.

    \b
    Examples:
      baccarat-tui
      baccarat-tui play --player Ann --player Bob --rules casino
      baccarat-tui play --match
      baccarat-tui play --rules punto-banco
      baccarat-tui tour --player Ann
      baccarat-tui puzzles
      baccarat-tui resume
      baccarat-tui review
      baccarat-tui shuffle --rounds 3
      baccarat-tui odds --hand "2H 3D" --banker 4C
      baccarat-tui simulate --strategy best --strategy stand-on-5
      baccarat-tui simulate --rules punto-banco --system martingale
      baccarat-tui roads BBPTPPPB
      baccarat-tui history --output hands.csv
      baccarat-tui folder
    """
    if context.invoked_subcommand is None:
        launch.welcome(plain=plain or not launch.has_screen())
    elif plain:
        context.default_map = {context.invoked_subcommand: {"plain": True}}
