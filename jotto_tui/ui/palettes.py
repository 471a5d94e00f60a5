"""The color palettes, one for each theme and color depth.

A palette maps each role to a text color and an optional background: "#ffffff on #2767c9". A role
says what the color is for, such as "warn" for a warning or "exact" for a letter in the right place.
"""

from typing import Literal

Palette = dict[str, str]
LetterStatus = Literal["marked-in", "marked-out", "proven-in", "proven-out"]
"""Whether a letter is in the secret or out of it, as marked by the player or proven by the clues.

Each value is also a key of the color palettes.
"""

FILLS = {
    "exact": "#07150b on #45bd68",
    "partial": "#1b1500 on #f2cd44",
    "marked-in": "#ffffff on #2767c9",
    "proven-in": "#ffffff on #7a4fc0",
    "alarm": "#ffffff on #b8383d",
    "peg-r": "#ffffff on #d22f35",
    "peg-o": "#1d0e00 on #ff8f29",
    "peg-y": "#1b1500 on #f7dc45",
    "peg-g": "#07150b on #3fbf62",
    "peg-b": "#ffffff on #2a66e0",
    "peg-p": "#ffffff on #9447d1",
    "peg-c": "#03181b on #45d4e3",
    "peg-m": "#22031a on #f56fd0",
    "peg-s": "#0d0f14 on #8f96a3",
}
DARK = FILLS | {
    "page": "#e7e9ef on #15171e",
    "bar": "#e7e9ef on #242936",
    "muted": "#a9b0c0",
    "faint": "#596176",
    "accent": "#8fbeff",
    "good": "#5fd482",
    "caution": "#f2cd44",
    "warn": "#ff8f8f",
    "ready": "#ffa147",
    "selected": "#ffffff on #2b4066",
    "button": "#0a1324 on #85b8ff",
    "plain": "#e7e9ef on #3a4258",
    "stripe": "#e7e9ef on #2c3242",
    "quiet": "#858ca0 on #1e212b",
    "cursor": "#ffffff on #2b4066",
    "absent": "#f6dede on #6b3037",
    "gray": "#d5d8e0 on #3a3f4d",
    "key": "#f4f5f8 on #565f79",
    "tried": "#8fd8e0 on #1f3a44",
    "marked-out": "#ad7c82",
    "proven-out": "#7b8295",
    "peg-w": "#15171e on #f1f2f5",
}
LIGHT = FILLS | {
    "page": "#1c2029 on #fafaf7",
    "bar": "#1c2029 on #e4e6ec",
    "muted": "#505868",
    "faint": "#9299a8",
    "accent": "#1853b0",
    "good": "#14712f",
    "caution": "#7d6100",
    "warn": "#b3262c",
    "ready": "#a04500",
    "selected": "#0d1c38 on #cfe0fb",
    "button": "#ffffff on #1853b0",
    "plain": "#1c2029 on #d9dde8",
    "stripe": "#1c2029 on #e6e9f0",
    "quiet": "#656b7a on #efefee",
    "cursor": "#0d1c38 on #bcd4fa",
    "absent": "#7a2026 on #f3d3d3",
    "gray": "#3d4351 on #d8dbe1",
    "key": "#12151c on #b7bfd0",
    "tried": "#0b5563 on #bfe6ec",
    "marked-out": "#96646a",
    "proven-out": "#6d7382",
    "peg-w": "#15171e on #d3d6dd",
}

# For 256-color terminals, use only colors from xterm's palette. Any other color would be replaced
# by the nearest of those 256, which could have a different hue.
FILLS_256 = {
    "exact": "#000000 on #5fd75f",
    "partial": "#000000 on #ffd75f",
    "marked-in": "#ffffff on #005fd7",
    "proven-in": "#ffffff on #5f00af",
    "alarm": "#ffffff on #af0000",
    "peg-r": "#ffffff on #d70000",
    "peg-o": "#000000 on #ff8700",
    "peg-y": "#000000 on #ffff5f",
    "peg-g": "#000000 on #00af5f",
    "peg-b": "#ffffff on #005fff",
    "peg-p": "#ffffff on #8700d7",
    "peg-c": "#000000 on #5fd7ff",
    "peg-m": "#000000 on #ff5fd7",
    "peg-s": "#000000 on #949494",
}
DARK_256 = FILLS_256 | {
    "page": "#ffffff on #121212",
    "bar": "#ffffff on #262626",
    "muted": "#d7d7ff",
    "faint": "#626262",
    "accent": "#87d7ff",
    "good": "#5fd787",
    "caution": "#ffd75f",
    "warn": "#ff8787",
    "ready": "#ffaf5f",
    "selected": "#ffffff on #00005f",
    "button": "#000000 on #87d7ff",
    "plain": "#ffffff on #3a3a3a",
    "stripe": "#ffffff on #303030",
    "quiet": "#8a8a8a on #1c1c1c",
    "cursor": "#ffffff on #005f87",
    "absent": "#ffd7d7 on #5f0000",
    "gray": "#ffffff on #444444",
    "key": "#ffffff on #626262",
    "tried": "#afffff on #005f5f",
    "marked-out": "#af8787",
    "proven-out": "#808080",
    "peg-w": "#000000 on #ffffff",
}
LIGHT_256 = FILLS_256 | {
    "page": "#121212 on #ffffff",
    "bar": "#121212 on #d7d7ff",
    "muted": "#4e4e4e",
    "faint": "#949494",
    "accent": "#0000af",
    "good": "#005f00",
    "caution": "#875f00",
    "warn": "#af0000",
    "ready": "#870000",
    "selected": "#121212 on #afd7ff",
    "button": "#ffffff on #005faf",
    "plain": "#121212 on #d7d7ff",
    "stripe": "#121212 on #afafd7",
    "quiet": "#4e4e4e on #d7d7ff",
    "cursor": "#121212 on #afd7ff",
    "absent": "#870000 on #ffd7d7",
    "gray": "#303030 on #d7d7ff",
    "key": "#000000 on #afafd7",
    "tried": "#005f5f on #d7ffff",
    "marked-out": "#af005f",
    "proven-out": "#767676",
    "peg-w": "#000000 on #dadada",
}

