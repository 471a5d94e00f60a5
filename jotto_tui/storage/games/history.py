"""A summary of every game, kept in a cache that can be deleted at any time."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.game.history.copies import without_duplicates
from jotto_tui.game.history.summary import GameSummary, oldest_first
from jotto_tui.storage import cache, paths
from jotto_tui.storage.files import MissingFileError, ReadError
from jotto_tui.storage.games import saves

CACHE = "history-6.cache"
"""The cache file's name. Raise its number if you add, remove or redefine a `GameSummary` field."""
STALE_SHARE = 1 / 500
"""Rewrite the cache file only when more than this fraction of its entries is out of date.

Below this fraction, rereading the changed saves is quicker than rewriting the cache.
"""

Entries = dict[str, tuple[int, GameSummary]]
"""Maps a game ID to (stamp, summary). The stamp is a number that changes when the file does."""


def everything(
    progress: Progress = no_progress,
    unsaved: Sequence[GameSummary] = (),
    *,
    with_archived: bool = False,
) -> list[GameSummary]:
    """Return one summary for each game, newest first.

    `unsaved` holds summaries of games whose latest state is not on disk yet. Each is used in place
    of the summary of that game's file.
    """
    files = every_file(progress)
    if unsaved:
        behind = {game.id for game in unsaved}
        files = [file for file in files if file.id not in behind] + list(unsaved)
    games = [game for game in without_duplicates(files) if with_archived or not game.archived]
    # The sort by time below is stable, so this sort breaks its ties. Use `identity`, which is the
    # same on every machine, unlike a file's ID. Every machine then shows the same order.
    games.sort(key=lambda game: game.identity or game.id)
    return oldest_first(games)[::-1]


def every_file(progress: Progress = no_progress) -> list[GameSummary]:
    """Summarize every save file, including duplicates and archived games, using the cache."""
    return _summarize(_all_ids(), progress)


def copies_of(identity: str) -> list[GameSummary]:
    """Summarize every save file of the game with this `identity`, including archived files.

    This runs on every move. For speed, it skips a file if the cache lists it under another game.
    """
    known = _entries(paths.cache())
    game_ids = [i for i in _all_ids() if i not in known or known[i][1].identity == identity]
    return [file for file in _summarize(game_ids, no_progress) if file.identity == identity]


def with_copies(game_ids: Iterable[str]) -> list[str]:
    """Return these file IDs, plus the IDs of any unarchived copies of the same games."""
    given = set(game_ids)
    files = [file for file in every_file() if file.identity and not file.archived]
    identities = {file.identity for file in files if file.id in given}
    return sorted(given | {file.id for file in files if file.identity in identities})


@lru_cache(maxsize=1)
def _entries(cache_folder: Path) -> Entries:
    """Return the cached summaries, which are loaded once and then kept up to date in memory.

    `cache_folder` is only the key for `lru_cache`: if the folder changes, the summaries reload.
    """
    stored = cache.load(CACHE) or {}
    return {i: (stamp, GameSummary._make(fields)) for i, (stamp, fields) in stored.items()}


def _summarize(game_ids: list[str], progress: Progress) -> list[GameSummary]:
    entries = _entries(paths.cache())
    files, changed = [], []
    for game_id, path in saves.locations(game_ids):
        stamp, entry = _stamp(path), entries.get(game_id)
        if entry and entry[0] == stamp:
            files.append(entry[1])
        else:
            changed.append((game_id, stamp))
    stale = 0
    for done, (game_id, stamp) in enumerate(changed):
        progress(done, len(changed))
        try:
            file = GameSummary.of(game_id, saves.read(game_id))
        except MissingFileError:
            continue
        except ReadError as error:
            # Do not cache a failure: it may be temporary, or a later release may read the file.
            file = GameSummary(game_id, "damaged", _modified(game_id), str(error))
        else:
            entries[game_id] = (stamp, file)
            stale += 1
        files.append(file)
    if stale > STALE_SHARE * len(entries):
        _store(entries)
    deleted = saves.deleted_games()
    files = [file for file in files if not (deleted and saves.is_deleted(file, deleted))]
    return [file for file in files if not file.archived or file.finished]


def _store(entries: Entries) -> None:
    on_disk = set(_all_ids())
    current = entries.copy()  # Another thread may be adding entries.
    cache.store(
        CACHE, {i: (stamp, tuple(game)) for i, (stamp, game) in current.items() if i in on_disk}
    )


def _all_ids() -> list[str]:
    return saves.ids() + saves.archived_ids()


def _stamp(path: str) -> int:
    """Return a number that changes whenever the file does."""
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
