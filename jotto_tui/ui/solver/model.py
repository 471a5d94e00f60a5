"""The solver's state: clues from a game played elsewhere, and what the coach makes of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.game.entered_feedback import feedback_so_far, parse_squares
from jotto_tui.game.feedback import EXACT, Clue
from jotto_tui.game.position import Position
from jotto_tui.play.clue_analysis import ClueAnalysis, analyze_clues
from jotto_tui.play.solver_clues import save_clues
from jotto_tui.ui.jobs import Job, Jobs

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice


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
    advice: "Advice | None" = None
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
            for advice in lazy.advise(analysis.position, pause=job.pause):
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
