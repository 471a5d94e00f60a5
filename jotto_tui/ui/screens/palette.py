"""Textual's command palette, in the game's look."""

from textual.command import CommandPalette


class Palette(CommandPalette):
    CSS = """
    Palette > Vertical { margin-top: 1; width: 60; max-width: 100%; background: $bar-fill; }
    Palette #--input { border: none; }
    Palette SearchIcon { display: none; }
    Palette CommandList { background: $bar-fill; padding-bottom: 1; }
    Palette CommandList > .option-list--option-highlighted {
        color: $block-cursor-foreground;
        background: $block-cursor-background;
        text-style: $option-cursor-text-style;
    }
    """
