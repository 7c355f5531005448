"""The colours of each theme. A test holds every pairing to a contrast of 4.5:1."""

from itertools import cycle
from typing import NamedTuple

from textual.theme import Theme

from baccarat_tui.engine.matches.tour import TABLES


class Palette(NamedTuple):
    name: str
    # Grounds, and the inks that may be used on any of them.
    page: str
    felt: str
    bar: str
    text: str
    quiet: str
    accent: str
    good: str
    bad: str
    # Lines on the felt, which carry no meaning.
    trim: str
    rail: str = "#6b3f1d"
    tour_felts: str = ""
    """The felts of the tour's tables, in turn. With none, they are all like `felt`."""
    # Cards.
    face: str = "#fffdf5"
    edge: str = "#b2b2a8"
    back: str = "#870000"
    pattern: str = "#d78787"
    black: str = "#121212"
    red: str = "#c00018"
    blue: str = "#0048c8"
    green: str = "#006400"
    # Marks on the roads, which are drawn on the page.
    road_red: str = "#ff8787"
    road_blue: str = "#87afff"
    road_green: str = "#87d787"
    # Pictures. A field with several colours gives them in order.
    gold: str = "#e8b021"
    chips: str = "#e9e6dc #d8343c #2fbf71 #3577e0 #9a56d6 #f08a24"
    lines: str = "#ffd75f #87afff #ff8787 #87d787 #d787ff #eeeeee"
    """One for each line of a chart, which has no more lines than these."""
    heat: str = "#33388f #3f7fd0 #9cc8e8 #7d827d #ecd98a #f09a3c #d0302a"
    """The mixing maps' colours, from never to often, with fair in the middle."""
    tints: str = (
        "ansi_bright_red ansi_bright_yellow ansi_bright_green ansi_bright_cyan ansi_white "
        "ansi_bright_white"
    )
    """The lab's rainbow, where there are too few colours to blend one."""


_FULL_COLOUR = (
    Palette(
        "felt",
        page="#101614",
        felt="#004d28",
        bar="#222b27",
        text="#f4f1e6",
        quiet="#c0d4c6",
        accent="#ffd75f",
        good="#96f5a4",
        bad="#ffc0b4",
        trim="#2f8058",
        tour_felts="#004454 #5a1420 #1c2c66 #54380c #3c1c5c",
    ),
    Palette(
        "dark",
        page="#101218",
        felt="#242833",
        bar="#30333a",
        text="#e8eaf2",
        quiet="#aeb4c6",
        accent="#87d7ff",
        good="#87e0a0",
        bad="#ffa0a0",
        trim="#4a5064",
        rail="#3d4252",
        tour_felts="#16343c #3c2028 #202848 #3a3018 #302244",
        back="#24408c",
        pattern="#87a0e0",
    ),
    Palette(
        "light",
        page="#fafaf6",
        felt="#d2ecd6",
        bar="#e6e6e2",
        text="#1c1c1c",
        quiet="#4a4e4a",
        accent="#0040a0",
        good="#005f00",
        bad="#a80010",
        trim="#87af87",
        rail="#b98c58",
        tour_felts="#d0ecf0 #f8dede #dce2fa #f4e8c8 #eadef8",
        face="#ffffff",
        edge="#585858",
        road_red="#a80010",
        road_blue="#0040a0",
        road_green="#005f00",
        lines="#005fd7 #d70000 #005f00 #8700af #875f00 #1c1c1c",
    ),
    Palette(
        "contrast",
        page="#000000",
        felt="#000000",
        bar="#000000",
        text="#ffffff",
        quiet="#e4e4e4",
        accent="#ffff00",
        good="#5fff5f",
        bad="#ffafaf",
        trim="#9e9e9e",
        rail="#808080",
        face="#ffffff",
        edge="#000000",
        back="#0000af",
        pattern="#ffffff",
        black="#000000",
        red="#af0000",
    ),
)
PALETTES = {palette.name: palette for palette in _FULL_COLOUR}

