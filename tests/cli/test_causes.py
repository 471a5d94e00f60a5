"""No option is silently ignored, an error names its cause, and no report spells a withheld word."""

import random
import re

import pytest

from jotto_tui.game.scoring import STANDARD
from jotto_tui.storage.words import lists
from tests.support import events, run, run_json

MASTERMIND = ("--preset", "mastermind")


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (("new", "--preset", "bulls", "--colors", "9"), "--colors"),
        (("solve", "--colors", "9"), "--colors"),
        (("new", *MASTERMIND, "--list", "spanish"), "--list"),
        (("duel", *MASTERMIND, "--no-strict"), "--no-strict"),
        (("hint", "consistent", "--preset", "bulls", "--difficulty", "easy"), "--difficulty"),
        (("new", "--host", "adversary", "--difficulty", "hard"), "--difficulty"),
        (("puzzle", "--guesses", "3"), "--guesses"),
        (("puzzle", "--hard-mode"), "--hard-mode"),
        (("puzzle", "--difficulty", "hard"), "--difficulty hard"),
        (("stats", "--yes"), "--reset"),
        (("solve", *MASTERMIND, "--clue", "green,blue,red,black=1/1"), "'black' is not a color"),
        (("new", *MASTERMIND, "--secret", "green,blue,red,black"), "'black' is not a color"),
        (("log", *MASTERMIND, "green,blue,red,black"), "'black' is not a color"),
        (("review", *MASTERMIND, "--played", "green,blue,red,black"), "'black' is not a color"),
        (("solve", *MASTERMIND, "--clue", "green,blue,red,purple=1/1"), "--colors 7"),
        (("solve", *MASTERMIND, "--clue", "1238=1/1"), "--colors 8"),
        (("new", *MASTERMIND, "--secret", "rgbp"), "--colors"),
        (("new", "--preset", "classic", "--secret", "radar"), "--repeats"),
    ],
)
def test_a_usage_error_names_its_cause(args, named):
    result = run(*args, "--json")
    assert (result.exit_code, named in result.stderr) == (2, True), result.stderr


def test_a_guess_with_an_unknown_color_names_it():
    _, refused = events("new", *MASTERMIND, lines=["green blue red black"])
    assert (refused["reason"], refused["message"][:22]) == ("alphabet", "'black' is not a color")


@pytest.mark.parametrize(
    "played", ["red,red,blue,blue green,blue,red,white", "red red blue blue, green blue red white"]
)
def test_guesses_spelled_by_color_names_are_told_apart(played):
    turns = run_json("review", *MASTERMIND, "--played", played)["turns"]
    assert [turn["guess"] for turn in turns] == ["rrbb", "gbrw"]


@pytest.mark.parametrize("command", ["solve", "explain"])
def test_right_clues_for_a_secret_with_a_repeat_are_not_blamed(command):
    clues = []
    for guess in ("added", "array", "moist", "chunk", "blowy", "fever", "jumpy", "vixen", "glitz"):
        clues += ["--clue", f"{guess}={STANDARD.score('radar', guess, 'jots')}"]
    said = run(command, "--preset", "classic", *clues).stdout
    assert "--repeats" in said and "If clue" not in said and "cannot" not in said


def test_the_pattern_does_not_spell_a_withheld_word():
    for clues in (["bigger=-GGGGG", "nibble=GG---Y"], ["raisin=-GG-GG"]):
        notes = run_json("solve", *(f"--clue={clue}" for clue in clues))["notes"]
        assert "1 offensive word is withheld." in notes
        assert not any(note.startswith("Pattern") for note in notes)


@pytest.mark.parametrize("language", lists.BUILT_IN_NAMES)
def test_no_report_spells_an_offensive_word_that_the_clues_pin_down(language):
    lexicon = lists.built_in(language).of_length(5)
    for word in random.sample(sorted(lexicon.offensive), 4):
        spare = next(letter for letter in "qxzwk" if letter not in word)
        clues = [f"--clue={word[:3]}{spare * 2}=GGG--", f"--clue={spare * 3}{word[3:]}=---GG"]
        for command in (["solve"], ["explain"], ["hint", "consistent"]):
            for form in ([], ["--json"]):
                said = run(*command, "--list", language, *clues, *form).output.lower()
                assert word not in re.findall(r"\w+", said)
        steps = run_json("explain", "--list", language, *clues)["steps"]
        placed = [fact for step in steps for fact in step["facts"] if fact.get("is")]
        assert len(placed) < 5
