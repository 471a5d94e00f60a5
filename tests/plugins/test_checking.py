import json
import re
import subprocess
import sys

import pytest

from jotto_tui import HINTS, STANDARD, Evaluator, Hint
from jotto_tui.game.feedback import mark
from jotto_tui.plugins.check import runner
from jotto_tui.plugins.check.checks import evaluator_faults, hint_faults
from tests.support import ROOT, run

STARTER = ROOT / "docs" / "my_jotto.py"
ANSWERS = {
    "evaluate": "exact = sum(a == b for a, b in zip(secret, guess)); "
    "return exact, sum(min(secret.count(a), guess.count(a)) for a in set(guess)) - exact",
    "words": "return ['radar']",
    "difficulty": "return 'easy'",
    "consistent": "return all(clue.feedback == '%d/%d' % evaluate(word, clue.guess) "
    "for clue in query.clues)",
    "contains": "return query.letters in word",
    "without": "return not set(query.letters) & set(word)",
    "has_all": "return set(query.letters) <= set(word)",
    "has_some": "return len(set(query.letters) & set(word)) >= query.number",
}


def check(path):
    result = run("check", path, "--json")
    plugins = json.loads(result.stdout)["parts"]
    assert result.exit_code == (0 if all(part["passed"] for part in plugins) else 1)
    return {(part["kind"], part["name"]): " ".join(part["faults"]) for part in plugins}


def test_the_starter_fails_and_says_what_to_write_where():
    faults = check(STARTER)
    assert len(faults) == 7
    for fault in faults.values():
        assert re.search(r"NotImplementedError: Write \w+ \(my_jotto.py, line \d+\)", fault)


def test_a_finished_starter_passes_and_plays(tmp_path):
    source = STARTER.read_text("utf-8")
    for name, body in ANSWERS.items():
        source = source.replace(f'raise NotImplementedError("Write {name}")', body)
    (finished := tmp_path / "my_jotto.py").write_text(source, "utf-8")
    assert list(check(finished).values()) == [""] * 7
    typed = "error\n:hint\n:suggest\n:nudge\nradar\n"
    played = subprocess.run([sys.executable, finished], input=typed, text=True, capture_output=True)
    assert "ERROR: 1 exact, 1 partial" in played.stdout
    assert "1 word: RADAR" in played.stdout
    assert played.stdout.count("no coach") == 2
    assert "Solved" in played.stdout
    scored = run("--plugin", finished, "score", "radar", "error", "--evaluator", "mine")
    assert (scored.stdout, scored.stderr) == ("1/1\n", "")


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
    monkeypatch.setattr(runner, "SPARE_SECONDS", 0.6)
    (path := tmp_path / "asleep.py").write_text("import time\ntime.sleep(600)\n")
    assert "stopped (asleep.py, line 2)" in check(path)["file", "asleep.py"]


def test_the_shortest_pair_that_differs_is_given():
    def counts_every_copy(secret, guess):
        exact = sum(a == b for a, b in zip(secret, guess, strict=True))
        return exact, sum(letter in secret for letter in guess) - exact

    faults = evaluator_faults(Evaluator("naive", counts_every_copy))
    assert faults == ["AA against AB: you gave 1/1, and it is 1/0."]


def test_an_evaluator_that_is_meant_to_differ_must_still_repeat_itself():
    backward = Evaluator("backward", lambda secret, guess: mark(secret[::-1], guess), differs=True)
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
