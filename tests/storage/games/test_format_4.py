"""Real files of format 4, which every later release must open whole."""

import shutil
from datetime import date, datetime

import pytest
import time_machine

from jotto_tui.game.modes import Daily, Drill, Elsewhere, Practice, Puzzle, Solo
from jotto_tui.storage import remembered, settings
from jotto_tui.storage.games import save_format, saves
from jotto_tui.storage.settings import Settings
from tests.support import FIXTURES, lobby, run_json


@pytest.fixture(autouse=True)
def format_4(home):
    shutil.copytree(FIXTURES / "format-4", home)


@pytest.mark.parametrize(
    ("game_id", "secret", "guesses", "given", "mode"),
    [
        ("undated", "spoon", ("spool", "spoon"), 0, Elsewhere(is_undated=True)),
        ("drill", "spoof", ("spool",), 1, Practice(Drill((("undated", 1),), 0, "unlikely_word"))),
        ("puzzle", "oory", ("gwgb", "yyww", "wryb", "rggg"), 4, Puzzle("easy")),
        ("spanish-daily", "feroz", ("radio",), 0, Daily(date(2026, 1, 1))),
        ("only-secret", "cat", ("cat",), 0, Solo(is_only_secret=True)),
    ],
)
def test_a_game_opens_whole_and_survives_saving(game_id, secret, guesses, given, mode):
    game = lobby().open(game_id).record
    board = game.board
    assert (board.host.secret, board.guesses, board.given, game.mode) == (
        secret,
        guesses,
        given,
        mode,
    )
    assert save_format.loads(save_format.dumps(game)) == game


def test_slips_and_a_daily_s_own_list_are_kept():
    assert saves.read("puzzle").slips == {"rrrr"}
    assert saves.read("spanish-daily").board.rules.built_in_list


def test_what_was_archived_or_deleted_stays_so():
    assert len(run_json("saves", "--all")) == 5
    assert lobby().daily("jotto2020", date(2026, 1, 2)).record.status == "lost"


def test_the_other_files_open_whole():
    assert remembered.last_choices().rules["becker"].length == 7
    with time_machine.travel(datetime(2026, 12, 31, 12).astimezone()):
        elsewhere = remembered.last_choices(elsewhere=True)
    assert (elsewhere.rules["jotto2020"].keep_hints, elsewhere.day) == (True, date(2026, 3, 14))
    assert remembered.last_clues().clues == (("crane", "-YY--"),)
    assert settings.load() == (Settings(hard_mode_elsewhere="keep hints"), [])


def test_a_data_folder_s_other_files_are_not_taken_for_damaged_games(tmp_path):
    other = shutil.copytree(FIXTURES / "format-4", tmp_path / "other")
    shutil.rmtree(other / "games")
    shutil.copy(FIXTURES / "format-3" / "games" / "won.toml", other)
    assert run_json("merge", other) == {"added": 1, "updated": 0, "unchanged": 0, "damaged": 0}
