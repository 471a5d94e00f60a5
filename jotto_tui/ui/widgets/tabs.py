"""A row of tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from jotto_tui.ui.lines import Line, Span, centered

T = TypeVar("T")


def tabs(labels: Mapping[T, str], current: T, choose: Callable[[T], None], width: int) -> Line:
    """Where they would not fit, only the current one is padded."""
    spare = (width - sum(map(len, labels.values()))) // len(labels)
    pad = " " * min(2, spare // 2)
    line = [
        Span(f"{pad or ' '}{label}{pad or ' '}", "button bold")
        if tab == current
        else Span(f"{pad}{label}{pad or ' '}", "", partial(choose, tab))
        for tab, label in labels.items()
    ]
    return centered(line, width)
