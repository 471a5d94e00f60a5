"""The games folder: one TOML file a game, whose name is its ID. Copies have IDs of their own."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from jotto_tui.base.clock import now
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR, GameSummary
from jotto_tui.game.record import Record
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    FileInUseError,
    ReadError,
    locked,
    os_error_text,
    read_text,
    reporting_write_errors,
    retry_if_denied,
    write_atomically,
    write_in_place,
)
from jotto_tui.storage.games import save_format

SUFFIX = ".toml"
LONGEST_STEM = 50
UNPLAYED = " unplayed"
"""Ends the entry of a game that was deleted before it was played."""


def path_of(game_id: str) -> Path:
    folder = paths.archive() if ARCHIVE_SEPARATOR in game_id else paths.games()
    return folder / f"{game_id}{SUFFIX}"


def locations(game_ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each ID with its path, many times faster than `path_of`."""
    games, archive = os.path.join(paths.games(), ""), os.path.join(paths.archive(), "")
    for game_id in game_ids:
        folder = archive if ARCHIVE_SEPARATOR in game_id else games
        yield game_id, folder + game_id + SUFFIX


def ids() -> list[str]:
    return ids_in(paths.games())


def ids_in(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise JottoError(
            f"Cannot read {printable(str(folder))}: {os_error_text(error)}."
        ) from error
    # macOS leaves hidden ._NAME files beside those that it copies.
    return [name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX) and name[0] != "."]


def archived_ids() -> list[str]:
    """The IDs of the archived games, each as FOLDER/ID."""
    try:
        folders = os.listdir(paths.archive())
    except OSError:
        return []
    found = []
    for folder in folders:
        with suppress(JottoError):
            found += [
                folder + ARCHIVE_SEPARATOR + name for name in ids_in(paths.archive() / folder)
            ]
    return found


def new_id(stem: str | None = None) -> str:
    """IDs sort by time. The random part keeps one machine's file from replacing another's."""
    stem = stem or f"{now():%Y%m%d-%H%M%S}"
    while True:
        game_id = f"{stem[:LONGEST_STEM]}-{os.urandom(3).hex()}"
        if not exists(game_id):
            return game_id


def exists(game_id: str) -> bool:
    return os.path.lexists(path_of(game_id))


def find(prefix: str) -> str:
    """The one ID that starts this way. Copies of one game count as one."""
    prefix = prefix.strip().removesuffix(SUFFIX)
    matches = [game_id for game_id in ids() if game_id.startswith(prefix)]
    if prefix in matches:
        return prefix
    if len(matches) == 1 or _are_copies(matches):
        return min(matches, key=len)
    found = f"{len(matches):,} games have" if matches else "No game has"
    raise JottoError(
        f"{found} an ID that starts with '{printable(prefix, 60)}'. See `jotto saves --all`."
    )


def read(game_id: str) -> Record:
    return save_format.loads(read_text(path_of(game_id)))


def write(game_id: str, record: Record) -> None:
    """Call it while `locked`. A deleted game that is played or logged again counts again."""
    undelete(record.identity)
    write_bytes(game_id, save_format.dumps(record).encode())


def write_bytes(game_id: str, data: bytes) -> None:
    """Call it while `locked`."""
    try:
        write_atomically(path_of(game_id), data)
    except FileInUseError:
        # Windows lets a file that is being read be written, though not replaced.
        # A spare copy stands in for it, should that write be cut short.
        spare = new_id(game_id)
        write_atomically(path_of(spare), data)
        try:
            write_in_place(path_of(game_id), data)
        except FileInUseError:  # It was not touched.
            remove(spare)
            raise
        with suppress(JottoError):
            remove(spare)


def remove(game_id: str) -> None:
    """Call it while `locked`."""
    with reporting_write_errors(paths.games()):
        retry_if_denied(partial(path_of(game_id).unlink, missing_ok=True))


def delete(game: GameSummary, copy_ids: list[str]) -> None:
    """Remove a game's files, and remember it so that no copy brings it back. Call it `locked`."""
    for copy_id in copy_ids:
        remove(copy_id)
    # Only now, as deleting may be what makes room on a full disk.
    _store_deleted(deleted_games() | {_deletion_entry(game)})


def undelete(identity: str) -> None:
    """Call it while `locked`."""
    deleted, entries = deleted_games(), {identity, identity + UNPLAYED}
    if deleted & entries:
        _store_deleted(deleted - entries)


def deleted_games() -> set[str]:
    """They are listed outside the games folder, which an older release may be sharing."""
    try:
        return set(read_text(paths.deleted()).splitlines()) - {""}
    except ReadError:
        return set()


def is_deleted(game: GameSummary, deleted: set[str]) -> bool:
    return game.identity in deleted or _deletion_entry(game) in deleted


def _deletion_entry(game: GameSummary) -> str:
    """Deleting an empty board must not hide what is then played on it elsewhere."""
    return game.identity if game.tries or game.finished else game.identity + UNPLAYED


def _store_deleted(entries: set[str]) -> None:
    write_atomically(paths.deleted(), "".join(f"{entry}\n" for entry in sorted(entries)).encode())


def move_to_archive(game_ids: list[str]) -> Path:
    """Move games into a new folder of the archive, from which they can be copied back."""
    folder = paths.archive() / new_id()
    with locked(), reporting_write_errors(folder):
        folder.mkdir(parents=True)
        for game_id in game_ids:
            path = path_of(game_id)
            retry_if_denied(partial(path.rename, folder / path.name))
    return folder


def _are_copies(game_ids: list[str]) -> bool:
    identities = set()
    for game_id in game_ids:
        try:
            identities.add(read(game_id).identity)
        except JottoError:
            return False
        if len(identities) > 1:
            return False
    return bool(identities)
