"""The screen for a finished game: its board, how it ended, and what to do next."""

import time
from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.style import Style
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base.text import printable
from jotto_tui.game.feedback import EXACT
from jotto_tui.game.history.stats import describe_streak_change
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Daily, Lesson, challenge_code_of
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.play import dailies, drill, wording
from jotto_tui.play.grading import has_skill, skill_of
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.review import Review, solution_of
from jotto_tui.play.session import Session
from jotto_tui.play.wording import spelled_answer
from jotto_tui.ui.actions import APP_ACTIONS, Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.layout import BoardLayout
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.tiles import NO_MARKERS, TileSize, largest_that_fits, tile_row
from jotto_tui.ui.board.view import BoardView, GameView
from jotto_tui.ui.dialogs.share import CodeDialog, ShareDialog
from jotto_tui.ui.game.duel_boards import DuelBoards
from jotto_tui.ui.game.page import GamePage
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.screens.review import ReviewScreen
from jotto_tui.ui.screens.steps import StepsScreen
from jotto_tui.ui.widgets.drawing import ThemedWidget, first_lines

SECRET_SIZES = (TileSize(5, 3), TileSize(3), TileSize(3, gap=0), TileSize(1), TileSize(1, gap=0))
COUNTDOWN_SECONDS = 30
SKILL_DELAY = 0.8
"""Seconds to wait before grading the player's guesses.

Grading loads the solver, which would stall the win animation if both ran at once.
"""
TYPED_AHEAD = 0.5
"""The result screen ignores Enter for this many seconds after a letter is typed.

A fast typist may be entering another guess, unaware that the game has ended. The Enter at the end
of that guess would close the result before it was read.
"""


class Meaning(Widget):
    """The definition of the secret word, truncated to the `max-height` set in the stylesheet."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = Content(text)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._text.wrap(max(1, width)))

    def render(self) -> Content:
        width, height = self.size
        return first_lines(self._text.wrap(max(1, width)), max(1, height), width)


class SecretTiles(ThemedWidget):
    """Shows the answer in the largest tiles that fit in this widget."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._record = session.record
        self._answer = spelled_answer(session.record, session.lexicon)

    def render(self) -> Content:
        rules = self._record.board.rules
        renderer = renderer_for(rules, self.app.appearance)
        if self._record.status == "won":
            faces = [renderer.with_result(symbol, EXACT) for symbol in self._answer]
        else:
            faces = [renderer.key(symbol, tried=False) for symbol in self._answer]
        faces = [face._replace(markers=NO_MARKERS) for face in faces]
        width, height = self.size
        tile_size = largest_that_fits(SECRET_SIZES, len(faces), width, height)
        lines = tile_row(faces, tile_size, renderer.appearance)
        owner = "Its" if self._record.opponent else "The"
        label = Content.styled(f"{owner} {rules.symbols.noun} was ", "$muted")
        if len(lines) == 1 and label.cell_length + lines[0].cell_length <= width:
            return label + lines[0]
        return Content("\n").join(lines)


