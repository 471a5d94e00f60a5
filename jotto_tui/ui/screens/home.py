"""The home screen, which shows two lists side by side.

One lists games, such as Mastermind. The other lists ways to play the selected game, such as a duel.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base import clock
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.hosts import Adversary, Host
from jotto_tui.game.modes import (
    MODES,
    Challenge,
    Daily,
    Elsewhere,
    Setup,
    Solo,
    daily_rules,
    puzzle_name,
)
from jotto_tui.game.rules import DEFAULT_PRESET, PRESETS, Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play import dailies, wording
from jotto_tui.play.wizard_options import remembered_setup
from jotto_tui.play.wording import worked_example
from jotto_tui.storage.words.lists import BUILT_IN_NAMES
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.feedback import scored_line
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.tiles import TILE_SIZES, TileFace, largest_that_fits, tile_row
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import PlayGame, StartGame
from jotto_tui.ui.page import TALL, WIDE, Page
from jotto_tui.ui.widgets.drawing import Justified, ThemedWidget

CONTINUE = "continue"


class WayToPlay(NamedTuple):
    name: str
    title: str
    about: str
    status: Content = Content()
    setup: Setup | None = None
    """The new game to start when the player picks this way to play.

    If `setup` is None, the saved game `game_id` is resumed instead. If `game_id` is empty too,
    `action` is run.
    """
    game_id: str = ""
    action: str = ""


def ways_to_play(setup: Setup, language: str, games: Sequence[GameSummary]) -> list[WayToPlay]:
    """List the ways to play a preset, such as "New game", "Continue" and "Adversary".

    `setup` holds the rules last chosen for the preset. `games` is the player's history, newest
    first.
    """
    setup = replace(setup, rules=setup.rules.changed(host=Host.name))
    games = [game for game in games if game.preset == setup.rules.preset]
    stats = Stats.of(games)
    ways = [WayToPlay(Solo.name, "New game", Solo.summary, _muted(_outline(setup.rules)), setup)]
    if game := _game_to_continue(games):
        turn = wording.next_turn(game)
        ways.append(
            WayToPlay(CONTINUE, "Continue", printable(game.about), _muted(turn), game_id=game.id)
        )
    preset, latest = setup.rules.preset, games[0].word_list if games else ENGLISH
    languages = {ENGLISH, language, latest, *(rules.word_list for rules in dailies.kept_up(games))}
    for name in BUILT_IN_NAMES if setup.rules.uses("word_list") else [ENGLISH]:
        if name in languages:
            ways.append(_daily(daily_rules(preset, name), games))
    for mode in MODES.values():
        if "rules" in mode.questions and mode not in (Solo, Elsewhere):
            record = _record([game for game in games if game.mode == mode.name])
            ways.append(
                WayToPlay(mode.name, mode.label, mode.summary, record, replace(setup, mode=mode))
            )
    against = replace(setup, rules=setup.rules.changed(host=Adversary.name))
    tries = [game.tries for game in stats.against_adversary.wins]
    best = _muted(f"best {min(tries)}" if tries else "")
    ways.append(WayToPlay(Adversary.name, "Adversary", Adversary.about, best, against))
    return ways


def way_played(game: GameSummary) -> str:
    """Return how a past game was played, as the name of a `WayToPlay`, such as "duel"."""
    return Adversary.name if game.stats_category == "adversary" else game.mode


def daily_way_name(rules: Rules) -> str:
    return f"{rules.word_list} {Daily.name}"


def longest_streak(preset: str, games: Sequence[GameSummary]) -> Content:
    """Draw the current streak of daily puzzles, such as "5 days".

    Each language has its own streak, and the longest of these streaks is drawn.
    """
    puzzles = Stats.of([game for game in games if game.day], preset).each_daily.values()
    days = max((stats.daily_streaks(clock.today()).current for stats in puzzles), default=0)
    return _streak(days)


def _streak(days: int) -> Content:
    return Content.styled(count_of(days, "day") if days else "", "$good")


def _daily(rules: Rules, games: Sequence[GameSummary]) -> WayToPlay:
    title = puzzle_name(clock.today()).capitalize()
    if rules.word_list != ENGLISH:
        title = f"{rules.word_list.capitalize()} {puzzle_name(clock.today())}"
    attempt = dailies.todays_attempt(rules, games)
    days = dailies.daily_stats(rules, games).daily_streaks(clock.today()).current
    status = Content.styled("to play" if days else "not played yet", "$caution")
    about = Daily.summary
    if attempt and attempt.finished:
        about = f"The next puzzle is in {dailies.time_to_next()}."
        status = _muted("lost")
        if attempt.status == "won":
            status = Content.styled(f"won in {attempt.tries}", "$good")
    elif attempt and attempt.tries:
        turn = wording.turn(attempt.tries + 1, None if days else attempt.limit)
        status = Content.styled(turn.lower(), "$caution")
    if days:
        status += _muted(" · ") + Content.styled(count_of(days, "day"), "$good")
    setup = dailies.daily_setup(rules.preset, None, rules.word_list, games)
    return WayToPlay(daily_way_name(rules), title, about, status, setup)


def _game_to_continue(games: Sequence[GameSummary]) -> GameSummary | None:
    """Find the latest game in progress. Skip today's puzzle, which is listed separately."""
    today = clock.today().isoformat()
    begun = (game for game in games if game.status == "playing" and game.is_played)
    return next((game for game in begun if game.day != today), None)


