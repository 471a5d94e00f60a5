"""Textual's footer, in a steady order and without the keys that would be cut off."""

from typing import Any

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from jotto_tui.ui.keys import keys_for_footer


class FittingFooter(Footer):
    def __init__(self) -> None:
        super().__init__(show_command_palette=False)
        self._shown: object = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        # Footer rebuilds all its keys whenever the focus moves, though most often none changes.
        keys = [each.binding for each in screen.active_bindings.values() if each.binding.show]
        labels = [(self.app.get_key_display(key), key.description, key.action) for key in keys]
        shown = (labels, self.app.size.width, self.app.app_focus)
        if shown != self._shown:
            self._shown = shown
            super().bindings_changed(screen)

    def compose(self) -> ComposeResult:
        entries: list[Any] = list(super().compose())  # Their class is not public.
        by_key = {entry.key: entry for entry in entries}
        widths = {key: len(f" {e.key_display} {e.description} ") for key, e in by_key.items()}
        for key in keys_for_footer(widths, self.app.size.width):
            yield by_key[key]

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)
