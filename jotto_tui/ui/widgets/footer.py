"""Textual's footer, in a steady order and without the keys that would be cut off."""

from typing import Any

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from jotto_tui.ui.keys import footer_rank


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
        room = self.app.size.width + 1  # The last may lose the space after it.
        for entry in sorted(entries, key=lambda each: footer_rank(each.key)):
            width = len(f" {entry.key_display} {entry.description} ")
            if width <= room:
                room -= width
                yield entry

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)
