"""Who has how many chips, and their share of wins."""

from collections.abc import Sequence

from baccarat_tui.engine import Seat
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.standings import banker_net, banker_share, standings, win_share
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.text.wording.numbers import fraction, signed
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.widgets.tables import FittedTable, Row

_WIDEST_NEEDED = 68
"""The columns that hold the largest figures, beside names that are cut short."""


class Standings(FittedTable, can_focus=False):
    def __init__(self) -> None:
        super().__init__(names=1, show_cursor=False)
        self.border_title = "Standings "

    def show_seats(self, seats: Sequence[Seat], terms: Terms, rules: AnyRules) -> None:
        look = look_of(self.app)
        rows: list[Row] = []
        for rank, _, seat in standings(seats, terms):
            style = look.accent if rank == 1 else look.strong
            name = seat.name
            if terms.is_match and seat.chips and not terms.can_win(seat):
                name += " (out)" if seat.knocked_out else " (left)"
            who = (f"{rank}.", style), (name, style), (f"{seat.chips:,}", style)
            net = signed(seat.net), look.gain(seat.net)
            rows.append([*who, net, fraction(win_share(seat))])
        net = signed(won := banker_net(seats)), look.gain(won)
        rows.append(["", rules.game.house, "", net, fraction(banker_share(seats))])
        self.styles.height = len(rows) + 2
        self.headings = (">", "Punter", ">Chips", ">Change", f">{rules.game.deal.title()}s won")
        self.show(rows)
        self.styles.min_width = min(self.whole_width, _WIDEST_NEEDED)
