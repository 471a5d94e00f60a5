"""Keeping a game in memory and its save file in sync.

The game is saved at every change, and a save that fails is tried again later. Meanwhile other
terminals and machines may change, copy or move the game's file.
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
    """Remove any folder from a game's ID. An archived game's ID has the form "FOLDER/NAME"."""
    return game_id.rpartition(ARCHIVE_SEPARATOR)[2]


class GameFile:
    def __init__(self, game_id: str, record: Record, *, on_disk: bool) -> None:
        self.id = file_name_of(game_id)
        self.is_behind = False
        """Whether the game in memory has changes that are not yet written to the file."""
        self.is_superseded = False
        """Whether another copy of this game, with different guesses, was finished first.

        If so, the stats count that copy's result instead of this one's.
        """
        self._contents = record if on_disk else None
        self._is_archived = self.id != game_id

    def write(self, record: Record) -> None:
        """Write the game to its file.

        The caller must hold `locked()`, and must first call `furthest` to pick up any moves that
        were saved elsewhere.
        """
        saves.write(self.id, record)
        self._contents = record
        self.is_behind = False

    def furthest(self, current: Record) -> Record:
        """Return the version of the game that has gone furthest: `current` or a saved copy.

        `current` is the game in memory. File syncing can leave several saved copies, and the result
        includes the hints and notes from all of them. This method may change `self.id`, so that
        later saves go to a different file.
        """
        # Do not merge copies of an archived game. Merging can lead to a save, which would write the
        # game outside the archive, so the stats would count it again.
        if self._is_archived:
            return current
        own = furthest = self._compare_with_own_file(current)
        self.is_superseded = False
        copies = self._other_copies(current.identity)
        for copy in copies:
            furthest = self._compare_with_copy(copy, furthest)
        whole = with_help_of_all(furthest, [own, *(copy.record for copy in copies)])
        # If the other copies added hints or notes, this game's file needs saving again. But a
        # finished game's file is never rewritten just to add them.
        if differs(furthest, whole) and not whole.over:
            self.is_behind = True
        return current if whole == current else whole

    def _other_copies(self, identity: str) -> list[GameCopy]:
        copies = []
        with suppress(JottoError):  # If the folder cannot be listed, assume no copies.
            for file in history.copies_of(identity):
                if file.id != self.id:
                    with suppress(ReadError):  # A copy may have gone since it was listed.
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
            # The file has every move of the game in memory. Keep the file's notes and drop ours.
            # Merging them could bring back a note that the player erased in another terminal.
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
        """Save to a new file from now on, to avoid overwriting what is in the old one."""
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
        """Tell whether the game's file already has every move of `current`, the game in memory."""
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
    """Saves one open game. Each change is written to disk first, and then applied to `record`."""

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
        """Why the last save failed, or None if it worked."""
        self._plugins = plugins
        self._unsaved = unsaved
        self._file = GameFile(game_id, record, on_disk=on_disk)
        self.record = record
        if not record.board.rules.has_standard_scoring:
            # A scoring plug-in might print the secret. Register the game with the log of plug-in
            # output before scoring any guess, so that the log hides that output during the game.
            LOG.games[record.identity] = self
        self.record = self._with_evaluator(record)

    @property
    def id(self) -> str:
        """The name of the game's file. It can change, as when syncing causes a conflict."""
        return self._file.id

    @property
    def warning(self) -> str | None:
        if self.error:
            return f"This game is not being saved. {self.error}"
        return SUPERSEDED if self._file.is_superseded else None

    @property
    def is_live(self) -> bool:
        """Whether the game is unfinished, both in memory and in its file."""
        if self.record.over:
            return False
        try:
            return not saves.read(self.id).over
        # If the file cannot be read, assume that the game was deleted, unless our last save failed.
        # After a failed save, the game is still live, but only in memory.
        except ReadError:
            return self.error is not None

    def count_as_assisted(self) -> None:
        """Mark the game as assisted, and save it.

        Unlike `change`, this scores no guesses, so it works even when a scoring plug-in fails.
        """
        with self._unsaved.lock:
            self.record = replace(self.record, assisted=True)
            self._file.is_behind = True
            self.retry(wait_for_lock=True)

    def change(self, change: Callable[[Record], Record], is_guess: bool = False) -> None:
        """Apply a change to the game, and save the result.

        The player may have made moves in another terminal meanwhile. If so, and this change is a
        guess, refuse it. Apply any other kind of change on top of those moves.
        """

        def changed() -> Record:
            if self.record.over and not is_guess:  # The game has just ended elsewhere.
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
                self._record_failure(error)
            else:
                self._unsaved.retry(wait_for_lock=False)

    def reload(self) -> bool:
        """Load any progress that was saved elsewhere. Return whether there was a new move."""
        with self._unsaved.lock:
            has_moved = self.load_furthest()
            if self._file.is_behind:
                self.retry(wait_for_lock=False)
            return has_moved

    def retry(self, *, wait_for_lock: bool) -> None:
        """Try again to bring the file up to date. If that fails, set `self.error` to the reason."""
        with self._unsaved.lock:
            try:
                with locked(wait=wait_for_lock):
                    self._sync()
            except JottoError as error:
                self._record_failure(error)

    def _sync(self) -> bool:
        """Load any progress that was saved elsewhere, then save the game if its file is outdated.

        Return whether any new move was loaded. The caller must hold `locked()`.
        """
        has_moved = self.load_furthest()
        if self._file.is_behind:
            self._file.write(self.record)
            # This may be a daily puzzle that was finished elsewhere. `load_furthest` switches to
            # the finished copy only after our own moves are saved, so call it again.
            has_moved |= self.load_furthest()
        self.error = None
        self._unsaved.remove(self)
        return has_moved

    def load_furthest(self) -> bool:
        """Load the game's furthest-played copy without saving. Return whether the moves changed."""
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

    def _record_failure(self, error: JottoError) -> None:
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
        """Whether a failed save rejects the move with an error, instead of being retried later."""
        self.lock = RLock()
        """The lock to hold while a game changes, as another thread may be retrying its save."""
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
