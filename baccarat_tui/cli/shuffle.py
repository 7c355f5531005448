"""The `shuffle` command."""

import click

from baccarat_tui.cli import launch, options
from baccarat_tui.cli.options import Parsed
from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.shuffle import DEFAULT_ROUNDS
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.text import shuffles
from baccarat_tui.tui.destinations import Lab


@click.command()
@click.option(
    "--method",
    type=Parsed(shuffles.parse_method, "|".join(METHODS), *METHODS),
    default=Method.CUT.value,
    show_default=True,
    help="The shuffle.",
)
@click.option(
    "--rounds",
    type=Parsed(shuffles.parse_rounds, "N"),
    help=f"Rounds, 0 to 10,000.  [default: {DEFAULT_ROUNDS}]",
)
@click.option(
    "--cuts",
    type=Parsed(shuffles.parse_cuts, "N,N..."),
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
