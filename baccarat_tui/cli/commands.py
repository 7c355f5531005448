"""The commands and their flags. Each imports what it needs only when it runs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from baccarat_tui import __version__
from baccarat_tui.cli import launch, options
from baccarat_tui.cli.odds import odds
from baccarat_tui.cli.options import Parsed
from baccarat_tui.cli.play import play, resume, tour
from baccarat_tui.cli.review import review
from baccarat_tui.cli.roads import roads
from baccarat_tui.cli.simulate import simulate
from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.shuffle import DEFAULT_ROUNDS
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.text import parsing
from baccarat_tui.text.invocation import command_line
from baccarat_tui.tui.destinations import Lab

_FORMAT_OF_ENDING = {".xlsx": "excel", ".csv": "csv", ".json": "json"}
_ENDING_OF_FORMAT = {form: ending for ending, form in _FORMAT_OF_ENDING.items()}
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


class Commands(click.Group):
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


@macao.command()
@click.option(
    "--method",
    type=Parsed(parsing.parse_method, "|".join(METHODS), *METHODS),
    default=Method.CUT.value,
    show_default=True,
    help="The shuffle.",
)
@click.option(
    "--rounds",
    type=Parsed(parsing.parse_rounds, "N"),
    help=f"Rounds, 0 to 10,000.  [default: {DEFAULT_ROUNDS}]",
)
@click.option(
    "--cuts",
    type=Parsed(parsing.parse_cuts, "N,N..."),
    help="Replay these cuts, each 6 to 24, one round each.",
)
@click.option("--no-cut", is_flag=True, help="Only interleave.")
@options.seed
@options.plain
@options.as_json
def shuffle(
    method: Method,
    rounds: int | None,
    cuts: tuple[int, ...] | None,
    no_cut: bool,
    seed: int | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Watch 36 cards being cut and shuffled.

    \b
    Examples:
      baccarat-tui shuffle
      baccarat-tui shuffle --cuts 6,24 --plain
      baccarat-tui shuffle --method riffle --json
    """
    from baccarat_tui.deck36.walkthrough import Walkthrough
    from baccarat_tui.plain.shuffle import print_json, print_steps

    if plain and as_json:
        raise click.UsageError("Choose --plain or --json, not both.")
    if cuts and no_cut:
        raise click.UsageError("Choose --cuts or --no-cut, not both.")
    if (cuts or no_cut) and method is not Method.CUT:
        flag = "--cuts" if cuts else "--no-cut"
        raise click.UsageError(f"{flag} goes only with --method cut: {method} has no cut.")
    if rounds is None:
        rounds = len(cuts) if cuts else DEFAULT_ROUNDS
    if cuts and rounds != len(cuts):
        raise click.UsageError(
            f"--cuts gives one round for each cut, so --rounds must be {len(cuts)}, not {rounds}."
        )
    rng = None if seed is None else Seeded(seed)
    walk = Walkthrough(rounds, rng, cuts or (), Method.NO_CUT if no_cut else method)
    if as_json:
        print_json(walk)
    elif plain or not launch.has_screen():
        print_steps(walk)
    else:
        launch.screen(Lab(walk))


@macao.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "excel", "json"], case_sensitive=False),
    help="excel is a workbook, and needs an --output that ends in .xlsx.  "
    "[default: by the ending of --output, .xlsx, .csv or .json; otherwise table]",
)
@click.option(
    "--game", type=Parsed(parsing.parse_game, "N"), help="Only the game with this number."
)
@click.option(
    "--output",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Write this file instead of printing.",
)
def history(form: str | None, game: int | None, output: str | None) -> None:
    """Print every hand played, oldest first.

    \b
    Examples:
      baccarat-tui history --game 3
      baccarat-tui history --output hands.xlsx
    """
    file = None if output in (None, "-", "/dev/stdout") else Path(str(output))
    _, dot, last = file.name.lower().rpartition(".") if file else ("", "", "")
    ending = dot + last if dot else ""
    form = form or _FORMAT_OF_ENDING.get(ending, "excel" if ending in _WORKBOOKS else "table")
    if form == "excel" and ending != ".xlsx":
        again = _exporting(form, game, file)
        raise click.UsageError(f"A workbook is written only to an .xlsx file. Run: {again}")
    if form != "excel" and ending in _WORKBOOKS:
        again = _exporting(form, game, file)
        raise click.UsageError(f"{form} is text, and {ending} is for workbooks. Run: {again}")
    try:
        launch.history(form, game, file)
    except KeyboardInterrupt:
        raise click.Abort from None  # or Click would print an empty line first


def _exporting(form: str, game: int | None, file: Path | None) -> str:
    """The command that writes this format to a file with the right ending."""
    file = file if file and file.name else Path("hands")
    output = file.with_suffix(_ENDING_OF_FORMAT.get(form, ".txt"))
    flags = ("--game", game) if game else ()
    return command_line("history", *flags, "--format", form, "--output", output)


@macao.command()
def folder() -> None:
    """Print where the data folder is. To back up, copy it whole."""
    from baccarat_tui.storage.home import home

    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    # Python from the Microsoft Store writes elsewhere, which shows only once the folder exists.
    print(os.path.realpath(home()))


for command in (play, tour, resume, review, odds, simulate, roads):
    macao.add_command(command)
