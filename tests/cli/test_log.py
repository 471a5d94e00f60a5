import json
import shutil
from datetime import date, timedelta

import openpyxl
import pytest
import time_machine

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
    elsewhere |= {"current_streak": 1, "best_streak": 1}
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


def test_a_review_in_a_terminal_only_prints(monkeypatch):
    monkeypatch.setattr("jotto_tui.console.output.is_terminal", lambda stream: True)
    result = run("review", "--played", "dog cat", "--list", small_list(), lines=["k"])
    assert (result.stderr, kept()) == ("", [])


def test_a_word_that_may_be_a_typo_is_named_and_strict_refuses_it():
    refused = run("log", "crane mosit spoin", "--strict")
    assert "Not on the word list: MOSIT, SPOIN. Nothing was added." in refused.stderr
    assert kept() == []
    assert "Not on the word list: MOSIT." in run("log", "crane mosit spoon").stderr
    assert run("log", "crane moist spoon").stderr == ""
    assert [guesses for _, guesses, _ in kept()] == ["crane moist spoon"]


def dates_and_tries():
    return sorted((game["date"] or "", game["guesses"]) for game in run_json("saves", "--all"))


MARCH = [("2026-03-14", 3), ("2026-03-15", 2)]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("SLATE\nCRONY\nROUND\n\nAUDIO\nCREST\n", [("", 2), ("", 3)]),
        ("My Wordle games\n\nslate crony round\naudio crest\nspoon", [("", 1), ("", 2), ("", 3)]),
        ("-- Mar 14, 2026\nRAISE\nCLOTH\nMONTH\n\n-- Mar 15, 2026\nCRANE\nSPOON\n", MARCH),
        ("# 14th March 2026\n\n1. raise\n2. cloth\n3. month\n15 Mar 2026: crane\nspoon", MARCH),
        (
            "date,guess1,guess2,guess3\n2026-03-14,crane,moist,spoon\n2026-03-15,audio,crest,\n",
            MARCH,
        ),
        (
            'Date;Answer;Guesses;Notes\n14.3.2026;spoon;"crane, moist, spoon";Phew\n'
            "15.3.2026;crest;audio crest;\n16.3.2026;;;",
            MARCH,
        ),
        (
            "Wordle,Score,Guess 1,Guess 2,Answer\n1729,3,crane,moist,spoon\n1730,2/6,audio,,crest",
            MARCH,
        ),
        ("Third,Second,First,Day\nspoon,moist,crane,2026-03-14\n,crest,audio,2026-03-15", MARCH),
        (
            "#,Day,Guesses,Word,Won\n1,2026-03-14,crane moist,spoon,yes\n2,2026-03-15,audio crest",
            MARCH,
        ),
        ("## Wordle 1729 - 3/6\ncrane\nmoist\nspoon\n\n# 1730 audio crest", MARCH),
        ("crane\nmoist\nspoon\n2026-03-14\n\naudio\ncrest\n2026-03-15", MARCH),
        ("2026-03-14 SPOON: crane moist spoon\n2026-03-15 CREST: audio crest", MARCH),
        ("crane moist spoon (Sat 14 March 2026)\n2026-03-15T10:30:00Z audio crest", MARCH),
        ("3/14/2026 crane moist spoon\n4/1/2026 raise month", [MARCH[0], ("2026-04-01", 2)]),
        ("4/1/26 raise month\n14/3/26 crane moist spoon", [("2026-01-04", 2), MARCH[0]]),
        ("Wordle 1,729 3/6*\n\n⬛⬛⬛🟨⬛ crane\nmoist\nspoon\n\n#1730\naudio\ncrest", MARCH),
    ],
)
def test_a_history_reads_as_people_keep_it_and_is_never_doubled(tmp_path, text, games):
    assert log_file(tmp_path, text).exit_code == 0
    with time_machine.travel(clock.now() + timedelta(days=1)):
        again = run("log", "--file", "-", "--json", lines=[text])
    assert json.loads(again.stdout) == {"added": 0, "unchanged": len(games)}
    assert dates_and_tries() == games


@pytest.mark.parametrize(
    "text",
    [
        "spoon\ncrest\nmonth\nround\nplumb\nfrost\nchair\nnight\n",
        "2026-03-14 spoon\n2026-03-15 crest\n",
        "date,score\n2026-03-14,3\n2026-03-15,4\n",
        "Date,Guess 1,Guess 2,Guess 3\n2026-03-14,crane,,spoon\n",
        "Date,First guess,Second guess,Answer\n2026-03-14,crane,moist,spoon\n",
        "2026-03-14 SPOON: crane moist",
        "crane xxxyx spoon ggggg",
        "Date,Word,Guesses\n2026-03-14,spoon,3\n",
        "Date,Opener,Answer,Score\n2026-03-14,crane,spoon,4\n",
        "Wordle 1,234 3/6\n\n⬛⬛⬛🟨⬛\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩\n",
    ],
)
def test_a_file_without_the_guesses_is_refused(tmp_path, text):
    result = log_file(tmp_path, text)
    assert (result.exit_code, "guesses" in result.stderr, kept()) == (1, True, [])


def test_a_workbook_is_a_history(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Date", 1, 2, 3, "Answer"])
    workbook.active.append([date(2026, 3, 14), "crane", "moist", "spoon", "spoon"])
    workbook.save(tmp_path / "wordle.xlsx")
    run("log", "--file", tmp_path / "wordle.xlsx")
    assert dates_and_tries() == MARCH[:1]


def test_an_undated_game_is_in_no_streak_and_takes_its_date_later(tmp_path):
    log_file(tmp_path, "crane moist spoon")
    assert run_json("stats")["elsewhere"]["best_streak"] == 0
    log_file(tmp_path, "2026-03-14 crane moist spoon")
    log_file(tmp_path, "crane moist spoon")
    assert dates_and_tries() == MARCH[:1]
    assert run_json("stats")["elsewhere"]["best_streak"] == 1


def test_a_game_filed_under_the_wrong_rules_is_refiled_and_counts_once():
    run("log", "crane spoon", "--preset", "becker")
    assert "now filed as Jotto 2020" in run("log", "crane spoon").stdout
    assert [game["preset"] for game in run_json("saves", "--all")] == ["jotto2020"]


def test_a_game_that_breaks_the_hard_mode_is_kept_as_an_ordinary_one():
    result = run("log", "--file", "-", "--keep-hints", lines=["spool spoon", "spool crane spoon"])
    assert "Kept as ordinary, for breaking hard mode: 1 game." in result.stdout
    assert sorted(game.hard_rule for game in history.everything()) == ["", "keep_hints"]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Guesses,Result\n2026-03-15,might fight,lost",
        "Wordle 1,234\n⬛🟩🟩🟩🟩 MIGHT\n⬛🟩🟩🟩🟩 RIGHT",
        "Wordle 1,234 X/6 might fight",
    ],
)
def test_a_loss_is_never_kept_as_a_win(tmp_path, text):
    assert "That game was lost" in log_file(tmp_path, text).stderr
    assert kept() == []


@pytest.mark.parametrize("mistake", ["crane miost spoon", "crane moist spoon = spool"])
def test_logging_a_game_again_corrects_its_typo_or_its_answer(mistake):
    run("log", mistake, "--date", "yesterday")
    run("log", "crane moist spoon", "--date", "yesterday")
    assert [(guesses, answer) for _, guesses, answer in kept()] == [("crane moist spoon", "spoon")]
