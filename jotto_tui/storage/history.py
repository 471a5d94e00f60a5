"""A summary of every game file, kept in a cache that can be deleted at any time."""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from typing import Any

from jotto_tui.game.position import Progress, no_progress
from jotto_tui.game.stats import Summary
from jotto_tui.storage import paths, saves
from jotto_tui.storage.files import Missing, Unreadable

# A change to Summary, or to how it is worked out, needs a new name here.
CACHE = "history-2.sqlite"
COLUMNS = ", ".join(f'"{name}"' for name in Summary._fields)
SCHEMA = f"""
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS games (stamp, {COLUMNS}, PRIMARY KEY (id));
    CREATE INDEX IF NOT EXISTS by_status ON games (status);
    CREATE INDEX IF NOT EXISTS by_time ON games (updated);
"""
RECENT = 200
BATCH = 2000

Row = tuple[Any, ...]
"""A file's stamp, then the fields of its summary."""


def everything(progress: Progress = no_progress) -> list[Summary]:
    """Every game, newest first. Only the files that have changed are read."""
    cached = {row[1]: row for row in _run("SELECT * FROM games")}
    on_disk = saves.ids()
    _forget(cached.keys() - on_disk)
    return _refresh(on_disk, cached, progress)


def recent(progress: Progress = no_progress, most_new: int | None = None) -> list[Summary]:
    """The unfinished, damaged, new and latest games, newest first.

    Launching waits for this, so it takes older finished games on trust and does not look at
    their files. `most_new` bounds the work when the cache is cold.
    """
    on_disk = set(saves.ids())
    # One long string comes out of SQLite several times faster than a row for each.
    joined = _run("SELECT group_concat(id, '/') FROM games")
    known = joined[0][0].split("/") if joined and joined[0][0] else []
    rows = _run(
        "SELECT * FROM games WHERE status = 'playing' UNION ALL "
        f"SELECT * FROM (SELECT * FROM games ORDER BY updated DESC LIMIT {RECENT})"
    )
    cached = {row[1]: row for row in rows}
    _forget(cached.keys() - on_disk)
    new = sorted(on_disk.difference(known), reverse=True)[:most_new]
    return _refresh([*(cached.keys() & on_disk), *new], cached, progress)


def _refresh(game_ids: Sequence[str], cached: dict[str, Row], progress: Progress) -> list[Summary]:
    folder = os.path.join(paths.games(), "")
    summaries, stale = [], []
    for game_id in game_ids:
        stamp, modified = _stamp(folder + game_id + saves.SUFFIX)
        row = cached.get(game_id)
        if row and row[0] == stamp:
            summaries.append(Summary._make(row[1:]))
        else:
            stale.append((game_id, stamp, modified))
    for start in range(0, len(stale), BATCH):
        rows = []
        for done, (game_id, stamp, modified) in enumerate(stale[start : start + BATCH], start):
            progress(done, len(stale))
            try:
                summary = Summary.of(game_id, saves.read(game_id))
            except Missing:
                continue
            except Unreadable as error:
                # Not cached: the cause may pass, or a later release may read the file.
                summary = Summary(game_id, "damaged", modified, str(error))
                _forget([game_id] if game_id in cached else [])
            else:
                if game_id.isprintable():  # SQLite refuses a name that is not valid Unicode.
                    rows.append((stamp, *summary))
            summaries.append(summary)
        _run(f"REPLACE INTO games VALUES (?{', ?' * len(Summary._fields)})", rows)
    summaries.sort(key=lambda summary: (summary.updated, summary.id), reverse=True)
    return summaries


def _stamp(path: str) -> tuple[int, float]:
    """A number that changes whenever the file does, and when that last was."""
    try:
        status = os.stat(path)
    except OSError:
        return 0, 0
    facts = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
    return hash(facts), status.st_mtime


def _forget(game_ids: Iterable[str]) -> None:
    _run("DELETE FROM games WHERE id = ?", [(game_id,) for game_id in game_ids])


def _run(statement: str, rows: Sequence[Row] | None = None) -> list[Row]:
    """A query, or a change for each row. A cache that fails is only an empty cache."""
    if rows == []:
        return []
    path = paths.cache() / CACHE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=1)) as database, database:
            database.executescript(SCHEMA)
            if rows is None:
                return database.execute(statement).fetchall()
            database.executemany(statement, rows)
    except OSError:
        pass
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            with suppress(OSError):
                path.unlink()
    return []
