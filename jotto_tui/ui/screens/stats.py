"""The stats screen, with its overview, calendar and habits pages.

It grades past games in the background, which means scoring how well the player chose each guess.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import ContentSwitcher, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of, printable, upper
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.game.modes import Drill, Elsewhere, Setup
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play import charts, dailies, drill, grading, wording
from jotto_tui.play.habits import Example, Habits, MistakeKind, latest_games
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.review import Review
from jotto_tui.play.wizard_options import FormOption, remembered_elsewhere
from jotto_tui.storage.remembered import save_choices
from jotto_tui.storage.settings import SETTINGS
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.calendar import Calendar
from jotto_tui.ui.board.symbols import SymbolRenderer, renderer_for
from jotto_tui.ui.dialogs.dialog import confirm
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import ChangeSetting, StartGame
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.screens.review import ReviewScreen, open_finished
from jotto_tui.ui.widgets.charts import FigureRow, SkillChart, TriesChart, title
from jotto_tui.ui.widgets.controls import SlimTabs
from jotto_tui.ui.widgets.drawing import ThemedWidget, justify
from jotto_tui.ui.widgets.stepper import Stepper

PAGES = ("overview", "calendar", "habits")
LARGE = Size(120, 40)
REDRAW_SECONDS = 1
TURNS_SHOWN = 4
"""How many of the player's worst turns the habits page lists, if it has no habit to show."""
NO_GAMES = "Finish a game, here or elsewhere, and your streaks, charts and habits begin here."
ABOUT_HABITS = (
    "The coach grades each of your guesses. It names what keeps costing you, such as ignoring a "
    "clue or guessing an unlikely word, and lets you practice it."
)
HARD_MODE_SETTING = "hard_mode_elsewhere"


class Selection(NamedTuple):
    """A filter that picks which games the stats cover. A field that is None matches every game."""

    preset: str | None = None
    length: int | None = None
    word_list: str | None = None

    @property
    def title(self) -> str:
        if self.preset is None:
            return "All games"
        name = charts.game_title(self.preset, self.word_list or ENGLISH)
        if self.word_list == ENGLISH:
            name += " in English"
        return f"{name}, length {self.length}" if self.length else name


def selections_among(games: Sequence[GameSummary]) -> list[Selection]:
    """List the filters to offer: one for each preset (kind of game, such as Mastermind) in `games`.

    A preset that was played at several lengths also gets a filter for each length, and likewise for
    word lists. If several presets were played, the list ends with an "All games" filter.
    """
    selections = []
    for preset in PRESETS:
        played = [game for game in games if game.preset == preset]
        if played:
            selections.append(Selection(preset))
        lists, lengths = {game.word_list for game in played}, {game.length for game in played}
        if len(lists) > 1:
            selections += [Selection(preset, word_list=name) for name in sorted(lists)]
        if len(lengths) > 1:
            selections += [Selection(preset, length) for length in sorted(lengths)]
    if len({each.preset for each in selections}) > 1:
        selections.append(Selection())
    return selections


class StatsPage(ThemedWidget):
    """The base class of the stats screen's three pages."""

    def renderer(self, game: GameSummary) -> SymbolRenderer:
        return renderer_for(Rules.of(game.preset, length=game.length), self.app.appearance)


class OverviewPage(StatsPage):
    """The page of headline figures, charts, best games, and summaries of other modes like duels."""

    def compose(self) -> ComposeResult:
        yield FigureRow()
        with Horizontal(classes="charts"):
            yield TriesChart()
            yield SkillChart()
        yield Static(id="records")

    def show(self, stats: Stats, habits: Habits) -> None:
        figures = charts.figures(stats, habits, clock.today())
        if not stats.games:
            apart = Stats(stats.games_of_all_kinds)
            figures = [
                (f"{len(apart.games):,}", "played"),
                (f"{len(apart.wins):,}", "secrets found"),
            ]
        self.query_one(FigureRow).figures = figures
        self.query_one(TriesChart).stats = stats.for_records if stats.for_records.games else stats
        self.query_one(SkillChart).habits = habits
        self.query_one(".charts").display = bool(stats.games)
        lines = []
        if best_games := stats.for_records.best_by_length.values():
            best = [self.renderer(game).prose(charts.best_game(game)) for game in best_games]
            lines.append(title("Best") + Content(", ").join(best))
        lines += [title(kind) + line for kind, line in charts.other_games(stats).items()]
        if note := charts.footnote(stats):
            lines.append(Content.styled(note, "$muted"))
        self.query_one("#records", Static).update(Content("\n").join(lines))


