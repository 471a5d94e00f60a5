"""Reading, writing, archiving and deleting the files of the games folder.

Each save is one TOML file, and its name without `.toml` is its ID. Syncing can leave several copies
of one game, each with its own ID.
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
"""The ID prefix of games in the old archive, the folder that save formats 1 to 3 used."""
UNPLAYED = " unplayed"
"""Ends a game's entry in the list of deleted games, if it was deleted before being played."""


def archives() -> dict[str, Path]:
    """Map an ID prefix to its archive folder. IDs in the current archive have no prefix.

    Games are never added to the old archive.
    """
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
    # iCloud leaves a placeholder for a file that is not downloaded yet. List it as a save, so that
    # the player is told why the game cannot be opened.
    games = dict.fromkeys(map(name_behind_placeholder, names))
    # Skip hidden files, such as the ._NAME metadata files that macOS creates when copying.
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
    """Return an unused ID: `stem`, or else the current time, followed by a random suffix.

    The time makes IDs sort by age. The suffix keeps two synced machines from choosing the same ID.
    """
    stem = stem or f"{now():%Y%m%d-%H%M%S}"
    while True:
        game_id = f"{stem[:LONGEST_STEM]}-{os.urandom(3).hex()}"
        if not exists(game_id):
            return game_id


def exists(game_id: str) -> bool:
    return os.path.lexists(path_of(game_id))


def find(prefix: str) -> str:
    """Return the ID that starts with `prefix`. Raise if no game matches, or several do.

    If all the matches are copies of one game, return the shortest ID.
    """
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
    """Save a game, after checking that it can be read back. The caller must hold `locked()`.

    This also takes the game off the list of deleted games.
    """
    text = save_format.dumps(record)
    try:
        save_format.loads(text)
    except ReadError as error:
        raise WriteError(f"Its file could not be opened again: {error}.") from error
    undelete(record.identity)
    write_bytes(game_id, text.encode())


def write_bytes(game_id: str, data: bytes) -> None:
    """Write a game's file so that a crash cannot lose it. The caller must hold `locked()`."""
    try:
        write_atomically(path_of(game_id), data)
    except FileInUseError:
        # On Windows, an atomic write fails if another program is reading the file. Write in place
        # instead, but save a spare copy first, in case that write is interrupted.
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
    """Remove one file, without recording its game as deleted. The caller must hold `locked()`."""
    with reporting_write_errors(paths.games()):
        retry_if_denied(partial(path_of(game_id).unlink, missing_ok=True))


def delete(game: GameSummary, copy_ids: list[str]) -> None:
    """Remove a game's files, and record the deletion so that a synced copy cannot bring it back.

    The caller must hold `locked()`.
    """
    for copy_id in copy_ids:
        remove(copy_id)
    # Record the deletion last. On a full disk, there is room to do so only once the files are gone.
    _note_deleted(_deletion_entry(game))


def undelete(identity: str) -> None:
    """Take a game off the list of deleted games. The caller must hold `locked()`."""
    for entry in deleted_games() & {identity, identity + UNPLAYED}:
        with reporting_write_errors(paths.deleted()):
            _marker_of(entry).unlink(missing_ok=True)


def deleted_games() -> set[str]:
    """Return an entry for each deleted game: its identity, plus " unplayed" if never played.

    Each entry is stored as the name of an empty file. If all entries were in one file, two machines
    could edit it at the same time, and syncing them would cause a conflict.
    """
    old_list, listed = paths.data() / "deleted.txt", set[str]()
    # Migrate deleted.txt, the single list that save format 3 used, to one file per entry.
    with suppress(JottoError, OSError):
        listed = set(read_text(old_list).splitlines()) - {""}
        for entry in listed:
            _note_deleted(entry)
        old_list.unlink()
    return listed | {unquote(name.removesuffix(".txt")) for name in _names_in(paths.deleted())}


def is_deleted(game: GameSummary, deleted: set[str]) -> bool:
    return game.identity in deleted or _deletion_entry(game) in deleted


def _deletion_entry(game: GameSummary) -> str:
    """Return the entry that `deleted_games()` holds for this game once it is deleted.

    If the game was never played, add a suffix so that only unplayed copies count as deleted.
    A copy that someone plays on another machine then stays visible.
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
