"""Keeping an open game and its file in step.

The game is saved at every change, and again later if the disk will not take it. Meanwhile other
terminals and machines may change, copy or move its file.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from threading import RLock
from typing import NamedTuple

from jotto_tui.base.clock import now
from jotto_tui.base.errors import JottoError, Refusal
from jotto_tui.game.history.copies import (
    covers,
    differs,
    extends,
    is_ahead,
    outranks,
    with_help_and_notes_of,
    with_help_of,
    with_help_of_all,
)
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR
from jotto_tui.game.record import Record
from jotto_tui.guard import LOG
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.files import MissingFileError, ReadError, WriteError, locked
from jotto_tui.storage.games import history, saves


class GameCopy(NamedTuple):
    id: str
    record: Record


def file_name_of(game_id: str) -> str:
    """The ID without the archive's folder."""
    return game_id.rpartition(ARCHIVE_SEPARATOR)[2]


class GameFile:
    def __init__(self, game_id: str, record: Record, *, on_disk: bool) -> None:
        self.id = file_name_of(game_id)
        self.is_behind = False
        """Whether the file is known to lack some of the game in memory."""
        self.is_superseded = False
        """Whether a copy with other guesses has ended first, and so is the one that counts."""
        self._contents = record if on_disk else None
        self._is_archived = self.id != game_id

    def write(self, record: Record) -> None:
        """Call it while `locked`, and after `furthest`."""
        saves.write(self.id, record)
        self._contents = record
        self.is_behind = False

    def furthest(self, current: Record) -> Record:
        """The game in memory or a copy with more moves, with the help and notes of them all."""
        if self._is_archived:  # It has ended, and must not come back into the stats.
            return current
        own = furthest = self._compare_with_own_file(current)
        self.is_superseded = False
        copies = self._other_copies(current.identity)
        for copy in copies:
            furthest = self._compare_with_copy(copy, furthest)
        whole = with_help_of_all(furthest, [own, *(copy.record for copy in copies)])
        # Looking at a finished game writes nothing.
        if differs(furthest, whole) and not whole.over:
            self.is_behind = True
        return current if whole == current else whole

    def _other_copies(self, identity: str) -> list[GameCopy]:
        copies = []
        with suppress(JottoError):  # Play goes on in a folder that cannot be listed.
            for file in history.copies_of(identity):
                if file.id != self.id:
                    copies.append(GameCopy(file.id, saves.read(file.id)))
        return copies

    def _compare_with_own_file(self, current: Record) -> Record:
        try:
            found = saves.read(self.id)
        except MissingFileError:
            return current
        except ReadError:
            self._switch_to_new_file(current)
            return current
        if found == self._contents:
            return current
        if covers(found, current):
            # Not with our notes: another terminal may have just erased one.
            combined = with_help_of(found, current)
            self._contents = found
            self.is_behind = combined != found
            return combined
        if extends(current, found):  # An older copy has overwritten the file.
            self._contents = found
            self.is_behind = True
            return with_help_and_notes_of(current, found)
        self._switch_to_new_file(current)
        return current

    def _switch_to_new_file(self, current: Record) -> None:
        """Their file is not ours to replace, nor may our moves be lost: go on in a new one."""
        self.id = saves.new_id(current.daily_id)
        self._contents = None
        self.is_behind = True

    def _compare_with_copy(self, copy: GameCopy, current: Record) -> Record:
        has_ended_first = copy.record.over and outranks(copy.record, current)
        if is_ahead(copy.record, current):
            if has_ended_first:
                self._switch_to(copy)
            return copy.record
        if not has_ended_first:
            return current
        if current.daily_id and not current.over and self._is_on_disk(current):
            self._switch_to(copy)
            return copy.record
        self.is_superseded = True
        return current

    def _is_on_disk(self, current: Record) -> bool:
        """Whether the moves in memory are safe on disk."""
        if not current.moves:
            return True
        with suppress(ReadError):
            return extends(saves.read(self.id), current)
        return False

    def _switch_to(self, finished: GameCopy) -> None:
        self.id = file_name_of(finished.id)
        self._is_archived = self.id != finished.id
        self._contents = finished.record
        self.is_behind = False


MOVED_ON = "This game moved on in another terminal. The board is now up to date."
SUPERSEDED = "A copy of this game has ended elsewhere, and that result is the one that counts."


