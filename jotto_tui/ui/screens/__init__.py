"""One module for each screen or dialog."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp
    from jotto_tui.ui.screens.page import Page


def screen_named(name: str) -> "Callable[[JottoApp], Page]":
    """`stats` is `StatsScreen` in stats.py. Each is imported when first opened, to launch fast."""
    module = import_module(f"{__name__}.{name}")
    screen: Callable[[JottoApp], Page] = getattr(module, f"{name.title()}Screen")
    return screen
