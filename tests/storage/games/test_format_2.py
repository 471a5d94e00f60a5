"""Real files of format 2, which every later release must open whole."""

import shutil
from dataclasses import replace
from datetime import date

import pytest

from jotto_tui.game import challenge_codes
from jotto_tui.game.modes import Challenge, Daily, Practice
from jotto_tui.game.notes import Nudge, Tile
from jotto_tui.game.rules import Rules
from jotto_tui.storage import remembered
from jotto_tui.storage.files import ReadError, decode
from jotto_tui.storage.games import save_format, saves
from jotto_tui.storage.remembered import last_choices
from tests.support import FIXTURES, lobby, run_json

FORMAT_2 = FIXTURES / "format-2"
SAVES = sorted((FORMAT_2 / "games").glob("*.toml"))
MARKS = {"notes": {"m": "out"}, "tile_notes": {Tile(0, 2): "G"}, "nudges": (Nudge("letter", "e"),)}


@pytest.fixture(autouse=True)
def format_2(home):
    shutil.copytree(FORMAT_2, home)


@pytest.mark.parametrize(
    ("game_id", "secret", "guesses", "details"),
    [
        ("notes", "pearl", ("crane", "moist"), MARKS),
        ("won", "radar", ("moist", "radar"), {"status": "won", "identity": "9fec4f9ea70e0e4a"}),
        ("practice", "kayak", ("moist",), {"mode": Practice()}),
        ("daily", "award", ("crane",), {"mode": Daily(date(2026, 1, 1))}),
        ("duel", "wwwb", ("rrbb",), {"moves": 2}),
        ("own-list", "arbol", ("señor",), {"list_checksum": "f4409dfe"}),
        ("french-challenge", "ecole", ("table",), {"mode": Challenge()}),
    ],
)
def test_games_open_whole(game_id, secret, guesses, details):
    opened = lobby().open(game_id).record
    assert (opened.board.host.secret, opened.board.guesses) == (secret, guesses)
    assert {name: getattr(opened, name) for name in details} == details


def test_a_game_plays_on_with_its_own_list():
    session = lobby().open("own-list")
    assert (session.missing_list_warning, session.opening_notice) == (None, None)
    session.guess("ÁRBOL")
    assert (session.record.status, session.meaning) == ("won", "tree")


def test_the_other_files_open_whole():
    assert last_choices().rules["becker"].length == 7
    assert remembered.last_clues().clues == (("crane", "-YY--"),)
    assert run_json("stats")["played"] == 1


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_game_survives_saving_and_a_cut_at_any_byte_is_noticed(path):
    game = saves.read(path.stem)
    assert save_format.loads(save_format.dumps(game)) == game
    whole = path.read_bytes()
    for size in range(len(whole)):
        with pytest.raises(ReadError):
            save_format.loads(decode(whole[:size]))


@pytest.mark.parametrize(
    ("game_id", "rules", "feedbacks"),
    [
        ("bulls", Rules.of("bulls"), ["0/2", "2/2"]),
        ("ten-colors", Rules.of("mastermind", length=6, colors=10), ["1/1"]),
        ("classic", Rules.of("classic"), ["0"]),
        ("adversary", Rules.of(host="adversary"), ["-----", "-G---"]),
        ("keep-hints", Rules.of(keep_hints=True), ["-Y--G", "-Y--G"]),
    ],
)
def test_games_keep_their_rules_and_clues(game_id, rules, feedbacks):
    board = lobby().open(game_id).record.board
    assert (board.rules, [clue.feedback for clue in board.clues]) == (rules, feedbacks)


@pytest.mark.parametrize(
    ("game_id", "code"),
    [
        ("bulls", "11Y0H-0ZA23-W0CE0-XEQK"),
        ("ten-colors", "2ERBH-0RSE6-J5MG4-F499N-X1"),
        ("adversary", "2RC2Y-015KM-FKNE8-VPMWJ-Z2"),
        ("keep-hints", "2WJRK-9AAEH-BFJYX-HESSQ-3F"),
        ("french-challenge", "2XKCV-44CDH-DZHS9-KPH7W-56"),
    ],
)
def test_their_challenge_codes_keep_their_meaning(game_id, code):
    assert challenge_codes.decode(code) == (replace(saves.read(game_id).board, guesses=()), None)
