"""The model of the game in play.

It handles each move or hint request, and then sends the screen a new `GameView` to draw.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from jotto_tui import solver
from jotto_tui.base.errors import JottoError
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL
from jotto_tui.game.logic.steps import proven
from jotto_tui.game.mark_logic import (
    count_fitting,
    in_full,
    mark_conflict,
    unmarked_steps,
    with_copies_narrowed,
    with_facts,
    with_places_ruled_out,
)
from jotto_tui.game.modes import Slip
from jotto_tui.game.notes import LOOK, NO_MARKS, Cell, Marks, Note, Step, Tile
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.hints import Hint, make_query, run_hint
from jotto_tui.play.assistance import Help
from jotto_tui.play.autosave import MOVED_ON
from jotto_tui.play.session import ComputerMove, Session
from jotto_tui.storage.settings import Settings
from jotto_tui.ui.board.view import THINKING, GameView, StatusMessage
from jotto_tui.ui.jobs import Job, Jobs

# Marking a letter again and again cycles through "out", "in" and no mark.
# "out" (not in the secret) comes before "in", since most letters are not in the secret.
NEXT_NOTE: dict[Note | None, Note | None] = {None: "out", "out": "in", "in": None}
NEXT_TILE_NOTE = {None: EXACT, EXACT: PARTIAL, PARTIAL: ABSENT, ABSENT: None}
NEXT_PLACE_NOTE = {None: False, False: True, True: None}
Changes = Iterator[dict[str, Any]]
"""What a background job yields: dicts of `GameView` field names and their new values."""


class GameModel:
    def __init__(
        self,
        session: Session,
        jobs: Jobs,
        settings: Settings,
        publish: Callable[[GameView], None],
    ) -> None:
        self.session = session
        self._jobs = jobs
        self._settings = settings
        self._publish = publish
        self.opponent_is_thinking = False
        self._steps_passed = 0
        self.view = GameView(session.record, session.lexicon)
        self._after_move()
        if session.opening_notice:
            self.show_message(StatusMessage(session.opening_notice, "$caution"))

    def close(self) -> None:
        self._jobs.cancel(self)

    def use_settings(self, settings: Settings) -> None:
        self._settings = settings
        self._show()
        self._count()
        self._deduce()

    def show_message(self, message: StatusMessage | None) -> None:
        if message != self.view.message:
            self._show(message=message)

    def guess(self, word: str) -> bool:
        """Play a guess, and tell whether it was accepted."""
        return self._attempt(lambda: self.session.guess(word))

    def give_up(self) -> None:
        self._attempt(self.session.give_up)

    def switch_strict(self) -> None:
        self._attempt(self.session.switch_strict)
        state = "on" if self.session.record.board.rules.strict else "off"
        self.show_message(StatusMessage(f"The real-word check is {state}.", "$muted"))

    def mark(self, letter: str) -> None:
        note = NEXT_NOTE[self.session.record.notes.get(letter)]
        self.change_marks(lambda marks: marks.with_symbols(letter, note))

    def mark_tile(self, tile: Tile) -> None:
        mark = NEXT_TILE_NOTE[self.session.record.tile_notes.get(tile)]
        self.change_marks(lambda marks: marks.with_tile(tile, mark))

    def mark_cell(self, cell: Cell, from_above: bool = False) -> None:
        """Cycle the player's note on whether a symbol is at a position: no, then yes, then no note.

        A cell on the notes grid's "has" line instead shows how many times the symbol occurs, such
        as 1-3. Marking it narrows 1-3 to 2-3, or to 1-2 if `from_above` is set.
        """
        board = self.session.record.board
        if cell.place == board.rules.length:
            self.change_marks(
                lambda marks: with_copies_narrowed(marks, cell.symbol, board, from_above)
            )
            return
        is_there = NEXT_PLACE_NOTE[self.session.record.place_notes.get(cell)]
        self.change_marks(lambda marks: marks.with_cells([cell], is_there))

    def rule_out_places(self, row: int) -> None:
        guess = self.session.record.board.guesses[row]
        self.change_marks(lambda marks: with_places_ruled_out(marks, guess))

    def mark_glance(self) -> None:
        self._attempt(self.session.mark_glance)
        self._after_marking()

    def mark_step(self) -> None:
        if step := self.view.step:
            self.change_marks(lambda marks: with_facts(marks, step.facts, self.view.record.board))

    def undo_mark(self) -> None:
        self._attempt(self.session.undo_mark)
        self._after_marking()

    def change_marks(self, change: Callable[[Marks], Marks]) -> None:
        self._attempt(lambda: self.session.change_marks(change))
        self._after_marking()

    def why(self, is_next: bool = False) -> None:
        """Show the easiest deduction whose conclusion is not yet in the player's notes.

        With `is_next`, skip to the deduction after the one now shown.
        """
        self.session.require_help("why")
        self._steps_passed = self._steps_passed + 1 if is_next else 0
        record, count = self.session.record, self._steps_passed + 1
        may_search = self.session.offers("deduce")

        def reason(job: Job) -> Iterator[Step]:
            *_, step = islice(unmarked_steps(record, job.pause, may_search), count)
            yield step

        def show(step: Step) -> None:
            self._attempt(lambda: self.session.take_step(step))
            self._show(step=step, stage=LOOK, help=None)

        self._show(help=THINKING)
        self._jobs.stream(
            self, "help", reason, then=show, failed=lambda why: self._show(help=StatusMessage(why))
        )

    def tell_more(self) -> None:
        """Reveal the next stage of the deduction on screen."""
        if self.view.step:
            self._show(stage=min(self.view.stage + 1, self.view.step.last_stage))

    def hold(self, cells: frozenset[Cell]) -> None:
        if cells != self.session.record.held:
            self._attempt(lambda: self.session.hold(cells))

    def nudge(self) -> None:
        self.drop_help()
        try:
            self.session.nudge()
        except JottoError as error:
            self._show(help=StatusMessage(str(error), "$muted"))
        self._show()
        self._count()
        self._deduce()

    def reload(self) -> None:
        """Look for moves made in another terminal."""
        if self.session.autosave.reload():
            self._after_move()
            self.show_message(StatusMessage(MOVED_ON))
        self._show()

    def show_count(self) -> None:
        """Show how many secrets are still possible. A daily puzzle hides this count at first."""
        self._take_help("count")
        self._count()
        self._deduce()

    def find_words(
        self,
        make_hint: Callable[[Position], Hint],
        letters: str,
        number: int | None,
        only_fitting: bool,
        limit: int | None,
    ) -> None:
        """Search for words in the background, and put the result in `view.help`.

        `make_hint` builds the filter that the words must pass. It may raise `JottoError` if the
        player's input is invalid. The error's message is then shown instead of a result.
        """
        position = self.session.position
        try:
            hint = make_hint(position)
            make_query(hint, position, letters, number)
        except JottoError as error:
            self._jobs.cancel(self, "help")
            self._show(help=StatusMessage(str(error)))
            return
        self._take_help("words")

        def look_up(job: Job) -> Iterator[object]:
            yield run_hint(
                hint, position, letters, number, fitting=only_fitting, limit=limit, pause=job.pause
            )

        self._find_help(look_up)

    def suggest(self) -> None:
        self._take_help("suggest")
        position = self.session.position

        def consult(job: Job) -> Iterator[solver.coach.Advice]:
            return solver.coach.advise(position, pause=job.pause)

        self._find_help(consult)

    def drop_help(self) -> None:
        self._jobs.cancel(self, "help")
        self._show(help=None, step=None)

    def _take_help(self, kind: Help) -> None:
        self._attempt(lambda: self.session.take_help(kind))

    def _find_help(self, work: Callable[[Job], Iterable[object]]) -> None:
        self._show(help=THINKING, step=None)
        self._jobs.stream(
            self,
            "help",
            work,
            then=lambda found: self._show(help=found),
            failed=lambda why: self._show(help=StatusMessage(why)),
        )

    def _after_marking(self) -> None:
        self._deduce()
        if self.view.step:
            self.why()

    def _attempt(self, change: Callable[[], None]) -> bool:
        """Call `change`, which changes and saves the game, and then publish the new view.

        Return whether the change was accepted. If it was refused, the view's message says why.
        """
        before, refusal = _moves(self.session.record), None
        try:
            change()
        except Slip as slip:
            refusal = StatusMessage(str(slip), rows=(slip.row,))
        except JottoError as error:
            refusal = StatusMessage(str(error))
        if _moves(self.session.record) != before:
            self._after_move()
        self._show(message=refusal)
        return refusal is None

    def _show(self, **changes: Any) -> None:
        session = self.session
        self.view = self.view._replace(
            record=session.record,
            warning=session.autosave.warning,
            missing_list_warning=session.missing_list_warning,
            shows_count=self._is_counting,
            nudges=tuple(map(session.describe_nudge, session.record.nudges)),
            **changes,
        )
        self._publish(self.view)

    def _compute(self, name: str, work: Callable[[Job], Changes]) -> None:
        self._jobs.stream(
            self,
            name,
            work,
            then=lambda changes: self._show(**changes),
            failed=lambda why: self.show_message(StatusMessage(why)),
        )

    def _after_move(self) -> None:
        """Cancel and restart all the background work that depends on the guesses."""
        record = self.session.record
        self._jobs.cancel(self)
        self.opponent_is_thinking = record.opponent_to_move
        if record.over:
            self._show(help=None)
            return
        self._show(help=None, step=None, counts=(), marks_count=None)
        self._count()
        self._deduce()
        if record.opponent_to_move:
            self._jobs.run(
                self, "opponent", self._think, self._play_opponent, self._opponent_failed
            )

    def _think(self, job: Job) -> ComputerMove:
        return self.session.choose_opponent_move(job.pause)

    def _play_opponent(self, move: ComputerMove) -> None:
        self.opponent_is_thinking = False
        self._attempt(lambda: self.session.play_opponent(move.guess))
        if move.warning:
            self.show_message(StatusMessage(move.warning))

    def _opponent_failed(self, why: str) -> None:
        self.opponent_is_thinking = False
        self.show_message(StatusMessage(why))

    def _count(self) -> None:
        position, opponent_position = self.session.position, self.session.opponent_position

        def count(job: Job) -> Changes:
            unnudged = replace(position, nudges=())
            turns = [unnudged.with_clues(position.clues[:n]) for n in range(len(position.clues))]
            yield {"counts": tuple(len(each.possible(job.pause)) for each in [*turns, position])}
            if opponent_position:
                yield {"opponent_count": len(opponent_position.possible(job.pause))}

        if self._is_counting:
            self._compute("count", count)

    @property
    def _is_counting(self) -> bool:
        session = self.session
        return self._settings.show_count and session.shows_count and not session.record.over

    def _deduce(self) -> None:
        record, position, is_counting = (
            self.session.record,
            self.session.position,
            self._is_counting,
        )
        board, has_marks = record.board, any(record.marks)
        may_search = self.session.offers("deduce")
        deduces = self._settings.auto_notes and may_search

        def reason(job: Job) -> Changes:
            if has_marks or record.nudges:
                yield {"implied": in_full(record)}
            if has_marks:
                conflict = mark_conflict(record, job.pause, may_search)
                yield {"contradiction": conflict.conclusion if conflict else None}
            if deduces:
                yield {"proven": proven(board.clues, board.rules, board.alphabet, job.pause)}
            if has_marks and is_counting:
                possible = position.possible(job.pause)
                yield {"marks_count": count_fitting(record, possible, job.pause)}

        self._jobs.cancel(self, "reason")
        if not has_marks:
            self._show(implied=NO_MARKS, contradiction=None, marks_count=None)
        if not deduces:
            self._show(proven={})
        if has_marks or deduces or record.nudges:
            self._compute("reason", reason)


def _moves(record: Record) -> object:
    return record.board.guesses, record.status, record.opponent_to_move
