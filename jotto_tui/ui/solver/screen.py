"""The solver: the coach proposes guesses, and the player enters the feedback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.draft import Draft
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.squares import has_squares, parse_squares
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.play.solver_clues import kept_clues
from jotto_tui.ui.actions import Command
from jotto_tui.ui.board.grid import GuessGrid
from jotto_tui.ui.board.symbols import art_for
from jotto_tui.ui.board.typing_page import TypingPage
from jotto_tui.ui.dialogs.dialog import Choice, Choose, Read
from jotto_tui.ui.messages import WordChosen
from jotto_tui.ui.solver.layout import SolverTable
from jotto_tui.ui.solver.model import SolverModel, SolverView
from jotto_tui.ui.solver.review_prompts import ask_for_game


class SolverScreen(TypingPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "step_back", "Back"),
        Binding("escape", "app.menu", "Menu"),
        Binding("enter", "enter", "Enter", show=False),
        Binding("equals_sign", "confirm_found", "It is the secret"),
        Binding("ctrl+z", "undo", "Undo"),
        Binding("ctrl+r", "review", "Review"),
        Binding("ctrl+d", "drop", "Drop"),
        Binding("ctrl+t", "tell", "Tell"),
        Binding("ctrl+n", "start_over", "Start over"),
        Binding("up", "choose(-1)", "Previous suggestion", show=False),
        Binding("down", "choose(1)", "Next suggestion", show=False),
        Binding("pageup", "scroll_board(-1)", "Scroll up", show=False),
        Binding("pagedown", "scroll_board(1)", "Scroll down", show=False),
    ]
    MENU = (
        Command("That guess is the secret", "confirm_found"),
        Command("Undo", "undo"),
        Command("Drop a clue", "drop"),
        Command("Tell the true secret", "tell"),
        Command("Review a whole game", "review"),
        Command("Start over", "start_over"),
        Command("Leave the solver", "back"),
    )
    has_undo = True

    view: var[SolverView] = var(None, init=False, bindings=True)  # type: ignore[arg-type]

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.heading = ("Solver", *rules.describe())
        position = Position(rules, self.app.lobby.parts.lexicon(rules), chosen=True)
        self.model = SolverModel(position, self.app.jobs, self._publish)
        self.set_reactive(SolverScreen.view, self.model.view)
        self._table = SolverTable(self.view, self.draft)
        self._told_secret: str | None = None

    @property
    def takes_typing(self) -> bool:
        view = self.view
        return view.guess is None and (view.telling or not view.found)

    @property
    def has_complaint(self) -> bool:
        return self.view.complaint is not None

    def complain(self, why: str | None) -> None:
        if why != self.view.complaint:
            self.model.show(complaint=why)

    def compose_body(self) -> ComposeResult:
        yield self._table.data_bind(SolverScreen.view, TypingPage.draft)

    def on_mount(self) -> None:
        position, kept = self.view.position, None
        with self.app.telling_errors():
            kept = kept_clues(self.app.lobby.parts)
        if kept and kept.rules == position.rules:
            position = kept
        elif kept:
            self._offer_kept(kept)
        self.model.begin(position)

    def on_unmount(self) -> None:
        self.model.close()

    def can_take(self, event: events.Event) -> bool:
        """Enter on an empty row takes the coach's guess, so it waits for there to be one."""
        wants_advice = isinstance(event, events.Key) and event.key in ("enter", "up", "down")
        is_idle = self.takes_typing and not (self.draft.text or self.view.telling)
        return not (wants_advice and is_idle and self.model.is_thinking)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        match action:
            case "step_back":
                return view.guess is not None or view.telling
            case "confirm_found":
                return view.guess is not None and view.position.rules.feedback == "jots"
            case "review" | "tell":
                return view.guess is None
            case "drop":
                return view.guess is None and bool(view.position.clues)
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if self.view.guess is None or event.character in ("=", "?"):
            return
        if event.key == "backspace":
            self.model.press_feedback_key("backspace")
        elif event.character and has_squares(event.character):
            with self._complaining():  # Some terminals send a paste as keys.
                self.model.press_feedback_key(parse_squares(event.character, 1, "tiles")[0])
        elif event.is_printable and event.character:
            self.model.press_feedback_key(event.character)

    def on_paste(self, event: events.Paste) -> None:
        if has_squares(event.text):
            event.prevent_default()
            with self._complaining():
                self.model.paste_squares(event.text)
        elif self.view.guess:
            event.prevent_default()
            for character in event.text.strip()[:30]:
                self.model.press_feedback_key(character)

    def on_word_chosen(self, wish: WordChosen) -> None:
        if self.takes_typing and not self.view.telling:
            self._enter_guess(wish.word)

    def on_guess_grid_tile_clicked(self, click: GuessGrid.TileClicked) -> None:
        if self.takes_typing and click.tile.row == len(self.view.position.clues):
            self.edit(self.draft.pointing_at(click.tile.place))

    def action_enter(self) -> None:
        view = self.view
        with self._complaining():
            if view.guess:
                self.model.enter_feedback(view.feedback)
            elif view.telling:
                self._check_clues(self.draft.word())
            elif self.draft.text:
                self._enter_guess(self.draft.word())
            elif view.advice and self._table.advice.word:
                self._enter_guess(self._table.advice.word)

    def action_choose(self, step: int) -> None:
        advice = self._table.advice
        if step > 0:
            advice.action_cursor_down()
        else:
            advice.action_cursor_up()

    def action_scroll_board(self, pages: int) -> None:
        self.query_one(GuessGrid).scroll_pages(pages)

    def action_step_back(self) -> None:
        if self.view.telling:
            self.action_tell()
        else:
            self.model.undo()

    def action_undo(self) -> None:
        self.model.undo()

    def action_start_over(self) -> None:
        self.model.show(pasted=())
        self.model.use_clues(())
        self.action_clear_row()

    def action_confirm_found(self) -> None:
        self.model.confirm_found()

    def action_tell(self) -> None:
        self.model.show(telling=not self.view.telling)
        self.action_clear_row()

    def action_drop(self) -> None:
        position = self.view.position
        clues, show = position.clues, position.rules.symbols.show

        def drop(index: int | None) -> None:
            if index is not None:
                self.model.use_clues(clues[:index] + clues[index + 1 :])

        art = art_for(position.rules, self.app.look)
        choices = [
            Choice(art.prose(f"{number:>2}  {show(guess)}  {feedback}"))
            for number, (guess, feedback) in enumerate(clues, 1)
        ]
        self.app.push_screen(Choose("Drop which clue?", choices), drop)

    def action_review(self) -> None:
        view = self.view
        secret = view.position.clues[-1].guess if view.found else self._told_secret
        ask_for_game(self.app, view.position, secret)

    def _publish(self, view: SolverView) -> None:
        before = self.view
        if view.position.clues != before.position.clues:
            self._told_secret = None
        if view.guess != before.guess:
            self.draft = Draft.empty(view.position.rules.length).filled_with(view.guess or "")
        self.view = view

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        try:
            yield
        except JottoError as error:
            self.complain(str(error))

    def _enter_guess(self, word: str) -> None:
        with self._complaining():
            self.model.enter_guess(word)

    def _check_clues(self, secret: str) -> None:
        findings = check_against(self.view.position, secret)
        self._told_secret = secret
        self.action_tell()
        self.app.push_screen(Read("Your clues", findings))

    def _offer_kept(self, kept: Position) -> None:
        """Clues under other rules, which the first clue here would replace."""

        def chosen(index: int | None) -> None:
            if index == 0:
                self.app.switch_screen(SolverScreen(kept.rules))

        text = (
            f"You left {count_of(len(kept.clues), 'clue')} of {', '.join(kept.rules.describe())}."
        )
        choices = [Choice("Go on with those"), Choice("Start afresh with these rules")]
        self.app.call_later(self.app.push_screen, Choose("Unfinished", choices, text), chosen)