def _outline(rules: Rules) -> str:
    phrases = rules.details()[:2]
    if len(phrases) == 1 and rules.uses("difficulty"):
        phrases.append(rules.difficulty)
    return printable(", ".join(phrases))


def _record(games: Sequence[GameSummary]) -> Content:
    results = Counter(game.result or game.status for game in games if game.finished and game.counts)
    wins, losses = results["win"] + results["won"], results["loss"] + results["lost"]
    if not (wins or losses):
        return Content()
    return _muted(f"{count_of(wins, 'win')}, {count_of(losses, 'loss', 'losses')}")


def _muted(text: str) -> Content:
    return Content.styled(text, "$muted")


REFRESH_SECONDS = 30
USUAL_WAYS = 7
"""The most ways to play ("New game", "Continue" and so on) that the usual layout has room for.

Daily puzzles in languages other than English can make the list longer.
"""
TOOLS = {Challenge.name: "A challenge code…", Elsewhere.name: "A game played elsewhere…"}
ABOUT_TOOLS = {
    Challenge.name: "A code carries its own rules and secret.",
    Elsewhere.name: "Wordle, or a game on paper.",
}


class Logo(ThemedWidget):
    def render(self) -> Content:
        appearance = self.app.appearance
        roles = ("exact", "partial", "absent", "exact", "partial")
        faces = [TileFace(letter, role) for letter, role in zip("JOTTO", roles, strict=True)]
        can_be_large = renderer_for(Rules.of(), appearance).has_large_letters("joto")
        sizes = [size for size in TILE_SIZES if can_be_large or not size.has_large_letters]
        tile_size = largest_that_fits(sizes, len(faces), *self.size)
        return Content("\n").join(tile_row(faces, tile_size, appearance))


class Rows(OptionList):
    """A list whose rows have a title at the left and a status at the right."""

    rows: var[dict[str, tuple[Content, Content]]] = var(dict, init=False)

    @property
    def chosen(self) -> str:
        option = self.highlighted_option
        return option.id if option and option.id else next(iter(self.rows))

    def choose(self, name: str) -> None:
        self.highlighted = list(self.rows).index(name) if name in self.rows else 0

    def watch_rows(self) -> None:
        chosen = self.chosen if self.rows else ""
        self._fill()
        self.choose(chosen)

    def on_mount(self) -> None:
        self.watch(self.screen, "window", lambda: self.mutate_reactive(Rows.rows), init=False)

    def _fill(self) -> None:
        width, height = self.app.size
        is_spaced = width >= WIDE and (
            self.id == "games" or (height >= TALL and len(self.rows) <= USUAL_WAYS)
        )
        options: list[Option | None] = []
        for name, (title, status) in self.rows.items():
            options.append(Option(Justified(title.pad_left(1), status.pad_right(1)), name))
            if is_spaced and name not in TOOLS:
                options.append(None)
        self.set_options(options)