class Autosave:
    """One open game and its file. A change is written first, and only then shown."""

    def __init__(
        self,
        game_id: str,
        record: Record,
        plugins: PluginRegistry,
        unsaved: "UnsavedGames",
        *,
        on_disk: bool,
    ) -> None:
        self.error: str | None = None
        """Why the last save failed, until one works."""
        self._plugins = plugins
        self._unsaved = unsaved
        self._file = GameFile(game_id, record, on_disk=on_disk)
        self.record = record
        if not record.board.rules.has_standard_scoring:
            LOG.games[record.identity] = self  # Before the evaluator is shown the secret.
        self.record = self._with_evaluator(record)

    @property
    def id(self) -> str:
        """The name of its file. It changes if something else takes that file."""
        return self._file.id

    @property
    def warning(self) -> str | None:
        if self.error:
            return f"This game is not being saved. {self.error}"
        return SUPERSEDED if self._file.is_superseded else None

    @property
    def is_live(self) -> bool:
        """Whether its secret is still to be found, here or in another terminal."""
        if self.record.over:
            return False
        try:
            return not saves.read(self.id).over
        except ReadError:  # It was deleted, unless it could never be saved.
            return self.error is not None

    def count_as_assisted(self) -> None:
        """Unlike a `change`, this works even while the evaluator fails."""
        with self._unsaved.lock:
            self.record = replace(self.record, assisted=True)
            self._file.is_behind = True
            self.retry(wait_for_lock=True)

    def change(self, change: Callable[[Record], Record], is_guess: bool = False) -> None:
        """If another terminal has played on, a guess is refused. Other changes apply on top."""

        def changed() -> Record:
            if self.record.over and not is_guess:  # It has just ended elsewhere.
                return self.record
            return _scored(replace(change(self.record), updated=now()))

        if self.record.over and not is_guess:
            return
        with self._unsaved.lock:
            try:
                with locked():
                    if self._sync() and is_guess:
                        raise Refusal("conflict", MOVED_ON)
                    self._write(changed())
            except WriteError as error:
                if self._unsaved.must_save:
                    raise
                self.record = changed()
                self._mark_unsaved(error)
            else:
                self._unsaved.retry(wait_for_lock=False)

    def reload(self) -> bool:
        """Load what was saved elsewhere, if it extends this game. True if it had a new move."""
        with self._unsaved.lock:
            has_moved = self.load_furthest()
            if self._file.is_behind:
                self.retry(wait_for_lock=False)
            return has_moved

    def retry(self, *, wait_for_lock: bool) -> None:
        """Try to write what the file lacks. `error` tells how that went."""
        with self._unsaved.lock:
            try:
                with locked(wait=wait_for_lock):
                    self._sync()
            except JottoError as error:
                self._mark_unsaved(error)

    def _sync(self) -> bool:
        """Call it while `locked`. True if another terminal had played on."""
        has_moved = self.load_furthest()
        if self._file.is_behind:
            self._file.write(self.record)
            # Now that its own moves are safe, a daily can switch to a copy that has ended.
            has_moved |= self.load_furthest()
        self.error = None
        self._unsaved.remove(self)
        return has_moved

    def load_furthest(self) -> bool:
        """Catch up with the game's files, without writing. True if one had a new move."""
        before = self.record
        furthest = self._file.furthest(before)
        if furthest is before:
            return False
        self.record = self._with_evaluator(furthest)
        return _moves(before) != _moves(furthest)

    def _write(self, record: Record) -> None:
        if record is not self.record:
            self._file.write(record)
            self.record = record

    def _mark_unsaved(self, error: JottoError) -> None:
        self._file.is_behind = True
        self.error = str(error)
        self._unsaved.add(self)

    def _with_evaluator(self, record: Record) -> Record:
        bind = self._plugins.bind
        return _scored(record.with_boards(lambda board: replace(board, rules=bind(board.rules))))


class UnsavedGames:
    """The games whose last save failed."""

    def __init__(self, *, must_save: bool) -> None:
        self.must_save = must_save
        """A move that cannot be saved is then an error, and is not made."""
        self.lock = RLock()
        """Held while a game changes, as another thread may be retrying."""
        self.games: tuple[Autosave, ...] = ()

    def add(self, game: Autosave) -> None:
        if game not in self.games:
            self.games = (*self.games, game)

    def remove(self, game: Autosave) -> None:
        self.games = tuple(other for other in self.games if other is not game)

    def find(self, identity: str) -> Autosave | None:
        return next((game for game in self.games if game.record.identity == identity), None)

    def retry(self, *, wait_for_lock: bool) -> None:
        with self.lock:
            for game in self.games:
                game.retry(wait_for_lock=wait_for_lock)


def _moves(record: Record) -> object:
    return record.board.guesses, record.board.gave_up


def _scored(record: Record) -> Record:
    for board in record.boards:
        board.score_now()
    return record
