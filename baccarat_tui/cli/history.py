"""The commands for what is kept: `history` and `folder`."""

import os
from contextlib import suppress
from pathlib import Path

import click

from baccarat_tui.cli import launch
from baccarat_tui.cli.options import Parsed
from baccarat_tui.text import parsing
from baccarat_tui.text.invocation import command_line

_FORMAT_OF_ENDING = {".xlsx": "excel", ".csv": "csv", ".json": "json"}
_ENDING_OF_FORMAT = {form: ending for ending, form in _FORMAT_OF_ENDING.items()}
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


@click.command()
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


@click.command()
def folder() -> None:
    """Print where the data folder is. To back up, copy it whole."""
    from baccarat_tui.storage.home import home

    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    # Python from the Microsoft Store writes elsewhere, which shows only once the folder exists.
    print(os.path.realpath(home()))
