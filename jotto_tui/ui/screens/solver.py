"""The solver: the coach proposes guesses, and the player enters the feedback."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from jotto_tui import solver
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.draft import Draft
from jotto_tui.game.entered_feedback import feedback_so_far, has_squares, parse_squares
from jotto_tui.game.feedback import EXACT, Clue
from jotto_tui.game.logic.steps import steps_for
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.play import logged_games
from jotto_tui.play.clue_analysis import ClueAnalysis, analyze_clues, format_chance
from jotto_tui.play.review import Review
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import paths
from jotto_tui.storage.remembered import last_clues, save_clues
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
from jotto_tui.ui.messages import WordChosen
from jotto_tui.ui.screens.played_elsewhere import ask_for_game
from jotto_tui.ui.screens.steps import StepsScreen


@dataclass(frozen=True)
class SolverView:
    position: Position
    found: bool = False
    guess: str | None = None
    """The guess whose feedback is being entered."""
    feedback: str = ""
    keys: str = ""
    """What was typed for that feedback."""
    pasted: tuple[str, ...] = ()
    """Rows of a pasted grid, each waiting for its guess."""
    entering_secret: bool = False
    """The row takes the true secret, and not a guess."""
    analysis: ClueAnalysis | None = None
    advice: solver.coach.Advice | None = None
    error_message: str | None = None


class SolverModel:
    def __init__(
        self, position: Position, jobs: Jobs, publish: Callable[[SolverView], None]
    ) -> None:
        self._jobs = jobs
        self._publish = publish
        self.is_thinking = False
        self._earlier: list[SolverView] = []
        """Before each change to the clues, for undoing it."""
        self.view = SolverView(position)

    def show(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        self._publish(self.view)

    def close(self) -> None:
        self._jobs.cancel(self)

    def begin(self, position: Position) -> None:
        self.view = SolverView(position, found=position.solved)
        self._consult_coach()

    def use_clues(self, clues: Sequence[Clue], found: bool = False) -> None:
        if tuple(clues) != self.view.position.clues:
            self._earlier.append(self.view)
        self._set_clues(clues, found)

    def _set_clues(self, clues: Sequence[Clue], found: bool = False) -> None:
        position = self.view.position.with_clues(clues)
        self.view = SolverView(position, found or position.solved, pasted=self.view.pasted)
        self._consult_coach()
        try:
            # A solved game needs no coming back to.
            save_clues(position.with_clues(()) if self.view.found else position)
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
            if key == "backspace":  # The refused keys are not shown, so they all go at once.
                self.show(keys="", feedback="", error_message=None)
            else:
                self.show(keys=keys, error_message=str(error))
        else:
            if key == "backspace" or feedback != self.view.feedback:
                self.show(keys=keys, feedback=feedback, error_message=None)

    def enter_feedback(self, feedback: str) -> None:
        position = self.view.position
        if position.rules.style.marks_places and len(feedback) < position.rules.length:
            raise RulesError("Mark every tile first: G exact, Y partial or X absent.")
        self.use_clues([*position.clues, position.read_clue(self.view.guess or "", feedback)])

    def confirm_found(self) -> None:
        """Full jots may be an anagram, so the player says when it is the secret."""
        position, guess = self.view.position, self.view.guess or ""
        clue = Clue(guess, position.rules.style.from_tiles(EXACT * len(guess)))
        self.use_clues([*position.clues, clue], found=True)

    def paste_squares(self, text: str) -> None:
        position = self.view.position
        rows = parse_squares(text, position.rules.length, position.rules.style)
        entered = [clue.feedback for clue in position.clues]
        if len(rows) > 1 and rows[: len(entered)] == entered:
            rows = rows[len(entered) :]  # The whole grid of a game that is partly entered.
        self.show(pasted=tuple(rows), error_message=None)
        if self.view.guess:
            self._use_pasted_row()

    def undo(self) -> None:
        if self.view.guess:
            self.show(guess=None, feedback="", error_message=None)
            return
        self.show(pasted=())
        if self._earlier:
            before = self._earlier.pop()
            self._set_clues(before.position.clues, before.found)
        else:  # The clues are from an earlier run.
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
        self.use_clues([*position.clues, clue])

    def _consult_coach(self) -> None:
        position = self.view.position

        def consult(job: Job) -> Iterator[dict[str, Any]]:
            analysis = analyze_clues(position, job.pause)
            yield {"analysis": analysis}
            for advice in solver.coach.advise(analysis.position, pause=job.pause):
                yield {"advice": advice}

        def show(changes: dict[str, Any]) -> None:
            if "advice" in changes:
                self.is_thinking = False
            self.show(**changes)

        def fail(why: str) -> None:
            self.is_thinking = False
            self.show(error_message=why)

        self._jobs.cancel(self)
        self.is_thinking = not self.view.found
        if self.is_thinking:
            self._jobs.stream(self, "coach", consult, show, fail)
        self.show()


def restore_clues(plugins: PluginRegistry) -> Position | None:
    """The solver as it was left, if it had clues. Raises `JottoError` if they cannot be used."""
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


class SolverLayout(BoardLayout):
    view: var[SolverView] = var(None, init=False)  # type: ignore[arg-type]
    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]
    board: var[BoardView | None] = var(None, init=False)

    def __init__(self, view: SolverView, draft: Draft) -> None:
        super().__init__()
        self.set_reactive(SolverLayout.view, view)
        self.set_reactive(SolverLayout.draft, draft)
        self.advice = AdviceList(view.position.rules)
        self.advice.can_focus = False  # The row keeps the keys, and ↑ and ↓ choose.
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
            yield self._grid.data_bind(SolverLayout.board, SolverLayout.draft)
            yield self._caption
        yield self._coach
        yield self._keyboard.data_bind(SolverLayout.board)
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
            accepts_guess=view.entering_secret or not view.found,
            entering=view.feedback if view.guess else None,
        )

    def _message(self) -> StatusMessage:
        view, rules = self.view, self.view.position.rules
        if view.error_message:
            return StatusMessage(view.error_message)
        if view.guess:
            return StatusMessage(rules.symbols.format_sentence(rules.style.prompt), "$accent")
        if view.entering_secret:
            return StatusMessage("Type the true secret, to check the clues against it.", "$accent")
        if view.found:
            secret = rules.symbols.show(view.position.clues[-1].guess)
            return StatusMessage(f"The secret is {secret}.", "$good bold")
        if view.pasted:
            rows = count_of(len(view.pasted), "pasted row")
            return StatusMessage(f"{rows} still without a guess. Type the next one.", "$accent")
        return StatusMessage(view.analysis.prompt if view.analysis else "", "$muted")

    def _write_coach(self) -> None:
        view, analysis = self.view, self.view.analysis
        self.advice.advice = view.advice
        self.advice.display = bool(view.advice and view.advice.suggestions)
        title, notes = "Coach", ["Thinking…"]
        if view.found:
            notes = ["Solved. ^K keeps the game, ^R reviews it, and ^N starts over."]
        elif analysis and analysis.fitting:
            title, notes = analysis.lines[0].rstrip("."), list(analysis.lines[1:])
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


class SolverScreen(TypingPage):
    CSS_PATH = "solver.tcss"
    ACTIONS = (
        Action("step_back", keys="escape", footer="Back", when="can_step_back"),
        Action("app.menu", keys="escape", footer="Menu"),
        Action("enter", keys="enter"),
        Action(
            "confirm_found",
            "That guess is the secret",
            "equals_sign",
            footer="It is the secret",
            when="may_be_anagram",
        ),
        Action("keep", "Keep this game in my stats", "ctrl+k", footer="Keep", when="secret"),
        Action("why", "Why? Steps of logic", "tab", footer="Why?", when="has_clues"),
        Action("undo", "Undo", "ctrl+z", footer="Undo"),
        Action(
            "review", "Review a whole game", "ctrl+r", footer="Review", when="is_between_guesses"
        ),
        Action("drop", "Drop a clue", "ctrl+d", footer="Drop", when="has_clues"),
        Action(
            "enter_secret",
            "Check against the secret",
            "ctrl+t",
            footer="Check",
            when="is_between_guesses",
        ),
        Action("start_over", "Start over", "ctrl+n", footer="Start over"),
        Action("back", "Leave the solver"),
        Action("choose(-1)", keys="up"),
        Action("choose(1)", keys="down"),
        Action("scroll_board(-1)", keys="pageup"),
        Action("scroll_board(1)", keys="pagedown"),
    )
    has_undo = True

    view: var[SolverView] = var(None, init=False, bindings=True)  # type: ignore[arg-type]

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.heading = ("Solver", *rules.describe())
        position = Position(rules, self.app.lobby.plugins.lexicon(rules), chosen=True)
        self.model = SolverModel(position, self.app.jobs, self._publish)
        self.set_reactive(SolverScreen.view, self.model.view)
        self._body = SolverLayout(self.view, self.draft)
        self._true_secret: str | None = None

    @property
    def accepts_typing(self) -> bool:
        view = self.view
        return view.guess is None and (view.entering_secret or not view.found)

    @property
    def has_error(self) -> bool:
        return self.view.error_message is not None

    def show_error(self, why: str | None) -> None:
        if why != self.view.error_message:
            self.model.show(error_message=why)

    def compose_body(self) -> ComposeResult:
        yield self._body.data_bind(SolverScreen.view, TypingPage.draft)

    def on_mount(self) -> None:
        position, kept = self.view.position, None
        with self.app.showing_errors():
            kept = restore_clues(self.app.lobby.plugins)
        if kept and kept.rules == position.rules:
            position = kept
        elif kept:
            self._offer_kept(kept)
        self.model.begin(position)

    def on_unmount(self) -> None:
        self.model.close()

    def ready_for_input(self, event: events.Event) -> bool:
        """Enter on an empty row takes the coach's guess, so it waits for there to be one."""
        wants_advice = isinstance(event, events.Key) and event.key in ("enter", "up", "down")
        is_idle = self.accepts_typing and not (self.draft.text or self.view.entering_secret)
        return not (wants_advice and is_idle and self.model.is_thinking)

    @property
    def is_between_guesses(self) -> bool:
        return self.view.guess is None

    @property
    def can_step_back(self) -> bool:
        return self.view.guess is not None or self.view.entering_secret

    @property
    def may_be_anagram(self) -> bool:
        return self.view.guess is not None and not self.view.position.rules.style.tells_exact

    @property
    def secret(self) -> str | None:
        return self.view.position.clues[-1].guess if self.view.found else self._true_secret

    @property
    def has_clues(self) -> bool:
        return self.is_between_guesses and bool(self.view.position.clues)

    def on_key(self, event: events.Key) -> None:
        if self.view.guess is None or event.character in ("=", "?"):
            return
        if event.key == "backspace":
            self.model.press_feedback_key("backspace")
        elif event.is_printable and event.character:
            self.model.press_feedback_key(event.character)

    def on_paste(self, event: events.Paste) -> None:
        if has_squares(event.text):
            event.prevent_default()
            with self._showing_errors():
                self.model.paste_squares(event.text)
        elif self.view.guess:
            event.prevent_default()
            for character in event.text.strip()[:30]:
                self.model.press_feedback_key(character)

    @on(WordChosen)
    def take_suggestion(self, message: WordChosen) -> None:
        if self.accepts_typing and not self.view.entering_secret:
            self._enter_guess(message.word)

    @on(GuessGrid.TileClicked)
    def move_cursor(self, click: GuessGrid.TileClicked) -> None:
        if self.accepts_typing and click.tile.row == len(self.view.position.clues):
            self.edit(self.draft.with_cursor_at(click.tile.place))

    def action_enter(self) -> None:
        view = self.view
        with self._showing_errors():
            if view.guess:
                self.model.enter_feedback(view.feedback)
            elif view.entering_secret:
                self._check_clues(self.draft.word())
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
        if self.view.entering_secret:
            self.action_enter_secret()
        else:
            self.model.undo()

    def action_undo(self) -> None:
        self.model.undo()

    def action_start_over(self) -> None:
        self.model.show(pasted=())
        had_clues = bool(self.view.position.clues)
        self.model.use_clues(())
        self.action_clear_row()
        if had_clues:
            self.app.show_notice("Started over. ^Z brings the clues back.")

    def action_confirm_found(self) -> None:
        self.model.confirm_found()

    def action_enter_secret(self) -> None:
        self.model.show(entering_secret=not self.view.entering_secret)
        self.action_clear_row()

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

    def action_review(self) -> None:
        ask_for_game(self.app, self.view.position, self.secret)

    def action_keep(self) -> None:
        game = Review.of_clues(self.view.position, self.secret).record
        self.app.show_notice(logged_games.keep(game))

    def _publish(self, view: SolverView) -> None:
        before = self.view
        if view.position.clues != before.position.clues:
            self._true_secret = None
        if view.guess != before.guess:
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

    def _check_clues(self, secret: str) -> None:
        findings = check_against(self.view.position, secret)
        self._true_secret = secret
        self.action_enter_secret()
        self.app.push_screen(TextDialog("Your clues", findings))

    def _offer_kept(self, kept: Position) -> None:
        """Clues under other rules, which the first clue here would replace."""

        def chosen(index: int | None) -> None:
            if index == 0:
                self.app.switch_screen(SolverScreen(kept.rules))

        text = (
            f"You left {count_of(len(kept.clues), 'clue')} of {', '.join(kept.rules.describe())}."
        )
        choices = [Choice("Go on with those"), Choice("Start afresh with these rules")]
        self.app.call_later(self.app.push_screen, ChoiceDialog("Unfinished", choices, text), chosen)
