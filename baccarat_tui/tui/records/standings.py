"""Who has how many chips, and how much of that was luck."""

from collections.abc import Mapping, Sequence

from baccarat_tui.engine import Seat
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.engine.standings import Share, banker_net, banker_share, standings, win_share
from baccarat_tui.engine.terms import Terms
from baccarat_tui.storage.records import Skill
from baccarat_tui.text.wording.numbers import percent, signed
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.widgets.tables import Cell, FittedTable, Row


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
            who = (
                (f"{rank}.", style),
                (name, style),
                (f"{seat.chips:,}", style),
            )
            net = signed(seat.net), look.gain(seat.net)
            rows.append([*who, net, f"{seat.hands:,}", percent(win_share(seat))])
        share, won = banker_share(seats), banker_net(seats)
        net = signed(won), look.gain(won)
        self.styles.height = len(rows) + 3
        self.headings = (">", "Punter", ">Chips", ">Won", f">{rules.game.deal.title()}s", ">Wins")
        self.show([*rows, ["", rules.game.house, "", net, f"{share.whole:,}", percent(share)]])


class LuckAndSkill(FittedTable, can_focus=False):
    def __init__(self, rules: AnyRules) -> None:
        super().__init__("Punter", ">Deserved", ">Luck", ">Got", names=0, show_cursor=False)
        self.border_title = "Luck: what the stakes deserved on average "
        if not rules.game.shares_each_deal:
            self.headings = ("Punter", ">Best choices", *self.headings[1:])
            self.border_title = "Luck and skill: what the play deserved on average "

    def show_skills(self, view: AnyView, skills: Mapping[int, Skill], unknown: str) -> None:
        rows = [
            self._row(seat, skills.get(seat_index, Skill()), unknown)
            for _, seat_index, seat in view.standings
            if not view.terms.is_rival(seat_index)
        ]
        self.styles.height = len(rows) + 2
        self.show(rows)

    def _row(self, seat: Seat, skill: Skill, unknown: str) -> Row:
        deserved = round(skill.deserved)
        cells: dict[str, Cell] = {"Punter": seat.name, ">Got": signed(seat.net)}
        if skill.hands == seat.hands:
            cells[">Best choices"] = percent(Share(skill.best_choices, skill.choices))
            cells[">Deserved"] = signed(deserved)
            cells[">Luck"] = (
                signed(seat.net - deserved),
                look_of(self.app).gain(seat.net - deserved),
            )
        return [cells.get(heading, unknown) for heading in self.headings]
