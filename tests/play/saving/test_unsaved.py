"""A game that could not be saved is not lost, and not mistaken for its file."""

import os
import signal
import subprocess
import sys
import time

import pytest

from jotto_tui.base.errors import JottoError
from jotto_tui.game.rules import Rules
from jotto_tui.play.dailies import next_daily, todays_attempt
from jotto_tui.storage import files
from jotto_tui.storage.games import history, saves
from tests.support import lobby, stored


@pytest.fixture
def unsaved_win(full_disk):
    games = lobby()
    session = games.new(Rules.of(), "radar")
    session.guess("crane")
    full_disk.full = True
    session.guess("radar")
    return games, session


def test_retrying_saves_the_win_as_it_was(unsaved_win, full_disk):
    games, session = unsaved_win
    won = session.record
    assert not games.retry_saving()
    full_disk.full = False
    assert games.retry_saving()
    assert (saves.read(session.id), session.autosave.warning) == (won, None)


def test_retrying_does_not_wait_for_the_lock(unsaved_win, full_disk, monkeypatch):
    games, session = unsaved_win
    full_disk.full = False
    monkeypatch.setattr(files, "LOCK_SECONDS", "never looked at")
    with files.locked(wait=False):
        assert not games.retry_saving()
    assert "Another jotto" in session.autosave.warning


def test_an_unsaved_win_is_listed_as_won(unsaved_win):
    games, session = unsaved_win
    [listed] = games.games()
    assert (listed.status, games.record_of(listed)) == ("won", session.record)


@pytest.mark.parametrize("is_still_full", [True, False])
def test_deleting_its_stale_entry_records_no_loss(unsaved_win, full_disk, is_still_full):
    games, _ = unsaved_win
    [stale] = history.everything()
    full_disk.full = is_still_full
    with pytest.raises(JottoError):
        games.discard(stale)
    full_disk.full = False
    games.close()
    assert [saves.read(game_id).status for game_id in saves.ids()] == ["won"]


def test_starting_afresh_takes_an_unsaved_win_along(unsaved_win, full_disk):
    games, _ = unsaved_win
    listed = games.games()
    full_disk.full = False
    games.reset_stats(listed)
    assert (games.close(), games.games()) == ([], [])


def test_an_unsaved_daily_has_had_its_attempt(full_disk):
    full_disk.full = True
    games = lobby()
    session = games.daily("becker")
    session.give_up()
    assert games.daily("becker").autosave is session.autosave
    assert todays_attempt(session.record.board.rules, games.games()).status == "lost"
    assert next_daily(session.record.board.rules, games.games()) is None


@pytest.fixture
def unsaved_line_game(failing_disk):
    stored("game", "radar")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def start(retry_seconds):
        command = [*failing_disk.jotto(retry_seconds), "resume"]
        # In a shell's background SIGINT is ignored, which a child inherits. A handler it does not.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        process = subprocess.Popen(command, text=True, **pipes)
        signal.signal(signal.SIGINT, before)
        started.append(process)
        process.stdin.write("crane\n")
        process.stdin.flush()
        assert "not being saved" in process.stderr.readline()
        failing_disk.mend()
        return process

    started = []
    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_a_line_game_keeps_trying_while_it_waits(unsaved_line_game):
    unsaved_line_game(retry_seconds=0.02)
    deadline = time.monotonic() + 30
    while not history.everything()[0].tries:
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_line_game_tries_once_more_on_a_signal(unsaved_line_game, name):
    process = unsaved_line_game(retry_seconds=999)
    os.kill(process.pid, getattr(signal, name))
    assert process.wait(30) == 128 + getattr(signal, name)
    assert saves.read("game").board.guesses == ("crane",)
