"""The one palette, in each theme and for each kind of terminal.

Widgets name roles, such as `exact` or `dim bold`, and never colors.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rich.style import Style
from textual.theme import Theme

from jotto_tui.storage.settings import Settings

Depth = Literal["full", "sixteen", "none"]

FILLS = {
    "exact": "#07150b on #45bd68",
    "partial": "#1b1500 on #f2cd44",
    "absent": "#ffffff on #b8383d",
    "noted": "#ffffff on #2767c9",
    "proved": "#ffffff on #7a4fc0",
    "peg-r": "#ffffff on #d22f35",
    "peg-o": "#1d0e00 on #ff8f29",
    "peg-y": "#1b1500 on #f7dc45",
    "peg-g": "#07150b on #3fbf62",
    "peg-b": "#ffffff on #2a66e0",
    "peg-p": "#ffffff on #9447d1",
    "peg-c": "#03181b on #45d4e3",
}
THEMES = {
    "dark": {
        **FILLS,
        "page": "#e7e9ef on #15171e",
        "bar": "on #242936",
        "dim": "#a0a7b8",
        "faint": "#596176",
        "accent": "#85b8ff",
        "good": "#5fd482",
        "near": "#f2cd44",
        "warn": "#ff8f8f",
        "full": "#ffa147",
        "selected": "#ffffff on #2f4670",
        "button": "#0a1324 on #85b8ff",
        "plain": "#e7e9ef on #303647",
        "key": "#f4f5f8 on #4d566e",
        "spent": "#e39a9c on #3d2228",
        "struck": "#939aab on #1f222c",
        "peg-w": "#15171e on #f1f2f5",
    },
    "light": {
        **FILLS,
        "page": "#1c2029 on #fafaf7",
        "bar": "on #e4e6ec",
        "dim": "#555d6e",
        "faint": "#9299a8",
        "accent": "#1853b0",
        "good": "#14712f",
        "near": "#7d6100",
        "warn": "#b3262c",
        "full": "#a04500",
        "selected": "#0d1c38 on #cfe0fb",
        "button": "#ffffff on #1853b0",
        "plain": "#1c2029 on #e4e6ec",
        "key": "#12151c on #c4cad8",
        "spent": "#9c3036 on #f6dfdf",
        "struck": "#636a79 on #f1f1ef",
        "peg-w": "#15171e on #dcdee3",
    },
}
BLUE_AND_ORANGE = {
    "exact": "#ffffff on #1f6fd0",
    "partial": "#1d0e00 on #f5a03c",
    "absent": "#ffffff on #5b6170",
    "noted": "#03181b on #7fdbe6",
}
COLOR_BLIND = {
    "dark": {
        **BLUE_AND_ORANGE,
        "good": "#85b8ff",
        "near": "#f5a03c",
        "spent": "#939aab on #1f222c",
    },
    "light": {
        **BLUE_AND_ORANGE,
        "good": "#1853b0",
        "near": "#a04500",
        "spent": "#636a79 on #f1f1ef",
    },
}
NO_COLORS = {
    **dict.fromkeys(THEMES["dark"], "none"),
    **dict.fromkeys(["exact", "noted", "selected", "button"], "reverse"),
    **dict.fromkeys(["faint", "spent", "struck"], "dim"),
    **dict.fromkeys(["accent", "warn", "full"], "bold"),
}
# Named, because a terminal's nearest match to a soft green may be gray or yellow.
SIXTEEN = {
    **NO_COLORS,
    "exact": "black on green",
    "partial": "black on bright_yellow",
    "absent": "bright_white on red",
    "noted": "bright_white on blue",
    "proved": "bright_white on magenta",
    "accent": "bold cyan",
    "good": "green",
    "near": "yellow",
    "warn": "bold red",
    "full": "bold yellow",
    "key": "black on white",
    "spent": "red",
    "peg-r": "bright_white on red",
    "peg-o": "black on yellow",
    "peg-y": "black on bright_yellow",
    "peg-g": "black on green",
    "peg-b": "bright_white on blue",
    "peg-w": "black on white",
    "peg-p": "bright_white on magenta",
    "peg-c": "black on cyan",
}
SIXTEEN_COLOR_BLIND = {
    "exact": "bright_white on blue",
    "absent": "bright_white on bright_black",
    "noted": "black on cyan",
    "good": "cyan",
    "spent": "dim",
}


@dataclass(frozen=True)
class Look:
    settings: Settings = field(default_factory=Settings)
    depth: Depth = "full"
    _styles: dict[str, Style] = field(default_factory=dict, compare=False, init=False)

    @property
    def color_blind(self) -> bool:
        return self.settings.palette == "color-blind"

    @property
    def symbols(self) -> bool:
        """Whether tiles carry brackets, because color alone may not tell them apart."""
        return self.settings.symbols or self.color_blind or self.depth != "full"

    @cached_property
    def roles(self) -> dict[str, str]:
        theme = self.settings.theme
        if self.depth == "none":
            return NO_COLORS
        if self.depth == "sixteen":
            return SIXTEEN | (SIXTEEN_COLOR_BLIND if self.color_blind else {})
        return THEMES[theme] | (COLOR_BLIND[theme] if self.color_blind else {})

    def can_fill(self, role: str) -> bool:
        """Whether a tile of this role can be drawn as a solid shape, with half blocks."""
        return not self.settings.ascii and " on " in self.roles[role]

    def style(self, names: str) -> Style:
        """Roles and text styles, laid over the page in turn. `edge:ROLE` inks in a role's fill."""
        if names not in self._styles:
            style = Style.chain(*map(self._part, ["page", *names.split()]))
            # With sixteen colors, many terminals show bold black as gray.
            is_black = style.color is not None and style.color.name == "black"
            self._styles[names] = style + Style(bold=False) if is_black else style
        return self._styles[names]

    def theme(self) -> Theme | None:
        """The palette for Textual's own parts. None leaves the terminal's colors as they are."""
        if self.depth != "full":
            return None
        ink, paper = self.roles["page"].split(" on ")
        return Theme(
            f"jotto-{self.settings.theme}",
            primary=self.roles["accent"],
            foreground=ink,
            background=paper,
            surface=self.roles["plain"].split(" on ")[1],
            dark=self.settings.theme == "dark",
        )

    def _part(self, name: str) -> Style:
        if name.startswith("edge:"):
            return Style(color=self._part(name.removeprefix("edge:")).bgcolor)
        return Style.parse(self.roles.get(name, name))
