import re
import subprocess
import sys

import pytest

import jotto_tui
from jotto_tui import Game, Refusal, WordList
from jotto_tui.game.modes import Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.play.wizard_options import with_choice
from jotto_tui.play.wording import worked_example
from jotto_tui.plugins.registry import PluginRegistry
from tests.support import ROOT, events, run, run_json

PAGE = (ROOT / "docs" / "extending.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def example(tmp_path):
    def write(name):
        (tmp_path / name).write_text(EXAMPLES[name], "utf-8")
        return tmp_path / name

    return write


def python(script, typed=""):
    done = subprocess.run([sys.executable, script], input=typed, text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_every_example_on_the_page_is_run_here():
    assert len(EXAMPLES) == PAGE.count("```python")
    run_here = {"zoo.py", "headless.py", "planets.py", "short.py", "near.py", "starts.py"}
    assert set(EXAMPLES) == run_here


def test_the_page_names_the_whole_public_api():
    assert all(f"`{name}" in PAGE for name in jotto_tui.__all__)


def test_a_script_starts_the_game_with_its_own_parts(example):
    said = python(example("zoo.py"), ":hint doubles\nzebra\ntiger\notter\nsheep\n")
    assert "OTTER, SHEEP" in said
    assert "Solved in" in said
    assert "partial" not in said


def test_a_game_is_played_with_no_screen_and_saves_nothing(example, home):
    assert python(example("headless.py")).split() == ["1/1", "won", "radar"]
    assert not home.exists()


def test_a_word_list_plug_in(example):
    plugin = ("--plugin", example("planets.py"))
    shown = run_json(*plugin, "words", "show", "planets", "--length", 5)
    assert shown == {
        "secrets": ["earth", "venus"],
        "accepted": ["ceres", "earth", "pluto", "venus"],
    }


def test_a_word_list_class_plug_in(example):
    shown = run_json("--plugin", example("short.py"), "words", "show", "short")
    assert {len(word) for word in shown["secrets"]} == {2, 3, 4}


def test_an_evaluator_plug_in_scores_and_is_coached(example):
    plugin = ("--plugin", example("near.py"))
    played = events(*plugin, "new", "--evaluator", "near", "--secret", "cat", lines=["bag"])
    assert played[1]["feedback"] == "YG-"
    solved = run_json(*plugin, "solve", "--evaluator", "near", "--clue", "bag=YG-")
    assert solved["remaining"] > 0
    assert solved["suggestions"]


def test_a_hint_plug_in(example):
    found = run_json("--plugin", example("starts.py"), "hint", "starts", "z", "--limit", "all")
    assert "zebra" in found["words"]
    assert {word[0] for word in found["words"]} == {"z"}


def test_an_installed_package_adds_parts(example, tmp_path, monkeypatch):
    example("starts.py")
    (info := tmp_path / "starts-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: starts\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[jotto_tui.parts]\nstarts = starts\nlost = nowhere\n")
    monkeypatch.syspath_prepend(tmp_path)
    plugins = PluginRegistry()
    plugins.load()
    assert "starts" in plugins.hints
    assert ["'lost'" in problem for problem in plugins.problems] == [True]


@pytest.mark.parametrize("source", ["def (", "1 / 0", "raise SystemExit(3)", "x = 1", None])
def test_a_plug_in_that_fails_is_named_and_the_game_goes_on(tmp_path, source):
    if source:
        (tmp_path / "broken.py").write_text(source)
    result = run("--plugin", tmp_path / "broken.py", "new", "--secret", "cat", lines=["cat"])
    assert "broken.py' failed to load" in result.stderr
    assert "Solved" in result.stdout


def test_the_game_keeps_its_secret_until_the_end():
    game = Game("mastermind", secret="royg", guesses=1)
    with pytest.raises(Refusal):
        game.guess("roy")
    assert (game.secret, len(game.hint())) == (None, 1296)
    game.guess("rrrr")
    assert (game.status, game.secret) == ("lost", "royg")


def test_the_guess_limit_follows_the_length_until_it_is_set():
    plugins, setup = PluginRegistry(), Setup(Rules.of(), Solo)
    assert with_choice(setup, "length", 7, plugins).rules.guesses == 5
    nine = with_choice(setup, "guesses", 9, plugins)
    assert with_choice(nine, "length", 7, plugins).rules.guesses == 9


def test_the_worked_example_is_a_legal_miss_under_all_rules():
    every = [Rules.of(length=length) for length in range(2, 13)]
    every += [Rules.of("mastermind", length=n, colors=c) for n in range(2, 7) for c in range(2, 9)]
    for rules in every:
        secret, clue, _ = worked_example(rules)
        lexicon = PluginRegistry().lexicon(rules)
        assert (secret in lexicon, clue.guess in lexicon, secret != clue.guess) == (True,) * 3


def test_an_evaluator_that_raises_is_named_and_a_duel_goes_on(tmp_path):
    (plugin := tmp_path / "picky.py").write_text(
        "from jotto_tui import Evaluator\n"
        "picky = Evaluator('picky', lambda s, g: 1 / 0 if 'e' in g and s != g else '---')\n"
    )
    rules = ("--evaluator", "picky", "--secret", "cat", "--level", "hard", "--json")
    result = run("--plugin", plugin, "duel", *rules, lines=["hen", "zax"])
    assert '"reason": "evaluator"' in result.stdout
    assert '"event": "computer"' in result.stdout
    assert "'picky' failed" in result.stderr


def test_one_bad_part_does_not_take_the_others_with_it(tmp_path):
    (plugin := tmp_path / "mixed.py").write_text(
        "import sys\n"
        "from jotto_tui import Hint\n"
        "taken, swapped = Hint('all', 'All', bool), Hint('swapped', bool, 'Text')\n"
        "leaves = Hint('leaves', 'Leaves', lambda word, query: sys.exit())\n"
    )
    result = run(
        "--plugin", plugin, "new", "--secret", "cat", lines=[":hints", ":hint leaves", "cat"]
    )
    assert ["'all' is taken" in result.stderr, "'swapped'" in result.stderr] == [True, True]
    assert "'leaves' failed with SystemExit" in result.stdout
    assert "Solved" in result.stdout


def test_a_game_fits_itself_to_its_list_but_keeps_what_was_asked_for():
    game = Game(words=WordList("zoo", {"elephant": "hard"}), guesses=6, strict=False)
    for letter in "abcde":
        game.guess(letter * 8)
    assert game.status == "playing"