class HomeScreen(Page):
    CSS_PATH = "home.tcss"
    ACTIONS = (
        Action("back", keys="escape", footer="Back", when="can_go_back"),
        Action("app.menu", keys="escape", footer="Menu"),
        Action("play", keys="enter", footer="Play", priority=True),
        Action("daily", keys="d,D,ctrl+d", footer="Daily"),
        Action("app.elsewhere", keys="l,L", footer="Elsewhere"),
        Action("focus('#ways')", keys="right", priority=True),
        Action("focus('#games')", keys="left", priority=True),
        Action("app.saves", keys="ctrl+o", footer="Saves"),
        Action("app.stats", keys="ctrl+s", footer="Stats"),
    )
    AUTO_FOCUS = "#games"
    opened_by = "home"

    game_rows = getters.query_one("#games", Rows)
    way_rows = getters.query_one("#ways", Rows)
    games: var[Sequence[GameSummary]] = var((), init=False, always_update=True)
    """The player's history, newest first."""

    def __init__(self, is_first: bool) -> None:
        """Set up the screen. If `is_first` is true, there is no earlier screen to go back to."""
        super().__init__()
        self.can_go_back = not is_first
        self.heading = ("Jotto",)
        self.set_reactive(HomeScreen.games, self.app.lobby.known_games())
        self._language = dailies.usual_language(self.games)
        self._ways: dict[str, WayToPlay] = {}
        self._shown = ""

    @property
    def rules_in_view(self) -> Rules:
        return Rules.of(self._shown if self._shown in PRESETS else DEFAULT_PRESET)

    def compose_body(self) -> ComposeResult:
        with VerticalGroup(id="home"):
            yield Logo()
            with Container(id="columns"):
                yield Rows(id="games")
                with VerticalGroup(id="chosen"):
                    yield Static(id="example")
                    yield Static(id="summary", classes="muted")
                    yield Rows(id="ways")
                    yield Static(id="about", classes="muted")

    def on_mount(self) -> None:
        own_games = [game for game in self.games if game.is_played and MODES[game.mode].questions]
        self._show_games()
        self.game_rows.choose(own_games[0].preset if own_games else self._setup().rules.preset)
        self._show_ways()
        self.set_interval(REFRESH_SECONDS, self._read_history)
        self.watch(self.app, "appearance", self._show_ways, init=False)

    def on_screen_resume(self) -> None:
        self._read_history()

    def watch_games(self) -> None:
        self._show_games()
        self._show_ways()

    @on(OptionList.OptionHighlighted, "#games")
    def choose_game(self) -> None:
        if self.game_rows.chosen != self._shown:
            self._show_ways()

    @on(OptionList.OptionHighlighted, "#ways")
    def describe_way(self) -> None:
        about = self._ways[self.way_rows.chosen].about
        self.query_one("#about", Static).update(Content(about), layout=False)

    @on(OptionList.OptionSelected, "#ways")
    async def play_clicked_way(self) -> None:
        await self.run_action("play")

    async def on_paste(self, event: events.Paste) -> None:
        if self._shown == Challenge.name:
            await self.run_action("play")
            self.app.put_first([events.Paste(event.text)])

    async def action_play(self) -> None:
        # Update the ways to play now, in case the game list's `OptionHighlighted` is still queued.
        self.choose_game()
        way = self._ways[self.way_rows.chosen]
        if way.setup and way.setup.mode is Daily:
            # A daily puzzle copies its hard mode setting from the last daily puzzle played. The
            # player may have played one since `way.setup` was built, so build the setup again.
            rules, games = way.setup.rules, self.app.lobby.games()
            setup = dailies.daily_setup(rules.preset, None, rules.word_list, games)
            self.post_message(StartGame(setup, answered=()))
        elif way.setup:
            self.post_message(StartGame(way.setup, answered=()))
        elif way.game_id:
            self.post_message(PlayGame(self.app.lobby.resume(way.game_id)))
        else:
            await self.run_action(way.action)

    def action_daily(self) -> None:
        """Open today's puzzle for the highlighted game. A finished puzzle shows its result."""
        preset = self.rules_in_view.preset
        self.post_message(
            StartGame(dailies.daily_setup(preset, None, ENGLISH, self.app.lobby.games()))
        )

    def _setup(self, preset: str | None = None) -> Setup:
        plugins = self.app.lobby.plugins
        return remembered_setup(plugins, self.app.program_rules, preset, self._language)

    def _read_history(self) -> None:
        def read(job: Job) -> list[GameSummary]:
            return self.app.lobby.games(lambda done, total: job.pause())

        def show(games: list[GameSummary]) -> None:
            self.games = games

        if self.is_current:
            self.app.jobs.run(self, "history", read, show)

    def _show_games(self) -> None:
        rows = {}
        for preset in PRESETS.values():
            streak = longest_streak(preset.name, self.games)
            rows[preset.name] = (Content.styled(preset.title, "bold"), streak)
        for name, title in TOOLS.items():
            rows[name] = (Content.styled(title, "$muted"), Content())
        self.game_rows.rows = rows

    def _show_ways(self) -> None:
        chosen = self.game_rows.chosen
        is_another, self._shown = chosen != self._shown, chosen
        example = Content()
        if chosen in PRESETS:
            rules = Rules.of(chosen)
            example = scored_line(
                worked_example(rules)[1], renderer_for(rules, self.app.appearance)
            )
            summary = PRESETS[chosen].summary
            ways = ways_to_play(self._setup(chosen), self._language, self.games)
        else:
            summary, ways = ABOUT_TOOLS[chosen], self._uses_of_tool(chosen)
        self.query_one("#example", Static).update(example, layout=False)
        self.query_one("#summary", Static).update(summary, layout=False)
        self._ways = {way.name: way for way in ways}
        self.way_rows.rows = {way.name: (Content(way.title), way.status) for way in ways}
        self.set_class(len(ways) > USUAL_WAYS, "-many-ways")
        if is_another:
            self.way_rows.choose(self._usual_way(chosen))
        self.describe_way()

    def _usual_way(self, preset: str) -> str:
        """Return the name of the way to play that should be highlighted, or "" for the first.

        Pick the way that `preset` was last played, such as a duel. If that was a daily puzzle, pick
        today's puzzle in the first recently played language in which it is not finished.
        """
        played = (game for game in self.games if game.preset == preset and game.is_played)
        for game in played:
            if game.day:
                for rules in dailies.kept_up(self.games):
                    if rules.preset == preset and not dailies.is_done_today(rules, self.games):
                        return daily_way_name(rules)
                return ""
            if way_played(game) in self._ways:
                return way_played(game)
        return ""

    def _uses_of_tool(self, name: str) -> list[WayToPlay]:
        if name == Challenge.name:
            about = "To make one, share a finished game, or type a friend's secret."
            return [WayToPlay(name, "Enter a code", about, setup=Setup(Rules.of(), Challenge))]
        about = "Get help turn by turn, or type all your guesses. It is kept and reviewed."
        streak = Stats.of(self.games).elsewhere.daily_streaks(clock.today()).current
        status = _streak(streak)
        return [WayToPlay(name, "Enter its guesses", about, status, action="app.elsewhere")]
