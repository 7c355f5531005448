"""The `review` command."""

import click

from baccarat_tui.cli import launch, options
from baccarat_tui.cli.options import Parsed
from baccarat_tui.text import parsing
from baccarat_tui.text.invocation import COMMAND


@click.command()
@click.option(
    "--game",
    type=Parsed(parsing.parse_game, "N"),
    help="The game with this number.  [default: the one played last]",
)
@options.as_json
def review(game: int | None, as_json: bool) -> None:
    """Print each person's decisions in a game, and what they cost."""

    from baccarat_tui.plain import review as printed
    from baccarat_tui.storage import history

    with launch.opened_lobby(must_read=True, interactive=False) as lobby:
        if game is None:
            if not (latest := history.games(lobby.database, 0, 1, unfinished_only=False)):
                raise click.ClickException(
                    f"There is no game to review. To start one, run: {COMMAND}"
                )
            game = latest[0].id
        launch.require_game(lobby, game)
        reviewed = printed.with_a_bar(lobby.database, game)
    if as_json:
        printed.print_json(game, reviewed)
    else:
        printed.print_review(reviewed)