# For 16-color terminals, use ANSI color names. If given an RGB value, a terminal picks the nearest
# of its colors, which can turn a soft green into gray or yellow.
SIXTEEN = dict.fromkeys(DARK, "ansi_default") | {
    "exact": "ansi_black on ansi_green",
    "partial": "ansi_black on ansi_bright_yellow",
    "absent": "ansi_red",
    "gray": "ansi_bright_white on ansi_bright_black",
    "marked-in": "ansi_bright_white on ansi_blue",
    "proven-in": "ansi_bright_white on ansi_magenta",
    "alarm": "ansi_bright_white on ansi_red",
    "selected": "ansi_bright_white on ansi_blue",
    "button": "ansi_black on ansi_cyan",
    "accent": "ansi_cyan",
    "good": "ansi_green",
    "caution": "ansi_yellow",
    "warn": "ansi_red",
    "ready": "ansi_yellow",
    "key": "ansi_black on ansi_white",
    "tried": "ansi_cyan",
    "marked-out": "ansi_red",
    "peg-r": "ansi_bright_white on ansi_red",
    "peg-o": "ansi_black on ansi_yellow",
    "peg-y": "ansi_black on ansi_bright_yellow",
    "peg-g": "ansi_black on ansi_green",
    "peg-b": "ansi_bright_white on ansi_blue",
    "peg-w": "ansi_black on ansi_white",
    "peg-p": "ansi_bright_white on ansi_magenta",
    "peg-c": "ansi_black on ansi_cyan",
    "peg-m": "ansi_black on ansi_bright_magenta",
    "peg-s": "ansi_bright_white on ansi_bright_black",
}
NO_COLORS = dict.fromkeys(DARK, "ansi_default")

PALETTES: dict[tuple[str, str], Palette] = {
    ("full", "dark"): DARK,
    ("full", "light"): LIGHT,
    ("256", "dark"): DARK_256,
    ("256", "light"): LIGHT_256,
    ("sixteen", "dark"): SIXTEEN,
    ("sixteen", "light"): SIXTEEN,
    ("none", "dark"): NO_COLORS,
    ("none", "light"): NO_COLORS,
}
BLUE_AND_ORANGE: dict[str, Palette] = {
    "full": {
        "exact": "#ffffff on #1f6fd0",
        "partial": "#1d0e00 on #f5a03c",
        "marked-in": "#03181b on #7fdbe6",
    },
    "256": {
        "exact": "#ffffff on #005fd7",
        "partial": "#000000 on #ffaf5f",
        "marked-in": "#000000 on #87d7d7",
    },
    "sixteen": {"exact": "ansi_bright_white on ansi_blue", "marked-in": "ansi_black on ansi_cyan"},
    "none": {},
}
FALLBACK_STYLES = {
    "exact": "reverse",
    "marked-in": "reverse",
    "selected": "reverse",
    "button": "reverse",
    "alarm": "reverse",
    "tried": "underline",
    "marked-out": "dim",
    "proven-out": "dim",
}
"""Text styles that stand in for background colors on a terminal with 16 colors or none."""


def palette_for(color_depth: str, theme: str, name: str) -> Palette:
    palette = dict(PALETTES[color_depth, theme])
    if name != "traffic-light":
        palette["absent"] = palette["gray"]
    if name == "color-blind":
        palette.update(BLUE_AND_ORANGE[color_depth])
        palette["good"] = palette["accent"]
        palette["caution"] = palette["ready"]
    return palette
