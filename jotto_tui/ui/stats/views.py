"""The pages of the stats screen."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base import clock
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.rules import Rules
from jotto_tui.play import charts
from jotto_tui.play.habits import Example, Habits, MistakeKind
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.home.calendar import Calendar
from jotto_tui.ui.stats.charts import TRENDS, FigureRow, TrendChart, TriesChart, title
from jotto_tui.ui.widgets.drawing import ThemedWidget, justify

MISTAKES_TITLE = "Where your guesses go"
DRILL = "Practice your costliest turns"
FIRST_MISTAKES = 3


class View(ThemedWidget):
    """One page, which lays its parts out from top to bottom."""

    def renderer(self, game: GameSummary) -> SymbolRenderer:
        return renderer_for(Rules.of(game.preset, length=game.length), self.app.appearance)

    def mistake_line(self, mistake: MistakeKind, width: int) -> Content:
        name = self.renderer(mistake.example.game).prose(mistake.title)
        return justify(name, Content(f" {mistake.guesses_a_game:.2f}"), width)


class MistakeList(View):
    habits: reactive[Habits] = reactive(Habits(()))

    def render(self) -> Content:
        width, mistakes = self.size.width, self.habits.habitual_mistakes[:FIRST_MISTAKES]
        if not mistakes:
            why = Content.styled(f"\n{self.habits.why_no_mistakes}", "$muted")
            return title(MISTAKES_TITLE) + why
        lines = [self.mistake_line(mistake, width) for mistake in mistakes]
        return Content("\n").join([_mistakes_heading(width), *lines])


class GamesView(View):
    """The figures and charts of some games, and what to do about them."""

    def compose(self) -> ComposeResult:
        yield FigureRow()
        with Horizontal(classes="charts"):
            yield TriesChart()
            yield TrendChart("skill")
        yield Static(classes="note muted")
        yield MistakeList()
        yield Static(classes="drill")

    def show(self, stats: Stats, habits: Habits) -> None:
        self.query_one(FigureRow).figures = charts.figures(stats, habits, clock.today())
        self.query_one(TriesChart).stats = stats.for_records
        self.query_one(TrendChart).habits = habits
        self.query_one(".note", Static).update(charts.footnote(stats))

    def show_mistakes(self, habits: Habits, can_drill: bool) -> None:
        self.query_one(MistakeList).habits = habits
        offer = Content.from_markup(f"[$accent bold]Enter[/] [@click=screen.drill]{DRILL}[/]")
        self.query_one(".drill", Static).update(offer if can_drill else "")


class DailyView(GamesView):
    def compose(self) -> ComposeResult:
        yield FigureRow()
        yield Static(classes="note muted centered")
        with Container(classes="charts"):
            yield Calendar()
            yield TriesChart()
            yield TrendChart("skill")

    def show(self, stats: Stats, habits: Habits) -> None:
        super().show(stats, habits)
        self.query_one(Calendar).outcomes = stats.calendar
        self.query_one(".note", Static).update(charts.daily_streak(stats, clock.today()))


class HabitsView(View):
    """A list of the mistakes and the openers, each of which opens a review, and the trends."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._habits = Habits(())
        self.examples: dict[int, Example] = {}
        """By their index in the list."""

    def compose(self) -> ComposeResult:
        yield Static(classes="summary")
        with Container(classes="charts"):
            yield OptionList()
            yield Container(*map(TrendChart, TRENDS), id="trends")

    def show(self, habits: Habits) -> None:
        self._habits = habits
        self.query_one(".summary", Static).update(habits.beside_the_coach or "")
        for chart in self.query(TrendChart):
            chart.habits = habits
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        options = self.query_one(OptionList)
        rows = self._rows(max(20, options.size.width - 2))
        self.examples = {index: example for index, (_, example) in enumerate(rows) if example}
        highlighted = options.highlighted if len(rows) == options.option_count else None
        options.set_options(Option(line, disabled=example is None) for line, example in rows)
        if highlighted in self.examples:
            options.highlighted = highlighted
        else:
            options.action_first()

    def _rows(self, width: int) -> list[tuple[Content, Example | None]]:
        habits = self._habits
        rows: list[tuple[Content, Example | None]] = [(_mistakes_heading(width), None)]
        for mistake in habits.habitual_mistakes:
            example = mistake.example
            such_as = self.renderer(example.game).prose(f"  {example.sentence}")
            line = self.mistake_line(mistake, width) + "\n" + such_as.stylize_before("$muted")
            rows.append((line, example))
        if not habits.habitual_mistakes:
            rows.append((Content.styled(habits.why_no_mistakes, "$muted"), None))
        for number, opener in enumerate(habits.openers):
            values, labels = zip(*charts.opener_figures(opener), strict=True)
            if number == 0:
                heading = justify(title("Openers"), _cells(labels).stylize("$muted"), width)
                rows.append((Content("\n") + heading, None))
            word = self.renderer(opener.example.game).word(opener.example.turn.guess)
            rows.append((justify(word, _cells(values), width), opener.example))
        return rows


class MoreView(View):
    """The records, and the games that are counted apart."""

    stats: reactive[Stats] = reactive(Stats(()), recompose=True)

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            for heading, figures in charts.other_figures(self.stats, clock.today()).items():
                yield Static(heading, classes="heading")
                yield FigureRow(figures)
            if best_games := self.stats.for_records.best_by_length.values():
                yield Static("Best by length", classes="heading")
                for game in best_games:
                    line = f"{game.length:>2}  {charts.best_game(game)}"
                    yield Static(self.renderer(game).prose(line))


def _mistakes_heading(width: int) -> Content:
    return justify(title(MISTAKES_TITLE), Content.styled("cost per game", "$muted"), width)


def _cells(texts: Sequence[str]) -> Content:
    return Content("".join(f"{text:>6}" for text in texts))
