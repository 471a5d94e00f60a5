import json
import re
import subprocess
import sys

import pytest

from jotto_tui import HINTS, STANDARD, Evaluator, Hint
from jotto_tui.game.scoring import score_tiles
from jotto_tui.plugins import check_runner, check_worker
from jotto_tui.plugins.check_faults import evaluator_faults, hint_faults
from tests.support import ROOT, run

STARTER = ROOT / "docs" / "my_jotto.py"
ANSWERS = {
    "evaluate": "exact = sum(a == b for a, b in zip(secret, guess)); "
    "return exact, sum(min(secret.count(a), guess.count(a)) for a in set(guess)) - exact",
    "words": "return ['radar']",
    "difficulty": "return 'easy'",
    "consistent": "return all(feedback in ('%d/%d' % evaluate(word, guess), tiles(word, guess), "
    "str(sum(evaluate(word, guess)))) for guess, feedback in query.clues)",
    "contains": "return query.letters in word",
    "without": "return not set(query.letters) & set(word)",
    "has_all": "return set(query.letters) <= set(word)",
    "has_some": "return len(set(query.letters) & set(word)) >= query.number",
}


def finished_starter(tmp_path):
    source = STARTER.read_text("utf-8")
    for name, body in ANSWERS.items():
        source = source.replace(f'raise NotImplementedError("Write {name}")', body)
    (finished := tmp_path / "my_jotto.py").write_text(source, "utf-8")
    return finished


def check(path, *flags):
    result = run("check", path, *flags, "--json")
    plugins = json.loads(result.stdout)["parts"]
    assert result.exit_code == (0 if all(part["passed"] for part in plugins) else 1)
    return {(part["kind"], part["name"]): " ".join(part["faults"]) for part in plugins}


def test_the_starter_fails_and_says_what_to_write_where():
    faults = check(STARTER)
    assert len(faults) == 7
    for fault in faults.values():
        assert re.search(r"NotImplementedError: Write \w+ \(my_jotto.py, line \d+\)", fault)


def test_a_finished_starter_passes_and_plays(tmp_path):
    finished = finished_starter(tmp_path)
    assert list(check(finished, "--like", STARTER).values()) == [""] * 7
    typed = "error\n:hint\n:suggest\n:nudge\nradar\n"
    played = subprocess.run([sys.executable, finished], input=typed, text=True, capture_output=True)
    assert "ERROR: 1 exact, 1 partial" in played.stdout
    assert "1 word: RADAR" in played.stdout
    assert played.stdout.count("no coach") == 2
    assert "Solved" in played.stdout
    scored = run("--plugin", finished, "score", "radar", "error", "--evaluator", "mine")
    assert (scored.stdout, scored.stderr) == ("1/1\n", "")
    daily = run("--plugin", finished, "daily", "--date", "2026-01-01", lines=["aware", ":hint"])
    assert "AWARD" in daily.stdout.partition("AWARE")[2]


UNFINISHED = """from jotto_tui import *
App(
    evaluator=Evaluator("mine", lambda secret, guess: (0, 0), differs=True),
    hints=[Hint("consistent", "", lambda word, query: True, fitting_only=True)],
)
"""


def test_what_was_not_compared_is_said_and_like_makes_it_a_fault(tmp_path):
    (path := tmp_path / "unfinished.py").write_text(UNFINISHED)
    assert run("check", path).stdout.splitlines()[-3:] == [
        "Not compared: the evaluator 'mine', which has differs=True.",
        "Not compared: the hint 'consistent', which has fitting_only=True.",
        "Not compared: 'contains', 'without', 'all' and 'some', as the file has no such hint.",
    ]
    faults = check(path, "--like", STARTER)
    assert "differs=True, and the starter's does not" in faults.pop(("evaluator", "mine"))
    assert "fitting_only=True, and the starter's does not" in faults.pop(("hint", "consistent"))
    assert list(faults.values()) == ["It is missing. The starter has one of this name."] * 5


def test_a_part_may_differ_where_the_starter_s_does_and_a_broken_starter_is_named(tmp_path):
    (path := tmp_path / "mine.py").write_text(UNFINISHED)
    assert not any(check(path, "--like", path).values())
    (broken := tmp_path / "broken.py").write_text("def (")
    assert "broken.py cannot be used" in run("check", path, "--like", broken).stderr


@pytest.mark.parametrize(
    ("source", "is_program"),
    [
        ("# App(hints=[]) comes later", False),
        ("'App(' and WebApp()", False),
        ("jotto_tui.App (hints=[])", True),
        ("from jotto_tui import App as Jotto\nJotto()", True),
    ],
)
def test_only_a_file_that_calls_app_is_run_as_a_script(tmp_path, source, is_program):
    (path := tmp_path / "mine.py").write_text(source)
    assert check_worker._makes_an_app(path) == is_program


