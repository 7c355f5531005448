"""The theme in use, as the Rich styles that pictures and table cells are drawn with."""

import colorsys
from typing import Any

from rich.style import Style
from textual.app import App
from textual.color import Color
from textual.theme import Theme

from baccarat_tui.engine import Suit


class Look:
    def __init__(self, theme: Theme) -> None:
        self.colours = theme.variables
        self.ascii = theme.variables["drawing"] == "ascii"
        self.has_colour = theme.foreground != "ansi_default"
        self.full_colour = not theme.ansi

        self.has_pixels = self.full_colour and not self.ascii

        self.text = self.style("text")
        self.bar = self.style("text", on="bar")
        self.strong = Style(bold=True)
        self.quiet = self.style("quiet")
        self.accent = self.style("accent") + self.strong
        self.good = self.style("good") + self.strong
        self.bad = self.style("bad") + self.strong
        self.trim = self.style("trim")
        self.chosen = self.badge("accent")
        self.cursor = self.badge("text") + Style(underline=True, reverse=self.has_colour)
        self.followed = self.style("accent", on="page") + self.strong

        self.edge = self.style("edge", on="face")
        self.back = self.style("pattern", on="back")
        self.suits = {suit: self.style(suit.name.lower(), on="face") for suit in Suit}
        inks = ("red", "blue", "green")
        self.chips = {colour: self._chip(colour) for colour in ("face", *inks)}
        self.on_road = {ink: self.style(f"road_{ink}") + self.strong for ink in inks}
        self.lines = [
            Style(color=Color.parse(ink).rich_color) for ink in self.colours["lines"].split()
        ]
        self.heat = [Color.parse(colour) for colour in self.colours["heat"].split()]
        self.chip_colours = self.colours["chips"].split()

    def style(self, ink: str, on: str | None = None) -> Style:
        """Make a style from the names of the theme's colours."""
        colours = (name and Color.parse(self.colours[name]).rich_color for name in (ink, on))
        return Style.from_color(*(colour or None for colour in colours))

    def badge(self, colour: str) -> Style:
        """Text cut out of a block of colour; reversed, so that it shows with no colour too."""
        return self.style(colour, on="page") + Style(bold=True, reverse=True)

    def _chip(self, colour: str) -> Style:
        ink = "black" if colour == "face" else "face"
        return self.style(colour, on=ink) + Style(bold=True, reverse=True)

    def gain(self, chips: float) -> Style:
        return self.good if chips > 0 else self.bad if chips < 0 else self.quiet

    def tint(self, along: float) -> Style:
        """A card's tint, from 0 up to 1 along the rainbow."""
        if not self.has_colour:
            return Style(reverse=True)
        if self.full_colour:
            channels = colorsys.hls_to_rgb(along * 0.83, 0.76, 0.9)
            tint = "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)
        else:
            tints = self.colours["tints"].split()
            tint = Color.parse(tints[int(along * len(tints))]).rich_color.name
        return self.style("black") + Style(bgcolor=tint)


_LOOKS: dict[str, Look] = {}


def look_of(app: App[Any]) -> Look:
    if app.theme not in _LOOKS:
        _LOOKS[app.theme] = Look(app.current_theme)
    return _LOOKS[app.theme]
