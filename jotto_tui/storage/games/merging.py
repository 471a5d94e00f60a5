"""Merging another machine's saved games into this machine's games folder.

Merging only copies files in, so one game may end up in several files. `game/history/copies.py`
decides how those files combine.
"""

import os
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.history.copies import (
    combined,
    covers,
    differs,
    without_duplicates,
)
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.record import Record
from jotto_tui.storage import paths
from jotto_tui.storage.files import ReadError, decode, locked, read_bytes
from jotto_tui.storage.games import history, save_format, saves

Outcome = Literal["added", "updated", "unchanged"]


@dataclass(frozen=True)
class MergeResult:
    """How many of the incoming files added a game, updated a game, or had nothing new."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    faults: tuple[str, ...] = ()
    """An error message for each incoming file that was damaged, and so was left out."""

    @property
    def damaged(self) -> int:
        return len(self.faults)

    @property
    def sentence(self) -> str:
        if not (self.added or self.updated or self.unchanged or self.faults):
            return "That folder has no games. Give a data folder, or the games folder in it."
        sentence = f"Added {count_of(self.added, 'game')} and updated {self.updated:,}."
        if not (self.added or self.updated):
            sentence = "Nothing is new."
        if self.unchanged:
            sentence += f" {count_of(self.unchanged, 'file', 'files')} had nothing new."
        if self.faults:
            sentence += f" Left out {count_of(self.damaged, 'damaged file')}."
        return sentence


def merge(folder: Path, progress: Progress = no_progress) -> MergeResult:
    """Copy in the games from another data folder or games folder. The source is not changed.

    Each file is copied completely or not at all, so the `progress` callback can safely cancel the
    merge by raising an exception.
    """
    source = _games_folder(folder)
    names = _game_names(source)
    is_restoring = any(
        source.resolve().is_relative_to(each.resolve()) for each in saves.archives().values()
    )
    ours = _our_copies(is_restoring, lambda done, total: progress(0, max(1, len(names))))
    our_names = {game_id for game_ids in ours.values() for game_id in game_ids}
    outcomes: Counter[Outcome] = Counter()
    changed_games = set()
    faults = []
    for done, name in enumerate(names):
        progress(done, len(names))
        path = source / f"{name}{saves.SUFFIX}"
        try:
            data = read_bytes(path, megabytes=1)
            if name in our_names and _is_here_already(name, data):
                outcomes["unchanged"] += 1
                continue
            record = save_format.loads(decode(data))
        except ReadError as error:
            faults.append(f"{printable(path.name)} was left out: {error}.")
            continue
        with locked():
            if is_restoring:
                saves.undelete(record.identity)
            outcome = _merge_game(name, data, record, ours[record.identity])
        # Count a game as added or updated only once, even if several incoming files hold it.
        if record.identity in changed_games:
            outcome = "unchanged"
        if outcome != "unchanged":
            changed_games.add(record.identity)
        outcomes[outcome] += 1
    return MergeResult(outcomes["added"], outcomes["updated"], outcomes["unchanged"], tuple(faults))


def _games_folder(folder: Path) -> Path:
    folder = Path(os.path.expanduser(folder))
    if not os.path.isdir(folder):
        fault = "is not a folder" if os.path.exists(folder) else "does not exist"
        raise JottoError(f"{printable(str(folder))} {fault}. Nothing was merged.")
    inner = folder / paths.games().name
    return inner if os.path.isdir(inner) else folder


def _game_names(source: Path) -> list[str]:
    """List the names of the save files in `source`, shortest first.

    This puts an original before its duplicates, which have longer names, such as "NAME (copy)".
    """
    not_games = {path.stem for path in paths.everything().values() if path.suffix == saves.SUFFIX}
    names = [name for name in saves.ids_in(source) if name not in not_games]
    return sorted(names, key=lambda name: (len(name), name))


def _our_copies(is_restoring: bool, progress: Progress) -> dict[str, list[str]]:
    """Group the IDs of this machine's save files by `identity`, which all copies of a game share.

    When restoring from the archive, leave out archived files, or they would count as already here.
    """
    copies = defaultdict(list)
    for file in history.every_file(progress):
        if file.identity and not (is_restoring and file.archived):
            copies[file.identity].append(file.id)
    return copies


def _is_here_already(name: str, data: bytes) -> bool:
    """Tell whether a local save has this name and data, so the incoming file can be skipped."""
    with suppress(ReadError):
        return read_bytes(saves.path_of(name), megabytes=1) == data
    return False


def _merge_game(name: str, data: bytes, theirs: Record, our_ids: list[str]) -> Outcome:
    """Copy an incoming save to the games folder, if it has anything new."""
    ours = _read_again(our_ids, theirs.identity)
    if _was_deleted_or_archived(theirs, ours):
        return "unchanged"
    outcome: Outcome = "added"
    if ours:
        before, after = combined([*ours.values()]), combined([*ours.values(), theirs])
        outcome = "updated" if differs(before, after) else "unchanged"
    if outcome != "unchanged" or not any(covers(record, theirs) for record in ours.values()):
        our_ids.append(saves.new_id(name) if saves.exists(name) else name)
        saves.write_bytes(our_ids[-1], data)
    return outcome


def _was_deleted_or_archived(theirs: Record, ours: dict[str, Record]) -> bool:
    if saves.is_deleted(GameSummary.of("", theirs), saves.deleted_games()):
        return True
    copies = [GameSummary.of(game_id, record) for game_id, record in ours.items()]
    return any(game.archived for game in without_duplicates(copies))


def _read_again(game_ids: list[str], identity: str) -> dict[str, Record]:
    """Reread a game's files, since another jotto process may have changed them during the merge."""
    records = {}
    for game_id in game_ids:
        with suppress(ReadError):
            record = saves.read(game_id)
            if record.identity == identity:
                records[game_id] = record
    return records