def test_a_comment_does_not_fail_a_correct_file(tmp_path):
    (path := tmp_path / "mine.py").write_text(
        "from jotto_tui import WordList  # for App(words=zoo)\n"
        "zoo = WordList('zoo', ['tiger'])\n"
        "if __name__ == '__main__': input()\n"
    )
    assert check(path) == {("word list", "zoo"): ""}


def test_parts_must_work_in_every_game_on_offer():
    def without_tiles(word, query):
        return all(
            feedback in (STANDARD.score(word, guess, "pegs"), STANDARD.score(word, guess, "jots"))
            for guess, feedback in query.clues
        )

    def letters_only(secret, guess):
        return score_tiles(secret, guess) if secret.isalpha() else None

    assert "the clues error=-Y--G" in hint_faults(Hint("consistent", "", without_tiles))[0]
    assert "the word 'at'" in hint_faults(Hint("fifth", "", lambda word, query: word[4] == "e"))[0]
    assert "the secret '1234'" in evaluator_faults(Evaluator("mine", letters_only))[0]


def test_no_part_of_a_submission_takes_the_others_with_it(tmp_path, monkeypatch):
    monkeypatch.setenv("JOTTO_PART_SECONDS", "1.5")
    (path := tmp_path / "wild.py").write_text(
        "import os, sys\n"
        "from jotto_tui import *\n"
        "def noisy(word, query):\n"
        "    while True: print('x' * 100)\n"
        "if __name__ == '__main__': App(hints=[\n"
        "    Hint('dies', '', lambda word, query: os._exit(0)),\n"
        "    Hint('asks', '', lambda word, query: input()),\n"
        "    Hint('leaves', '', lambda word, query: sys.exit()),\n"
        "    Hint('noisy', '', noisy),\n"
        "    Hint('fine', '', lambda word, query: word.difficulty == 'easy'),\n"
        "]).run()\n"
    )
    faults = {name: fault for (_, name), fault in check(path).items()}
    assert "ended the whole program" in faults["dies"]
    assert "cannot use input()" in faults["asks"]
    assert "SystemExit (wild.py, line 8)" in faults["leaves"]
    assert "stopped (wild.py, line 4)" in faults["noisy"]
    assert faults["fine"] == ""


def test_a_file_that_the_watchdog_cannot_stop_is_ended_with_its_line(tmp_path, monkeypatch):
    monkeypatch.setenv("JOTTO_PART_SECONDS", "0.2")
    monkeypatch.setattr(check_runner, "SPARE_SECONDS", 0.6)
    (path := tmp_path / "asleep.py").write_text("import time\ntime.sleep(600)\n")
    assert "stopped (asleep.py, line 2)" in check(path)["file", "asleep.py"]


def test_the_shortest_pair_that_differs_is_given():
    def counts_every_copy(secret, guess):
        exact = sum(a == b for a, b in zip(secret, guess, strict=True))
        return exact, sum(letter in secret for letter in guess) - exact

    faults = evaluator_faults(Evaluator("naive", counts_every_copy))
    assert faults == ["Secret AB, guess AA: you gave 1/1, and it is 1/0."]


def test_an_evaluator_that_is_meant_to_differ_must_still_repeat_itself():
    backward = Evaluator(
        "backward", lambda secret, guess: score_tiles(secret[::-1], guess), differs=True
    )
    assert evaluator_faults(backward) == []
    seen = set()

    def forgetful(secret, guess):
        is_new = (secret, guess) not in seen
        seen.add((secret, guess))
        return int(is_new), 0

    (fault,) = evaluator_faults(Evaluator("forgetful", forgetful, differs=True))
    assert "must always score the same" in fault


def test_the_sample_parts_pass():
    assert evaluator_faults(STANDARD) == []
    assert [hint_faults(hint) for hint in HINTS.values()] == [[]] * 5


@pytest.mark.parametrize(
    ("name", "test", "said"),
    [
        ("contains", lambda word, query: word.find(query.letters) > 0, "you gave False"),
        ("contains", lambda word, query: None, "is a return missing?"),
        ("without", lambda word, query: query.letters not in word, "you gave True"),
        ("some", lambda w, q: sum(a in q.letters for a in w) >= q.number, "the number 2"),
        ("consistent", lambda word, query: True, "the clues error=1/1"),
    ],
)
def test_a_hint_is_compared_with_the_built_in_of_its_name(name, test, said):
    (fault,) = hint_faults(Hint(name, "", test, HINTS[name].asks))
    assert said in fault
