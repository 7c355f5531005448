"""The smallest terminal that the game is played in."""

from textual.geometry import Size

SMALLEST = Size(80, 24)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height
