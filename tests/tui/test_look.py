from itertools import product

import pytest
from rich.color import Color, ColorSystem, parse_rgb_hex
from rich.terminal_theme import TerminalTheme

from baccarat_tui.play.settings import OPTIONS, Settings
from baccarat_tui.tui.look import Depth, Look

DIM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
XTERM = TerminalTheme(
    (0, 0, 0), (229, 229, 229), *([parse_rgb_hex(c) for c in row.split()] for row in (DIM, BRIGHT))
)


def contrast(style, system):
    """As WCAG 2 defines it."""

    def luminance(colour: Color):
        channels = colour.downgrade(system).get_truecolor(XTERM).normalized
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (style.color, style.bgcolor)))
    return (light + 0.05) / (dark + 0.05)


def pairings(look):
    inks = (look.strong, look.quiet, look.accent, look.good, look.bad)
    yield from (ground + ink for ground, ink in product((look.page, look.felt, look.bar), inks))
    yield from (
        look.chosen,
        look.cursor,
        look.badge(look.palette.good),
        look.badge(look.palette.bad),
    )
    yield from look.suits.values()
    yield from (look.tint(card / 36) for card in range(36))


def look_for(home, depth=Depth.FULL, encoding="utf-8", **chosen):
    settings = Settings(home)
    for name, value in chosen.items():
        settings.choose(name, value)
    return Look(settings, depth, encoding)


@pytest.mark.parametrize("theme", OPTIONS["theme"])
@pytest.mark.parametrize("suits", OPTIONS["suits"])
@pytest.mark.parametrize(
    ("depth", "system"),
    [
        (Depth.FULL, ColorSystem.TRUECOLOR),
        (Depth.FULL, ColorSystem.EIGHT_BIT),
        (Depth.SIXTEEN, ColorSystem.STANDARD),
    ],
)
def test_text_and_suits_reach_a_contrast_of_4_5(home, theme, suits, depth, system):
    look = look_for(home, depth, theme=theme, suits=suits)
    assert [str(style) for style in pairings(look) if contrast(style, system) < 4.5] == []
    assert len(set(look.suits.values())) == (4 if suits == "four-colour" else 2)


def test_with_no_colour_only_the_terminals_own_is_used(home):
    styles = list(pairings(look_for(home, Depth.NONE)))
    assert all(c is None or c.is_default for style in styles for c in (style.color, style.bgcolor))


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "10♥ Zoë 李"), ("cp1252", "10H Zoë ??"), ("ascii", "10H Zo? ??")],
)
def test_an_encoding_without_suits_gets_ascii_at_the_same_width(home, encoding, shown):
    assert look_for(home, encoding=encoding).writable("10♥ Zoë 李") == shown
