"""The figures and charts of the stats screen. Each fills the size that it is given."""

import math
from collections.abc import Sequence
from statistics import fmean

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Digits, Label

from jotto_tui.game.history.stats import Stats
from jotto_tui.play import charts
from jotto_tui.play.habits import Habits

EIGHTHS = " ▁▂▃▄▅▆▇█"
WINDOWS = (25, 10, 5, 1)
"""How many games each point of the skill chart may average.

The chart uses the largest size for which there are at least `size * FEWEST_POINTS` graded games.
For example, a size of 10 needs 50 games.
"""
FEWEST_POINTS = 5


def title(text: str, note: str = "") -> Content:
    return Content.assemble((text, "$accent bold"), (f" {note}", "$muted"))


class FigureRow(HorizontalGroup):
    """A row of labeled numbers. The stylesheet shows them as either large digits or plain text."""

    figures: reactive[charts.Figures] = reactive(list, recompose=True)

    def compose(self) -> ComposeResult:
        for value, label in self.figures:
            number = Label(value, classes="number")
            yield VerticalGroup(Digits(value), number, Label(label, classes="muted"))


class TriesChart(Widget):
    stats: reactive[Stats] = reactive(Stats(()))

    def render(self) -> Content:
        if not self.stats.games:
            return title("Tries")
        width, rows = self.size.width, max(2, self.size.height - 1)
        bars = charts.scaled_bars(self.stats, width, most_bars=rows)
        thickness = min(3, rows // len(bars))
        lines = [title("Tries")]
        for bar in bars:
            lines += self._draw_bar(bar, thickness)
        return Content("\n").join(lines)

    def _draw_bar(self, scaled: charts.ScaledBar, thickness: int) -> list[Content]:
        label, length, count, bar = scaled
        color = "$good" if bar.is_latest else "$faint"
        if bar.is_of_losses and length:
            color = "$warn"
        if not length:
            rows = ["·" if row == thickness // 2 else "" for row in range(thickness)]
        elif thickness == 1:
            rows = ["▆" * length]
        else:
            rows = ["▄" * length] + ["█" * length] * (thickness - 1)
        lines = [Content.assemble(" " * len(label), (row, color)) for row in rows]
        lines[thickness // 2] = Content.assemble(
            label, (rows[thickness // 2], color), (count, "$muted")
        )
        return lines


class SkillChart(Widget):
    """A chart of the player's skill over the graded games, the oldest on the left."""

    habits: reactive[Habits] = reactive(Habits(()))

    def render(self) -> Content:
        name, values = "Skill", self.habits.for_records.series("skill")
        window = next((size for size in WINDOWS if len(values) >= size * FEWEST_POINTS), None)
        if window is None:
            why = f"\nA chart needs {FEWEST_POINTS} graded games."
            return title(name) + Content.styled(why, "$muted")
        means = [fmean(values[end - window : end]) for end in range(window, len(values) + 1)]
        note = f"mean of {window} games" if window > 1 else "game by game"
        if len(f"{name} {note}") > self.size.width:
            note = ""
        return Content("\n").join([title(name, note), *self._columns(means)])

    def _columns(self, values: Sequence[float]) -> list[Content]:
        low, high = 10 * math.ceil(min(values) / 10) - 10, 10 * math.ceil(max(values) / 10)
        rows, width = max(2, self.size.height - 1), max(2, self.size.width - 5)
        shown = [values[round(x * (len(values) - 1) / (width - 1))] for x in range(width)]
        heights = [math.ceil(8 * rows * (value - low) / (high - low)) for value in shown]
        axis = {rows - 1: f"{high:g}", 0: f"{low:g}"}
        lines = []
        for row in reversed(range(rows)):
            blocks = "".join(EIGHTHS[min(max(height - 8 * row, 0), 8)] for height in heights)
            lines.append(
                Content.assemble((f"{axis.get(row, ''):>4} ", "$muted"), (blocks, "$accent 60%"))
            )
        return lines
