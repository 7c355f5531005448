"""Widgets whose size never depends on what they show."""

from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget


class FixedWidget(Widget):
    """A widget that never scrolls, so a new virtual size need not lay the screen out again."""

    virtual_size = var(Size(0, 0))


class Area(FixedWidget):
    """A container with only a background, which Textual paints without styling each line."""

    BLANK = True
