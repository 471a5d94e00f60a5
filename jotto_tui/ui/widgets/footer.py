"""Textual's footer, in a steady order and without the keys that would be cut off."""

from typing import Any

from textual.app import ComposeResult
from textual.widgets import Footer

from jotto_tui.ui.keys import footer_rank


class FittingFooter(Footer):
    def __init__(self) -> None:
        super().__init__(show_command_palette=False)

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
