"""Real files of format 3, which every later release must open whole."""

import shutil
from datetime import date

import pytest

from jotto_tui.game.modes import Challenge, Daily, Elsewhere, Lesson, Puzzle, Setup, Solo
from jotto_tui.game.notes import Cell
from jotto_tui.game.rules import Rules
from jotto_tui.storage import remembered, settings
from jotto_tui.storage.games import save_format, saves
from jotto_tui.storage.remembered import last_choices
from jotto_tui.storage.settings import Settings
from tests.support import FIXTURES, lobby, run_json

PUZZLE_CLUES = ("ryrw", "gywo", "wyrb", "bbry")


@pytest.fixture(autouse=True)
def format_3(home):
    shutil.copytree(FIXTURES / "format-3", home)


@pytest.mark.parametrize(
    ("game_id", "secret", "guesses", "mode"),
    [
        ("puzzle", "ywbg", PUZZLE_CLUES, Puzzle("medium")),
        ("notes", "gbyr", ("rroo", "ygbw"), Solo()),
        ("lesson", "árbol", (), Lesson(round=1, met=1, total=3, missed=0)),
        ("logged", "moist", ("crane", "crane", "moist"), Elsewhere()),
        ("spanish-daily", "feroz", ("radio",), Daily(date(2026, 1, 1))),
    ],
)
def test_a_game_opens_whole_and_survives_saving(game_id, secret, guesses, mode):
    game = lobby().open(game_id).record
    assert (game.board.host.secret, game.board.guesses, game.mode) == (secret, guesses, mode)
    assert save_format.loads(save_format.dumps(game)) == game


@pytest.mark.parametrize(("game_id", "given"), [("puzzle", 4), ("drill", 1), ("won", 0)])
def test_given_clues_are_told_from_the_player_s_guesses(game_id, given):
    assert saves.read(game_id).board.given == given


def test_a_puzzle_keeps_its_slips():
    assert saves.read("puzzle").slips == {"rrrr"}


def test_a_drill_still_knows_its_turn():
    assert saves.read("drill").mode.drill.turns == (("won", 1),)


def test_a_daily_that_an_own_list_made_unreadable_can_be_finished():
    session = lobby().open("daily-on-own-list")
    session.guess("árbol")
    session.guess(session.record.board.host.secret)
    assert saves.read("daily-on-own-list").status == "won"


def test_what_was_archived_or_deleted_stays_so(home):
    for _ in range(2):
        assert {"deleted", "archived-daily"}.isdisjoint(g["id"] for g in run_json("saves", "--all"))
    assert lobby().daily("jotto2020", date(2026, 1, 2)).record.status == "lost"
    assert run_json("merge", *(home / "archive").iterdir())["added"] == 1
    assert run_json("stats")["daily"]["played"] == 1


def test_the_other_files_open_whole():
    assert (last_choices().level, last_choices().rules["becker"].length) == ("hard", 7)
    assert remembered.last_clues().clues == (("crane", "-YY--"),)
    assert settings.load() == (Settings(theme="light"), [])


def test_notes_on_places_and_copies_keep_their_meaning():
    game = saves.read("notes")
    assert (game.place_notes[Cell("b", 2)], len(game.place_notes)) == (False, 8)
    assert game.copy_notes == {"o": (0, 1), "r": (0, 1)}


def test_a_puzzle_s_challenge_code_gives_the_same_puzzle():
    saves.remove("puzzle")  # Or the code would reopen it.
    code = "2BC98-872C0-RPEQS-3YY79-XYYC3-20"
    game = lobby().start(Setup(Rules.of(), Challenge, entered=code)).record
    assert (game.board.host.secret, game.board.guesses) == ("ywbg", PUZZLE_CLUES)
    assert game.mode == Puzzle("medium")
