"""The stats: figures and charts, the daily calendar, and the duels."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.game.clock import now
from jotto_tui.game.rules import PRESETS
from jotto_tui.game.stats import Stats
from jotto_tui.game.text import count_of
from jotto_tui.play import charts
from jotto_tui.storage import saves
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, fitted, gap, prose, side_by_side
from jotto_tui.ui.screens.browser import Browser
from jotto_tui.ui.screens.dialog import confirm
from jotto_tui.ui.screens.page import Places, middle
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.form import stepped
from jotto_tui.ui.widgets.reader import Reader
from jotto_tui.ui.widgets.tabs import tabs

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp

TABS = {"games": "Games", "daily": "Daily", "duels": "Duels"}
INKS = {
    "▆": "good",
    "●": "good",
    "○": "near",
    "▒": "warn",
    "×": "warn",
    "◀": "accent",
    "┤": "faint",
    "└": "dim",
    "·": "faint",
}
INKED = re.compile(r"(▆+|▒+|◀ latest|└.*|[●○×┤·])")


class StatsScreen(Browser):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self._chosen: dict[str, Any] = {"tab": "games", "preset": None, "length": None}
        self._top, self._progress = Sketch(self._draw_top), Sketch(self.draw_progress)
        self.reader = Reader(self._write)
        self._stats = Stats((), ())

    def widgets(self) -> Iterable[Widget]:
        return (self._top, self.reader, self._progress)

    def heading(self) -> Sequence[str]:
        return ["Stats"]

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("tab", "View", partial(self._step, "tab", 1)),
            Command("r", "Start afresh", self._ask_to_reset),
            Command("right", "Game", partial(self._step, "preset", 1)),
            Command("left", "", partial(self._step, "preset", -1)),
            Command("l", "Length", partial(self._step, "length", 1)),
            Command("down", "Scroll", partial(self.take, "down")),
        ]

    def take(self, key: str) -> None:
        self.reader.press(key)

    def lay_out(self, room: Region) -> Places:
        top, rest = middle(room, 100, 32).shrink((1, 0, 0, 1)).split_horizontal(3)
        return {self._top: top, self._progress if self.games is None else self.reader: rest}

    def show_games(self) -> None:
        self._stats = Stats.of(self.games or (), self._chosen["preset"], self._chosen["length"])
        self.reader.rewrite()

    def _step(self, name: str, step: int) -> None:
        lengths = sorted({game.length for game in self.games or () if game.finished})
        values: dict[str, list[Any]] = {
            "tab": list(TABS),
            "preset": [None, *PRESETS],
            "length": [None, *lengths],
        }
        self._choose(name, stepped(values[name], self._chosen[name], step))

    def _choose(self, name: str, value: Any) -> None:
        self._chosen[name] = value
        self.reader.press("home")
        self.show_games()

    def _ask_to_reset(self) -> None:
        finished = [game.id for game in self.games or () if game.finished]

        def reset() -> None:
            def moved(folder: object) -> None:
                self.jotto.notice = f"The old games are in {folder}"
                self.reload()

            self.jotto.jobs.start(self, "reset", lambda job: [saves.move_aside(finished)], moved)

        if finished:
            text = (
                f"This moves {count_of(len(finished), 'finished game')} to an archive folder. "
                "Nothing is deleted, and games in progress stay."
            )
            confirm(self.jotto, "Start the stats afresh?", text, "start afresh", reset)

    def _draw_top(self, width: int, height: int) -> list[Line]:
        preset, length = self._chosen["preset"], self._chosen["length"]
        filters: Line = []
        for name, label in (
            ("preset", PRESETS[preset].title if preset else "All games"),
            ("length", f"Length {length}" if length else "Any length"),
        ):
            back, on = partial(self._step, name, -1), partial(self._step, name, 1)
            filters += [
                Span(" ‹ ", "accent", back),
                Span(label, "bold", on),
                Span(" › ", "accent", on),
            ]
        views = tabs(TABS, self._chosen["tab"], partial(self._choose, "tab"), width)
        return [views, centered(filters, width)]

    def _write(self, width: int) -> list[Line]:
        stats, tab = self._stats, self._chosen["tab"]
        if tab == "daily":
            return _daily(stats, width)
        if tab == "duels":
            lines = _inked(charts.duel_table(stats))
            note = (
                ""
                if stats.duels
                else "No duel yet. Choose Duel in the wizard to race the computer."
            )
            return [centered(line, width) for line in [*lines, [], *prose(note, width, "dim")]]
        if stats.games:
            return _games(stats, width)
        filtered = self._chosen["preset"] or self._chosen["length"]
        text = (
            "No finished game matches these filters."
            if filtered
            else "Nothing to count yet. Finish a game, and your streaks and charts start here."
        )
        return [centered(line, width) for line in [[], [], *prose(text, min(width, 44), "dim")]]


def _inked(rows: Iterable[str]) -> list[Line]:
    return [[Span(part, INKS.get(part[:1], "")) for part in INKED.split(row)] for row in rows]


def _titled(title: str, rows: Iterable[str]) -> list[Line]:
    return [[Span(title, "accent bold")], *_inked(rows)]


def _games(stats: Stats, width: int) -> list[Line]:
    figures, wide = charts.figures(stats), width >= 70
    if wide:
        space = (width - sum(len(label) for _, label in figures)) // len(figures)
        lines = [
            centered(
                [Span(each[part].center(len(each[1]) + space), style) for each in figures], width
            )
            for part, style in ((0, "bold"), (1, "dim"))
        ]
    else:
        rows = [[Span(f"{value:>6} ", "bold"), Span(label, "dim")] for value, label in figures]
        lines = side_by_side(rows[:3], rows[3:], 15)
    half = width // 2 if wide else width
    tries = _titled("Tries", charts.tries_chart(stats, half - 2 * wide))
    trend = _titled("Trend", charts.trend_chart(stats, half))
    lines += [[], *(side_by_side(tries, trend, half) if wide else [*tries, [], *trend])]
    if best := _inked(charts.best_games(stats)):
        split = -(-len(best) // 2)
        best = side_by_side(best[:split], best[split:], half) if wide else best
        lines += [[], [Span("Best by length", "accent bold")], *best]
    return lines


def _daily(stats: Stats, width: int) -> list[Line]:
    """The months from this one back to the first with a puzzle, two years at most."""
    today, across = now().date(), min(3, max(1, width // 31))
    first = min(stats.calendar, default=today)
    count = min(24, (today.year - first.year) * 12 + today.month - first.month + 1)
    count = -(-max(count, 1) // across) * across
    numbers = [divmod(today.year * 12 + today.month - 1 - back, 12) for back in range(count)]
    months = [charts.month_chart(stats, date(year, month + 1, 1)) for year, month in numbers]
    lines = [centered([Span(charts.daily_streak(stats, today), "bold")], width)]
    lines.append(centered(_inked([charts.CALENDAR_KEY])[0], width))
    for start in range(0, count, across):
        block: list[Line] = []
        for place, month in enumerate(reversed(months[start : start + across])):
            block = side_by_side(block, _titled(month[0], month[1:]), place * 31)
        indent = gap((width - across * 31 + 4) // 2)
        lines += [[], *([indent, *fitted(line, across * 31 - 4)] for line in block)]
    return lines