# Rounding a theme to the nearest of 16 colours can put an ink on its own ground.
SIXTEEN_DARK = Palette(
    "sixteen-dark",
    page="ansi_black",
    felt="ansi_black",
    bar="ansi_black",
    text="ansi_bright_white",
    quiet="ansi_white",
    accent="ansi_bright_yellow",
    good="ansi_bright_green",
    bad="ansi_bright_red",
    trim="ansi_green",
    face="ansi_bright_white",
    edge="ansi_black",
    back="ansi_blue",
    pattern="ansi_bright_white",
    black="ansi_black",
    red="ansi_red",
    blue="ansi_blue",
    green="ansi_magenta",  # the terminal's green is too pale on white
    road_red="ansi_bright_red",
    road_blue="ansi_bright_cyan",
    road_green="ansi_bright_green",
    lines="ansi_bright_yellow ansi_bright_cyan ansi_bright_red ansi_bright_green "
    "ansi_bright_magenta ansi_bright_white",
    heat="ansi_blue ansi_bright_blue ansi_bright_cyan ansi_bright_black ansi_bright_yellow "
    "ansi_bright_red ansi_red",
)
SIXTEEN_LIGHT = SIXTEEN_DARK._replace(
    name="sixteen-light",
    page="ansi_bright_white",
    felt="ansi_bright_white",
    bar="ansi_bright_white",
    text="ansi_black",
    quiet="ansi_black",
    accent="ansi_blue",
    good="ansi_blue",
    bad="ansi_red",
    road_red="ansi_red",
    road_blue="ansi_blue",
    road_green="ansi_black",
    lines="ansi_blue ansi_red ansi_black ansi_magenta",
)
NO_COLOUR = Palette("no-colour", *["ansi_default"] * (len(Palette._fields) - 1))._replace(
    tour_felts="", lines="ansi_default " * 6
)


def theme_of(palette: Palette, *, four_colour: bool, ascii: bool) -> Theme:
    """Make a Textual theme in which each field of the palette is a variable, such as `$felt`."""
    page, bar, text, accent = palette.page, palette.bar, palette.text, palette.accent
    ours = palette._asdict() | {
        "clubs": palette.green if four_colour else palette.black,
        "diamonds": palette.blue if four_colour else palette.red,
        "hearts": palette.red,
        "spades": palette.black,
        "drawing": "ascii" if ascii else "unicode",
        # Where the bar has no colour of its own, a field needs another mark.
        "field-text-style": "underline" if bar == page else "none",
        "chosen-text-style": "bold underline" if accent == page else "bold",
    }
    felts = cycle(palette.tour_felts.split() or [palette.felt])
    ours |= {f"felt-{table}": next(felts) for table in range(len(TABLES))}
    ours["last-felt"] = ours[f"felt-{len(TABLES) - 1}"]
    del ours["name"], ours["tour_felts"]
    textuals = {
        "surface": bar,
        "panel": bar,
        "ansi-background": page,
        "ansi-foreground": text,
        "text-disabled": palette.quiet,
        "link-color": accent,
        "link-style": "bold",
        "link-color-hover": accent,
        "link-background-hover": page,
        "link-style-hover": "bold reverse",
        "scrollbar": palette.trim,
        "scrollbar-hover": accent,
        "scrollbar-active": accent,
        **{f"scrollbar-background{state}": bar for state in ("", "-hover", "-active")},
    }
    return Theme(
        name=f"{palette.name}-{4 if four_colour else 2}-colour-{ours['drawing']}",
        primary=accent,
        success=palette.good,
        error=palette.bad,
        foreground=text,
        background=page,
        surface=bar,
        panel=bar,
        dark=not palette.name.endswith("light"),
        ansi=page.startswith("ansi"),
        variables=ours | textuals,
    )


TOUR_FELTS = "\n".join(
    f"TableScreen #felt.-tour-{table} {{ background: $felt-{table}; }}"
    for table in range(len(TABLES))
)
"""A stylesheet that gives each table of the tour its felt."""
