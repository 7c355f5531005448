"""The flags that name a file of shoes, for `simulate` and `roads`."""

import click

from baccarat_tui.text.parsing import BadInputError, safe_to_show

file_option = click.option(
    "--shoes",
    "file",
    type=click.Path(readable=False, allow_dash=True),
    metavar="FILE",
    help="A text or CSV file of recorded shoes; - is standard input.",
)
column_option = click.option(
    "--column", metavar="NAME", help="With --shoes: the column of a table that has the outcomes."
)


def shoes_in(file: str | None, column: str | None) -> list[str]:
    """With no file, there are none."""
    if file is None:
        if column is not None:
            raise click.UsageError("--column names a column of a file, so it needs --shoes.")
        return []
    from baccarat_tui.text.shoes.reading import read_shoes

    name = "Standard input" if file == "-" else safe_to_show(file)
    try:
        with click.open_file(file, "rb") as stream:
            shoes = read_shoes(stream, column)
    except OSError as error:
        raise click.ClickException(f"{name} could not be read: {error.strerror}.") from None
    except BadInputError as error:
        raise click.ClickException(f"{name}: {error}") from None
    if not shoes:
        raise click.ClickException(f"{name} is empty. Write a shoe on each line, such as BBPTP.")
    return shoes
