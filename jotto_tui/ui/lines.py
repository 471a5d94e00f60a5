"""Lines of styled, clickable text: what every widget draws. Text here is never markup."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from jotto_tui.game.text import printable

Click = str | Callable[[], None] | None
"""A key that a click stands for, or something to call."""


class Span(NamedTuple):
    text: str
    style: str = ""
    click: Click = None
    right_click: Click = None


Line = list[Span]


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def gap(width: int, style: str = "") -> Span:
    return Span(" " * max(0, width), style)


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def fitted(line: Line, width: int) -> Line:
    """The line padded to the width, or cut to it with an ellipsis."""
    result = []
    for span in line:
        if width > 0:
            result.append(span._replace(text=clipped(span.text, width)))
            width -= cell_len(result[-1].text)
    return [*result, gap(width)]


def centered(line: Line, width: int) -> Line:
    return [gap((width - width_of(line)) // 2), *line]


def caption(lines: list[Line], width: int, height: int) -> list[Line]:
    """Centered lines, under a blank one if there is room for it."""
    return [centered(line, width) for line in ([[], *lines] if len(lines) < height else lines)]


def spread(left: Line, right: Line, width: int) -> Line:
    return [*fitted(left, width - width_of(right)), *right]


def joined(phrases: Sequence[str], width: int) -> str:
    """As many of the phrases as fit."""
    count = len(phrases)
    while count > 1 and cell_len(" · ".join(phrases[:count])) > width:
        count -= 1
    return " · ".join(phrases[:count])


def under(line: Line, style: str = "", click: Click = None) -> Line:
    """The line on a background, with a click for the spans that have none of their own."""
    return [
        span._replace(style=f"{style} {span.style}", click=span.click or click) for span in line
    ]


def prose(text: str, width: int, style: str = "", most: int | None = None) -> list[Line]:
    rows = textwrap.wrap(printable(text, 2000), max(width, 4), max_lines=most, placeholder="…")
    return [[Span(row, style)] for row in rows]


def side_by_side(left: list[Line], right: list[Line], left_width: int) -> list[Line]:
    return [
        [
            *fitted(left[n] if n < len(left) else [], left_width),
            *(right[n] if n < len(right) else []),
        ]
        for n in range(max(len(left), len(right)))
    ]


def framed(
    lines: Iterable[Line],
    title: str,
    width: int,
    height: int,
    style: str,
    corner: Span | None = None,
) -> list[Line]:
    """A box of this size, with one space inside each wall."""
    body = [*lines, *[[]] * height][: height - 2]
    heading = [Span("╭─", style), Span(clipped(f" {title} ", width - 4), "bold")]
    ending = [*([corner] if corner else []), Span("─╮", style)]
    rule = Span("─" * (width - width_of(heading) - width_of(ending)), style)
    return [
        [*heading, rule, *ending],
        *([Span("│ ", style), *fitted(line, width - 4), Span(" │", style)] for line in body),
        [Span(f"╰{'─' * (width - 2)}╯", style)],
    ]


def with_arrows(
    lines: list[Line], width: int, above: bool, below: bool, press: Callable[[str], None]
) -> list[Line]:
    """Arrows in the last two columns, where there is more to scroll to."""
    lines = list(lines)
    for more, y, arrow, key in ((above, 0, " ▲", "pageup"), (below, -1, " ▼", "pagedown")):
        if more and lines:
            lines[y] = spread(lines[y], [Span(arrow, "accent", partial(press, key))], width)
    return lines


def progress_line(label: str, done: int, total: int, width: int) -> Line:
    room = max(1, min(30, width - len(label) - 6))
    filled = room * done // max(1, total)
    return [
        Span(f"{label} ", "dim"),
        Span("█" * filled, "accent"),
        Span("░" * (room - filled), "faint"),
        Span(f" {100 * done // max(1, total)}%", "dim"),
    ]
