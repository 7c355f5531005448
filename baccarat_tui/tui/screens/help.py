"""The rules in force, or what a screen is about, and every key that works there."""

from textual.binding import Binding

from baccarat_tui.text.wording import rules
from baccarat_tui.tui.canvas import Canvas, fitting
from baccarat_tui.tui.drawing.chrome import key_name
from baccarat_tui.tui.drawing.columns import draw_heading
from baccarat_tui.tui.page import BACK, LongPage


class HelpScreen(LongPage):
    TITLE = "Help"
    BINDINGS = [
        BACK,
        Binding("question_mark,f1,q", "app.back", "Back", show=False),
        *LongPage.SCROLLING,
    ]

    def __init__(self) -> None:
        super().__init__()
        page, (rule_set, _) = self.app.page, self.app.table_in_view()
        self._topic = page.TITLE if page.ABOUT else f"The {rule_set.name} rules"
        self._paragraphs = page.ABOUT or rules.in_full(rule_set)
        bindings = [
            each for each in (*page.BINDINGS, *self.app.BINDINGS) if isinstance(each, Binding)
        ]
        self._keys = {(key_name(each), each.description): each for each in bindings}

    def offers(self, action: str) -> bool:
        return False

    async def action_try(self, key: str) -> None:
        """A click on a key here presses it on the screen beneath."""
        app = self.app
        await app.action_back()
        await app.page.press(key)

    def draw(self, canvas: Canvas) -> None:
        look, y = canvas.look, draw_heading(canvas, 0, self._topic or "")
        roomy = canvas.height > 26
        for paragraph in self._paragraphs:
            canvas.put(1, y + roomy, ("·", look.accent))
            y = canvas.paragraph(3, y + roomy, min(canvas.width - 4, 100), paragraph)
        y = draw_heading(canvas, y + 1, "Keys") + roomy

        rows, width = -(-len(self._keys) // 2), min(canvas.width - 2, 110) // 2
        for place, ((key, does), binding) in enumerate(self._keys.items()):
            column, row = divmod(place, rows)
            click = f"try({binding.key.split(',')[0]!r})"
            more = fitting(width - 9 - len(does), f": {binding.tooltip}", "")
            canvas.put(
                2 + column * width,
                y + row,
                (f"{key:8}", look.accent, click),
                (does, look.page, click),
                (more if binding.tooltip else "", look.quiet, click),
            )