class CalendarPage(StatsPage):
    """Shows a calendar, the daily puzzle streak, and the streak of games played elsewhere."""

    _games: Sequence[GameSummary] = ()

    def compose(self) -> ComposeResult:
        yield Static(id="streaks", classes="centered")
        yield Calendar()
        yield Static(id="day", classes="centered muted")

    def show(self, kinds: dict[str, Stats]) -> None:
        """Show the streaks and the calendar. `kinds` maps each streak's name to its games."""
        lines = [charts.daily_streak(own, clock.today(), name) for name, own in kinds.items()]
        if undated := sum(game.is_undated for own in kinds.values() for game in own.games):
            lines.append(f"Not shown, for lack of a date: {count_of(undated, 'game')}")
        streaks = Content("\n").join(Content.styled(printable(line), "bold") for line in lines)
        self.query_one("#streaks", Static).update(streaks)
        self._games = [game for own in kinds.values() for game in own.games if game.date]
        calendar = self.query_one(Calendar)
        outcomes = Stats(self._games).calendar
        is_old = max(outcomes, default=clock.today()) < clock.today().replace(day=1)
        if is_old and outcomes != calendar.outcomes:
            # Jump to the last day played. Otherwise the calendar would open on an empty month.
            calendar.day = max(outcomes)
        calendar.outcomes = outcomes
        self._describe(calendar.day)

    def game_on(self, day: date) -> GameSummary | None:
        return next((game for game in self._games if game.date == day.isoformat()), None)

    @on(Calendar.Highlighted)
    def describe_day(self, event: Calendar.Highlighted) -> None:
        self._describe(event.day)

    def _describe(self, day: date) -> None:
        about = Content(f"{day:%B} {day.day}: not played")
        if game := self.game_on(day):
            played = f"{day:%B} {day.day}: {upper(game.secret)}, {wording.outcome_of(game)}"
            about = self.renderer(game).prose(played)
        self.query_one("#day", Static).update(about)


class HabitsPage(StatsPage):
    """The page of the player's habits that waste guesses, such as ignoring a clue.

    Choosing a habit opens the review of a past game, at a turn that shows the habit.
    """

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._habits = Habits(())
        self._rows: list[tuple[Content, Example | None, MistakeKind | None]] = []

    @property
    def example(self) -> Example | None:
        """The past turn that illustrates the highlighted line, or None."""
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._rows[index][1]

    @property
    def habit(self) -> MistakeKind | None:
        """The habit under the cursor."""
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._rows[index][2]

    def compose(self) -> ComposeResult:
        yield Static(id="summary")
        yield OptionList()
        yield Static(id="offers")

    def show(self, habits: Habits, rule_sentence: str) -> None:
        self._habits = habits
        sentences = [rule_sentence, habits.beside_the_coach]
        if not habits.habitual_mistakes:
            sentences.append(habits.why_no_mistakes)
        if not (habits.habitual_mistakes or habits.costly_turns):
            sentences.append(ABOUT_HABITS)
        self.query_one("#summary", Static).update(Content("\n".join(filter(None, sentences))))
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        options = self.query_one(OptionList)
        rows = list(self._list_rows(max(20, options.size.width - 3)))
        kinds = [[habit and habit.kind for *_, habit in each] for each in (self._rows, rows)]
        cursor = options.highlighted if kinds[0] == kinds[1] else None
        self._rows = rows
        options.set_options(
            Option(
                Content("\n").join(line.pad_left(1) for line in text.split()), disabled=not example
            )
            for text, example, _ in rows
        )
        if cursor is not None and rows[cursor][1]:
            options.highlighted = cursor
        else:
            options.action_first()

    def _list_rows(
        self, width: int
    ) -> Iterator[tuple[Content, Example | None, MistakeKind | None]]:
        habits = self._habits
        for mistake in habits.habitual_mistakes:
            example, prose = mistake.example, self.renderer(mistake.example.game).prose
            cost = Content(f" {mistake.guesses_a_game:.2f}") + (" a game" if width > 40 else "")
            name = justify(prose(mistake.title).stylize_before("bold"), cost, width)
            such_as = prose(f"  {example.sentence}").truncate(width, ellipsis=True)
            yield name + "\n" + such_as.stylize_before("$muted"), example, mistake
        if not habits.habitual_mistakes and habits.costly_turns:
            yield title("Your costliest turns so far"), None, None
            for example in habits.costly_turns[:TURNS_SHOWN]:
                turn = self.renderer(example.game).prose(example.sentence)
                yield justify(turn, Content(f" {example.turn.cost:.2f}"), width), example, None
        if habits.varied_opener:
            sentence = self.renderer(habits.games[-1].game).prose(habits.varied_opener)
            yield Content("\n").join([Content(), *sentence.wrap(width)]), None, None
        for number, opener in enumerate(habits.usual_openers):
            if number == 0:
                yield Content("\n") + title("Your openers"), None, None
            word = self.renderer(opener.example.game).word(opener.example.turn.guess)
            record = Content.styled(f"  {charts.opener_record(opener)}", "$muted")
            yield Content("\n").join((word + record).wrap(width)), opener.example, None


