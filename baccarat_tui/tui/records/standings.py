"""Who has how many chips, and how much of that was luck."""

from collections.abc import Mapping, Sequence

from baccarat_tui.engine import Rules, Seat
from baccarat_tui.engine.match import Terms
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.engine.standings import Share, banker_net, banker_share, standings, win_share
from baccarat_tui.storage.records import Skill
from baccarat_tui.text.wording.numbers import percent, signed
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.widgets.tables import FittedTable, Row


class Standings(FittedTable, can_focus=False):
    def __init__(self) -> None:
        super().__init__(">", "Punter", ">Chips", ">Won", ">Hands", ">Wins", show_cursor=False)
        self.border_title = "Standings "

    def show_seats(self, seats: Sequence[Seat], terms: Terms, rules: AnyRules) -> None:
        look = look_of(self.app)
        rows: list[Row] = []
        for rank, _, seat in standings(seats):
            style = look.accent if rank == 1 else look.strong
            gave_up = terms.is_match and seat.chips and not terms.can_win(seat)
            who = (
                (f"{rank}.", style),
                (seat.name + " (left)" * bool(gave_up), style),
                (f"{seat.chips:,}", style),
            )
            net = signed(seat.net), look.gain(seat.net)
            rows.append([*who, net, f"{seat.hands:,}", percent(win_share(seat))])
        share, won = banker_share(seats), banker_net(seats)
        net = signed(won), look.gain(won)
        self.styles.height = len(rows) + 3
        self.show([*rows, ["", rules.game.house, "", net, f"{share.whole:,}", percent(share)]])


class LuckAndSkill(FittedTable, can_focus=False):
    def __init__(self, rules: AnyRules) -> None:
        self._has_choices = isinstance(rules, Rules)
        choices = [">Best choices"] * self._has_choices
        super().__init__("Punter", *choices, ">Deserved", ">Luck", ">Got", show_cursor=False)
        about = "Luck and skill: what the play" if self._has_choices else "Luck: what the stakes"
        self.border_title = f"{about} deserved on average "

    def show_skills(self, view: AnyView, skills: Mapping[int, Skill], unknown: str) -> None:
        look = look_of(self.app)
        rows: list[Row] = []
        for _, place, seat in view.standings:
            if view.terms.is_rival(place):
                continue
            skill, got = skills.get(place, Skill()), signed(seat.net)
            if skill.hands != seat.hands:
                rows.append([seat.name, *[unknown] * self._has_choices, unknown, unknown, got])
                continue
            deserved = round(skill.deserved)
            luck = signed(seat.net - deserved), look.gain(seat.net - deserved)
            best = percent(Share(skill.best_choices, skill.choices))
            rows.append([seat.name, *[best] * self._has_choices, signed(deserved), luck, got])
        self.styles.height = len(rows) + 2
        self.show(rows)
