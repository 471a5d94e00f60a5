"""The file of an open game, which other terminals and machines may change, copy or move."""

from contextlib import suppress
from typing import NamedTuple

from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.copies import (
    covers,
    extends,
    is_ahead,
    merge_changed_game,
    outranks,
    with_help_and_notes_of,
    with_help_of,
)
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.record import Record
from jotto_tui.storage.files import MissingFileError, ReadError
from jotto_tui.storage.games import history, saves


class GameCopy(NamedTuple):
    id: str
    record: Record


class CopyFinder:
    """It asks the history again only when a file has come or gone, so a move stays quick."""

    def __init__(self, identity: str) -> None:
        self._identity = identity
        self._other_ids: set[str] | None = None
        self._copy_ids: list[str] = []

    def other_than(self, own_id: str) -> list[GameCopy]:
        with suppress(JottoError):  # Play goes on in a folder that cannot be listed.
            self._look_for_copies(own_id)
        copies = []
        for game_id in self._copy_ids:
            with suppress(JottoError):
                record = saves.read(game_id)
                if record.identity == self._identity:
                    copies.append(GameCopy(game_id, record))
        return copies

    def _look_for_copies(self, own_id: str) -> None:
        other_ids = {*saves.ids(), *saves.archived_ids()} - {own_id}
        if other_ids == self._other_ids:
            return
        files = history.copies_of([self._identity], own_id)
        self._copy_ids = [file.id for file in files if file.id != own_id]
        self._other_ids = other_ids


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
        self._copies = CopyFinder(record.identity)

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
        copies = self._copies.other_than(self.id)
        for copy in copies:
            furthest = self._compare_with_copy(copy, furthest)
        combined = furthest
        for other in [own, *(copy.record for copy in copies)]:
            if other is not furthest:
                combined = with_help_and_notes_of(combined, other)
        # Looking at a finished game writes nothing.
        if merge_changed_game(furthest, combined) and not combined.over:
            self.is_behind = True
        return current if combined == current else combined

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
        self.id = saves.new_id(current.mode.fixed_id(current.board.rules))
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
        if isinstance(current.mode, Daily) and not current.over and self._is_on_disk(current):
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
