"""The colours of each theme. A test holds every pairing to a contrast of 4.5:1."""

from typing import NamedTuple


class Palette(NamedTuple):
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
    # Cards.
    face: str = "#fffdf5"
    edge: str = "#b2b2a8"
    back: str = "#870000"
    pattern: str = "#d78787"
    black: str = "#121212"
    red: str = "#c00018"
    blue: str = "#0048c8"
    green: str = "#006400"


THEMES = {
    "felt": Palette(
        page="#101614",
        felt="#004d28",
        bar="#222b27",
        text="#f4f1e6",
        quiet="#c0d4c6",
        accent="#ffd75f",
        good="#96f5a4",
        bad="#ffc0b4",
        trim="#2f8058",
    ),
    "dark": Palette(
        page="#101218",
        felt="#242833",
        bar="#30333a",
        text="#e8eaf2",
        quiet="#aeb4c6",
        accent="#87d7ff",
        good="#87e0a0",
        bad="#ffa0a0",
        trim="#4a5064",
        back="#24408c",
        pattern="#87a0e0",
    ),
    "light": Palette(
        page="#fafaf6",
        felt="#d2ecd6",
        bar="#e6e6e2",
        text="#1c1c1c",
        quiet="#4a4e4a",
        accent="#0040a0",
        good="#005f00",
        bad="#a80010",
        trim="#87af87",
        face="#ffffff",
        edge="#585858",
    ),
    "contrast": Palette(
        page="#000000",
        felt="#000000",
        bar="#000000",
        text="#ffffff",
        quiet="#e4e4e4",
        accent="#ffff00",
        good="#5fff5f",
        bad="#ffafaf",
        trim="#9e9e9e",
        face="#ffffff",
        edge="#000000",
        back="#0000af",
        pattern="#ffffff",
        black="#000000",
        red="#af0000",
    ),
}

# Rounding a theme to the nearest of 16 colours can put an ink on its own ground.
SIXTEEN_DARK = Palette(
    page="black",
    felt="black",
    bar="black",
    text="bright_white",
    quiet="white",
    accent="bright_yellow",
    good="bright_green",
    bad="bright_red",
    trim="green",
    face="bright_white",
    edge="black",
    back="blue",
    pattern="bright_white",
    black="black",
    red="red",
    blue="blue",
    green="magenta",  # the terminal's green is too pale on white
)
SIXTEEN_LIGHT = SIXTEEN_DARK._replace(
    page="bright_white",
    felt="bright_white",
    bar="bright_white",
    text="black",
    quiet="black",
    accent="blue",
    good="blue",
    bad="red",
)
NO_COLOUR = Palette(*["default"] * len(Palette._fields))

SIXTEEN_TINTS = (
    "bright_red",
    "bright_yellow",
    "bright_green",
    "bright_cyan",
    "white",
    "bright_white",
)
# From never to often. They differ in lightness too, for those who do not see the hues.
HEAT = ("#000000", "#1c1c6e", "#28559b", "#1f9187", "#6ec85a", "#e6dc32", "#ffffff")
SIXTEEN_HEAT = (
    "black",
    "blue",
    "bright_blue",
    "cyan",
    "bright_green",
    "bright_yellow",
    "bright_white",
)
