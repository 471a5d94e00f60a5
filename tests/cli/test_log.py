import shutil

import pytest

from jotto_tui.base import clock
from jotto_tui.storage.games import history, saves
from tests.support import run, run_json, stored
from tests.ui.player import small_list

CLEAN = "2026-03-14 crane moist spoon\n2026-03-15 slate crony = found\n"


def kept():
    games = [saves.read(game.id) for game in reversed(history.everything())]
    return [(str(game.updated.date()), " ".join(game.board.guesses), game.answer) for game in games]


def log_file(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "games.txt"
    path.write_bytes(text.encode(encoding))
    return run("log", "--file", path)


def test_a_game_is_kept_once_a_date_and_counted_apart():
    stored("here", "radar", "crane", "radar")
    before = run_json("stats")
    assert run_json("log", "crane moist spoon") == {"added": 1, "unchanged": 0}
    assert run_json("log", "CRANE,", "Moist", "spoon") == {"added": 0, "unchanged": 1}
    assert run_json("log", "crane moist spoon", "--date", "2026-01-02")["added"] == 1
    assert run_json("log", "crane crane", "--secret", "spoon")["added"] == 1
    elsewhere = {"played": 3, "won": 2, "distribution": {"3": 2}, "average_tries": 3}
    assert run_json("stats") == {**before, "elsewhere": elsewhere}
    assert (str(clock.today()), "crane crane", "spoon") in kept()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.upper().replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (CLEAN.replace(" ", "\t"), "utf-16"),
        ('"2026-03-14","crane","moist","spoon",\n,,,\n2026/3/15,slate,crony,=found,\n', "utf-8"),
        ("# Wordle\nMarch 14, 2026: Crane, Moist, Spoon\n15.03.2026 slate crony=found", "utf-8"),
    ],
)
def test_a_file_reads_as_people_type_it(tmp_path, text, encoding):
    assert "Added 2 games" in log_file(tmp_path, text, encoding).stdout
    assert kept() == [
        ("2026-03-14", "crane moist spoon", "spoon"),
        ("2026-03-15", "slate crony", "found"),
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("03/04/2026 crane", "could be March 4, 2026 or April 3, 2026"),
        ("3/4 crane", "is not a date"),
        ("2026-02-30 crane", "is not a date"),
        ("2999-01-01 crane", "in the future"),
        ("2026-03-16", "no guess"),
        ("Wordle scores", "it takes 5 letters"),
        ("crane moist = crane", "Guess 1 was the secret"),
        ("crane " * 6 + "moist", "the guess limit is 6"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_added(tmp_path, line, reason):
    result = log_file(tmp_path, f"{CLEAN}\n{line}")
    assert result.exit_code == 1
    assert "Line 4: " in result.stderr
    assert reason in result.stderr
    assert kept() == []


def test_other_games_and_lengths_can_be_logged():
    run("log", "dog cat", "--date", "2026-01-01")
    run("log", "2026-01-02 red red blue blue, 1 2 3 4", "--preset", "mastermind")
    run("log", "2026-01-03 1234 0765", "--preset", "bulls")
    assert [guesses for _, guesses, _ in kept()] == ["dog cat", "rrbb royg", "1234 0765"]


def test_a_game_logged_on_two_machines_merges_as_one(home, tmp_path):
    run("log", "crane spoon")
    run("log", "crane moist")
    other = shutil.move(home, tmp_path / "other")
    run("log", "crane spoon")
    assert run_json("merge", other)["added"] == 1
    assert run_json("stats")["elsewhere"]["played"] == 2


def test_a_game_counts_when_logged_again_after_starting_afresh():
    run("log", "crane spoon")
    run("stats", "--reset", "--yes")
    assert run_json("log", "crane spoon")["added"] == 1
    assert run_json("stats")["elsewhere"]["played"] == 1


def test_a_logged_game_is_reviewed_as_a_secret_that_a_person_chose():
    game = ("dog cat", "--list", small_list())
    run("log", *game)
    assert {**run_json("review"), "id": None} == run_json("review", "--played", *game)


@pytest.mark.parametrize(("key", "games"), [("k", 1), ("", 0)])
def test_in_a_terminal_one_key_keeps_a_reviewed_game(monkeypatch, key, games):
    monkeypatch.setattr("jotto_tui.console.output.is_terminal", lambda stream: True)
    run("review", "--played", "dog cat", "--list", small_list(), lines=[key])
    assert len(kept()) == games


def test_a_word_that_may_be_a_typo_is_named_and_strict_refuses_it():
    refused = run("log", "crane mosit spoin", "--strict")
    assert "Not on the word list: MOSIT, SPOIN. Nothing was added." in refused.stderr
    assert kept() == []
    assert "Not on the word list: MOSIT." in run("log", "crane mosit spoon").stderr
    assert run("log", "crane moist spoon").stderr == ""
    assert len(kept()) == 2
