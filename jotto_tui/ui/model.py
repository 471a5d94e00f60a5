"""The game being played: it takes what the player wants, and publishes a new view each time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from jotto_tui.game import deduction
from jotto_tui.game.errors import JottoError
from jotto_tui.game.notes import Note
from jotto_tui.game.text import normalize
from jotto_tui.hints.hint import Hint, answer, make_query
from jotto_tui.play.computer import choose_move
from jotto_tui.play.session import MOVED_ON, Session
from jotto_tui.play.streaks import streak_move
from jotto_tui.storage import history
from jotto_tui.storage.settings import Settings
from jotto_tui.ui.jobs import Job, Jobs
from jotto_tui.ui.views import GameView, Message, with_key

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice

NEXT_NOTE: dict[Note | None, Note | None] = {None: "in", "in": "out", "out": None}
Changes = Iterator[dict[str, Any]]


class GameModel:
    def __init__(
        self, session: Session, jobs: Jobs, settings: Settings, publish: Callable[[GameView], None]
    ) -> None:
        self.session, self._jobs, self.settings, self._publish = session, jobs, settings, publish
        self.view = GameView(session.record, lacks=session.lacks)
        self._moved()

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._deduce()

    def type(self, key: str) -> None:
        board = self.session.record.board
        try:
            typed = with_key(self.view.typed, key, board.rules, board.alphabet)
        except JottoError as refusal:
            self.say(str(refusal))
        else:
            if typed != self.view.typed:
                self._show(typed=typed, message=None)

    def put(self, word: str) -> None:
        self._show(typed=word, message=None, marking=False)

    def say(self, text: str) -> None:
        self._show(message=Message(text))

    def submit(self) -> None:
        """Play the row. A refused guess stays in it."""
        if self._attempt(lambda: self.session.guess(self.view.typed)):
            self._show(typed="")

    def give_up(self) -> None:
        self._attempt(self.session.give_up)

    def switch_strict(self) -> None:
        self._attempt(self.session.switch_strict)
        strict = self.session.record.board.rules.strict
        self._show(message=Message(f"The real-word check is {'on' if strict else 'off'}.", "dim"))

    def switch_marking(self) -> None:
        self._show(marking=not self.view.marking, message=None)

    def mark(self, key: str) -> None:
        """Take a letter from unmarked to in, to out, and back."""
        record, letter = self.session.record, normalize(key)
        if len(letter) == 1 and letter in record.board.alphabet:
            self._attempt(lambda: self.session.mark(letter, NEXT_NOTE[record.notes.get(letter)]))
            self._deduce()

    def follow(self) -> None:
        """Look for moves made in another terminal."""
        if self.session.follow():
            self._moved()
            self.say(MOVED_ON)

    def ask(self, hint: Hint, letters: str, number: int | None, fitting: bool) -> bool:
        """False if the question makes no sense."""
        try:
            make_query(hint, self.session.position, letters, number)
        except JottoError as error:
            self._jobs.cancel(self, "help")
            self._show(help=Message(str(error)))
            return False
        self._attempt(self.session.assist)
        position, limit = self.session.position, self.settings.hint_limit
        self._help(
            lambda job: [
                answer(
                    hint, position, letters, number, fitting=fitting, limit=limit, pause=job.pause
                )
            ]
        )
        return True

    def suggest(self) -> None:
        self._attempt(self.session.assist)
        position = self.session.position

        def advice(job: Job) -> "Iterator[Advice]":
            from jotto_tui.solver.coach import advise

            return advise(position, pause=job.pause)

        self._help(advice)

    def drop_help(self) -> None:
        self._jobs.cancel(self, "help")
        self._show(help=None)

    def _help(self, work: Callable[[Job], Any]) -> None:
        self._show(help=Message("Thinking…", "dim"))
        self._jobs.start(
            self,
            "help",
            work,
            lambda found: self._show(help=found),
            lambda why: self._show(help=Message(why)),
        )

    def _attempt(self, change: Callable[[], None]) -> bool:
        """Make a change through the session, which saves it before the view shows it."""
        before, message = self.session.record, None
        try:
            change()
        except JottoError as refusal:
            message = Message(str(refusal))
        after = self.session.record
        if (before.board.guesses, before.status, before.rival) != (
            after.board.guesses,
            after.status,
            after.rival,
        ):
            self._moved()
        self._show(message=message)
        return message is None

    def _show(self, **changes: Any) -> None:
        self.view = replace(
            self.view, record=self.session.record, warning=self.session.warning, **changes
        )
        self._publish(self.view)

    def _start(self, name: str, work: Callable[[Job], Changes]) -> None:
        self._jobs.start(self, name, work, lambda changes: self._show(**changes), self.say)

    def _moved(self) -> None:
        """Start afresh on all that depends on the guesses."""
        record = self.session.record
        self._jobs.cancel(self)
        self._show(help=None, marking=False, meaning=self.session.meaning if record.over else None)
        self._deduce()
        if record.over:
            self._start("streak", self._streak)
        elif record.rival_to_move:
            self._jobs.start(self, "rival", self._think, self._play_rival, self.say)

    def _think(self, job: Job) -> list[str]:
        return [choose_move(self.session, job.pause).guess]

    def _play_rival(self, guess: str) -> None:
        self._attempt(lambda: self.session.play_rival(guess))

    def _deduce(self) -> None:
        position, record, settings = self.session.position, self.session.record, self.settings
        facts = (position.clues, position.rules, record.board.alphabet)

        def count(job: Job) -> Changes:
            turns = (
                position.with_clues(position.clues[:n]) for n in range(len(position.clues) + 1)
            )
            yield {"counts": tuple(len(turn.possible(job.pause)) for turn in turns)}

        def reason(job: Job) -> Changes:
            yield {"contradiction": deduction.contradiction(record.notes, *facts, job.pause)}
            yield {"proven": deduction.proven(*facts, job.pause) if settings.auto_notes else {}}

        if record.over:
            return
        if settings.show_count and not self.session.lacks:
            self._start("count", count)
        if record.notes or settings.auto_notes:
            self._start("reason", reason)
        else:
            self._jobs.cancel(self, "reason")
            self._show(contradiction=None, proven={})

    def _streak(self, job: Job) -> Changes:
        games = history.everything(lambda done, total: job.pause())
        yield {"streak": streak_move(games, self.session.id)}
