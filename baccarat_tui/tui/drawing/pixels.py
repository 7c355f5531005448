"""Sheets of pixels, and the cells that show them."""

from collections.abc import Mapping, Sequence
from functools import cache

from rich.segment import Segment
from rich.style import Style

Art = Sequence[str]
"""Rows of letters, each standing for a colour. A dot is transparent."""
Sprite = Sequence[Sequence[Segment | None]]


class Sheet:
    def __init__(self, width: int, height: int, colour: str | None = None) -> None:
        self.pixels = [[colour] * width for _ in range(height + height % 2)]

    def fill(self, x: int, y: int, width: int, height: int, colour: str | None) -> None:
        for row in self.pixels[y : y + height]:
            row[x : x + width] = [colour] * len(row[x : x + width])

    def stamp(self, x: int, y: int, art: Art, colours: Mapping[str, str], scale: int = 1) -> None:
        for down, row in enumerate(art):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.fill(x + across * scale, y + down * scale, scale, scale, colours[letter])

    def sprite(self, ground: str) -> list[list[Segment | None]]:
        """Turn the pixels into cells, two to each. A transparent half shows `ground`."""
        return [
            [
                cell(top or ground, under or ground) if top or under else None
                for top, under in zip(*pair, strict=True)
            ]
            for pair in zip(self.pixels[::2], self.pixels[1::2], strict=True)
        ]


@cache
def cell(top: str, bottom: str) -> Segment:
    if top == bottom:
        return Segment(" ", Style(bgcolor=top))
    return Segment("▀", Style(color=top, bgcolor=bottom))


def sprite_of(art: Art, colours: Mapping[str, str], ground: str, scale: int = 1) -> Sprite:
    sheet = Sheet(len(art[0]) * scale, len(art) * scale)
    sheet.stamp(0, 0, art, colours, scale)
    return sheet.sprite(ground)


def arts(sheet: str, names: Sequence[str]) -> dict[str, Art]:
    """Split pictures that are written side by side, and give each its name."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return dict(zip(names, zip(*rows, strict=True), strict=True))
