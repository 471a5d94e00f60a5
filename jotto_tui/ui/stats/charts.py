"""The figures and charts of the stats screen."""

import re
from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from jotto_tui.game.history.stats import Stats
from jotto_tui.game.rules import Rules
from jotto_tui.play import charts
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.widgets.drawing import ThemedWidget

MARK_COLORS = {
    "[▆●]+": "$good",
    "○": "$caution",
    "[▒×]+": "$warn",
    charts.LATEST: "$accent",
    "[┤·]": "$faint",
    "└.*": "$muted",
}
SKILL_BANDS = ((90, 101), (75, 90), (60, 75), (40, 60), (0, 40))
NOTHING_YET = "Nothing to count yet. Finish a game, and your streaks and charts start here."
NO_MATCH = "No finished game matches these filters."


def colored(lines: Iterable[str]) -> Content:
    content = Content("\n".join(lines))
    for pattern, color in MARK_COLORS.items():
        for match in re.finditer(pattern, content.plain):
            content = content.stylize(color, *match.span())
    return content


class Chart(Widget):
    """Lines of text that are drawn anew for each width."""

    DEFAULT_CSS = """
    Chart { height: auto; text-wrap: nowrap; }
    """

    stats: reactive[Stats | None] = reactive(None, layout=True, always_update=True)

    def __init__(self, title: str, draw: Callable[[Stats, int], list[str]]) -> None:
        super().__init__()
        self._chart_title = title
        self._draw_lines = draw

    def render(self) -> Content:
        lines = self._draw_lines(self.stats, self.size.width or 36) if self.stats else []
        if not lines:
            return Content()
        return Content.styled(f"{self._chart_title}\n", "$accent bold") + self._colored(lines)

    def _colored(self, lines: list[str]) -> Content:
        return colored(lines)


class BestGames(Chart, ThemedWidget):
    def __init__(self) -> None:
        super().__init__("Best by length", lambda stats, width: charts.best_games(stats))

    def _colored(self, lines: list[str]) -> Content:
        assert self.stats is not None
        drawn = []
        for game, line in zip(self.stats.best_by_length.values(), lines, strict=True):
            renderer = renderer_for(Rules.of(game.preset, length=game.length), self.app.appearance)
            drawn.append(renderer.prose(line))
        return Content("\n").join(drawn)


class Statistic(Widget):
    """A number over its label, or before it where there is only one line."""

    figure: reactive[tuple[str, str]] = reactive(("", ""))

    def render(self) -> Content:
        value, label = self.figure
        value = f"{value}\n" if self.size.height > 1 else f"{value:>4} "
        return Content.assemble((value, "bold"), (label, "$muted"))


class GamesCharts(VerticalGroup):
    DEFAULT_CSS = """
    GamesCharts {
        Grid { height: auto; grid-rows: auto; }
        #figures { grid-size: 2; grid-columns: 18 1fr; margin-bottom: 1; }
        Statistic { height: 1; }
        #charts { grid-size: 1; grid-gutter: 1 2; }
        #empty { padding: 2 1; }
    }
    .-wide GamesCharts {
        #figures { grid-size: 6; grid-columns: 2fr 2fr 3fr 3fr 4fr 4fr; }
        Statistic { height: 2; text-align: center; }
        #charts { grid-size: 2; }
    }
    """
    SCOPED_CSS = False

    _skills: Sequence[int] = ()

    def compose(self) -> ComposeResult:
        yield Static(id="empty", classes="muted centered")
        yield Grid(*(Statistic() for _ in charts.figures(Stats((), ()))), id="figures")
        with Grid(id="charts"):
            yield Chart("Tries", charts.tries_chart)
            yield Chart("Trend", charts.trend_chart)
            yield Chart("Skill", self._skill_chart).add_class("skill")
            yield BestGames()

    def show(self, stats: Stats, is_filtered: bool) -> None:
        empty = self.query_one("#empty", Static)
        empty.display = not stats.games
        empty.update(NO_MATCH if is_filtered else NOTHING_YET)
        for grid in self.query(Grid):
            grid.display = bool(stats.games)
        for box, figure in zip(self.query(Statistic), charts.figures(stats), strict=True):
            box.figure = figure
        for chart in self.query(Chart):
            chart.stats = stats if stats.games else None

    def show_skills(self, skills: Sequence[int]) -> None:
        self._skills = skills
        self.query_one(".skill").refresh(layout=True)

    def _skill_chart(self, stats: Stats, width: int) -> list[str]:
        skills = self._skills[-((width - 6) // 2) :]
        if not skills:
            return ["No game has been graded yet."]
        lines = []
        for floor, ceiling in SKILL_BANDS:
            dots = " ".join("●" if floor <= skill < ceiling else " " for skill in skills)
            lines.append(f"{floor:>3}+ ┤{dots.rstrip()}")
        mean = round(sum(skills) / len(skills))
        return [*lines, f"     └ last {len(skills)}, mean {mean} →"]
