"""The rules in force, or what a screen is about, and every key that works there."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widgets import Input, Static

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints, key_name
from baccarat_tui.tui.widgets.title_bar import TitleBar


class HelpScreen(Page):
    TITLE = "Help"
    OFFERS_MENU = False
    BINDINGS = [
        BACK,
        Binding("question_mark,f1,q", "app.back", "Back", show=False),
        Binding("pagedown", "focused.page_down", "More", priority=True),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        assert isinstance(self.app.screen, Page)
        self._page = self.app.screen

    def compose(self) -> ComposeResult:
        page, (rule_set, _) = self._page, self._page.table_in_view()
        keys = [self._line(binding) for binding in self._keys()]
        half = -(-len(keys) // 2)
        yield TitleBar()
        with VerticalScroll():
            about = Static(("\n\n" if page.ABOUT else "\n").join(page.about()), markup=False)
            about.border_title = f"{page.TITLE} " if page.ABOUT else f"The {rule_set.name} rules "
            yield about.add_class("section")
            with HorizontalGroup(classes="section") as columns:
                columns.border_title = "Keys: click one to press it "
                yield Static(Content("\n").join(keys[:half]))
                yield Static(Content("\n").join(keys[half:]))
        yield KeyHints()

    def action_press(self, key: str) -> None:
        self.app.pop_screen()
        self.app.simulate_key(key)

    def _keys(self) -> list[Binding]:
        page, app = self._page, self.app
        in_focus = [] if page.focused is None or isinstance(page.focused, Input) else [page.focused]
        bindings = [
            each for node in (page, *in_focus) for each in vars(type(node)).get("BINDINGS", ())
        ]
        apps = [each for each in app.BINDINGS if isinstance(each, Binding)]
        can_suspend = app.check_action("suspend_process", ())
        bindings += [each for each in apps if can_suspend or each.action != "suspend_process"]
        return list({(each.key, each.description): each for each in bindings}.values())

    def _line(self, binding: Binding) -> Content:
        name = key_name(binding, look_of(self.app))
        press = Style.from_meta({"@click": f"screen.press({binding.key.split(',')[0]!r})"})
        more = f": {binding.tooltip}" if binding.tooltip else ""
        gap = " " * max(8 - len(name), 1)
        return Content.assemble((name, press), gap, binding.description, (more, "$quiet"))
