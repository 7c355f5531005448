"""The help: an example, the keys and the rules in force; or what another screen is about."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Input, Static

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.lobby.example import ExampleHand
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.table.screen import TableScreen
from baccarat_tui.tui.table_in_view import table_beneath
from baccarat_tui.tui.widgets.key_hints import KeyHints, key_name
from baccarat_tui.tui.widgets.title_bar import TitleBar


class HelpScreen(Page):
    TITLE = "Help"
    OFFERS_MENU = False
    BINDINGS = [
        BACK,
        Binding("question_mark,f1,q", "app.back", "Back", show=False),
        Binding("pagedown", "more", "More", priority=True),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        assert isinstance(self.app.screen, Page)
        self._page = self.app.screen

    def compose(self) -> ComposeResult:
        page, (rules, _) = self._page, table_beneath(self)
        said = "\n\n".join(page.about())
        if not page.ABOUT:
            said = "\n".join([*wording_of(rules).rules_in_full(rules), *page.about()])
        about = Static(said, markup=False, classes="section")
        about.border_title = f"{page.TITLE} " if page.ABOUT else f"The {rules.name} rules "
        keys = HorizontalGroup(*map(Static, self._columns()), classes="section")
        keys.border_title = "Keys: click one to press it "
        sections: list[Widget] = [keys, about] if isinstance(page, TableScreen) else [about, keys]
        if not page.ABOUT:
            sections.insert(0, ExampleHand().showing(rules))
        yield TitleBar()
        yield VerticalScroll(*sections)
        yield KeyHints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "more" or self.query_one(VerticalScroll).max_scroll_y > 0

    def on_resize(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_press(self, key: str) -> None:
        self.app.pop_screen()
        self.app.simulate_key(key)

    def _columns(self) -> list[Content]:
        """The keys: a column for each group if the page has groups, or else two columns."""
        own, shared = self._own_keys(), self._shared_keys()
        groups: dict[str, list[Binding]] = {}
        for binding in own:
            if binding.group:
                groups.setdefault(binding.group.description, []).append(binding)
        if groups:
            return [
                Content("\n").join(
                    [Content.styled(title, "bold"), *(self._line(key, "") for key in keys)]
                )
                for title, keys in (groups | {"At any time": shared}).items()
            ]
        lines = [self._line(binding, binding.tooltip) for binding in (*own, *shared)]
        half = -(-len(lines) // 2)
        return [Content("\n").join(lines[:half]), Content("\n").join(lines[half:])]

    def _own_keys(self) -> list[Binding]:
        page = self._page
        in_focus = [] if page.focused is None or isinstance(page.focused, Input) else [page.focused]
        bindings = (
            each for node in (page, *in_focus) for each in vars(type(node)).get("BINDINGS", ())
        )
        return list(
            {
                (each.key, each.description): each for each in bindings if not each.key.isdigit()
            }.values()
        )

    def _shared_keys(self) -> list[Binding]:
        can_suspend = self.app.check_action("suspend_process", ())
        bindings = (each for each in self.app.BINDINGS if isinstance(each, Binding))
        return [each for each in bindings if can_suspend or each.action != "suspend_process"]

    def _line(self, binding: Binding, more: str) -> Content:
        name = key_name(binding, look_of(self.app))
        press = Style.from_meta({"@click": f"screen.press({binding.key.split(',')[0]!r})"})
        gap = " " * max(8 - len(name), 1)
        return Content.assemble(
            (name, press), gap, binding.description, (more and f" ({more})", "$quiet")
        )
