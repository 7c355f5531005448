from itertools import product

import pytest
from rich.color import Color, ColorSystem, parse_rgb_hex
from rich.terminal_theme import TerminalTheme
from textual import constants
from textual.screen import ModalScreen

from baccarat_tui.storage.settings import OPTIONS
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.lab.mixing_map import _cell
from baccarat_tui.tui.terminal.abilities import Abilities, AsciiDrawing
from tests.helpers import play_hands, start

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
    inks = (look.text, look.quiet, look.accent, look.good, look.bad)
    grounds = [look.style("text", on=ground) for ground in ("page", "felt", "bar")]
    yield from (ground + ink for ground, ink in product(grounds, inks))
    yield from (ground + ink for ground in grounds[::2] for ink in look.on_road.values())
    yield from (
        look.chosen,
        look.cursor,
        look.followed,
        look.badge("good"),
        look.badge("bad"),
    )
    yield from (grounds[0] + ink for ink in look.lines)
    yield from (*look.suits.values(), *look.chips.values())
    yield from (look.tint(card / 36) for card in range(36))


def look_for(colours, **chosen):
    return Look(Abilities(colours).theme({name: OPTIONS[name][0] for name in OPTIONS} | chosen))


@pytest.mark.parametrize("theme", OPTIONS["theme"])
@pytest.mark.parametrize("suits", OPTIONS["suits"])
@pytest.mark.parametrize(
    ("colours", "system"),
    [
        (256, ColorSystem.TRUECOLOR),
        (256, ColorSystem.EIGHT_BIT),
        (16, ColorSystem.STANDARD),
    ],
)
def test_text_and_suits_reach_a_contrast_of_4_5(theme, suits, colours, system):
    look = look_for(colours, theme=theme, suits=suits)
    assert [str(style) for style in pairings(look) if contrast(style, system) < 4.5] == []
    assert len(set(look.suits.values())) == (4 if suits == "four-colour" else 2)
    assert len({ink.color.downgrade(system) for ink in look.lines}) == len(look.lines)


@pytest.mark.parametrize("theme", OPTIONS["theme"])
@pytest.mark.parametrize("colours", ["truecolor", "standard"])
async def test_so_does_all_the_text_on_every_screen(at, lobby, monkeypatch, theme, colours):
    monkeypatch.setattr(constants, "COLOR_SYSTEM", colours)
    lobby.settings.choose("theme", theme)
    play_hands(start(lobby.database, seed=1), 3)
    async with at() as player:
        for keys in [
            "",
            "2",
            "escape 6",
            "f2",
            "h",
            "d",
            "n f2 s",
            "f1",
            "ctrl+p",
            "escape escape f2 n 3",
            "enter",
        ]:
            await player.press(keys)
            dimmed = isinstance(player.app.screen, ModalScreen)
            shown = player.app.screen.query("OptionList, Label, Button") if dimmed else [None]
            for widget in shown:
                region = widget.content_region if widget else player.app.screen.region
                strips = player.app.screen._compositor.render_strips()
                for y in region.line_range:
                    for text, style, _ in strips[y].crop(*region.column_span):
                        if any(map(str.isalnum, text)):
                            assert contrast(style, ColorSystem.TRUECOLOR) >= 4.5, (keys, text)


def test_with_no_colour_only_the_terminals_own_is_used():
    styles = list(pairings(look_for(0)))
    assert all(c is None or c.is_default for style in styles for c in (style.color, style.bgcolor))


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "10H Zoë 李"), ("cp1252", "10H Zoë ??"), ("ascii", "10H Zo? ??")],
)
def test_ascii_drawing_keeps_the_width(encoding, shown):
    assert AsciiDrawing(encoding).writable("10♥ Zoë 李") == shown


def test_a_mixing_map_has_only_the_hues_of_its_legend_in_256_colours():
    look = look_for(256)
    for level, colour in enumerate(look.heat):
        shaded = _cell(look, level, level, (True, True))[1].color
        r, g, b = shaded.downgrade(ColorSystem.EIGHT_BIT).get_truecolor()
        assert shaded == colour.rich_color or r == g == b
