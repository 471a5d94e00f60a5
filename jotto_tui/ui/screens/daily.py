"""Choosing a daily puzzle: its date, its language and its hard mode."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import Button, Static

from jotto_tui.base import clock
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Setup, daily_id, daily_rules, puzzle_name
from jotto_tui.game.rules import Rules
from jotto_tui.play import charts, dailies, wording
from jotto_tui.play.wizard_options import FormOption, hard_mode_option, with_choice
from jotto_tui.storage.words.lists import BUILT_IN_NAMES
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.calendar import Calendar
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.page import HistoryPage
from jotto_tui.ui.widgets.controls import SlimButton
from jotto_tui.ui.widgets.stepper import Form, Stepper


class DayScreen(HistoryPage):
    CSS_PATH = "wizard.tcss"
    AUTO_FOCUS = "Calendar"
    ACTIONS = (
        Action("start", keys="enter", footer="Open", priority=True),
        Action("app.focus_next", keys="tab", footer="Hard mode"),
    )

    calendar = getters.query_one(Calendar)

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self.heading = (setup.rules.title, "daily")

    @property
    def rules_in_view(self) -> Rules:
        return self._setup.rules

    def compose_body(self) -> ComposeResult:
        yield Static(" ", id="streak", classes="centered")
        yield Calendar()
        yield Static(id="about", classes="centered")
        yield Center(Form(*map(Stepper, self._options())))
        yield Center(SlimButton("Start", "screen.start"))

    def on_mount(self) -> None:
        self.calendar.day = self._setup.day or clock.today()
        self.describe_day()

    def ready_for_input(self, event: events.Event) -> bool:
        return True  # Accept keys at once, so a date can be chosen while the history loads.

    def watch_games(self, games: Sequence[GameSummary]) -> None:
        stats = dailies.daily_stats(self._setup.rules, games)
        self.calendar.outcomes = stats.calendar
        self.query_one("#streak", Static).update(charts.daily_streak(stats, clock.today()))
        self.describe_day()

    @on(Stepper.Stepped)
    def change_option(self, step: Stepper.Stepped) -> None:
        language = self._setup.rules.word_list
        if step.name == "word_list":
            language = step.value
        else:
            self._setup = with_choice(self._setup, step.name, step.value, self.app.lobby.plugins)
        rules = self._setup.rules
        self._setup = replace(
            self._setup, rules=daily_rules(rules.preset, language, rules.hard_rule)
        )
        self.watch_games(self.games or ())

    @on(Calendar.Highlighted)
    def describe_day(self) -> None:
        day = self.calendar.day
        identity = daily_id(day, self._setup.rules)
        attempt = next((game for game in self.games or () if game.identity == identity), None)
        state, button = "An earlier day moves no streak.", "Start"
        if day == clock.today():
            state = "Today's puzzle."
        if attempt and attempt.finished:
            state, button = f"{wording.progress_of(attempt).capitalize()}.", "See the result"
        elif attempt and attempt.tries:
            state, button = f"Begun: {wording.progress_of(attempt)}.", "Continue"
        name = f"{puzzle_name(day).capitalize()}, {day:%B} {day.day}\n"
        self.query_one("#about", Static).update(Content.assemble((name, "bold"), (state, "$muted")))
        self.query_one(Button).label = button
        self.query_one(Button).refresh(layout=True)
        self.query_one(Stepper).disabled = button != "Start"

    @on(Calendar.Chosen)
    def action_start(self) -> None:
        setup = replace(self._setup, day=self.calendar.day)
        self.post_message(StartGame(setup, answered=["day"]))

    def _options(self) -> list[FormOption]:
        rules = self._setup.rules
        options = [hard_mode_option(rules)]
        if rules.uses("word_list"):
            options.append(FormOption("word_list", "Language", rules.word_list, BUILT_IN_NAMES, ""))
        return options
