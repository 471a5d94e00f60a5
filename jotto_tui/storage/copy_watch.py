"""Keeping an eye out for other copies of an open game."""

from contextlib import suppress
from typing import NamedTuple

from jotto_tui.game.errors import JottoError
from jotto_tui.game.record import Record
from jotto_tui.game.stats import IN_FOLDER
from jotto_tui.storage import history, saves


class Copy(NamedTuple):
    id: str
    record: Record


class CopyWatch:
    """It asks the history again only when a file has come or gone, so a move stays quick."""

    def __init__(self, identity: str) -> None:
        self._identity = identity
        self._other_ids: set[str] | None = None
        self._copy_ids: list[str] = []

    def copies_beside(self, own_id: str) -> list[Copy]:
        with suppress(JottoError):  # Play goes on in a folder that cannot be listed.
            self._look_for_copies(own_id)
        copies = []
        for game_id in self._copy_ids:
            with suppress(JottoError):
                record = saves.read(game_id)
                if record.identity == self._identity:
                    copies.append(Copy(game_id, record))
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
    return game_id.rpartition(IN_FOLDER)[2]
