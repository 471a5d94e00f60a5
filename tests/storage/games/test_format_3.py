"""Real files of format 3, which every later release must open whole."""

import shutil
from datetime import date

import pytest

from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.modes.lesson import Lesson
from jotto_tui.game.modes.puzzle import Puzzle
from jotto_tui.game.modes.solo import Challenge, Elsewhere, Solo
from jotto_tui.game.notes import Cell
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import save_format, saves
from tests.support import FIXTURES, lobby

PUZZLE_CLUES = ("ryrw", "gywo", "wyrb", "bbry")


@pytest.fixture(autouse=True)
def format_3(home):
    shutil.copytree(FIXTURES / "format-3", home)


@pytest.mark.parametrize(
    ("game_id", "secret", "guesses", "mode"),
    [
        ("puzzle", "ywbg", PUZZLE_CLUES, Puzzle("medium", frozenset(["rrrr"]))),
        ("notes", "gbyr", ("rroo", "ygbw"), Solo()),
        ("lesson", "árbol", (), Lesson(round=1, met=1, total=3, missed=0)),
        ("logged", "moist", ("crane", "crane", "moist"), Elsewhere()),
        ("spanish-daily", "feroz", ("radio",), Daily(date(2026, 1, 1))),
    ],
)
def test_a_game_opens_whole_and_is_written_as_it_was(game_id, secret, guesses, mode):
    game = lobby().open(game_id).record
    assert (game.board.host.secret, game.board.guesses, game.mode) == (secret, guesses, mode)
    assert save_format.dumps(game) == saves.path_of(game_id).read_text("utf-8")


def test_notes_on_places_and_copies_keep_their_meaning():
    game = saves.read("notes")
    assert (game.place_notes[Cell("b", 2)], len(game.place_notes)) == (False, 8)
    assert game.copy_notes == {"o": (0, 1), "r": (0, 1)}


def test_a_puzzle_s_challenge_code_gives_the_same_puzzle():
    code = "2BC98-872C0-RPEQS-3YY79-XYYC3-20"
    game = lobby().start(Setup(Rules.of(), Challenge, entered=code)).record
    assert (game.board.host.secret, game.board.guesses) == ("ywbg", PUZZLE_CLUES)
    assert game.mode == Puzzle("medium")
