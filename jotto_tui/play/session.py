"""One open game. Every change goes to its file first, and only then to the player."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from jotto_tui.game.board import Board
from jotto_tui.game.clock import now
from jotto_tui.game.errors import JottoError, Refusal
from jotto_tui.game.lexicon import Lexicon, Words
from jotto_tui.game.notes import Note, Nudge, Tile
from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.game.record import Record
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.text import first_stray, printable
from jotto_tui.play.parts import Parts
from jotto_tui.storage import saves
from jotto_tui.storage.files import Missing, Unreadable, Unwritable, locked

if TYPE_CHECKING:
    from jotto_tui.solver.review import Turn

MOVED_ON = "This game moved on in another terminal. The board is now up to date."
K = TypeVar("K")
V = TypeVar("V")


class Session:
    def __init__(
        self,
        game_id: str,
        record: Record,
        parts: Parts,
        *,
        on_disk: bool,
        backlog: list["Session"] | None,
    ) -> None:
        """`backlog` gathers the games that could not be saved. With None, that is an error."""
        self.id = game_id
        self.unsaved: str | None = None
        """Why the file is behind the game, while it is."""
        self._parts, self._backlog = parts, backlog
        self._stored = record if on_disk else None
        self.record = self._bound(record)
        board = self.record.board
        secret = board.host.secret
        board.host.clue_for(secret, board.rules)  # Fails now if the evaluator is missing.
        self.lexicon = _lexicon_for(self.record, parts)
        lexicon = self.lexicon or Words(board.alphabet, {})
        # A secret that the list no longer draws may still be among the words that it accepts.
        chosen = record.chosen or not lexicon.can_draw(secret)
        self._opening = Position(board.rules, lexicon, chosen=chosen)

    @property
    def position(self) -> Position:
        """The game as hints and the coach may see it."""
        board = self.record.board
        return replace(
            self._opening, rules=board.rules, clues=board.clues, nudges=self.record.nudges
        )

    @property
    def rival_position(self) -> Position | None:
        """The game as the computer sees it, where it plays too."""
        rival = self.record.rival
        if rival is None:
            return None
        return replace(self._opening, clues=rival.board.clues, chosen=True)

    @cached_property
    def meaning(self) -> str | None:
        """Of the secret, so for the end of the game and for nudges alone."""
        return self._opening.lexicon.meaning(self.record.board.host.secret)

    @property
    def lacks(self) -> str | None:
        if self.lexicon is not None:
            return None
        name = printable(self.record.board.rules.word_list, 32)
        return f"The list '{name}' is not here, so there is no real-word check and no hint."

    @property
    def warning(self) -> str | None:
        return self.unsaved and f"This game is not being saved. {self.unsaved}"

    def guess(self, typed: str) -> None:
        def play(record: Record) -> Record:
            if record.over or record.rival_to_move:
                raise Refusal("over", "It is not your turn.")
            return replace(record, board=record.board.guess(typed, self.lexicon))

        self._change(play, is_turn=True)

    def give_up(self) -> None:
        self._change(given_up)

    def switch_strict(self) -> None:
        strict = not self.record.board.rules.strict

        def switch(board: Board) -> Board:
            return replace(board, rules=replace(board.rules, strict=strict))

        self._change(lambda record: replace(record.with_boards(switch), strict_switched=True))

    def mark(self, letter: str, note: Note | None) -> None:
        self._change(lambda record: replace(record, notes=_with(record.notes, letter, note)))

    def mark_tile(self, tile: Tile, mark: str | None) -> None:
        def write(record: Record) -> Record:
            return replace(record, tile_notes=_with(record.tile_notes, tile, mark))

        self._change(write)

    def nudge(self) -> None:
        from jotto_tui.game.nudging import next_nudge

        def give(record: Record) -> Record:
            nudge = next_nudge(record, has_meaning=self.meaning is not None)
            return replace(record, nudges=(*record.nudges, nudge), assisted=True)

        self._change(give)

    def say_nudge(self, nudge: Nudge) -> str:
        from jotto_tui.game.nudging import masked, say_nudge

        board = self.record.board
        meaning = self.meaning and masked(self.meaning, board.host.secret)
        return say_nudge(nudge, board.rules, meaning)

    def assist(self) -> None:
        if not self.record.assisted:
            self._change(lambda record: replace(record, assisted=True))

    def save(self) -> None:
        """Write the game as it is, which also makes it the latest."""
        self._change(lambda record: record)

    def play_rival(self, guess: str) -> None:
        def play(record: Record) -> Record:
            rival = record.rival
            if rival is None or not record.rival_to_move or guess in rival.board.guesses:
                return record  # Another terminal has made the move.
            return replace(record, mode=record.mode.with_rival(lambda board: board.after(guess)))

        self._change(play)

    def review(self, pause: Pause = no_pause) -> "Iterator[Turn]":
        from jotto_tui.solver.review import review

        if not self.record.over:
            raise JottoError("That game is not finished, and a review would give it away.")
        if self.lacks:
            raise JottoError(f"{self.lacks} A review needs it too.")
        return review(self.position, self.record.board.status == "won", pause)

    def follow(self) -> bool:
        """Take up what another terminal has saved. True if that moved the game on."""
        try:
            theirs = saves.read(self.id)
        except Missing:
            return False
        except Unreadable:
            theirs = None
        if theirs is not None and theirs == self._stored:
            return False
        if theirs is None or self.unsaved:
            # Their file is not ours to replace, nor may our moves be lost: go on in a new one.
            self.id, self._stored = saves.new_id(), None
            return False
        before, self.record, self._stored = self.record, self._bound(theirs), theirs
        return _moves(before) != _moves(theirs)

    def _change(self, change: Callable[[Record], Record], is_turn: bool = False) -> None:
        def changed() -> Record:
            if self.record.over and not is_turn:  # It has just ended in another terminal.
                return self.record
            return _scored(replace(change(self.record), updated=now()))

        if self.record.over and not is_turn:
            return
        try:
            with locked():
                if self.follow() and is_turn:
                    raise Refusal("conflict", MOVED_ON)
                self._write(changed())
        except Unwritable as error:
            if self._backlog is None:
                raise
            self.record, self.unsaved = changed(), str(error)
            if self not in self._backlog:
                self._backlog.append(self)
        else:
            catch_up(self._backlog or [])

    def _write(self, record: Record) -> None:
        saves.write(self.id, record)
        self.record = self._stored = record
        self.unsaved = None
        if self._backlog and self in self._backlog:
            self._backlog.remove(self)

    def _bound(self, record: Record) -> Record:
        bind = self._parts.bind
        return _scored(record.with_boards(lambda board: replace(board, rules=bind(board.rules))))


def catch_up(backlog: list[Session]) -> None:
    """Try again to write the games that could not be saved."""
    for session in list(backlog):
        with suppress(Unwritable), locked():
            session.follow()
            session._write(session.record)


def given_up(record: Record) -> Record:
    if record.board.status != "playing":
        raise Refusal("over", "Your last guess is made. Only the computer's is to come.")
    return replace(record, board=replace(record.board, gave_up=True), updated=now())


def _lexicon_for(record: Record, parts: Parts) -> Lexicon | None:
    """The game's list, unless it is gone or another has its name. The game can do without."""
    board, rules = record.board, record.board.rules
    try:
        lexicon = parts.lexicon(rules)
    except JottoError:
        return None
    secret = board.host.secret
    if not lexicon.secrets() or first_stray(secret, lexicon.alphabet):
        return None
    was_on_their_list = record.mode.from_another_machine and rules.strict
    if was_on_their_list and rules.word_list != ENGLISH and secret not in lexicon:
        return None
    return lexicon


def _with(marks: Mapping[K, V], key: K, mark: V | None) -> dict[K, V]:
    changed = dict(marks)
    if mark is None:
        changed.pop(key, None)
    else:
        changed[key] = mark
    return changed


def _moves(record: Record) -> object:
    return record.board.guesses, record.board.gave_up


def _scored(record: Record) -> Record:
    record.board.score_now()
    if record.rival:
        record.rival.board.score_now()
    return record
