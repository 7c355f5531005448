"""The flags that name a file of shoes, for `simulate` and `roads`."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import click

from baccarat_tui.cli.options import bad_input_in
from baccarat_tui.text.invocation import command_line
from baccarat_tui.text.parsing import BadInputError, safe_to_show
from baccarat_tui.text.wording.roads import shoes_in_brief

_CODES = "--codes 1=B,2=P,0=T"
_IF_CODED = f"If its cells spell the outcomes in another way, say how, as in {_CODES}"
_OR_NAME = {
    "--column": "Or name the column of winners, with --codes if it has its own spellings:",
    "--shoe-column": "Or name the column that tells the shoes apart:",
}
_OPTIONS = (
    click.option(
        "--shoes",
        "path",
        type=click.Path(readable=False, allow_dash=True),
        metavar="FILE",
        help="Recorded shoes, as text, CSV or an .xlsx workbook; - is standard input.",
    ),
    click.option(
        "--column",
        metavar="NAME",
        help="With --shoes: the heading of the column that has the outcomes.",
    ),
    click.option(
        "--shoe-column",
        metavar="NAME",
        help="With --shoes: the heading of the column that names each coup's shoe.",
    ),
    click.option(
        "--sheet",
        metavar="NAME",
        multiple=True,
        help="With --shoes: read only this sheet, even if it is hidden. Repeat for several.",
    ),
    click.option(
        "--codes",
        metavar="1=B,2=P,0=T",
        multiple=True,
        help="With --shoes: the file's own spellings of the outcomes, one in each cell.",
    ),
)


class ShoeFile(NamedTuple):
    """What the flags say, each under its own name but for --shoes."""

    path: str
    column: str | None
    shoe_column: str | None
    sheet: tuple[str, ...]
    codes: tuple[str, ...]

    @property
    def flags(self) -> list[str]:
        """The words of a command that would read the same file in the same way."""
        given = [
            ("--shoes", self.path),
            ("--column", self.column),
            ("--shoe-column", self.shoe_column),
            *(("--sheet", name) for name in self.sheet),
            *(("--codes", codes) for codes in self.codes),
        ]
        return [word for flag, value in given if value is not None for word in (flag, value)]


class Recorded(NamedTuple):
    shoes: list[str]
    what_was_read: str = ""


def file_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --shoes and the flags that go with it. The command gets `file`: a ShoeFile or None."""

    @wraps(command)
    def with_a_file(**flags: Any) -> None:
        given = {name: flags.pop(name) for name in ShoeFile._fields}
        if given["path"] is not None:
            return command(file=ShoeFile(**given), **flags)
        for name, value in given.items():
            if value not in (None, ()):
                flag = name.replace("_", "-")
                raise click.UsageError(f"--{flag} says how to read a file, so it needs --shoes.")
        return command(file=None, **flags)

    decorated: Callable[..., None] = with_a_file
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def shoes_in(file: ShoeFile | None, *, as_json: bool) -> Recorded:
    """Read the file. With no file, there are no shoes."""
    if file is None:
        return Recorded([])
    from baccarat_tui.text.shoes.cells import Spelling, parse_codes
    from baccarat_tui.text.shoes.forms import SpellingError
    from baccarat_tui.text.shoes.headings import Hints
    from baccarat_tui.text.shoes.layouts import NameAColumnError
    from baccarat_tui.text.shoes.reading import NoOutcomesError, read_shoes

    with bad_input_in("--codes"):
        spelling = parse_codes(",".join(file.codes)) if file.codes else Spelling()
    hints = Hints(file.column, file.shoe_column, spelling)
    name = "Standard input" if file.path == "-" else safe_to_show(file.path)
    try:
        with click.open_file(file.path, "rb") as stream:
            shoes, how, left_out = read_shoes(stream, hints, file.sheet)
    except OSError as error:
        raise click.ClickException(f"{name} could not be read: {error.strerror}.") from None
    except NameAColumnError as error:
        again = safe_to_show(command_line(*sys.argv[1:], error.flag, "NAME"))
        raise click.ClickException(f"{name}: {error}\n{_OR_NAME[error.flag]} {again}") from None
    except BadInputError as error:
        may_be_coded = isinstance(error, SpellingError | NoOutcomesError) and not file.codes
        remedy = f"\n{_IF_CODED}" if may_be_coded else ""
        raise click.ClickException(f"{name}: {error}{remedy}") from None
    if not shoes:
        raise click.ClickException(f"{name} is empty. Write a shoe on each line, such as BBPTP.")
    if as_json and left_out:  # JSON has no place for it
        print(left_out, file=sys.stderr)
    return Recorded(shoes, f"{shoes_in_brief(shoes)}, {how}. {left_out}".rstrip())