class ResultLayout(BoardLayout):
    """The finished board, with the result in a card beside it, or in a few lines under it."""

    def __init__(self, session: Session, offers: Sequence[Action]) -> None:
        super().__init__()
        self._session = session
        self._offers = offers
        self.grid = GuessGrid(BoardView.of(session.record.board))
        self.progress = Static(id="progress")

    def compose(self) -> ComposeResult:
        record = self._session.record
        is_happy = record.result == "win" or (record.status == "won" and not record.result)
        verdict = Content(wording.verdict(record))
        if record.assisted and is_happy:
            verdict += Content.styled(" (assisted)", "$muted not bold")
        with Vertical(id="play"):
            yield DuelBoards(GameView(record), self.grid) if record.opponent else self.grid
        with Vertical(classes="panel"), Vertical(id="card") as card:
            card.border_title = "Result"
            card.set_class(is_happy, "-happy")
            yield Static(verdict, id="verdict")
            yield SecretTiles(self._session)
            if self._session.meaning:
                yield Meaning(printable(self._session.meaning))
            yield self.progress
            yield self._offer_list()
            yield Static(Content("  ").join(map(self._link, self._offers[:2])), id="brief-offers")
        self.redraw()

    def redraw(self) -> None:
        record = self._session.record
        self.choose_arrangement(record.board.rules, len(record.boards))

    @on(OptionList.OptionSelected)
    def take_offer(self, event: OptionList.OptionSelected) -> None:
        self.app.simulate_key(self._offers[event.option_index].binding.key)

    def _offer_list(self) -> OptionList:
        offers = OptionList()
        # The list needs no focus, since each of its actions has its own key.
        offers.can_focus = False
        for offer in self._offers:
            key = self.app.get_key_display(offer.binding)
            offers.add_option(
                Option(Content.assemble((f"{key:>5}  ", "$accent bold"), offer.title))
            )
        return offers

    def _link(self, offer: Action) -> Content:
        click = Style.from_meta({"@click": f"app.simulate_key({offer.binding.key!r})"})
        key = Content.styled(f"{self.app.get_key_display(offer.binding)} ", "$accent bold")
        label = offer.title if offer.name == "play_on" else offer.name.capitalize()
        return key + Content(label).stylize(click)


