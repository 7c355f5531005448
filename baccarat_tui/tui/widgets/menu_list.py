"""A list of things to do."""

from rich.style import Style
from textual.strip import Strip
from textual.widgets import OptionList

from baccarat_tui.tui.drawing.look import look_of


class MenuList(OptionList):
    """Options of one line each. With no colour to mark the chosen one, it is reversed."""

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        marked = y + self.scroll_offset.y == self.highlighted and not look_of(self.app).has_colour
        return strip.apply_style(Style(reverse=True)) if marked else strip