class StatsScreen(HistoryPage):
    CSS_PATH = "stats.tcss"
    ACTIONS = (
        Action("see_example", keys="enter", when="has_example", priority=True),
        Action("turn_page(1)", keys="tab", footer="Page", when="has_games"),
        Action("turn_page(-1)", keys="shift+tab", when="has_games"),
        Action("practice", "Practice this habit", "p,P", when="can_drill"),
        Action("step('game')", keys="g,G", footer="Game", when="has_other_games"),
        Action("step('where')", keys="w,W", footer="Where", when="has_both_places"),
        Action("next_rule", "Judge by another hard mode", "h,H", when="can_overrule"),
        Action("reset_stats", "Start the stats afresh", when="has_games", listed_in="menu"),
    )
    AUTO_FOCUS = ""
    opened_by = "stats"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Stats",)
        self._page = PAGES[0]
        self._selection = Selection()
        self._where = "both"
        self._counted: list[GameSummary] = []
        """All the games that count in the stats, before the player's filters are applied."""
        self._stats = Stats(())
        """The stats of the games that pass the player's filters.

        Games played elsewhere are in its `games`, not in `logged_games` as they usually are.
        """
        self._rule = JudgingRule()
        self._grades: list[grading.GradedGame] = []
        self._game_stepper = Stepper(
            FormOption("game", "", Selection(), (), show=attrgetter("title"))
        )
        self._where_stepper = Stepper(FormOption("where", "", "both", ()))
        # The two filters need no focus, since the G and W keys change them.
        self._game_stepper.can_focus = self._where_stepper.can_focus = False

    @property
    def has_games(self) -> bool:
        return bool(self._counted)

    @property
    def has_other_games(self) -> bool:
        return len(self._game_stepper.option.values) > 1

    @property
    def has_both_places(self) -> bool:
        return len(self._where_stepper.option.values) > 1

    @property
    def has_example(self) -> bool:
        return self._page == "habits" and self.query_one(HabitsPage).example is not None

    @property
    def can_drill(self) -> bool:
        return self._page == "habits" and bool(self._drill().turns)

    @property
    def can_overrule(self) -> bool:
        return self._page == "habits" and any(game.kept_rule for game in self._stats.games)

    def compose_body(self) -> ComposeResult:
        with Vertical(id="stats"):
            with Container(id="choices"):
                yield SlimTabs(*(Tab(page.title(), id=f"{page}-tab") for page in PAGES))
                yield HorizontalGroup(self._game_stepper, self._where_stepper)
            with ContentSwitcher(initial="no-games"):
                yield Static(id="no-games", classes="muted centered")
                yield OverviewPage(id="overview")
                yield CalendarPage(id="calendar")
                yield HabitsPage(id="habits")

    def on_mount(self) -> None:
        self.watch(self.app, "appearance", self._follow_settings, init=False)

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(width >= LARGE.width and height >= LARGE.height, "-spacious")

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        self._counted = Stats.of(games).games_of_all_kinds
        self._rule = JudgingRule.of(games)
        self.query_one("#choices").display = self.has_games
        self.set_class(self.app.appearance.settings.ascii, "-ascii")
        if not self._counted:
            self.query_one("#no-games", Static).update(NO_GAMES)
            self.query_one(ContentSwitcher).current = "no-games"
            self._page = PAGES[0]
            self.set_focus(None)
            self.refresh_bindings()
            return
        selections = selections_among(self._counted)
        if not self._game_stepper.option.values or self._selection not in selections:
            self._selection = Selection(oldest_first(self._counted)[-1].preset)
        option = self._game_stepper.option
        self._game_stepper.option = option._replace(value=self._selection, values=selections)
        self._select()

    @on(Tabs.TabActivated)
    def change_page(self, event: Tabs.TabActivated) -> None:
        self._page = event.tabs.active.removesuffix("-tab")
        if self._counted:
            self._show()

    @on(Stepper.Stepped)
    def change_games(self, step: Stepper.Stepped) -> None:
        if step.name == "game":
            self._selection = step.value
        else:
            self._where = step.value
        self._select()

    @on(Calendar.Chosen)
    def open_day(self, event: Calendar.Chosen) -> None:
        """Open the game played on the chosen day. If there is none, start that day's puzzle.

        If the "where" filter is "elsewhere", let the player log a game instead of starting one.
        """
        with self.app.showing_errors():
            if game := self.query_one(CalendarPage).game_on(event.day):
                open_finished(self.app, game, self._rule)
            elif self._where_stepper.option.value == "elsewhere":
                rules = remembered_elsewhere(self.app.lobby)
                save_choices(rules, elsewhere=True, day=event.day)
                self.post_message(StartGame(Setup(rules, Elsewhere)))
            else:
                preset, word_list = self._daily()
                setup = dailies.daily_setup(preset, event.day, word_list, self.games or ())
                self.post_message(StartGame(setup))

    @on(OptionList.OptionHighlighted)
    def follow_cursor(self) -> None:
        """Update the links under the list of habits to match the highlighted line."""
        offers = [
            ("Enter", "see_example", "See an example", self.has_example),
            ("P", "practice", "Practice this habit", self.can_drill),
            ("H", "next_rule", "Change hard mode", self.can_overrule),
        ]
        links = [
            Content.from_markup(f"[$accent bold]{key}[/] [@click=screen.{action}]{label}[/]")
            for key, action, label, applies in offers
            if applies
        ]
        gap = "\n" if self.has_class("-narrow") else "   "
        self.query_one("#offers", Static).update(Content(gap).join(links))
        self.refresh_bindings()

    @on(OptionList.OptionSelected)
    async def open_clicked_example(self) -> None:
        await self.run_action("see_example")

    def action_see_example(self) -> None:
        if example := self.query_one(HabitsPage).example:
            review = Review.of_session(self.app.lobby.open_listed(example.game), self._rule)
            self.app.jobs.cancel(self, "skill")  # Stop grading, to free the CPU for the review.
            self.app.push_screen(ReviewScreen(review, example.turn.number), lambda _: self._grade())

    def action_turn_page(self, step: int) -> None:
        self.query_one(SlimTabs).step(step)

    def action_step(self, name: str) -> None:
        stepper = self._game_stepper if name == "game" else self._where_stepper
        stepper.action_step(1)

    def action_next_rule(self) -> None:
        choices = SETTINGS[HARD_MODE_SETTING].choices
        index = choices.index(self.app.appearance.settings.hard_mode_elsewhere) + 1
        self.post_message(ChangeSetting(HARD_MODE_SETTING, choices[index % len(choices)]))

    def action_practice(self) -> None:
        setup = drill.setup_of(self._drill(), self.app.lobby)
        if setup is None:
            raise JottoError("Those games can no longer be opened.")
        self.post_message(StartGame(setup))
        habit = self.query_one(HabitsPage).habit
        # Name the habit in a notice if the window is too narrow to name it in the title bar.
        if habit and self.has_class("-narrow"):
            self.app.show_notice(f"Practice against this habit: {habit.title.lower()}.")

    def action_reset_stats(self) -> None:
        finished = [game for game in self.games or () if game.finished]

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

    def _drill(self) -> Drill:
        habit = self.query_one(HabitsPage).habit
        return drill.drill_of(habit, self.games or ()) if habit else Drill((), 0)

    def _daily(self) -> tuple[str, str]:
        """Return the (preset, word list) pair whose daily puzzles the calendar shows."""
        usual = (self._selection.preset or DEFAULT_PRESET, ENGLISH)
        return next(iter(self._stats.each_daily), usual)

    def _follow_settings(self) -> None:
        # `watch_games` reads the settings from disk, so call it later, once the app has saved the
        # new settings.
        self.call_later(self.watch_games, self.games or ())

    def _select(self) -> None:
        """Apply the filters to the games, and grade the games that pass.

        The "where" filter chooses between games played in this app ("here") and outside it
        ("elsewhere"). It offers a choice only if there are games of both kinds.
        """
        stats = Stats.of(self._counted, *self._selection)
        places = ["both", "here", "elsewhere"]
        if not stats.logged_games:
            places = ["here"]
        elif len(stats.logged_games) == len(stats.games_of_all_kinds):
            places = ["elsewhere"]
        where = self._where if self._where in places else places[0]
        self._where_stepper.option = FormOption("where", "", where, places)
        self._where_stepper.set_class(len(places) == 1, "-fixed")
        self._game_stepper.set_class(not self.has_other_games, "-fixed")
        views = {"here": stats, "elsewhere": stats.elsewhere, "both": stats.here_and_elsewhere}
        self._stats = replace(views[where], logged_games=())
        self._grade()

    def _grade(self) -> None:
        """Show the cached grades at once, and grade the remaining games in the background."""
        games, rule = latest_games(self._stats), self._rule

        def work_out(job: Job) -> Iterator[list[grading.GradedGame]]:
            def progress(done: int, total: int) -> None:
                status = Content.styled(f"Grading {done + 1}/{total}", "$accent")
                job.call_on_ui_thread(lambda: setattr(self, "status", status))

            shown = time.monotonic()
            for _ in grading.grade_games(games, rule, self.app.lobby, job.pause, progress):
                if time.monotonic() > shown + REDRAW_SECONDS:
                    shown = time.monotonic()
                    yield grading.known_grades(games, rule)
            yield grading.known_grades(games, rule)
            job.call_on_ui_thread(lambda: setattr(self, "status", Content()))

        self._take_grades(grading.known_grades(games, rule))
        self.app.jobs.stream(self, "skill", work_out, self._take_grades)

    def _take_grades(self, grades: list[grading.GradedGame]) -> None:
        self._grades = grades
        self._show()

    def _show(self) -> None:
        """Fill in the page that is in view."""
        if not self._counted:
            return
        stats, habits = self._stats, Habits(self._grades)
        self.query_one(ContentSwitcher).current = self._page
        if self._page == "overview":
            self.query_one(OverviewPage).show(stats, habits)
            self.set_focus(None)
        elif self._page == "calendar":
            self.query_one(CalendarPage).show(self._streaks())
            self.set_focus(self.query_one(Calendar))
        else:
            self.query_one(HabitsPage).show(
                habits, self._rule.sentence if self.can_overrule else ""
            )
            self.set_focus(self.query_one(OptionList))
            self.follow_cursor()
        self.refresh_bindings()

    def _streaks(self) -> dict[str, Stats]:
        """Map the label of each streak on the calendar page to the games that count toward it.

        There are at most two streaks: one of daily puzzles, and one of games played elsewhere.
        """
        streaks = {}
        logged = self._stats.logged_part
        if self._stats.each_daily or not logged.games:
            name = f"Daily {charts.game_title(*self._daily())}: streak"
            streaks[name] = self._stats.each_daily.get(self._daily(), Stats(()))
        if logged.games:
            streaks["Played elsewhere: streak"] = logged
        return streaks
