"""The `roads` command."""

import click

from baccarat_tui.cli import launch, options, shoes
from baccarat_tui.cli.options import bad_input_in
from baccarat_tui.tui.destinations import Place, ShoeFile


@click.command()
@click.argument("outcomes", nargs=-1)
@shoes.file_options
@options.plain
@options.as_json
def roads(
    outcomes: tuple[str, ...],
    file: shoes.ShoeFile | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Draw the roads of a shoe. With no shoe, keep a scorecard.

    \b
    Examples:
      baccarat-tui roads
      baccarat-tui roads BBPTPPPB
      baccarat-tui roads --shoes notebook.xlsx --column Side --plain
      baccarat-tui roads --shoes notebook.xlsx --sheet March --codes 1=B,2=P,0=T
    """
    if plain and as_json:
        raise click.UsageError("Choose --plain or --json, not both.")
    if outcomes and file is not None:
        raise click.UsageError("Type one shoe, or name a file with --shoes, but not both.")
    from baccarat_tui.text.wording.roads import totals

    given, what_was_read = shoes.shoes_in(file, as_json=as_json)
    given, about = given or _typed(outcomes), [what_was_read, totals(given)] if given else []
    if not (plain or as_json) and launch.has_screen():
        launch.screen(
            ShoeFile(given, about, file.flags if file else ()) if given else Place.SCORECARD
        )
        return

    from baccarat_tui.plain.roads import print_json, print_roads

    if not (given := given or launch.scorecards_shoes()) and not as_json:
        print("The scorecard is empty. To draw a shoe, give its outcomes, such as BBPTP.")
    elif as_json:
        print_json(given)
    else:
        print_roads(given, about)


def _typed(outcomes: tuple[str, ...]) -> list[str]:
    from baccarat_tui.engine.limits import SESSION_HANDS
    from baccarat_tui.engine.punto_banco.spellings import EXAMPLES, letters_in

    if not outcomes:
        return []
    with bad_input_in("OUTCOMES"):
        if not (shoe := letters_in(" ".join(outcomes))):
            raise ValueError(f"There are none. {EXAMPLES}")
        if len(shoe) not in SESSION_HANDS:
            raise ValueError(f"A shoe has at most {SESSION_HANDS[-1]:,} coups, not {len(shoe):,}.")
        return [shoe]