class ResultScreen(GamePage):
    CSS_PATH = "result.tcss"
    ACTIONS = (
        Action("play_on", "Play again", "enter"),
        Action("review", "Review my guesses", "ctrl+r", when="has_review"),
        Action("share", "Share the result", "ctrl+y", footer="Share"),
        Action("daily", "Today's puzzle", "ctrl+d", footer="Daily", when="has_other_daily"),
        Action("make_code", "Make a challenge code"),
    )

    streak: var[str | None] = var(None, init=False)
    skill: var[int | None] = var(None, init=False)

    def __init__(self, session: Session, last_letter_time: float | None = None) -> None:
        """Make the screen for a finished game.

        `last_letter_time` is when the player last typed a letter, if the game has just ended. It is
        None for a game that is being reopened.
        """
        super().__init__()
        self.session = session
        self._just_ended = last_letter_time is not None
        self._last_letter_time = last_letter_time or 0
        self._next_turn = drill.next_turn(session.record, self.app.lobby)
        self._games = [GameSummary.of(session.id, session.record), *self.app.lobby.known_games()]
        rules = session.record.board.rules
        self._daily = dailies.next_daily(rules, self._games)
        self._next_game = self._next_turn or session.record.mode.rematch(rules)
        if self._next_game is None and isinstance(session.record.mode, Daily):
            self._next_game = self._daily
        self._solution = solution_of(session)
        self._rule = JudgingRule.of(self.app.lobby.known_games())
        own_actions = self.actions()[: len(self.ACTIONS)]
        offers = [each for each in own_actions if each.keys and self.check_action(each.name, ())]
        # If there is a `_next_game`, such as a rematch, Enter starts it instead of opening the home
        # screen. So list "New game", which opens the home screen, as a separate choice.
        if self._next_game:
            offers += [each for each in APP_ACTIONS if each.name == "app.home"]
        self._body = ResultLayout(session, offers)
        self.update_title()

    @property
    def has_other_daily(self) -> bool:
        """Whether there is a daily puzzle left to play, other than the game that Enter starts."""
        return self._daily is not None and self._daily is not self._next_game

    @property
    def has_review(self) -> bool:
        return bool(self._solution) or has_skill(self.session)

    def actions(self) -> list[Action]:
        play_on, review, *others = super().actions()
        if self._solution:
            review = review._replace(title="See the solution")
        if self._next_game is None:
            play_on = play_on._replace(title="New game", listed_in="help")
        elif self._next_turn:
            play_on = play_on._replace(title="Next in the drill")
        elif self._next_game.mode is Lesson:
            play_on = play_on._replace(title="Next word")
        elif self._next_game.mode is Daily:
            play_on = play_on._replace(title=self._title_of_daily(self._next_game.rules))
        return [play_on, review, *others]

    def compose_body(self) -> ComposeResult:
        yield self._body

    def on_mount(self) -> None:
        def find_streak(job: Job) -> str | None:
            games = self.app.lobby.games(lambda done, total: job.pause())
            verdict = drill.verdict(self.session.record, self.app.lobby, job.pause)
            return verdict or describe_streak_change(games, self.session.id)

        def show_streak(streak: str | None) -> None:
            self.streak = streak

        if self._just_ended and not self.session.record.board.gave_up:
            self._body.grid.reveal_last_row()
        self._update_progress()
        self.app.jobs.run(self, "streak", find_streak, show_streak)
        self._start_grading()
        self.set_interval(COUNTDOWN_SECONDS, self._update_progress)

    def reload_if_changed(self) -> None:
        with self.app.showing_errors():
            self.session.autosave.reload()
        self.update_title()
        self._update_progress()

    def watch_streak(self) -> None:
        self._update_progress()

    def watch_skill(self) -> None:
        self._update_progress()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable:
            self._last_letter_time = time.monotonic()
        elif event.key == "enter" and event.time < self._last_letter_time + TYPED_AHEAD:
            event.stop()  # This Enter was meant for a guess, and must not close the result.

    def action_play_on(self) -> None:
        if self._next_game is None:
            self.app.call_later(self.app.run_action, "home")
        else:
            self.post_message(StartGame(self._next_game))

    def action_daily(self) -> None:
        if self._daily:
            self.post_message(StartGame(self._daily))

    def action_review(self) -> None:
        if self._solution:
            board, heading = self.session.record.board, self.session.record.describe()
            given = BoardView(board.rules, board.alphabet, board.clues[: board.given])
            self.app.push_screen(StepsScreen(("Solution", *heading), given, self._solution))
            return
        review = ReviewScreen(Review.of_session(self.session, self._rule))
        # Stop grading in the background. The review grades the same guesses, and needs the CPU.
        self.app.jobs.cancel(self, "skill")
        self.app.push_screen(review, lambda _: self._start_grading())

    def action_share(self) -> None:
        get_skill = (lambda: self.skill) if has_skill(self.session) else None
        self.app.push_screen(ShareDialog(self.session.record, get_skill))

    def action_make_code(self) -> None:
        record = self.session.record
        self.app.push_screen(CodeDialog(challenge_code_of(record.board, record.mode)))

    def _title_of_daily(self, rules: Rules) -> str:
        if rules.word_list == ENGLISH:
            return f"Today's {rules.title}"
        if rules.preset == self.rules_in_view.preset:
            return f"Today's {rules.word_list.title()} puzzle"
        return f"{rules.word_list.title()} {rules.title}"

    def _start_grading(self) -> None:
        def grade(job: Job) -> int | None:
            time.sleep(SKILL_DELAY)
            job.pause()
            return skill_of(self.session, self._rule, job.pause)

        def show_skill(skill: int | None) -> None:
            self.skill = skill

        if self.skill is None and has_skill(self.session):
            # If grading fails, as when a plug-in breaks, show no skill score and no error.
            self.app.jobs.run(self, "skill", grade, show_skill, failed=lambda why: None)

    def _update_progress(self) -> None:
        if warning := self.session.autosave.warning:
            self._body.progress.update(Content.styled(printable(warning), "$warn"))
            return
        record = self.session.record
        phrases = [phrase for phrase in (wording.lesson_progress(record), self.streak) if phrase]
        if self.skill is not None:
            phrases.append(f"Skill {self.skill}")
        if isinstance(record.mode, Daily):
            if dailies.is_done_today(record.board.rules, self._games):
                phrases.append(f"Next puzzle in {dailies.time_to_next()}")
            else:
                phrases.append("Today's puzzle is waiting")
        between = "\n" if self._body.has_class("-beside") else " · "
        self._body.progress.update(Content(between.join(phrases)))
