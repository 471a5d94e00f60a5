"""A row of tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from jotto_tui.ui.lines import Line, Span, centered, gap

T = TypeVar("T")


def tabs(labels: Mapping[T, str], current: T, choose: Callable[[T], None], width: int) -> Line:
    spare = (width - sum(map(len, labels.values()))) // len(labels)
    line: Line = []
    for tab, label in labels.items():
        # Where the tabs are tight, only the current one is padded.
        pad = " " * max(min(2, spare // 2), tab == current)
        style = "button bold" if tab == current else ""
        line += [
            gap(bool(line) and spare < 2),
            Span(pad + label + pad, style, partial(choose, tab)),
        ]
    return centered(line, width)
