"""Network folders and macOS, stood in for by what their manuals say that they do."""

import errno
import os
from types import SimpleNamespace

import pytest

from jotto_tui.game.rules import Rules
from jotto_tui.storage import files, paths
from jotto_tui.storage.games import saves
from tests.support import lobby

fcntl = pytest.importorskip("fcntl")
MAC = SimpleNamespace(platform="darwin")


@pytest.fixture(params=["ENOLCK", "EOPNOTSUPP", "ENOSYS"])
def without_locks(request, monkeypatch):
    def flock(descriptor, operation):
        raise OSError(getattr(errno, request.param), request.param)

    monkeypatch.setattr(fcntl, "flock", flock)


def test_without_locks_games_are_saved_and_writers_still_take_turns(without_locks):
    session = lobby(must_save=True).new(Rules.of(), "radar")
    session.guess("crane")
    assert saves.read(session.id).board.guesses == ("crane",)
    with files.locked(), pytest.raises(files.WriteError, match="Another jotto"):  # noqa: SIM117
        with files.locked(wait=False):
            pass


def test_without_locks_a_jotto_killed_on_another_machine_blocks_nobody(without_locks, home):
    home.mkdir()
    (home / ".busy").write_text("123\nanother-machine\n")
    os.utime(home / ".busy", (0, 0))
    session = lobby(must_save=True).new(Rules.of())
    assert saves.ids() == [session.id]


@pytest.mark.parametrize("is_supported", [True, False])
def test_on_macos_a_file_and_then_its_folder_are_flushed_to_the_drive(
    monkeypatch, tmp_path, is_supported
):
    flushed = []

    def full_sync(descriptor, command):
        flushed.append((os.fstat(descriptor).st_ino, command))
        if not is_supported:
            raise OSError(errno.ENOTSUP, "not supported")

    monkeypatch.setattr(files, "sys", MAC)
    monkeypatch.setattr(files, "fcntl", SimpleNamespace(fcntl=full_sync, F_FULLFSYNC=51))
    files.write_atomically(path := tmp_path / "file", b"kept")
    assert path.read_bytes() == b"kept"
    assert flushed == [(path.stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


@pytest.mark.parametrize("parent", ["Library/Application Support", "xdg"])
def test_on_macos_files_are_found_wherever_platformdirs_once_put_them(
    monkeypatch, tmp_path, parent
):
    monkeypatch.setattr(paths, "sys", MAC)
    monkeypatch.delenv("JOTTO_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))
    (folder := tmp_path / parent / "jotto-tui").mkdir(parents=True)
    assert (paths.data(), paths.settings().parent) == (folder, folder)
