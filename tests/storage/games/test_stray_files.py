"""No file in the games folder stops the game."""

import os
import sys

import pytest

from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import events, run, stored


@pytest.mark.parametrize(
    "text",
    [
        '"#"' + ".a" * 20_000 + " = 1",
        "['#'" + ".a" * 20_000 + "]",
        "".join(f"k{number}{'.a' * 90} = 1\n" for number in range(5000)),
    ],
    ids=["key", "table", "many keys"],
)
def test_deep_keys_are_refused_unparsed(text, monkeypatch):
    stored("bad", "radar").write_text(text)
    monkeypatch.setattr("tomllib.loads", lambda text: pytest.fail("It was parsed."))
    assert "too many dots" in run("saves", "--all").output


def test_a_game_that_is_only_in_icloud_is_named():
    """iCloud Drive is stood in for by the name that it gives a placeholder."""
    path = stored("away", "radar")
    path.rename(path.with_name(".away.toml.icloud"))
    assert "only in iCloud" in run("saves").output
    stored("away", "radar")
    assert [game.status for game in history.everything()] == ["playing"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pipes among its files")
def test_pipes_folders_and_loops_are_passed_over():
    (paths.games() / "folder.toml").mkdir(parents=True)
    (paths.games() / "loop.toml").symlink_to("loop.toml")
    for name in ("pipe.toml", ".saving"):
        os.mkfifo(paths.games() / name)
    assert events("new", "--secret", "radar", lines=["radar"])[-1]["outcome"] == "won"
    assert sorted(game.status for game in history.everything()) == ["damaged"] * 3 + ["won"]
    assert len(saves.ids()) == 4
