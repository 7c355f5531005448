"""A form for a strategy and a system, over what the simulator makes of them."""

from functools import partial

from textual import events, getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label, ProgressBar, Static

from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.play.findings import Findings, findings_of
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.system_form import SystemForm
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.text.parsing import safe_to_show
from baccarat_tui.text.wording import systems as wording
from baccarat_tui.text.wording.trials import THE_BEST_FLATTERS, what_is_played
from baccarat_tui.tui.drawing.canvas import shortened
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.systems.spread_chart import Marked, SpreadChart
from baccarat_tui.tui.widgets.fields import Cycler, Field, NameField
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_COLUMNS = {
    "names": ("rules", "strategy", "system", "shoes"),
    "purse": ("chips", "unit", "hands"),
    "stops": ("limit", "target", "stop-loss"),
}
_LONGEST_COMMAND = 260
"""As it is shown under the chart. Ctrl+Y shows it whole."""


class SystemScreen(Page):
    CSS_PATH = "systems.tcss"
    TITLE = "Test a system"
    ABOUT = wording.ABOUT
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("down,tab,enter", "app.focus_next", "Next", priority=True, tooltip="or Enter"),
        Binding("up,shift+tab", "app.focus_previous", "Previous", False, priority=True),
        Binding("ctrl+y", "copy", "Command", tooltip="show it whole, to be copied"),
        BACK,
    ]

    verdict = getters.query_one("#verdict", Static)
    chart = getters.query_one(SpreadChart)

    def __init__(self, lobby: Lobby, form: SystemForm) -> None:
        super().__init__(lobby)
        self._form, self._command = form, ""
        self.fields = {name: self._field(name) for name in self._form.typed}

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ProgressBar(1, show_eta=False, show_percentage=False)
        with HorizontalGroup(id="form"):
            for column, names in _COLUMNS.items():
                with VerticalGroup(id=column):
                    for name in names:
                        field = self.fields[name]
                        control = Cycler(field) if isinstance(field, NameField) else field
                        yield HorizontalGroup(Label(name.capitalize(), classes="label"), control)
        yield Static(id="note", markup=False)
        yield Static(id="verdict", classes="section", markup=False)
        yield SpreadChart(classes="section")
        yield Static(id="command", markup=False)
        yield KeyHints()

    def on_mount(self) -> None:
        self.set_focus(self.fields["system"])

    def reload(self) -> None:
        """Count the scorecard's shoes again, since it may have grown."""
        self._follow_the_form()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._command)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._command)
        self.app.push_screen(CommandScreen(self.lobby, self._command))

    @on(Input.Changed)
    def _take(self, changed: Input.Changed) -> None:
        name, text = str(changed.input.name), changed.input.value
        if text != self._form.typed[name]:
            self._form.fill(name, text)
            self.fields["strategy"].value = self._form.typed["strategy"]
            self._follow_the_form()

    @on(events.DescendantFocus)
    def _explain(self) -> None:
        form, field = self._form, self.focused
        if isinstance(field, Field) and field.name:
            meaning = wording.meaning(field.name, field.value, form.rules)
            self.query_one("#note", Static).update(meaning, layout=False)
            # Text that is still being typed is not scolded.
            self.verdict.set_class(not self._command and field.parsed is not None, "refusal")

    def _field(self, name: str) -> Field[object]:
        form = self._form
        text, parse = form.typed[name], partial(form.parse, name)
        if form.choices(name):
            return NameField(text, parse, partial(form.choices, name), name)
        return Field(
            text, parse, name=name, placeholder="none" if name in _COLUMNS["stops"] else ""
        )

    def _follow_the_form(self) -> None:
        self.fields["hands"].disabled = self._form.is_a_replay
        self._show(Findings())
        try:
            experiment = self._form.experiment()
        except (ValueError, StorageError) as error:
            self.workers.cancel_node(self)
            self._command = self.sub_title = ""
            self.verdict.update(str(error))
        else:
            self._command = wording.command_for(experiment, self._form.shoe_flags)
            self.sub_title = what_is_played(experiment)
            self._test(experiment)
        command = shortened(safe_to_show(self._command), _LONGEST_COMMAND)
        self.query_one("#command", Static).update(command)
        self._explain()
        self.refresh_bindings()

    @work(exclusive=True)
    async def _test(self, experiment: Experiment) -> None:
        start = None if experiment.shoes else experiment.plan.chips
        async for findings in findings_of(experiment):
            if findings.progress == 1:
                self._form.note_as_tried(experiment)
            self._show(findings, start)

    def _show(self, findings: Findings, start: int | None = None) -> None:
        progress, verdict, details, spread = findings
        bar = self.query_one(ProgressBar)
        bar.progress, bar.visible = progress, 0 < progress < 1
        first, *rest = verdict or ("Dealing…",)
        if verdict and self._form.best_flatters:
            rest.append(THE_BEST_FLATTERS)
        self.verdict.update(Content.assemble((first, "bold"), *(f"\n{line}" for line in rest)))
        self.verdict.border_title = f"Verdict · {details} " if details else "Verdict "
        self.chart.subject = spread and Marked(spread, start)
        what = "Final chips" if start else "Total winnings on random shoes"
        self.chart.border_title = spread and f"{what}, in bars of {spread.step:,} "


class CommandScreen(Page):
    """Shows a command with nothing beside it, so that the terminal can select just that."""

    TITLE = "The command"
    ABOUT = ("This command repeats the test outside the game.",)
    BINDINGS = [BACK, Binding("ctrl+y", "app.back", "Back", show=False)]

    def __init__(self, lobby: Lobby, command: str) -> None:
        super().__init__(lobby)
        self._command = safe_to_show(command)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(
            "Your terminal was asked to copy this command, but some terminals ignore that. "
            "If yours does, hold Shift (Fn in the Terminal of macOS) and select it with the mouse.",
            classes="hint",
        )
        yield VerticalScroll(Static(self._command, markup=False))
        yield KeyHints()
