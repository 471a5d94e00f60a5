"""Reading, writing, archiving and deleting the files of the games folder.

Each game is one TOML file, whose name is the game's ID. A copy of a game has an ID of its own.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from jotto_tui.base.clock import now
from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.game.history.summary import ARCHIVE_SEPARATOR, GameSummary
from jotto_tui.game.record import Record
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    FileInUseError,
    ReadError,
    WriteError,
    locked,
    name_behind_placeholder,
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
OLD_ARCHIVE = "archive/"
"""The prefix of the IDs of games in the old archive, which was beside the games folder.

Formats 1 to 3 kept their archive there.
"""
UNPLAYED = " unplayed"
"""The suffix of the deletion entry of a game that was deleted before it was played."""


def archives() -> dict[str, Path]:
    """Map each archive's ID prefix to its folder. Games are only ever added to the first."""
    return {"": paths.archive(), OLD_ARCHIVE: paths.data() / "archive"}


def path_of(game_id: str) -> Path:
    [(_, path)] = locations([game_id])
    return Path(path)


def locations(game_ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each ID with the path of its file. For many IDs, this is far quicker than `path_of`."""
    games, archive, data = (
        os.path.join(p, "") for p in (paths.games(), paths.archive(), paths.data())
    )
    for game_id in game_ids:
        folder = games
        if ARCHIVE_SEPARATOR in game_id:
            folder = data if game_id.startswith(OLD_ARCHIVE) else archive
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
    # List a game that is only in iCloud too, so that the player is told why it cannot be read.
    games = dict.fromkeys(map(name_behind_placeholder, names))
    # Skip hidden files, such as the ._NAME files that macOS leaves beside those that it copies.
    return [name.removesuffix(SUFFIX) for name in games if name.endswith(SUFFIX) and name[0] != "."]


def archived_ids() -> list[str]:
    """Return the IDs of the archived games, each as FOLDER/ID."""
    found = []
    for prefix, archive in archives().items():
        for folder in _names_in(archive):
            with suppress(JottoError):
                names = ids_in(archive / folder)
                found += [prefix + folder + ARCHIVE_SEPARATOR + name for name in names]
    return found


def new_id(stem: str | None = None) -> str:
    """Return an unused ID: the stem, or else the current time, followed by a random part.

    The time makes IDs sort by age. The random part keeps one machine's file from replacing
    another's.
    """
    stem = stem or f"{now():%Y%m%d-%H%M%S}"
    while True:
        game_id = f"{stem[:LONGEST_STEM]}-{os.urandom(3).hex()}"
        if not exists(game_id):
            return game_id


def exists(game_id: str) -> bool:
    return os.path.lexists(path_of(game_id))


def find(prefix: str) -> str:
    """Return the one ID that starts with `prefix`, or raise. Copies of one game count as one."""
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
    """Save a game, after checking that it can be read back. Call this while `locked`.

    If the game had been deleted, its deletion entry is removed, so that it counts again.
    """
    text = save_format.dumps(record)
    try:
        save_format.loads(text)
    except ReadError as error:
        raise WriteError(f"Its file could not be opened again: {error}.") from error
    undelete(record.identity)
    write_bytes(game_id, text.encode())


def write_bytes(game_id: str, data: bytes) -> None:
    """Write a game's file so that a crash cannot lose the game. Call this while `locked`."""
    try:
        write_atomically(path_of(game_id), data)
    except FileInUseError:
        # Windows cannot replace a file that another program is reading, but can overwrite it. Write
        # a spare copy first, in case the overwrite is cut short.
        spare = new_id(game_id)
        write_atomically(path_of(spare), data)
        try:
            write_in_place(path_of(game_id), data)
        except FileInUseError:  # The file was not touched, so the spare is not needed.
            remove(spare)
            raise
        with suppress(JottoError):
            remove(spare)


def remove(game_id: str) -> None:
    """Remove one file, without recording a deletion. Call this while `locked`."""
    with reporting_write_errors(paths.games()):
        retry_if_denied(partial(path_of(game_id).unlink, missing_ok=True))


def delete(game: GameSummary, copy_ids: list[str]) -> None:
    """Remove a game's files, and record the deletion so that no copy brings the game back.

    Call this while `locked`.
    """
    for copy_id in copy_ids:
        remove(copy_id)
    # Record the deletion last, since on a full disk, removing the files makes room for it.
    _note_deleted(_deletion_entry(game))


def undelete(identity: str) -> None:
    """Forget that a game was deleted. Call this while `locked`."""
    for entry in deleted_games() & {identity, identity + UNPLAYED}:
        with reporting_write_errors(paths.deleted()):
            _marker_of(entry).unlink(missing_ok=True)


def deleted_games() -> set[str]:
    """Return the entries that record which games were deleted.

    Each entry is the name of an empty file, so syncing never has a conflict.
    """
    old_list, listed = paths.data() / "deleted.txt", set[str]()
    # Convert the single list of deletions that format 3 kept beside the games folder.
    with suppress(JottoError, OSError):
        listed = set(read_text(old_list).splitlines()) - {""}
        for entry in listed:
            _note_deleted(entry)
        old_list.unlink()
    return listed | {unquote(name.removesuffix(".txt")) for name in _names_in(paths.deleted())}


def is_deleted(game: GameSummary, deleted: set[str]) -> bool:
    return game.identity in deleted or _deletion_entry(game) in deleted


def _deletion_entry(game: GameSummary) -> str:
    """Return the entry that records this game's deletion.

    An unplayed game gets a different entry, so that deleting it does not hide a copy that is then
    played on another machine.
    """
    return game.identity if game.is_begun or game.finished else game.identity + UNPLAYED


def _note_deleted(entry: str) -> None:
    with reporting_write_errors(paths.deleted()):
        paths.deleted().mkdir(parents=True, exist_ok=True)
        _marker_of(entry).touch()


def _marker_of(entry: str) -> Path:
    return paths.deleted() / f"{quote(entry, safe='')[:200]}.txt"


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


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
