"""A dialog with a long list."""

from collections.abc import Sequence
from typing import TypeVar

from textual.app import ComposeResult

from jotto_tui.ui.dialogs.dialog import Dialog
from jotto_tui.ui.widgets.long_list import LongList

T = TypeVar("T")


class ListDialog(Dialog[None]):
    """Shows a long list, which a `TextDialog` would be too slow to draw."""

    DEFAULT_CSS = """
    ListDialog LongList { height: auto; max-height: 70vh; }
    """

    def __init__(self, title: str, listing: LongList[T], items: Sequence[T]) -> None:
        super().__init__(title)
        self._listing, self._items = listing, items

    def compose_body(self) -> ComposeResult:
        yield self._listing

    def on_mount(self) -> None:
        self._listing.items = self._items
