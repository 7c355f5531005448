"""The flags that name a file of shoes, for `simulate` and `roads`."""

import sys
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import click

from baccarat_tui.text.invocation import command_line
from baccarat_tui.text.parsing import BadInputError, safe_to_show
from baccarat_tui.text.wording.roads import shoes_in_brief

Command = TypeVar("Command", bound=Callable[..., None])

_REMEDIES = {
    "--column": "If the line is only a title, delete it. Or name the column of winners:",
    "--shoe-column": "Add a column called Shoe, or name the one that tells the shoes apart:",
}


class Recorded(NamedTuple):
    shoes: list[str]
    what_was_read: str = ""


def file_options(command: Command) -> Command:
    """Add --shoes, --column and --shoe-column."""
    for flag, holds in (
        ("--shoe-column", "names each coup's shoe"),
        ("--column", "has the outcomes"),
    ):
        about = f"With --shoes: the heading of the column that {holds}."
        command = click.option(flag, metavar="NAME", help=about)(command)
    return click.option(
        "--shoes",
        "file",
        type=click.Path(readable=False, allow_dash=True),
        metavar="FILE",
        help="Recorded shoes, as text, CSV or an .xlsx workbook; - is standard input.",
    )(command)


def shoes_in(file: str | None, column: str | None, shoe_column: str | None) -> Recorded:
    """Read the file. With no file, there are no shoes."""
    if file is None:
        if column is not None or shoe_column is not None:
            flag = "--shoe-column" if column is None else "--column"
            raise click.UsageError(f"{flag} names a column of a file, so it needs --shoes.")
        return Recorded([])
    from baccarat_tui.text.shoes.reading import NameAColumnError, read_shoes

    name = "Standard input" if file == "-" else safe_to_show(file)
    try:
        with click.open_file(file, "rb") as stream:
            shoes, how = read_shoes(stream, column, shoe_column)
    except OSError as error:
        raise click.ClickException(f"{name} could not be read: {error.strerror}.") from None
    except NameAColumnError as error:
        again = safe_to_show(command_line(*sys.argv[1:], error.flag, "NAME"))
        raise click.ClickException(f"{name}: {error}\n{_REMEDIES[error.flag]} {again}") from None
    except BadInputError as error:
        raise click.ClickException(f"{name}: {error}") from None
    if not shoes:
        raise click.ClickException(f"{name} is empty. Write a shoe on each line, such as BBPTP.")
    return Recorded(shoes, f"{shoes_in_brief(shoes)}, {how}.")
