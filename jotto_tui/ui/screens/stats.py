"""The stats screen: its pages, which games are in view, and grading in the background."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widgets import ContentSwitcher, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.game.modes import Drill
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play import charts, dailies, drill, grading
from jotto_tui.play.habits import Example, Habits, MistakeKind, games_to_grade, latest_games
from jotto_tui.play.review import Review
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.calendar import Calendar
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.screens.played_elsewhere import LogPrompt
from jotto_tui.ui.screens.review import ReviewScreen
from jotto_tui.ui.widgets.charts import TRENDS, FigureRow, TrendChart, TriesChart, title
from jotto_tui.ui.widgets.controls import SlimTabs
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


T = TypeVar("T")
VIEWS = ("overview", "daily", "habits", "logged", "more")
VIEW_OF = {"games": "overview", "elsewhere": "logged"}
LARGE = Size(120, 40)
REDRAW_SECONDS = 1
WHEN_EMPTY = {
    "overview": "Finish a game to start your streaks and charts. Logged games have their own tab.",
    "habits": "Your habits show here once the coach has graded some of your games.",
    "logged": "Games played elsewhere, such as Wordle, count here. Press A to add one.",
    "more": "Records, duels, logic puzzles and games against the adversary are counted here.",
}


class StatsScreen(HistoryPage):
    CSS_PATH = "stats.tcss"
    ACTIONS = (
        Action("step_view(1)", "Next view", "tab", footer="View"),
        Action("step_view(-1)", keys="shift+tab"),
        Action("step_game(1)", "Next game", "g,G,right", footer="Game"),
        Action("step_game(-1)", keys="left"),
        Action("step_daily", "Next daily puzzle", "l,L", footer="Puzzle", when="has_other_dailies"),
        Action("step_length", "Next length", "l,L", footer="Length", when="has_other_lengths"),
        Action("drill", "Practice my costliest turns", "p,P,enter", "Practice", when="can_drill"),
        Action("log", "Add a game played elsewhere", "a,A", footer="Add"),
        Action("reset_stats", "Start afresh", "r,R"),
        Action("scroll_more(1)", keys="down,pagedown"),
        Action("scroll_more(-1)", keys="up,pageup"),
    )
    AUTO_FOCUS = ""
    opened_by = "stats"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Stats",)
        self._view = VIEWS[0]
        self._preset: str | None = None
        self._length: int | None = None
        self._daily = (DEFAULT_PRESET, ENGLISH)
        self._counted: list[GameSummary] = []
        """Every game that any page counts."""
        self._lengths: list[int] = []
        self._stats = Stats(())
        self._grades: list[grading.GradedGame] = []
        self._drill = Drill((), 0)

    @property
    def has_other_dailies(self) -> bool:
        return self._view == "daily" and len(self._stats.each_daily) > 1

    @property
    def has_other_lengths(self) -> bool:
        return self._view != "daily" and len(self._lengths) > 1

    @property
    def can_drill(self) -> bool:
        return bool(self._drill.turns) and self._view not in ("daily", "more")

    def compose_body(self) -> ComposeResult:
        with Vertical(id="stats"):
            yield SlimTabs(*(Tab(view.title(), id=f"{view}-tab") for view in VIEWS))
            with ContentSwitcher(initial="empty"):
                yield Static(id="empty", classes="muted centered")
                yield GamesView(id="overview")
                yield DailyView(id="daily")
                yield HabitsView(id="habits")
                yield GamesView(id="logged")
                yield MoreView(id="more")

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(width >= LARGE.width and height >= LARGE.height, "-spacious")
        self.set_class(self.app.appearance.settings.ascii, "-ascii")

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        had_games = bool(self._counted)
        self._counted = Stats.of(games).games_of_all_kinds
        if self._counted and not had_games:
            latest = oldest_first(self._counted)[-1]
            self._preset = latest.preset
            self._view = VIEW_OF.get(latest.stats_category, "more")
            self.query_one(SlimTabs).active = f"{self._view}-tab"
        self._select(self._preset if self._counted else None, self._length)

    @on(Tabs.TabActivated)
    def change_view(self, event: Tabs.TabActivated) -> None:
        self._view = event.tabs.active.removesuffix("-tab")
        if self._view == "daily" and self._length:  # A daily has one length.
            self._select(self._preset, None)
        elif self.games is not None:
            self._show()

    @on(Calendar.Chosen)
    def play_day(self, event: Calendar.Chosen) -> None:
        preset, word_list = self._daily
        self.post_message(
            StartGame(dailies.daily_setup(preset, event.day, word_list, self.games or ()))
        )

    @on(OptionList.OptionSelected)
    def open_example(self, event: OptionList.OptionSelected) -> None:
        game, turn = self.query_one(HabitsView).examples[event.option_index]
        with self.app.showing_errors():
            review = Review.of_session(self.app.lobby.open_listed(game))
            self.app.jobs.cancel(self, "skill")  # The review should have the processor to itself.
            self.app.push_screen(ReviewScreen(review, turn.number), lambda _: self._grade())

    def action_step_view(self, step: int) -> None:
        self.query_one(SlimTabs).step(step)

    def action_step_game(self, step: int) -> None:
        played = {game.preset for game in self._counted}
        presets = [None, *(preset for preset in PRESETS if preset in played)]
        self._select(_step(presets, self._preset, step), None)

    def action_step_length(self) -> None:
        self._select(self._preset, _step([None, *self._lengths], self._length))

    def action_step_daily(self) -> None:
        self._daily = _step(list(self._stats.each_daily), self._daily)
        self._show()

    def action_scroll_more(self, step: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=4 * step, animate=False)

    def action_drill(self) -> None:
        setup = drill.setup_of(self._drill, self.app.lobby)
        if setup is None:
            raise JottoError("Those games can no longer be opened.")
        self.post_message(StartGame(setup))

    def action_log(self) -> None:
        def show_logged(was_kept: bool) -> None:
            self.query_one(SlimTabs).active = "logged-tab"
            self.reload()

        self.app.ask(LogPrompt(Rules.of(self._preset or DEFAULT_PRESET)), show_logged)

    def action_reset_stats(self) -> None:
        finished = [game for game in self.games or () if game.finished]
        if not finished:
            self.app.show_notice("There are no finished games to move.")
            return

        def move(job: Job) -> Path:
            return self.app.lobby.reset_stats(finished)

        def moved(folder: Path) -> None:
            self.app.show_notice(f"The old games are in {folder}")
            self.reload()

        text = (
            f"This moves {count_of(len(finished), 'finished game')}, of every kind, to an archive "
            "folder. Nothing is deleted, and games in progress stay."
        )
        confirm(
            self.app,
            "Start the stats afresh?",
            text,
            "start afresh",
            lambda: self.app.jobs.run(self, "reset", move, moved),
        )

    def _select(self, preset: str | None, length: int | None) -> None:
        self._preset = preset
        self._lengths = sorted({g.length for g in self._counted if preset in (None, g.preset)})
        self._length = length if length in self._lengths else None
        self._stats = Stats.of(self._counted, preset, self._length)
        self._daily = next(iter(self._stats.each_daily), (preset or DEFAULT_PRESET, ENGLISH))
        self._grade()

    def _grade(self) -> None:
        """What is graded shows at once, and the coach fills in the rest."""
        games = games_to_grade(self._stats)

        def work_out(job: Job) -> Iterator[list[grading.GradedGame]]:
            def progress(done: int, total: int) -> None:
                status = Content.styled(f"Grading {done + 1}/{total}", "$accent")
                job.call_on_ui_thread(lambda: setattr(self, "status", status))

            shown = time.monotonic()
            for _ in grading.grade_games(games, self.app.lobby, job.pause, progress):
                if time.monotonic() > shown + REDRAW_SECONDS:
                    shown = time.monotonic()
                    yield grading.known_grades(games)
            yield grading.known_grades(games)
            job.call_on_ui_thread(lambda: setattr(self, "status", Content()))

        self._take_grades(grading.known_grades(games))
        self.app.jobs.stream(self, "skill", work_out, self._take_grades)

    def _take_grades(self, grades: list[grading.GradedGame]) -> None:
        self._grades = grades
        self._show()

    def _show(self) -> None:
        """Fill in the page that is in view."""
        stats, view = self._stats, self._view
        habits = Habits.of(latest_games(stats), self._grades)
        self._drill = drill.costliest_turns(habits, self.games or ())
        scope = [PRESETS[self._preset].title if self._preset else "All games"]
        if self._length:
            scope.append(f"length {self._length}")
        if view == "daily":
            scope = [printable(charts.game_title(*self._daily))]
            own = stats.each_daily.get(self._daily, Stats(()))
            self.query_one(DailyView).show(own, Habits.of(own.games, self._grades))
            has_content = True
        elif view == "habits":
            self.query_one(HabitsView).show(habits)
            has_content = bool(habits.games)
        elif view == "more":
            self.query_one(MoreView).stats = stats
            has_content = len(stats.games_of_all_kinds) > len(stats.logged_games)
        else:
            own = Stats(stats.logged_games) if view == "logged" else stats
            page = self.query_one(f"#{view}", GamesView)
            page.show(own, Habits.of(own.games, self._grades))
            page.show_mistakes(habits, self.can_drill)
            has_content = bool(own.games)
        self.heading = ("Stats", *scope)
        self.query_one("#empty", Static).update(WHEN_EMPTY.get(view, ""))
        self.query_one(ContentSwitcher).current = view if has_content else "empty"
        focus_of = {"daily": self.query_one(Calendar), "habits": self.query_one(OptionList)}
        self.set_focus(focus_of.get(view) if has_content else None)
        self.refresh_bindings()


def _step(values: Sequence[T], value: T, step: int = 1) -> T:
    index = values.index(value) + step if value in values else 0
    return values[index % len(values)]
