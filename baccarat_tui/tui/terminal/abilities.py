"""What this terminal can show, and how the settings are fitted to it."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter, NoColor
from textual.theme import Theme

from baccarat_tui.storage.settings import Settings
from baccarat_tui.tui import themes

# Each glyph over its stand-in. Any other box line becomes +, and any other block #.
_GLYPHS = "♣♦♥♠╭╮╰╯┌┐└┘┏┓┗┛┬─│┃┤━╸╺░▒█▀▄▁▂▃▅▆▇▉▊▋▌▍▎▏▐▔▶▼▲●○·×…‹←→↑↓₁₂₃₄₅₆₇₈₉₊★☆"
_ASCII_ = 'CDHS++++++++####+-||+===.##"=__-=*#|||||||| >v^*o-x~<<>^v123456789+*.'
_BOX_LINES, _BLOCKS = range(0x2500, 0x2580), range(0x2580, 0x25A0)
_TO_ASCII = {
    **dict.fromkeys(_BOX_LINES, ord("+")),
    **dict.fromkeys(_BLOCKS, ord("#")),
    **str.maketrans(_GLYPHS, _ASCII_),
}


@dataclass(frozen=True)
class Abilities:
    colours: int
    encoding: str = "utf-8"
    has_suits: bool = True

    @classmethod
    def of(cls, console: Console, environment: Mapping[str, str]) -> "Abilities":
        few = console.color_system in ("standard", "windows")
        colours = 0 if environment.get("NO_COLOR") else 16 if few else 256
        if "TEXTUAL_DRIVER" in environment:
            return cls(colours)
        encoding = sys.__stderr__.encoding if sys.__stderr__ else "ascii"
        # The Linux console takes any character, but its fonts lack the suits.
        return cls(colours, encoding, environment.get("TERM") != "linux")

    def theme(self, settings: Settings) -> Theme:
        if self.colours == 0:
            palette = themes.NO_COLOUR
        elif self.colours == 16:
            palette = themes.SIXTEEN_LIGHT if settings["theme"] == "light" else themes.SIXTEEN_DARK
        else:
            palette = themes.PALETTES[settings["theme"]]
        four_colour = settings["suits"] == "four-colour"
        return themes.theme_of(palette, four_colour=four_colour, ascii=self._ascii(settings))

    def filters(self, settings: Settings) -> list[LineFilter]:
        filters: list[LineFilter] = [] if self.colours else [NoColor()]
        if self._ascii(settings):
            filters.append(AsciiDrawing(self.encoding))
        return filters

    def _ascii(self, settings: Settings) -> bool:
        can_draw = self.has_suits and _can_write(_GLYPHS, self.encoding)
        return settings["drawing"] == "ascii" or not can_draw


class AsciiDrawing(LineFilter):
    """Puts ASCII in place of each drawing glyph, and ? in place of what cannot be encoded."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=self.writable(segment.text)) for segment in segments]

    def writable(self, text: str) -> str:
        text = text.translate(_TO_ASCII)
        if _can_write(text, self._encoding):
            return text
        kept = "".join(c if _can_write(c, self._encoding) else "?" * cell_len(c) for c in text)
        return kept[: cell_len(text)].ljust(cell_len(text))


def _can_write(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True
