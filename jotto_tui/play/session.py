"""One open game. Every change goes to its file first, and only then to the player."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import TypeVar

from jotto_tui.base.clock import now
from jotto_tui.base.errors import JottoError, Refusal
from jotto_tui.base.text import first_invalid, printable
from jotto_tui.game.board import Board
from jotto_tui.game.notes import Note, Nudge, Tile
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.words.lexicon import Lexicon, WordLexicon
from jotto_tui.guard.log import logging_guess
from jotto_tui.play.game_words import list_checksum, list_was_replaced
from jotto_tui.play.saving.game_file import GameFile
from jotto_tui.play.saving.unsaved import UnsavedGames
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.files import WriteError, locked

MOVED_ON = "This game moved on in another terminal. The board is now up to date."
SUPERSEDED = "A copy of this game has ended elsewhere, and that result is the one that counts."
K = TypeVar("K")
V = TypeVar("V")


class Session:
    def __init__(
        self,
        game_id: str,
        record: Record,
        plugins: PluginRegistry,
        *,
        on_disk: bool,
        backlog: "UnsavedGames[Session]",
    ) -> None:
        self.unsaved: str | None = None
        """Why the file is behind the game, while it is."""
        self._plugins, self._backlog = plugins, backlog
        self._file = GameFile(game_id, record, on_disk=on_disk)
        self.record = self._bound(record)
        board = self.record.board
        secret = board.host.secret
        board.host.clue_for(secret, board.rules)  # Fails now if the evaluator is missing.
        self.lexicon = _lexicon_for(self.record, plugins)
        lexicon = self.lexicon or WordLexicon(board.alphabet, {})
        # A secret that the list no longer draws may still be among the words that it accepts.
        chosen = record.chosen or (board.host.has_fixed_secret and not lexicon.can_draw(secret))
        self._opening = Position(board.rules, lexicon, chosen=chosen)
        self._meaning_of = cache(lexicon.meaning)
        if not on_disk:
            checksum = list_checksum(self.lexicon, board.rules)
            self.record = replace(self.record, list_checksum=checksum)

    @property
    def id(self) -> str:
        """The name of its file. It changes if something else takes that file."""
        return self._file.id

    @property
    def position(self) -> Position:
        """The game as hints and the coach may see it."""
        board = self.record.board
        return replace(
            self._opening, rules=board.rules, clues=board.clues, nudges=self.record.nudges
        )

    @property
    def opponent_position(self) -> Position | None:
        """The game as the computer sees it, where it plays too."""
        opponent = self.record.opponent
        if opponent is None:
            return None
        return replace(self._opening, clues=opponent.board.clues, chosen=True)

    @property
    def meaning(self) -> str | None:
        """Of the secret, so for the end of the game and for nudges alone."""
        return self._meaning_of(self.record.board.host.secret)

    @property
    def missing_list_warning(self) -> str | None:
        if self.lexicon is not None:
            return None
        name = printable(self.record.board.rules.word_list, 32)
        return f"The list '{name}' is not here, so there is no real-word check and no hint."

    @cached_property
    def list_notice(self) -> str | None:
        """To show when the game opens, if its list is no longer the one that it began with."""
        record = self.record
        if record.over or self.lexicon is None or not list_was_replaced(record, self.lexicon):
            return None
        name = printable(record.board.rules.word_list, 32)
        kept = (
            "The secret is the same"
            if record.board.host.has_fixed_secret
            else "The clues still hold"
        )
        return (
            f"The list '{name}' was replaced after this game began. {kept}, "
            "but guesses and hints now go by the new words."
        )

    @property
    def warning(self) -> str | None:
        if self.unsaved:
            return f"This game is not being saved. {self.unsaved}"
        return SUPERSEDED if self._file.is_superseded else None

    def guess(self, typed: str) -> None:
        def play(record: Record) -> Record:
            if record.over or record.opponent_to_move:
                raise Refusal("over", "It is not your turn.")
            board = record.board.guess(typed, self.lexicon, record.nudges)
            return replace(record, board=board)

        with logging_guess(self.record.board.rules.symbols.read(typed)):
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
        from jotto_tui.game.notepad.nudges import next_nudge

        def give(record: Record) -> Record:
            has_meaning = record.board.host.has_fixed_secret and self.meaning is not None
            nudge = next_nudge(record, has_meaning)
            return replace(record, nudges=(*record.nudges, nudge), assisted=True)

        self._change(give)

    def describe_nudge(self, nudge: Nudge) -> str:
        from jotto_tui.game.notepad.nudges import describe_nudge, masked

        board = self.record.board
        meaning = self.meaning and masked(self.meaning, board.host.secret)
        return describe_nudge(nudge, board.rules, meaning)

    def assist(self) -> None:
        if not self.record.assisted:
            self._change(lambda record: replace(record, assisted=True))

    def save(self) -> None:
        """Write the game as it is, which also makes it the latest."""
        self._change(lambda record: record)

    def play_opponent(self, guess: str) -> None:
        def play(record: Record) -> Record:
            opponent = record.opponent
            if opponent is None or not record.opponent_to_move or guess in opponent.board.guesses:
                return record  # Another terminal has made the move.
            return replace(record, mode=record.mode.with_opponent(lambda board: board.after(guess)))

        self._change(play)

    def follow(self) -> bool:
        """Take up what was saved elsewhere, if it extends this game. True if a move came of it."""
        with self._backlog.turn:
            has_moved = self._take_up_furthest()
            if self._file.is_behind:
                self.catch_up(wait_for_lock=False)
            return has_moved

    def resave_if_stale(self) -> None:
        """Save again if an older copy has landed on the file. For the end of the program."""
        with suppress(JottoError):
            self.follow()

    def catch_up(self, *, wait_for_lock: bool) -> None:
        """Try to write what the file lacks, as it is. `unsaved` tells how that went."""
        with self._backlog.turn:
            try:
                with locked(wait=wait_for_lock):
                    self._agree_with_disk()
            except JottoError as error:
                self._fall_behind(error)

    def _change(self, change: Callable[[Record], Record], is_turn: bool = False) -> None:
        """A turn is refused by a game that has moved on. Other changes follow it."""

        def changed() -> Record:
            if self.record.over and not is_turn:  # It has just ended elsewhere.
                return self.record
            return _scored(replace(change(self.record), updated=now()))

        if self.record.over and not is_turn:
            return
        with self._backlog.turn:
            try:
                with locked():
                    if self._agree_with_disk() and is_turn:
                        raise Refusal("conflict", MOVED_ON)
                    self._write(changed())
            except WriteError as error:
                if self._backlog.must_save:
                    raise
                self.record = changed()
                self._fall_behind(error)
            else:
                self._backlog.retry(wait_for_lock=False)

    def _agree_with_disk(self) -> bool:
        """Call it while `locked`. True if the game moved on."""
        has_moved = self._take_up_furthest()
        if self._file.is_behind:
            self._file.write(self.record)
            # With its own moves safe, a daily can give way to an attempt that has ended.
            has_moved |= self._take_up_furthest()
        self.unsaved = None
        self._backlog.remove(self)
        return has_moved

    def _take_up_furthest(self) -> bool:
        before = self.record
        furthest = self._file.furthest(before)
        if furthest is before:
            return False
        self.record = self._bound(furthest)
        return _moves(before) != _moves(furthest)

    def _write(self, record: Record) -> None:
        if record is not self.record:
            self._file.write(record)
            self.record = record

    def _fall_behind(self, error: JottoError) -> None:
        self._file.is_behind = True
        self.unsaved = str(error)
        self._backlog.add(self)

    def _bound(self, record: Record) -> Record:
        bind = self._plugins.bind
        return _scored(record.with_boards(lambda board: replace(board, rules=bind(board.rules))))


def given_up(record: Record) -> Record:
    if record.board.status != "playing":
        raise Refusal("over", "Your last guess is made. Only the computer's is to come.")
    return replace(record, board=replace(record.board, gave_up=True), updated=now())


def _lexicon_for(record: Record, plugins: PluginRegistry) -> Lexicon | None:
    """The game's list, unless it is gone or another has its name. The game can do without."""
    board, rules = record.board, record.board.rules
    try:
        lexicon = plugins.lexicon(rules)
    except JottoError:
        return None
    if not lexicon.orthography.plays_like(rules.orthography):
        return None
    secret = board.host.secret
    if not lexicon.secrets() or first_invalid(secret, lexicon.alphabet):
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
    if record.opponent:
        record.opponent.board.score_now()
    return record
