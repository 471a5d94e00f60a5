import csv
import re
import subprocess
import sys

import pytest

import jotto_tui
from jotto_tui.cli.commands import _all_commands
from jotto_tui.storage import paths
from tests.support import events, run, run_json, stored


@pytest.fixture
def played():
    stored("a", "radar", "crane", "radar", minute=1)
    stored("b", "radar", "crane", gave_up=True, minute=2)
    stored("=c", "cat", "dog", "rat", "cat", minute=3)
    stored("d", "royg", "rroo", preset="mastermind", minute=4)
    stored("e", "radar").write_text("")


def test_version_score_and_paths(home):
    assert jotto_tui.__version__ in run("--version").stdout
    assert run("score", "RADAR", "error").stdout == "-Y--G\n"
    assert run_json("score", "royg", "r,r,o,o", "--feedback", "pegs") == {"feedback": "1/1"}
    assert all(path.startswith(str(home)) for path in run_json("paths").values())


def test_saves(played):
    listed = [(game["id"], game["status"], game["guesses"]) for game in run_json("saves")]
    assert listed == [("e", "damaged", 0), ("d", "playing", 1)]
    assert [game["id"] for game in run_json("saves", "--all")] == ["e", "d", "=c", "b", "a"]
    assert "it is empty" in run("saves").stdout


def test_stats(played):
    figures = run_json("stats")
    keys = ("played", "won", "current_streak", "best_streak", "distribution")
    assert [figures[key] for key in keys] == [3, 2, 1, 1, {"2": 1, "3": 1}]
    assert run_json("stats", "--length", 5, "--preset", "jotto2020")["played"] == 2
    [marked] = [line for line in run("stats").stdout.split("\n") if "latest" in line]
    assert marked.split()[0] == "3"


def test_the_chart_of_tries_fits_a_narrow_terminal(played, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    [marked] = [line for line in run("stats").stdout.split("\n") if "latest" in line]
    assert len(marked) < 40


def test_empty_stats_say_what_to_do():
    assert "Play one" in run("stats").stdout
    assert run_json("stats")["played"] == 0


def test_the_csv_has_a_row_a_game_and_no_formula(played):
    rows = list(csv.DictReader(run("stats", "--csv").stdout.splitlines()))
    assert [(row["id"], row["outcome"]) for row in rows] == [
        ("a", "won"),
        ("b", "lost"),
        ("'=c", "won"),
    ]


def test_starting_afresh_asks_and_moves_games_aside(played):
    assert run("stats", "--reset").exit_code == 1
    assert run_json("stats")["played"] == 3
    run("stats", "--reset", "--yes")
    assert [game["id"] for game in run_json("saves", "--all")] == ["e", "d"]
    assert sorted(path.stem for path in paths.archive().glob("*/*")) == ["=c", "a", "b"]


def test_hint_clues_narrow_every_kind():
    found = run_json("hint", "contains", "d", "--clue", "error=-Y--G", "--limit", "all")
    assert found == {"total": 1, "words": ["radar"]}
    assert len(run_json("hint", "some", "aeiou", "--at-least", 2, "--limit", 3)["words"]) == 3


def test_solve_widens_and_then_mends():
    zebec = run_json("solve", "--clue", "xebec=-GGGG")
    assert zebec["notes"] == ["2 unusual words possible."]
    assert {"guess", "expected_remaining", "worst_case"} <= set(zebec["suggestions"][0])
    said = run(
        "solve", "--clue", "crane=GGGG-", "--clue", "crank=-----", "--secret", "crank"
    ).stdout
    assert "would fit" in said
    assert "Clue 2 (CRANK) should be GGGGG" in said


def test_review_takes_the_latest_finished_game_and_refuses_an_unfinished_one(played):
    turns = run_json("review")["turns"]
    assert [turn["guess"] for turn in turns] == ["dog", "rat", "cat"]
    assert turns[0]["after"] == turns[1]["before"]
    assert "Skill is" in run("review", "a").stdout
    assert run("review", "d").exit_code == 1


def test_strategy_plays_every_secret():
    found = run_json("strategy", "--preset", "mastermind", "--length", 3, "--colors", 3)
    assert [guesses[-1] for guesses in found["games"].values()] == list(found["games"])
    assert (len(found["games"]), found["total"]) == (27, sum(map(len, found["games"].values())))


def test_words_import_show_replace_and_remove(tmp_path):
    (source := tmp_path / "pets.csv").write_text("word,difficulty\ncat,easy\ngnu,hard\nit's,easy\n")
    (extra := tmp_path / "extra.txt").write_text("act\ncat\n")
    importing = ("words", "import", source, "--name", "pets")
    counts = {"name": "pets", "secrets": 2, "accepted": 2, "skipped": 1}
    assert run_json(*importing) == {**counts, "skipped_by_reason": {"with an apostrophe": 1}}
    assert run(*importing).exit_code == 1
    assert "--accept english" in run(*importing, "--replace").stdout
    run(*importing, "--replace", "--accept", extra)
    assert run_json("words", "list")[1] == {"name": "pets", "secrets": 2, "accepted": 3}
    assert run_json("words", "show", "pets", "--difficulty", "hard")["secrets"] == ["gnu"]
    assert [run("words", "remove", name).exit_code for name in ("pets", "pets", "english")] == [
        0,
        1,
        1,
    ]


def test_commands_that_draw_no_screen_import_neither_textual_nor_numpy():
    script = """
import sys
from tests.support import events, run
for args in ("--help", "new --secret cat", "saves", "stats", "hint consistent", "words list"):
    assert run(*args.split(), lines=["cat"]).exit_code == 0
print([name for name in ("textual", "rich", "numpy") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_shell_completion_offers_commands(monkeypatch):
    for name, value in {
        "_JOTTO_COMPLETE": "bash_complete",
        "COMP_WORDS": "jotto re",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert run().stdout.split() == ["plain,resume", "plain,review"]


def test_solve_does_not_believe_a_win_that_an_earlier_clue_rules_out():
    found = run_json("solve", "--clue", "crate=-----", "--clue", "crane=GGGGG")
    assert found["remaining"] == 0
    assert "Clue 1 (CRATE) should be GGG-G, not -----." in found["notes"]


def test_json_is_the_same_from_the_cache(played):
    assert run("saves", "--all", "--json").stdout == run("saves", "--all", "--json").stdout


@pytest.mark.parametrize(("name", "preset"), [("paper", "classic"), ("Mastermind", "mastermind")])
@pytest.mark.parametrize("command", ["new", "daily", "puzzle", "duel"])
def test_a_game_is_named_as_a_person_would_type_it(command, name, preset):
    secret = ["--secret", "royg" if preset == "mastermind" else "crane"] * (command == "duel")
    for way in ([name], ["--preset", name]):
        assert events(command, *way, *secret)[0]["preset"] == preset


def test_the_solver_and_the_stats_take_a_game_too_but_not_two():
    assert run_json("solve", "bulls", "--clue", "1234=3/0")["remaining"] == 24
    assert run("stats", "paper").stdout.startswith("Paper Jotto")
    assert "Name one game" in run("new", "bulls", "--preset", "becker").stderr
    assert "'paper'" in run("new", "crane").stderr


def test_the_help_has_every_command_once_and_the_usual_three_first():
    listed = re.findall(r"^  ([a-z]+)  +[A-Z]", run("--help").stdout, re.MULTILINE)
    assert listed[:3] == ["new", "daily", "stats"]
    assert sorted(listed) == sorted(_all_commands())
