"""How the game looks, given the player's settings and the colors that the terminal can show.

Code never names a color. It names the color's role, such as `exact` or `warn`. Each role has two
theme variables: `$ROLE` for text and `$ROLE-fill` for the background. Both work in Textual's
stylesheets and in its styled text (`Content`).
"""

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from jotto_tui.base.streams import TO_ASCII
from jotto_tui.storage.settings import Settings
from jotto_tui.ui.palettes import FALLBACK_STYLES, Palette, palette_for

ColorDepth = Literal["full", "256", "sixteen", "none"]
DEPTHS: dict[str | None, ColorDepth] = {"truecolor": "full", "256": "256"}
TRUE_COLOR_TERMINALS = ("alacritty", "ghostty", "kitty", "wezterm", "foot", "contour", "direct")
# ASCII replacements for the characters of Textual's own scroll bars and collapsible sections.
STOCK_TO_ASCII = str.maketrans({**dict.fromkeys("▂▃▅▇▔▏▎▍▋▊▉", " "), "▶": ">", "≡": "="})


def correct_environment() -> None:
    """Fix the NO_COLOR and COLORTERM variables before Textual reads them to detect colors."""
    if os.environ.get("NO_COLOR") == "":  # By convention, an empty NO_COLOR leaves color on.
        del os.environ["NO_COLOR"]
    terminal = os.environ.get("TERM", "")
    # COLORTERM announces 24-bit color. GNU screen inherits the variable but cannot draw such color,
    # so unset it there. Keep it under tmux, which may also set TERM to "screen" but can convert
    # 24-bit colors.
    if "STY" in os.environ or (terminal.startswith("screen") and "TMUX" not in os.environ):
        os.environ.pop("COLORTERM", None)
    elif any(part in TRUE_COLOR_TERMINALS for part in terminal.split("-")):
        os.environ["COLORTERM"] = os.environ.get("COLORTERM") or "truecolor"


class AsciiFilter(LineFilter):
    """Replaces the non-ASCII characters that we draw with look-alikes, such as * for ●."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text.translate(TO_ASCII).translate(STOCK_TO_ASCII), style, control)
            for text, style, control in segments
        ]


@dataclass(frozen=True, repr=False)
class Appearance:
    """The player's settings and the terminal's color depth, which decide how the game looks."""

    settings: Settings = field(default_factory=Settings)
    color_depth: ColorDepth = "full"

    @property
    def has_many_colors(self) -> bool:
        return self.color_depth in ("full", "256")

    @property
    def symbols(self) -> bool:
        """Whether tiles show their feedback with brackets, as in [A], and not by color alone."""
        settings = self.settings
        return settings.symbols or settings.palette == "color-blind" or not self.has_many_colors

    @cached_property
    def palette(self) -> Palette:
        return palette_for(self.color_depth, self.settings.theme, self.settings.palette)

    def has_fill(self, role: str) -> bool:
        return " on " in self.palette.get(role, "")

    def can_fill(self, role: str) -> bool:
        """Tell whether a tile colored as `role`, such as "exact", can be drawn as a solid block."""
        return self.has_fill(role) and not self.settings.ascii

    def style(self, role: str, text_style: str = "") -> str:
        """Return the `Content` style for a role such as "exact", plus `text_style`."""
        if not role:
            return text_style
        if self.palette[role].startswith("ansi_black"):
            # Drop bold from black text, because many 16-color terminals show bold black as gray.
            text_style = text_style.replace("bold", "")
        if self.has_fill(role):
            return f"${role} {text_style} on ${role}-fill"
        fallback = "" if self.has_many_colors else FALLBACK_STYLES.get(role, "")
        return f"${role} {fallback} {text_style}"

    def theme(self) -> Theme:
        colors = self._variables()
        return Theme(
            f"jotto-{self.settings.theme}-{self.settings.palette}",
            primary=colors["accent"],
            accent=colors["accent"],
            foreground=colors["page"],
            background=colors["page-fill"],
            surface=colors["page-fill"],
            panel=colors["bar-fill"],
            dark=self.settings.theme == "dark",
            ansi=not self.has_many_colors,
            variables=colors | self._stock_variables(colors),
        )

    def _variables(self) -> dict[str, str]:
        variables = {}
        for role, colors in self.palette.items():
            color, _, fill = colors.partition(" on ")
            variables[role] = color
            if fill or not self.has_many_colors:
                variables[f"{role}-fill"] = fill or "ansi_default"
        return variables

    def _stock_variables(self, colors: dict[str, str]) -> dict[str, str]:
        """Return our colors under the variable names that Textual's own widgets use."""
        page, bar = colors["page-fill"], colors["bar-fill"]
        cursor = "none" if self.has_fill("selected") else "reverse"
        # On a 16-color terminal, avoid bold buttons, since bold black often shows as gray.
        button = {"sixteen": "not bold", "none": "bold reverse"}.get(self.color_depth, "bold")
        return {
            "background": page,
            "foreground": colors["page"],
            "ansi-background": "ansi_default",
            "ansi-foreground": "ansi_default",
            "block-cursor-foreground": colors["selected"],
            "block-cursor-background": colors["selected-fill"],
            "block-cursor-text-style": cursor,
            # OptionList cannot show reverse video, so its cursor is bold and underlined instead.
            "option-cursor-text-style": "bold underline" if cursor == "reverse" else "none",
            "block-cursor-blurred-foreground": colors["page"],
            "block-cursor-blurred-background": page,
            "block-cursor-blurred-text-style": "none",
            "block-hover-background": colors["plain-fill"],
            "hover-text-style": "none" if self.has_many_colors else "underline",
            "chosen-text-style": "bold" if self.has_many_colors else "bold underline",
            "button-text-style": button,
            "input-cursor-foreground": colors["button"],
            "input-cursor-background": colors["button-fill"],
            "input-cursor-text-style": cursor,
            "input-selection-background": colors["marked-in-fill"],
            "input-selection-foreground": colors["marked-in"],
            "screen-selection-background": colors["marked-in-fill"],
            "screen-selection-foreground": colors["marked-in"],
            "link-color": colors["bar"],
            "link-style": "none",
            "link-color-hover": colors["selected"],
            "link-background-hover": colors["selected-fill"],
            "link-style-hover": "none" if self.has_many_colors else "underline",
            "scrollbar": colors["faint"],
            "scrollbar-hover": colors["muted"],
            "scrollbar-active": colors["accent"],
            "scrollbar-background": bar,
            "scrollbar-background-hover": bar,
            "scrollbar-background-active": bar,
        }
