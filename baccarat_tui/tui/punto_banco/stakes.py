"""One coup, with every stake on it and how that was settled."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Coup
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording import punto_banco, side_bets
from baccarat_tui.text.wording.coup_rules import fractions, name_of
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.table.after_a_result import AfterAResult
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import FittedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar


class StakesScreen(AfterAResult):
    TITLE = "Stakes"
    CSS_PATH = "punto_banco.tcss"
    ABOUT = (
        "Net is what a stake won or lost. Held back is any commission, or the half of a win that "
        "no-commission does not pay. Chips are the punter's after the whole coup.",
    )
    BINDINGS = [BACK, Binding("s", "app.back", "Back", show=False)]

    def __init__(
        self, lobby: Lobby, coup: Coup, rules: CoupRules, session: AnySession | None = None
    ) -> None:
        super().__init__(lobby, session)
        self._coup, self._rules = coup, rules
        self.sub_title = f"coup {coup.number:,} · {'' if coup.settlements else 'everyone passed'}"

    def compose(self) -> ComposeResult:
        coup = self._coup
        cards = f"Player has {inline(coup.player_cards)}. Banker has {inline(coup.banker_cards)}."
        verdict = punto_banco.verdict(coup, self._rules), "bold $accent"
        why = (f"\n{reason}" for reason in side_bets.reasons(coup, self._rules))
        yield TitleBar()
        yield Static(
            Content.assemble(cards, "\n", punto_banco.draws(coup), "\n", verdict, *why), id="coup"
        )
        yield FittedTable("Punter", "Bet", ">Stake", ">Net", ">Held back", ">Chips", names=0)
        yield KeyHints()

    def about(self) -> list[str]:
        return [*self.ABOUT, fractions(self._rules)]

    def reload(self) -> None:
        look, rows = look_of(self.app), list[Row]()
        for settled in self._coup.settlements:
            for payout in settled.payouts:
                stake = settled.name, name_of(payout.side), f"{payout.stake:,}"
                net = signed(payout.net), look.gain(payout.net)
                commission = f"{payout.commission:,}" if payout.commission else ""
                rows.append([*stake, net, commission, f"{settled.chips:,}"])
        self.query_one(FittedTable).show(rows)
