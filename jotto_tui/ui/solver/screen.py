"""The solver: the coach proposes guesses, and the player enters the feedback."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.reactive import var

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.draft import Draft
from jotto_tui.game.entered_feedback import has_squares
from jotto_tui.game.logic.steps import steps_for
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.play import logged_games
from jotto_tui.play.solver_clues import restore_clues
from jotto_tui.ui.actions import Action
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.symbols import renderer_for
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.board.view import BoardView
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog, TextDialog
from jotto_tui.ui.dialogs.played_elsewhere import ask_for_game
from jotto_tui.ui.messages import WordChosen
from jotto_tui.ui.solver.layout import SolverLayout
from jotto_tui.ui.solver.model import SolverModel, SolverView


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
        self.app.push_screen(lazy.StepsScreen(("Why?", *rules.describe()), board, find))

    def action_review(self) -> None:
        ask_for_game(self.app, self.view.position, self.secret)

    def action_keep(self) -> None:
        game = lazy.Review.of_clues(self.view.position, self.secret).record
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
