"""The screen for games played outside this app, such as Wordle on the web.

It gives advice turn by turn, or adds a finished game to the player's history.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import starmap
from operator import attrgetter
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, HorizontalGroup, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import Input, Static

from jotto_tui import solver
from jotto_tui.base import clock
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.draft import Draft
from jotto_tui.game.entered_feedback import (
    feedback_so_far,
    has_squares,
    parse_squares,
    split_guesses,
)
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.steps import steps_for
from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.play import log_parsing, logged_games
from jotto_tui.play.clue_analysis import ClueAnalysis, analyze_clues, format_chance
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.play.log_parsing import Entry
from jotto_tui.play.review import Review
from jotto_tui.play.wizard_options import elsewhere_options, remembered_setup, with_choice
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import paths
from jotto_tui.storage.remembered import last_choices, last_clues, save_choices, save_clues
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board import caption
from jotto_tui.ui.board.advice import AdviceList
from jotto_tui.ui.board.caption import Caption
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.keyboard import Keyboard
from jotto_tui.ui.board.layout import BoardLayout
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import BoardView, StatusMessage
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog, TextDialog
from jotto_tui.ui.jobs import Job, Jobs
from jotto_tui.ui.messages import StartGame, WordChosen
from jotto_tui.ui.page import Page
from jotto_tui.ui.screens.review import ReviewScreen
from jotto_tui.ui.screens.steps import StepsScreen
from jotto_tui.ui.widgets.controls import LONGEST, TextField
from jotto_tui.ui.widgets.stepper import Stepper

ABOUT_SCREEN = "Type a guess, then Enter. Or type all your guesses, with spaces between them."
HELP = (
    "For help with a game such as Wordle, type a guess and press Enter. Then type its feedback, "
    "or paste its squares. The coach suggests the next guess, and ↑ and ↓ choose among its ideas.",
    "To keep a finished game, type all its guesses with spaces between them. After a loss, end "
    "with = and the answer. Its review then opens. ^Z takes a game back for you to correct.",
    "The top line is what the game is filed as. Press Tab, then ← or →, to change it. In Wordle's "
    "hard mode, greens stay and yellows must be used. In the strict one, a guess fits every clue.",
)
ABOUT_LINE = "Enter keeps the game. After a loss, end with = and the answer."


@dataclass(frozen=True)
class ClueView:
    position: Position
    secret: str | None = None
    """The secret word or code. It is None until the game is over."""
    guess: str | None = None
    """The guess whose feedback is being entered."""
    feedback: str = ""
    keys: str = ""
    """The raw keys typed so far, from which `feedback` is parsed."""
    pasted: tuple[str, ...] = ()
    """Feedback pasted as rows of colored squares. Each row waits for its guess to be typed."""
    analysis: ClueAnalysis | None = None
    advice: solver.coach.Advice | None = None
    error_message: str | None = None


class ClueModel:
    """The clues that have been entered, and the coach's advice on them."""

    def __init__(
        self,
        position: Position,
        jobs: Jobs,
        publish: Callable[[ClueView], None],
        finish: Callable[[str], None],
    ) -> None:
        """Start from `position`, and report changes through two callbacks.

        `publish` is called with each new view. `finish` is called with the winning guess.
        """
        self._finish = finish
        self._jobs = jobs
        self._publish = publish
        self.is_thinking = False
        self._earlier: list[ClueView] = []
        """The view before each change to the clues, for undo."""
        self.view = ClueView(position)

    @property
    def can_undo(self) -> bool:
        view = self.view
        return bool(self._earlier or view.position.clues or view.guess or view.pasted)

    def show(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        self._publish(self.view)

    def close(self) -> None:
        self._jobs.cancel(self)

    def begin(self, position: Position) -> None:
        self.view = ClueView(position)
        self._consult_coach()

    def use_clues(self, clues: Sequence[Clue], secret: str | None = None) -> None:
        if (tuple(clues), secret) != (self.view.position.clues, self.view.secret):
            # Push the current view onto the undo stack. If that view shows a finished game, clear
            # the stack instead: the game is already in the history, and a new one is starting.
            self._earlier = [] if self.view.secret else [*self._earlier, self.view]
        self._set_clues(clues, secret)

    def _set_clues(self, clues: Sequence[Clue], secret: str | None = None) -> None:
        position = self.view.position.with_clues(clues)
        self.view = ClueView(position, secret, pasted=self.view.pasted)
        self._consult_coach()
        try:
            save_clues(position.with_clues(()) if secret else position)
        except JottoError as error:
            self.show(error_message=f"The clues are not being kept. {error}")

    def enter_guess(self, typed: str) -> None:
        guess = self.view.position.read_word(typed)
        self.show(guess=guess, feedback="", keys="", error_message=None)
        self._use_pasted_row()

    def press_feedback_key(self, key: str) -> None:
        rules, keys = self.view.position.rules, self.view.keys
        keys = keys[:-1] if key == "backspace" else keys + key
        try:
            feedback = feedback_so_far(keys, rules.length, rules.style)
        except JottoError as error:
            # Keystrokes that make invalid feedback are not drawn, so the player cannot tell how
            # many to erase. If one Backspace does not make the feedback valid, clear all of it.
            if key == "backspace":
                self.show(keys="", feedback="", error_message=None)
            else:
                self.show(keys=keys, error_message=str(error))
        else:
            if key == "backspace" or feedback != self.view.feedback:
                self.show(keys=keys, feedback=feedback, error_message=None)

    def enter_feedback(self, feedback: str) -> None:
        position = self.view.position
        if position.rules.style.has_tiles and len(feedback) < position.rules.length:
            raise RulesError("Give every tile its color first: G exact, Y partial or X absent.")
        self.add_clue(position.read_clue(self.view.guess or "", feedback))

    def paste_squares(self, text: str) -> None:
        position = self.view.position
        rows = parse_squares(text, position.rules.length, position.rules.style)
        entered = [clue.feedback for clue in position.clues]
        if len(rows) > 1 and rows[: len(entered)] == entered:
            # The first pasted rows repeat the feedback that is already entered, so skip them.
            rows = rows[len(entered) :]
        self.show(pasted=tuple(rows), error_message=None)
        if self.view.guess:
            self._use_pasted_row()

    def undo(self) -> None:
        if self.view.guess:
            self.show(guess=None, feedback="", error_message=None)
            return
        self.show(pasted=())
        if self._earlier:
            self._set_clues(self._earlier.pop().position.clues)
        else:
            # The clues were restored from disk and have no undo history, so just drop the last one.
            self._set_clues(self.view.position.clues[:-1])

    def _use_pasted_row(self) -> None:
        if not self.view.pasted:
            return
        position = self.view.position
        try:
            clue = position.read_clue(self.view.guess or "", self.view.pasted[0])
        finally:
            self.show(guess=None)
        self.show(pasted=self.view.pasted[1:])
        self.add_clue(clue)

    def add_clue(self, clue: Clue) -> None:
        clues = [*self.view.position.clues, clue]
        if self.view.position.with_clues(clues).solved:
            self._finish(clue.guess)
        else:
            self.use_clues(clues)

    def _consult_coach(self) -> None:
        position = self.view.position

        def consult(job: Job) -> Iterator[dict[str, Any]]:
            analysis = analyze_clues(position, job.pause)
            yield {"analysis": analysis}
            for advice in solver.coach.advise(analysis.position, pause=job.pause):
                yield {"advice": analysis.recounted(advice)}

        def show(changes: dict[str, Any]) -> None:
            if "advice" in changes:
                self.is_thinking = False
            self.show(**changes)

        def fail(why: str) -> None:
            self.is_thinking = False
            self.show(error_message=why)

        self._jobs.cancel(self)
        self.is_thinking = self.view.secret is None
        if self.is_thinking:
            self._jobs.stream(self, "coach", consult, show, fail)
        self.show()


def restore_clues(plugins: PluginRegistry) -> Position | None:
    """Return the rules and clues of the game left unfinished on this screen, or None.

    Raise `JottoError` if the stored clues cannot be used.
    """
    try:
        kept = last_clues()
        if kept is None:
            return None
        rules = plugins.bind(kept.rules)
        start = Position(rules, plugins.lexicon(rules), chosen=True)
        return start.with_clues(start.read_clue(guess, feedback) for guess, feedback in kept.clues)
    except JottoError as error:
        path = printable(str(paths.solver()))
        raise JottoError(f"Cannot use the clues in {path}: {str(error).rstrip('.')}.") from error


class LineField(TextField):
    """The field for typing a whole game in one line. It is hidden while not in use."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Keep and review")]

    def __init__(self) -> None:
        super().__init__()
        self.display = False


class ClueLayout(BoardLayout):
    view: var[ClueView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: ClueView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(ClueLayout.view, view)
        self.set_reactive(ClueLayout.draft, draft)
        self.line = LineField()
        self.advice = AdviceList(view.position.rules)
        # The advice list must not take the focus, or typed letters would stop going to the guess.
        # The screen passes ↑ and ↓ to the list instead.
        self.advice.can_focus = False
        self._grid = GuessGrid(self._board_view())
        self._grid.accepts_clicks = True
        self._keyboard = Keyboard(self._board_view())
        self._caption = Caption()
        self._notes = Static()
        self._candidates = Static(id="candidates")
        self._coach = Vertical(
            self._notes, self.advice, self._candidates, id="coach", classes="card panel"
        )

    def compose(self) -> ComposeResult:
        with Vertical(id="play"):
            yield self._grid.data_bind(ClueLayout.board, ClueLayout.draft)
            yield self.line
            yield self._caption
        yield self._coach
        yield self._keyboard.data_bind(ClueLayout.board)
        self.redraw()

    def watch_view(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.board = self._board_view()
        self.choose_arrangement(self.view.position.rules)
        self._caption.messages = (caption.written(self._message()),)
        self._write_coach()

    def _board_view(self) -> BoardView:
        view, position = self.view, self.view.position
        return BoardView(
            position.rules,
            position.lexicon.alphabet,
            position.clues,
            accepts_guess=view.secret is None,
            has_cursor=not self.line.display,
            entering=view.feedback if view.guess else None,
        )

    def _message(self) -> StatusMessage:
        view, rules = self.view, self.view.position.rules
        if view.error_message:
            return StatusMessage(view.error_message)
        if self.line.display:
            return StatusMessage(ABOUT_LINE, "$accent")
        if view.guess:
            return StatusMessage(rules.symbols.format_sentence(rules.style.prompt), "$accent")
        if view.secret:
            return StatusMessage(f"The secret is {rules.symbols.show(view.secret)}.", "$good bold")
        if view.pasted:
            rows = count_of(len(view.pasted), "pasted row")
            return StatusMessage(f"{rows} still without a guess. Type the next one.", "$accent")
        if not view.position.clues:
            return StatusMessage(ABOUT_SCREEN, "$muted")
        if view.position.guesses_left == 0:
            return StatusMessage("Out of guesses? Type = and the answer.", "$accent")
        return StatusMessage(view.analysis.prompt if view.analysis else "", "$muted")

    def _write_coach(self) -> None:
        view, analysis = self.view, self.view.analysis
        self.advice.advice = view.advice
        self.advice.display = bool(view.advice and view.advice.suggestions)
        title, notes = "Coach", ["Thinking…"]
        if view.secret:
            title, notes = (
                "Kept",
                ["It is in your history. Type the next game, or press ^Z to correct this one."],
            )
        elif analysis and analysis.fitting:
            title, notes = analysis.headline, list(analysis.lines[1:])
        elif analysis:
            notes = list(analysis.lines)
        self._coach.border_title = Content(title)
        self._notes.display = bool(notes)
        self._notes.update(Content("\n".join(map(printable, notes))))
        self._candidates.update(self._likeliest(analysis) if analysis else "")

    def _likeliest(self, analysis: ClueAnalysis) -> Content:
        renderer = renderer_for(self.view.position.rules, self.app.appearance)
        entries = [
            renderer.word(each.word) + Content.styled(f" {format_chance(each.chance)}", "$muted")
            for each in analysis.shown
        ]
        if not entries:
            return Content()
        width = max(entry.cell_length for entry in entries) + 2
        across = max(1, ((self._coach.size.width or 30) + 1) // width)
        rows = [Content.styled("Likeliest", "$accent bold")]
        for start in range(0, len(entries), across):
            cells = [entry.truncate(width, pad=True) for entry in entries[start : start + across]]
            rows.append(Content().join(cells).rstrip())
        if analysis.unshown:
            rows.append(Content.styled(analysis.unshown, "$muted"))
        return Content("\n").join(rows)


class ElsewhereScreen(TypingPage):
    CSS_PATH = "elsewhere.tcss"
    ACTIONS = (
        Action("step_back", keys="escape", footer="Back", when="can_step_back"),
        Action("app.menu", keys="escape", footer="Menu"),
        Action("enter", keys="enter"),
        Action("app.focus_next", keys="tab", footer="Rules"),
        Action("answer", "Give the answer", "equals_sign", "Answer", when="can_answer"),
        Action("review", "Review my guesses", "ctrl+r", footer="Review", when="is_over"),
        Action("undo", "Undo", "ctrl+z", footer="Undo", when="can_undo"),
        Action("why", "Why? Steps of logic", when="has_clues", listed_in="menu"),
        Action("drop", "Drop a clue", when="has_clues"),
        Action("start_over", "Start over", when="has_clues", listed_in="menu"),
        Action("more_rules", "More rules"),
        Action("help", "Help", "question_mark", footer="Help"),
        Action("help", keys="f1", footer="Help"),
        Action("choose(-1)", keys="up"),
        Action("choose(1)", keys="down"),
        Action("scroll_board(-1)", keys="pageup"),
        Action("scroll_board(1)", keys="pagedown"),
    )
    opened_by = "elsewhere"

    view: var[ClueView] = var(None, init=False, bindings=True)  # type: ignore[arg-type]

    def __init__(self, rules: Rules, focus: str = "", line: str = "") -> None:
        """Make the screen. `focus` names the option to focus, such as "length".

        Changing an option builds a new screen, where that option should keep the focus. If `focus`
        is "", keys go to the typing row.
        """
        super().__init__(rules)
        self.heading = ("Played elsewhere", *rules.details()[1:])
        position = Position(rules, self.app.lobby.plugins.lexicon(rules), chosen=True)
        self.model = ClueModel(position, self.app.jobs, self._publish, self._finish_with)
        self.set_reactive(ElsewhereScreen.view, self.model.view)
        self._body = ClueLayout(self.view, self.draft)
        self._day = last_choices(elsewhere=True).day
        self._changed_option = focus
        self._game: Record | None = None
        """The game that this screen last saved to the history, or None."""
        self._was_added = False
        self._line = line
        """A game typed as one line, such as "crane moist spoon".

        This text is put in the text field when the screen opens, and again if the player presses
        Undo after finishing the game.
        """
        self._pasted_date = ""
        """The date of a pasted Wordle result, worked out from its puzzle number, or "" if none."""

    @property
    def accepts_typing(self) -> bool:
        return self.view.guess is None and not self._body.line.display

    @property
    def has_error(self) -> bool:
        return self.view.error_message is not None

    @property
    def can_step_back(self) -> bool:
        return self.view.guess is not None or self.focused is not None

    @property
    def is_over(self) -> bool:
        return self.view.secret is not None

    @property
    def has_clues(self) -> bool:
        return self.view.guess is None and bool(self.view.position.clues) and not self.is_over

    @property
    def can_answer(self) -> bool:
        return self.view.guess is not None or (self.has_clues and not self.draft.text)

    @property
    def can_undo(self) -> bool:
        return self.model.can_undo

    def show_error(self, why: str | None) -> None:
        if why != self.view.error_message:
            self.model.show(error_message=why)

    def edit(self, draft: Draft) -> None:
        if self.is_over:
            self.model.use_clues(())
        super().edit(draft)

    def compose_body(self) -> ComposeResult:
        rules, plugins = self.view.position.rules, self.app.lobby.plugins
        steppers = list(map(Stepper, elsewhere_options(rules, self._day or clock.today(), plugins)))
        with Container(id="filing"):
            yield HorizontalGroup(*steppers[:2])
            yield HorizontalGroup(*steppers[2:])
        with Container(id="body"):
            yield self._body.data_bind(ElsewhereScreen.view, TypingPage.draft)

    def on_mount(self) -> None:
        position, kept = self.view.position, None
        with self.app.showing_errors():
            kept = restore_clues(self.app.lobby.plugins)
        if kept and _gives_same_clues(kept, position):
            position = position.with_clues(kept.clues)
        elif kept:
            clues = f"{count_of(len(kept.clues), 'clue')} of {', '.join(kept.rules.describe())}"
            self.app.show_notice(f"You left {clues}. They wait there until you enter one here.")
        self.model.begin(position)
        if self._line:
            self._open_line(self._line)
        if position.clues and kept and kept.rules != position.rules:
            # Save the restored clues again, with the new rules.
            self.model.use_clues(position.clues)
        for stepper in self.query(Stepper):
            if stepper.name == self._changed_option:
                self.set_focus(stepper)

    def on_unmount(self) -> None:
        self.model.close()

    def ready_for_input(self, event: events.Event) -> bool:
        """Delay Enter, ↑ and ↓ until the coach has suggestions for those keys to choose from."""
        wants_advice = isinstance(event, events.Key) and event.key in ("enter", "up", "down")
        is_idle = self.row_has_focus and not self.draft.text
        return not (wants_advice and is_idle and self.model.is_thinking)

    def on_key(self, event: events.Key) -> None:
        character = event.character if event.is_printable else None
        if self.view.guess is not None:
            if event.key == "backspace":
                self.model.press_feedback_key("backspace")
            elif character and character not in "=?":
                self.model.press_feedback_key(character)
        elif character and self.accepts_typing and self._begins_a_line(character):
            event.prevent_default()
            event.stop()
            self._open_line(self.draft.text + character)

    def on_paste(self, event: events.Paste) -> None:
        if has_squares(event.text):
            event.prevent_default()
            with self._showing_errors():
                self._paste_grid(event.text)
        elif self.view.guess:
            event.prevent_default()
            for character in printable(" ".join(event.text.split()))[:30]:
                self.model.press_feedback_key(character)
        elif self._is_several_guesses(event.text):
            event.prevent_default()
            self._open_line("")
            self._body.line.on_paste(event)

    @on(Stepper.Stepped)
    def change_option(self, step: Stepper.Stepped) -> None:
        rules, plugins = self.view.position.rules, self.app.lobby.plugins
        if self.is_over:  # Clear the finished game, so that the option applies to a new one.
            self.model.use_clues(())
        if step.name == "day":
            self._day = None if step.value == clock.today() else step.value
        self._remember(rules)
        if step.name == "day":
            return
        with self._showing_errors():
            if step.name == "preset":
                rules = remembered_setup(plugins, {}, step.value, elsewhere=True).rules
            else:
                rules = with_choice(Setup(rules, Elsewhere), step.name, step.value, plugins).rules
            self._remember(rules)
            line = self._body.line.value if self._body.line.display else self.draft.text
            self.app.switch_screen(ElsewhereScreen(rules, step.name, line))

    @on(Input.Changed)
    def follow_line(self, event: Input.Changed) -> None:
        self.show_error(None)
        if not event.value and not self._body.line.value:
            self._close_line()

    @on(Input.Submitted)
    def submit_line(self, event: Input.Submitted) -> None:
        with self._showing_errors():
            if clues := self._clues_in(event.value):
                self._close_line()
                for clue in clues:
                    self.model.add_clue(clue)
                return
            entry = log_parsing.entry_of(event.value, self.view.position.rules.symbols)
            if len(entry.guesses) == 1 and not (entry.when or entry.secret):
                # The line holds a single guess, such as "crane ", so it is not a whole game.
                self._close_line()
                self.model.enter_guess(entry.guesses[0])
            else:
                self._finish(entry, event.value)

    @on(events.DescendantBlur)
    def keep_line_in_focus(self) -> None:
        if self._body.line.display and self.focused is None:
            self.set_focus(self._body.line)

    @on(WordChosen)
    def take_suggestion(self, message: WordChosen) -> None:
        if self.accepts_typing:
            self._enter_guess(message.word)

    @on(GuessGrid.TileClicked)
    def move_cursor(self, click: GuessGrid.TileClicked) -> None:
        if self.accepts_typing and click.tile.row == len(self.view.position.clues):
            self.edit(self.draft.with_cursor_at(click.tile.place))

    def action_enter(self) -> None:
        view = self.view
        with self._showing_errors():
            if isinstance(self.focused, Stepper):
                self.set_focus(None)
            elif view.guess:
                self.model.enter_feedback(view.feedback)
            elif self.draft.text:
                self._enter_guess(self.draft.word())
            elif view.advice and self._body.advice.word:
                self._enter_guess(self._body.advice.word)

    def action_choose(self, step: int) -> None:
        advice = self._body.advice
        if step > 0:
            advice.action_cursor_down()
        else:
            advice.action_cursor_up()

    def action_scroll_board(self, pages: int) -> None:
        self.query_one(GuessGrid).scroll_pages(pages)

    def action_step_back(self) -> None:
        if isinstance(self.focused, Stepper):
            self.set_focus(None)
        elif self._body.line.display:
            self._close_line()
        else:
            self.model.undo()

    def action_answer(self) -> None:
        """Declare that the guess awaiting feedback won. Without such a guess, ask for the secret.

        The player must be able to declare a win, since feedback cannot always show it. If feedback
        only counts shared letters, LEAST scores 5 out of 5 whether the secret is LEAST or STEAL.
        """
        if self.view.guess:
            with self._showing_errors():
                self._finish_with(self.view.guess)
        else:
            self._open_line("= ")

    def action_undo(self) -> None:
        """Undo the last change. If that change ended the game, delete the saved game too."""
        was_over = self.is_over
        if was_over and self._game and self._was_added:
            for game in self.app.lobby.games():
                if game.identity == self._game.token:
                    self.app.lobby.discard(game)
            self.app.show_notice("That game is no longer in your history.")
        self.model.undo()
        if was_over and self._line:
            self._open_line(self._line)

    def action_help(self) -> None:
        self.app.push_screen(TextDialog("A game played elsewhere", HELP))

    def action_start_over(self) -> None:
        self.model.show(pasted=())
        self.model.use_clues(())
        self.action_clear_row()
        self.app.show_notice("Started over. ^Z brings the clues back.")

    def action_drop(self) -> None:
        position = self.view.position
        clues, show = position.clues, position.rules.symbols.show

        def drop(index: int) -> None:
            self.model.use_clues(clues[:index] + clues[index + 1 :])

        renderer = renderer_for(position.rules, self.app.appearance)
        choices = [
            Choice(renderer.prose(f"{number:>2}  {show(guess)}  {feedback}"))
            for number, (guess, feedback) in enumerate(clues, 1)
        ]
        self.app.ask(ChoiceDialog("Drop which clue?", choices), drop)

    def action_why(self) -> None:
        position = self.view.position
        rules, alphabet, clues = position.rules, position.lexicon.alphabet, position.clues
        board, find = BoardView(rules, alphabet, clues), partial(steps_for, position)
        self.app.push_screen(StepsScreen(("Why?", *rules.describe()), board, find))

    def action_more_rules(self) -> None:
        self.post_message(StartGame(Setup(self.view.position.rules, Elsewhere), answered=()))

    def action_review(self) -> None:
        if self._game:
            lexicon = self.app.lobby.plugins.lexicon(self._game.board.rules)
            rule = JudgingRule.of(self.app.lobby.games())
            self.app.push_screen(ReviewScreen(Review.of_typed(self._game, lexicon, rule)))

    def _finish_with(self, winning_guess: str) -> None:
        self._finish(Entry(guesses=[winning_guess], secret=winning_guess))

    def _finish(self, entry: Entry, line: str = "") -> None:
        """End the game with the guesses and secret in `entry`, then save and review the game.

        `line` is the text that `entry` was parsed from, if any. Undo brings it back.
        """
        position = self.view.position
        if pairs := list(zip(entry.guesses, self.view.pasted, strict=False)):
            position = position.with_clues([*position.clues, *starmap(position.read_clue, pairs)])
            entry = replace(entry, guesses=entry.guesses[len(pairs) :])
        if not position.clues:
            rules = logged_games.with_usual_length(position.rules, [entry])
            position = Position(rules, self.app.lobby.plugins.lexicon(rules), chosen=True)
        entry = replace(entry, when=entry.when or self._pasted_date)
        game = logged_games.game_after(position, entry, self._day or clock.today())
        tally = logged_games.keep_all([game], position.lexicon)
        self._game, self._was_added = game, bool(tally.added)
        self._line, self._pasted_date = line, ""
        self._close_line()
        self.model.show(pasted=())
        fits_board = position.rules == self.view.position.rules
        self.model.use_clues(game.board.clues if fits_board else (), game.answer)
        self.action_review()
        kept = logged_games.describe_kept(game, tally, position.rules)
        unknown = logged_games.unknown_words([game], position.lexicon)
        is_as_expected = tally.added and game.board.rules == position.rules and not unknown
        if is_as_expected and self.has_class("-wide"):
            # Confirm the save in the title bar, since a notice would cover the review's first line.
            review = self.app.screen
            assert isinstance(review, Page)
            review.status = Content.styled(kept, "$good")
        else:
            self.app.show_notice(f"{kept} {unknown}".strip())

    def _paste_grid(self, text: str) -> None:
        """Read a pasted result: its rows of colored squares, its date, and any guesses in it."""
        if self.is_over:
            self.model.use_clues(())
        self.model.paste_squares(text)
        position = self.view.position
        if not position.rules.uses("word_list"):
            return
        entries = [log_parsing.entry_of(line, position.rules.symbols) for line in text.splitlines()]
        if number := log_parsing.PUZZLE_NUMBER.search(text):
            self._pasted_date = log_parsing.entry_of(number[0], position.rules.symbols).when
        rows = zip(text.splitlines(), entries, strict=True)
        words = [word for line, entry in rows if has_squares(line) for word in entry.guesses]
        if words and len(words) == len(self.view.pasted):
            for word in words:
                self.model.enter_guess(word)

    def _clues_in(self, line: str) -> list[Clue]:
        """Parse guesses that are each followed by feedback, as in `crane xxgyx` or `crane=--GY-`.

        Return an empty list if the line has any other form.
        """
        position, parts = self.view.position, line.replace("=", " ").split()
        guesses, feedbacks = parts[::2], parts[1::2]
        are_words = any(position.rules.symbols.read(each) in position.lexicon for each in feedbacks)
        if not are_words and len(guesses) == len(feedbacks):
            with suppress(JottoError):
                return list(map(position.read_clue, guesses, feedbacks))
        return []

    def _begins_a_line(self, character: str) -> bool:
        """Tell whether typing `character` means that a whole game is being entered on one line.

        For example, a space after "crane" means that more guesses will follow.
        """
        if character in " ,;=":
            return bool(self.draft.text) and self.focused is None
        symbols = self.view.position.rules.symbols
        is_a_date = character.isdecimal() and not symbols.can_type(symbols.read(character))
        overflows = character.isalnum() and self.draft.is_full and not self.draft.cursor_was_moved
        return overflows or (is_a_date and not self.draft.text and symbols.noun == "word")

    def _is_several_guesses(self, text: str) -> bool:
        with suppress(JottoError):
            guesses = split_guesses(text[:LONGEST], self.view.position.rules.symbols)
            return sum(len(guess) > 1 for guess in guesses) > 1
        return False

    def _open_line(self, text: str) -> None:
        self.action_clear_row()
        line = self._body.line
        line.display = True
        line.value = text
        line.action_end()
        self.set_focus(line)
        self._body.redraw()

    def _close_line(self) -> None:
        self._body.line.display = False
        self.set_focus(None)
        self._body.redraw()

    def _remember(self, rules: Rules) -> None:
        save_choices(rules, elsewhere=True, day=self._day)

    def _publish(self, view: ClueView) -> None:
        if view.guess != self.view.guess:
            self.draft = Draft.empty(view.position.rules.length).filled_with(view.guess or "")
        self.view = view

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except JottoError as error:
            self.show_error(str(error))

    def _enter_guess(self, word: str) -> None:
        with self._showing_errors():
            self.model.enter_guess(word)


def _gives_same_clues(kept: Position, position: Position) -> bool:
    """Tell whether the clues saved in `kept` are still valid under the rules of `position`."""
    shape = attrgetter("preset", "length", "feedback", "evaluator")
    letters = {letter for clue in kept.clues for letter in clue.guess}
    return shape(kept.rules) == shape(position.rules) and letters <= set(position.lexicon.alphabet)
