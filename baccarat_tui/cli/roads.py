"""The `roads` command."""

import click

from baccarat_tui.cli import launch, options, shoes
from baccarat_tui.cli.options import bad_input_in


@click.command()
@click.argument("outcomes", nargs=-1)
@shoes.file_option
@shoes.column_option
@options.plain
@options.as_json
def roads(
    outcomes: tuple[str, ...], file: str | None, column: str | None, plain: bool, as_json: bool
) -> None:
    """Draw the roads of a shoe. With no shoe, keep a scorecard.

    \b
    Examples:
      baccarat-tui roads
      baccarat-tui roads BBPTPPPB
      baccarat-tui roads --shoes notebook.csv --plain
    """
    if plain and as_json:
        raise click.UsageError("Choose --plain or --json, not both.")
    if outcomes and file is not None:
        raise click.UsageError("Type one shoe, or name a file with --shoes, but not both.")
    given = shoes.shoes_in(file, column) or _typed(outcomes)
    if not (plain or as_json) and launch.has_screen():
        launch.roads(given)
        return

    from baccarat_tui.plain.roads import print_json, print_roads

    if not (given := given or launch.scorecards_shoes()) and not as_json:
        print("The scorecard is empty. To draw a shoe, give its outcomes, such as BBPTP.")
    else:
        (print_json if as_json else print_roads)(given)


def _typed(outcomes: tuple[str, ...]) -> list[str]:
    from baccarat_tui.engine.punto_banco.outcomes import EXAMPLES, letters_in
    from baccarat_tui.text.shoes.reading import within_limits

    if not outcomes:
        return []
    with bad_input_in("OUTCOMES"):
        if not (shoe := letters_in(" ".join(outcomes))):
            raise ValueError(f"There are none. {EXAMPLES}")
        return within_limits([shoe])
