"""A summary of every game, kept in a cache that can be deleted at any time."""

import os
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from operator import countOf
from typing import Any

from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.game.history.copies import without_duplicates
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.storage import cache
from jotto_tui.storage.files import MissingFileError, ReadError
from jotto_tui.storage.games import saves

# A change to GameSummary, or to how it is worked out, needs new names here.
CACHE = "history-5.cache"
LAUNCH_CACHE = "launch-5.cache"
"""The identity in every file, and the entries of the unfinished and latest games alone."""
RECENT = 200
DATE_DIGITS = 8

Entries = dict[str, tuple[int, tuple[Any, ...]]]
"""For each ID, the stamp of its file and the fields of its summary."""


def everything(
    progress: Progress = no_progress,
    unsaved: Sequence[GameSummary] = (),
    *,
    with_archived: bool = False,
) -> list[GameSummary]:
    """Every game once, newest first. `unsaved` are the games that are ahead of their files."""
    files = every_file(progress)
    if unsaved:
        behind = {game.id for game in unsaved}
        files = [file for file in files if file.id not in behind] + list(unsaved)
    games = without_duplicates(files)
    return _newest_first([game for game in games if with_archived or not game.archived])


def every_file(progress: Progress = no_progress) -> list[GameSummary]:
    """Copies and the archive too. Only the files that have changed are read."""
    cached: Entries = cache.load(CACHE) or {}
    files, entries = _summarize(_all_ids(), cached, progress)
    if entries != cached:
        cache.store(CACHE, entries)
        _store_for_launch({file.id: file.identity for file in files}, files, entries)
    return _without_discarded(files)


def recent(progress: Progress = no_progress, max_new: int | None = None) -> list[GameSummary]:
    """The unfinished, damaged, new and latest games, newest first.

    Launching waits for this, so it trusts the cache for older finished games and does not check
    their files. `max_new` bounds the work when the cache is cold.
    """
    games = without_duplicates(_recent_files(progress, max_new))
    return _newest_first([game for game in games if not game.archived])


def copies_of(identities: Collection[str], named_like: str) -> list[GameSummary]:
    """Every file of these games, the archive's too.

    With a cold cache it reads only the latest files, and those of the same date as `named_like`.
    """
    files = _recent_files(no_progress, RECENT, identities, named_like[:DATE_DIGITS])
    return [file for file in files if file.identity in identities]


def has_copies(identity: str) -> bool:
    """Whether the game had several files when the folder was last read. It opens none."""
    identities, _ = _load_for_launch()
    return countOf(identities.values(), identity) > 1


def with_copies(game_ids: Iterable[str]) -> list[str]:
    """The IDs, and those of the other copies of the same games in the games folder."""
    given = set(game_ids)
    files = [file for file in every_file() if file.identity and not file.archived]
    identities = {file.identity for file in files if file.id in given}
    return sorted(given | {file.id for file in files if file.identity in identities})


def _recent_files(
    progress: Progress, max_new: int | None, wanted: Collection[str] = (), date: str = ""
) -> list[GameSummary]:
    on_disk = set(_all_ids())
    identities, cached = _load_for_launch()
    gone = identities.keys() - on_disk
    for game_id in gone:
        del identities[game_id]
    new = on_disk.difference(identities)
    if max_new is None and len(new) > RECENT:
        # Most files must be read anyway, so the full cache is rebuilt too.
        files = every_file(progress)
        _store_for_launch(
            {file.id: file.identity for file in files}, files, cache.load(CACHE) or {}
        )
        return files
    if max_new is not None and len(new) > max_new:
        of_that_date = {game_id for game_id in new if date and date in game_id}
        new = of_that_date.union(nlargest(max_new, new))

    first_ids = (cached.keys() & on_disk) | new
    files, entries = _summarize(first_ids, cached, progress)
    # An unfinished file may be a stale copy of a game that ended long ago.
    needed = {file.identity for file in files}.union(wanted)
    copy_ids = {game_id for game_id, identity in identities.items() if identity in needed}
    copies, copy_entries = _summarize(copy_ids - first_ids, cached, no_progress)
    files += copies
    entries.update(copy_entries)

    if gone or entries != cached:
        identities.update({file.id: file.identity for file in files})
        _store_for_launch(identities, files, entries)
    return _without_discarded(files)


def _load_for_launch() -> tuple[dict[str, str], Entries]:
    identities, entries = cache.load(LAUNCH_CACHE) or (None, None)
    return identities or {}, entries or {}


def _store_for_launch(
    identities: dict[str, str], files: list[GameSummary], entries: Entries
) -> None:
    readable = [file for file in files if file.id in entries]
    kept = {file.identity for file in readable if not file.finished}
    kept.update(file.identity for file in oldest_first(readable)[-RECENT:])
    recent_entries = {file.id: entries[file.id] for file in readable if file.identity in kept}
    known = {game_id: identity for game_id, identity in identities.items() if identity}
    cache.store(LAUNCH_CACHE, (known, recent_entries))


def _summarize(
    game_ids: Iterable[str], cached: Entries, progress: Progress
) -> tuple[list[GameSummary], Entries]:
    files = []
    entries: Entries = {}
    changed = []
    for game_id, path in saves.locations(game_ids):
        stamp = _stamp(path)
        entry = cached.get(game_id)
        if entry and entry[0] == stamp:
            files.append(GameSummary._make(entry[1]))
            entries[game_id] = entry
        else:
            changed.append((game_id, stamp))
    for done, (game_id, stamp) in enumerate(changed):
        progress(done, len(changed))
        try:
            file = GameSummary.of(game_id, saves.read(game_id))
        except MissingFileError:
            continue
        except ReadError as error:
            # Not cached: the cause may pass, or a later release may read the file.
            file = GameSummary(game_id, "damaged", _modified(game_id), str(error))
        else:
            entries[game_id] = (stamp, tuple(file))
        files.append(file)
    return files, entries


def _all_ids() -> list[str]:
    return saves.ids() + saves.archived_ids()


def _without_discarded(files: list[GameSummary]) -> list[GameSummary]:
    """Without deleted games, and without unfinished files in the archive."""
    if deleted := saves.deleted_games():
        files = [file for file in files if not saves.is_deleted(file, deleted)]
    return [file for file in files if file.finished or not file.archived]


def _newest_first(games: list[GameSummary]) -> list[GameSummary]:
    # Games that ended at one moment then have the same order on every machine.
    games.sort(key=lambda game: game.identity or game.id)
    return oldest_first(games)[::-1]


def _stamp(path: str) -> int:
    """A number that changes whenever the file does."""
    try:
        status = os.stat(path)
    except OSError:
        return 0
    return hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))


def _modified(game_id: str) -> float:
    try:
        return saves.path_of(game_id).stat().st_mtime
    except OSError:
        return 0
