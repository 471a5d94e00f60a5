import os
import shutil

import pytest

from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import events, games_after_a_restart, stored


def statuses(games=None):
    return {game.id: game.status for game in games or history.everything()}


@pytest.fixture
def reads(monkeypatch):
    seen, read = [], saves.read
    monkeypatch.setattr(saves, "read", lambda game_id: seen.append(game_id) or read(game_id))
    return seen


def test_added_changed_and_removed_files_are_noticed():
    stored("a", "radar", "crane")
    gone = stored("b", "radar", "radar")
    assert statuses(games_after_a_restart()) == {"a": "playing", "b": "won"}
    before = saves.path_of("a").stat()
    changed = stored("a", "radar", "radar")
    os.utime(changed, ns=(before.st_atime_ns, before.st_mtime_ns))
    gone.unlink()
    stored("c", "radar").write_text("")
    assert statuses(games_after_a_restart()) == {"a": "won", "c": "damaged"}


def test_a_warm_cache_reads_no_file(reads):
    stored("a", "radar", "radar")
    assert history.everything() == games_after_a_restart()
    assert reads == ["a"]


def test_an_old_unfinished_game_is_found_behind_many_finished_ones():
    stored("old", "radar", "crane")
    for minute in range(1, 6):
        stored(f"won{minute}", "radar", "radar", minute=minute)
    assert events()[0]["id"] == "old"


@pytest.mark.parametrize("harm", ["delete", "garble", "block"])
def test_harm_to_the_cache_loses_nothing(harm):
    stored("a", "radar", "radar")
    before = history.everything()
    if harm == "garble":
        (paths.cache() / history.CACHE).write_bytes(b"junk" * 999)
    else:
        shutil.rmtree(paths.cache())
    if harm == "block":
        paths.cache().write_text("a file where the folder should be")
    assert games_after_a_restart() == before


def test_strays_in_the_folder_stop_nothing():
    folder = stored("a", "radar").parent
    (folder / "folder.toml").mkdir()
    (folder / "._a.toml").write_bytes(b"\0")
    (folder / "notes.txt").write_text("hello")
    assert statuses() == {"a": "playing", "folder": "damaged"}


def test_a_cold_cache_reports_progress_and_reads_each_file_once(reads):
    for minute in range(6):
        stored(f"won{minute}", "radar", "radar", minute=minute)
    progress = []
    assert len(history.everything(lambda done, total: progress.append(total))) == 6
    assert set(progress) == {6}
    assert len(games_after_a_restart()) == len(reads) == 6
