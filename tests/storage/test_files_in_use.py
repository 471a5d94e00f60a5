"""Windows refuses to replace a file that anything has open."""

import os
from pathlib import Path

import pytest

from jotto_tui.storage import files
from jotto_tui.storage.games import history, saves
from tests.support import lobby, stored


@pytest.fixture
def refusals(monkeypatch):
    """Each item in the list is one refusal to replace a file."""
    pending, replace = [], Path.replace

    def refusing(path, target):
        if pending and target.name == "game.toml":
            raise PermissionError(13, pending.pop())
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(files, "PAUSES", (0, 0, 0))
    return pending


def test_a_game_is_saved_while_its_file_is_held_open():
    path = stored("game", "radar")
    session = lobby().open("game")
    with path.open("rb"):
        session.guess("crane")
    assert (session.autosave.warning, saves.read("game").board.guesses) == (None, ("crane",))


@pytest.mark.parametrize("count", [2, 99])
def test_a_reader_does_not_stop_a_save_or_leave_litter(refusals, count):
    folder = stored("game", "radar").parent
    refusals += ["Access is denied"] * count
    lobby(must_save=True).open("game").guess("crane")
    assert (os.listdir(folder), saves.read("game").board.guesses) == (["game.toml"], ("crane",))


def test_a_write_in_place_that_is_cut_short_loses_nothing(refusals, monkeypatch):
    def cut_short(path, data):
        path.write_bytes(data[:20])
        raise KeyboardInterrupt

    stored("game", "radar")
    refusals += ["Access is denied"] * 99
    monkeypatch.setattr(saves, "write_in_place", cut_short)
    with pytest.raises(KeyboardInterrupt):
        lobby().open("game").guess("crane")
    assert [game.tries for game in history.everything() if game.status == "playing"] == [1]
