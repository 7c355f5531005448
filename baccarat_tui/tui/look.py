"""The settings and the terminal's abilities, resolved into styles and glyphs."""

import colorsys
from enum import Enum, auto

from rich.cells import cell_len
from rich.style import Style

from baccarat_tui.engine import Suit
from baccarat_tui.play.settings import Settings
from baccarat_tui.tui import palettes

# Every glyph that the screens draw, over its stand-in of the same width.
_GLYPHS = "♣♦♥♠╭╮╰╯─│┃┤━░▒█▀▄▁▂▃▅▆▇▶▼▲●○·×…←→↑↓"
_ASCII_ = 'CDHS++++-||+=.##"=__-=*#>v^*o-x~<>^v'
_TO_ASCII = str.maketrans(_GLYPHS, _ASCII_)


class Depth(Enum):
    NONE = auto()
    SIXTEEN = auto()
    FULL = auto()


class Look:
    def __init__(self, settings: Settings, depth: Depth, encoding: str) -> None:
        self.depth, self._encoding = depth, encoding
        self.ascii = settings["drawing"] == "ascii" or not self._can_write(_GLYPHS)
        sixteen = palettes.SIXTEEN_LIGHT if settings["theme"] == "light" else palettes.SIXTEEN_DARK
        self.palette = colours = {
            Depth.NONE: palettes.NO_COLOUR,
            Depth.SIXTEEN: sixteen,
            Depth.FULL: palettes.THEMES[settings["theme"]],
        }[depth]

        self.page = Style(color=colours.text, bgcolor=colours.page)
        self.felt = Style(color=colours.text, bgcolor=colours.felt)
        self.bar = Style(color=colours.text, bgcolor=colours.bar)
        self.strong = Style(bold=True)
        self.quiet = Style(color=colours.quiet)
        self.accent = Style(color=colours.accent, bold=True)
        self.good = Style(color=colours.good, bold=True)
        self.bad = Style(color=colours.bad, bold=True)
        self.trim = Style(color=colours.trim)
        self.field = self.bar + Style(underline=colours.bar == colours.page)
        self.chosen = self.badge(colours.accent)
        self.cursor = self.badge(colours.text) + Style(
            underline=True, reverse=depth is not Depth.NONE
        )

        self.edge = Style(color=colours.edge, bgcolor=colours.face)
        self.back = Style(color=colours.pattern, bgcolor=colours.back)
        four = settings["suits"] == "four-colour"
        inks = {
            Suit.CLUBS: colours.green if four else colours.black,
            Suit.DIAMONDS: colours.blue if four else colours.red,
            Suit.HEARTS: colours.red,
            Suit.SPADES: colours.black,
        }
        self.suits = {suit: Style(color=ink, bgcolor=colours.face) for suit, ink in inks.items()}
        self.heat = palettes.HEAT if depth is Depth.FULL else palettes.SIXTEEN_HEAT

    def badge(self, colour: str) -> Style:
        """Text cut out of a block of colour; reversed, so that it shows with no colour too."""
        return Style(color=colour, bgcolor=self.palette.page, bold=True, reverse=True)

    def gain(self, chips: float) -> Style:
        return self.good if chips > 0 else self.bad if chips < 0 else self.quiet

    def tint(self, along: float) -> Style:
        """A card's tint, from 0 up to 1 along the rainbow."""
        if self.depth is Depth.NONE:
            return Style(reverse=True)
        if self.depth is Depth.SIXTEEN:
            tint = palettes.SIXTEEN_TINTS[int(along * len(palettes.SIXTEEN_TINTS))]
        else:
            channels = colorsys.hls_to_rgb(along * 0.83, 0.76, 0.9)
            tint = "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)
        return Style(color=self.palette.black, bgcolor=tint)

    def writable(self, text: str) -> str:
        """The text at the same width, in characters that this terminal is to be sent."""
        if text.isascii():
            return text
        if self.ascii:
            text = text.translate(_TO_ASCII)
        if self._can_write(text):
            return text
        kept = "".join(c if self._can_write(c) else "?" * cell_len(c) for c in text)
        return kept[: cell_len(text)].ljust(cell_len(text))

    def _can_write(self, text: str) -> bool:
        try:
            text.encode(self._encoding)
        except UnicodeError:
            return False
        return True
