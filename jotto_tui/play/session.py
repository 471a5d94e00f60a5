"""The `Session`: one open game, and the moves that can be made in it."""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from jotto_tui import solver
from jotto_tui.base.clock import now
from jotto_tui.base.errors import JottoError, PluginError, Refusal
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import printable
from jotto_tui.game.board import Board, check_shape
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.logic.steps import NO_MORE
from jotto_tui.game.mark_logic import unmarked_glance, with_facts
from jotto_tui.game.modes import Slip
from jotto_tui.game.notes import Cell, Marks, Nudge, Step
from jotto_tui.game.nudges import describe_nudge, next_nudge
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.guard import logging_guess
from jotto_tui.play.assistance import Help, is_assistance, tells_something_new, why_not_offered
from jotto_tui.play.autosave import Autosave
from jotto_tui.play.game_words import lexicon_of, replaced_list_notice
from jotto_tui.play.wording import old_daily_notice
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.games import history

BLIND_TRIES = 1000


class ComputerMove(NamedTuple):
    guess: str
    warning: str | None = None
    """The plug-in error that forced the computer to guess at random, or None."""


class Session:
    def __init__(self, autosave: Autosave, plugins: PluginRegistry) -> None:
        self.autosave = autosave
        board = self.record.board
        secret = board.host.secret
        # Score one guess now, to fail at once if the game's scoring plug-in is missing.
        board.host.clue_for(secret, board.rules)
        self.lexicon = lexicon_of(self.record, plugins)
        lexicon = self.lexicon or WordLexicon(board.alphabet, {})
        # Hints normally consider only the words that the list can pick as secrets. If the list was
        # edited, this game's secret may no longer be one of them. In that case, treat the secret as
        # `chosen` by a person, which makes hints consider every accepted word.
        was_dropped = board.host.has_fixed_secret and not lexicon.can_draw(secret)
        self._opening = Position(board.rules, lexicon, chosen=self.record.chosen or was_dropped)
        self._meaning_of = cache(lexicon.meaning)
        self._earlier_marks: list[Marks] = []
        self._offers_coach = plugins.offers_coach
        self._count_was_asked = False

    @property
    def record(self) -> Record:
        return self.autosave.record

    @property
    def id(self) -> str:
        return self.autosave.id

    def summary(self) -> GameSummary:
        """Return the game's summary for the stats.

        A second attempt at a logic puzzle does not count in the stats. Only the history knows of
        earlier attempts, so take the summary from there.
        """
        game = GameSummary.of(self.id, self.record)
        with suppress(JottoError):
            return next(
                (each for each in history.everything(unsaved=[game]) if each.id == game.id), game
            )
        return game

    @property
    def position(self) -> Position:
        """What hints and the coach may know: the rules, the clues and any nudges (small hints).

        The secret is left out.
        """
        board = self.record.board
        return replace(
            self._opening, rules=board.rules, clues=board.clues, nudges=self.record.nudges
        )

    @property
    def opponent_position(self) -> Position | None:
        """What the computer knows in a duel: its clues, but not the secret. None outside a duel."""
        opponent = self.record.opponent
        if opponent is None:
            return None
        return replace(self._opening, clues=opponent.board.clues, chosen=True)

    @property
    def meaning(self) -> str | None:
        """The dictionary meaning of the secret word, or None.

        It gives the secret away, so show it only after the game or in a nudge.
        """
        return self._meaning_of(self.record.board.host.secret)

    @property
    def missing_list_warning(self) -> str | None:
        if self.lexicon is not None:
            return None
        name = printable(self.record.board.rules.word_list, 32)
        return f"The list '{name}' is not here, so there is no real-word check and no hint."

    @cached_property
    def opening_notice(self) -> str | None:
        """A notice that the word list has changed, or that the game is a past daily puzzle."""
        return replaced_list_notice(self.record, self.lexicon) or old_daily_notice(self.record)

    @property
    def shows_count(self) -> bool:
        """Whether to show how many secrets are still possible.

        In a daily puzzle, seeing this number marks the game as assisted, so the number stays hidden
        until the player asks for it.
        """
        is_free = self._count_was_asked or not is_assistance("count", self.record)
        return is_free and self.offers("count")

    def offers(self, kind: Help) -> bool:
        return self._why_not_offered(kind) is None

    def require_help(self, kind: Help) -> None:
        """Raise `JottoError` with the reason, unless the game offers this help."""
        if why := self._why_not_offered(kind):
            raise JottoError(why)

    def take_help(self, kind: Help) -> None:
        """Record that the player takes some help. Call this before showing the help.

        Raise `JottoError` if the game does not offer the help. Most kinds of help mark the game as
        assisted.
        """
        self.require_help(kind)
        if is_assistance(kind, self.record):
            self.assist()
        self._count_was_asked |= kind == "count"

    def take_step(self, step: Step) -> None:
        """Record that the player was shown one step of reasoning from the clues.

        The step counts as help only if it proves a fact about the secret.
        """
        if tells_something_new(step):
            self.take_help("why")

    def help_beyond_logic(self, step: Step) -> list[Help]:
        """List the kinds of help to suggest when `step` says that nothing more can be deduced.

        The list is empty for any other step, and in games of colors or digits.
        """
        if step != NO_MORE or not self.record.board.rules.uses("word_list"):
            return []
        kinds: tuple[Help, ...] = ("words", "suggest", "nudge")
        return [kind for kind in kinds if self.offers(kind)]

    def mark_glance(self) -> None:
        """Add obvious facts to the player's notes, such as the letter that a green tile shows.

        This tells the player nothing new, so it does not count as help.
        """
        facts, board = unmarked_glance(self.record), self.record.board
        if not facts:
            raise JottoError("The clues show nothing more at a glance.")
        self.change_marks(lambda marks: with_facts(marks, facts, board))

    def _why_not_offered(self, kind: Help) -> str | None:
        return why_not_offered(kind, self.record, self._offers_coach, self.missing_list_warning)

    def guess(self, typed: str) -> None:
        word = self.record.board.rules.symbols.read(typed)

        def play(record: Record) -> Record:
            if record.over or record.opponent_to_move:
                raise Refusal("over", "It is not your turn.")
            record.mode.check_guess(record.board, typed, self.lexicon)
            board = record.board.guess(typed, self.lexicon, record.nudges)
            return replace(record, board=board)

        try:
            with logging_guess(word):
                self.autosave.change(play, is_guess=True)
        except Slip:
            self.autosave.change(lambda record: replace(record, slips=record.slips | {word}))
            raise

    def give_up(self) -> None:
        self.autosave.change(given_up)

    def switch_strict(self) -> None:
        self.take_help("any_letters")
        strict = not self.record.board.rules.strict

        def switch(board: Board) -> Board:
            return replace(board, rules=replace(board.rules, strict=strict))

        self.autosave.change(
            lambda record: replace(record.with_boards(switch), strict_switched=True)
        )

    def change_marks(self, change: Callable[[Marks], Marks]) -> None:
        """Apply `change` to the player's notes, such as "E is not first", as one undoable step."""
        before = self.record.marks
        self.autosave.change(lambda record: record.with_marks(change(record.marks)))
        if self.record.marks != before:
            self._earlier_marks.append(before)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier_marks)

    def undo_mark(self) -> None:
        """Undo the last change to the player's notes, if it was made since the game was opened."""
        if not self._earlier_marks:
            raise JottoError("There is no mark to undo.")
        self.autosave.change(lambda record: record.with_marks(self._earlier_marks[-1]))
        self._earlier_marks.pop()

    def hold(self, cells: frozenset[Cell]) -> None:
        """Save the letters that the player pinned in place. Each new guess starts with them.

        The player can type a letter that is not in the game's alphabet. Drop any such letter, since
        it would make the save file invalid.
        """
        cells = frozenset(cell for cell in cells if cell.symbol in self.record.board.alphabet)
        if cells != self.record.held:
            self.autosave.change(lambda record: replace(record, held=cells))

    def nudge(self) -> None:
        def give(record: Record) -> Record:
            nudge = next_nudge(record, self.meaning)
            assisted = record.assisted or is_assistance("nudge", record)
            return replace(record, nudges=(*record.nudges, nudge), assisted=assisted)

        # Call `require_help` and not `take_help`, which would mark the game as assisted even if
        # there turned out to be no nudge left to give.
        self.require_help("nudge")

        self.autosave.change(give)

    def describe_nudge(self, nudge: Nudge) -> str:
        return describe_nudge(nudge, self.record.board, self.meaning)

    def assist(self) -> None:
        if not self.record.assisted:
            self.autosave.change(lambda record: replace(record, assisted=True))

    def save(self) -> None:
        """Write the game as it is, which also makes it the most recently played."""
        self.autosave.change(lambda record: record)

    def choose_opponent_move(self, pause: Pause = no_pause) -> ComputerMove:
        """Choose the computer's next guess from its clues, without seeing the secret."""
        opponent, position = self.record.opponent, self.opponent_position
        assert opponent is not None and position is not None
        # Seed the choice, so that the computer makes the same guess after a quit and resume.
        rng = random.Random(f"{self.record.started.timestamp()} {len(position.clues)}")
        try:
            return ComputerMove(solver.opponent.choose_guess(position, opponent.level, rng, pause))
        except PluginError as failure:
            return ComputerMove(_blind_guess(opponent.board), str(failure))

    def play_opponent(self, guess: str) -> None:
        def play(record: Record) -> Record:
            opponent = record.opponent
            if opponent is None or not record.opponent_to_move or guess in opponent.board.guesses:
                return record  # Another terminal has made the move.
            # The computer guesses from the current word list, which may have gained letters since
            # the game began. Add the guess's letters to both boards' alphabets.
            player, computer = (board.with_letters(guess) for board in record.boards)
            return replace(
                record, board=player, mode=replace(opponent, board=computer.after(guess))
            )

        self.autosave.change(play)


def given_up(record: Record) -> Record:
    if record.board.status != "playing":
        raise Refusal("over", "Your last guess is made. Only the computer's is to come.")
    return replace(record, board=replace(record.board, gave_up=True), updated=now())


def _blind_guess(board: Board) -> str:
    """Pick a random new guess that the scoring plug-in can score, so that a duel can go on."""
    for _ in range(BLIND_TRIES):
        guess = "".join(random.choices(board.alphabet, k=board.rules.length))
        with suppress(PluginError, Refusal):
            check_shape(guess, board.rules, board.alphabet)
            board.after(guess)
            if guess not in board.guesses:
                return guess
    raise PluginError(f"The evaluator '{board.rules.evaluator.name}' fails on every guess.")
