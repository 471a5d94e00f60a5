import re

import pytest

from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.play.clue_analysis import analyze_clues
from jotto_tui.storage.games import saves
from tests.support import lexicon_for, run, run_json

INDIE = ("--clue", "slate=----G", "--clue", "crony=---Y-", "--clue", "binge=-YY-G")


def test_solve_does_not_say_one_word_is_left_while_another_fits():
    said = run("solve", *INDIE).stdout
    assert "1 word possible" not in said and "INDIE" in said and "KNIFE" in said


def test_solve_adds_its_json_keys_and_keeps_the_meaning_of_the_old():
    found = run_json("solve", "--clue", "crane=🟩⬛⬛🟨⬛")
    secrets = run_json("hint", "consistent", "--clue", "crane=G--Y-")["total"]
    assert found["remaining"] == secrets < found["fitting"]
    chances = [candidate["chance"] for candidate in found["candidates"]]
    assert len(chances) == 20 and chances == sorted(chances, reverse=True) and sum(chances) <= 1
    for suggestion in found["suggestions"]:
        assert 1 < suggestion["expected_guesses"] < 3 and suggestion["worst_case"] < secrets


def test_solve_takes_a_whole_grid_with_its_guesses():
    grid = "Wordle 1,234 X/6\n\n⬛⬛⬛⬛🟩\n⬛⬛⬛🟨⬛\n⬛🟨🟨⬛🟩"
    assert run_json("solve", "--clue", f"slate crony binge={grid}") == run_json("solve", *INDIE)
    assert "takes 3 guesses" in run("solve", "--clue", f"slate crony={grid}").stderr


def test_a_game_played_elsewhere_is_reviewed_and_not_saved():
    found = run_json("review", "--preset", "mastermind", "--colors", 3, "--played", "rro oyy")
    assert [turn["guess"] for turn in found["turns"]] == ["rro", "oyy"]
    assert "oyy" in found["turns"][0]["left"] and found["coach_game"][-1] == "oyy"
    assert 0 < found["skill"] <= 100 and 0 < found["luck"] <= 100
    assert found["id"] is None and not saves.ids()


def test_a_plain_review_is_in_words():
    said = run("review", "--played", "on at", "--secret", "it", "--plain").stdout
    assert said.isascii() and "Not solved in 2 tries." in said and "guesses on average." in said


@pytest.mark.parametrize(
    "options", [("a", "--played", "cat"), ("--secret", "cat"), ("--length", 3), ("--played", " ")]
)
def test_review_refuses_options_that_do_not_go_together(options):
    assert run("review", *options).exit_code == 2


def test_the_smallest_slip_is_suspected_first():
    clues = [f"--clue={word}=GGGG-" for word in ("crane", "crank", "crans")]
    assert run("solve", *clues).stdout.count("were -GGG-") == 3


def test_a_rare_word_is_listed_only_when_the_clues_point_to_it():
    clues = ["--clue", "slate=----G", "--clue", "crony=---Y-", "--clue", "binge=-YY-G"]
    said = run("solve", *clues).stdout
    assert ("INDIE" in said, "NEIVE" in said) == (True, False)
    assert "neive" in [each["word"] for each in run_json("solve", *clues)["candidates"]]


@pytest.mark.parametrize("clues", [INDIE, ("--clue", "slate=--GYG"), ("--clue", "crane=G--Y-")])
def test_the_words_listed_and_the_rest_add_up_to_those_possible(clues):
    said = run("solve", *clues).stdout.partition(" takes ")[0]
    possible, *rest = map(int, re.findall(r"(\d+)(?:\.\n| (?:other |rarer |offensive )word)", said))
    assert possible == said.count("%") + sum(rest)


def test_the_opening_has_no_list_of_unlikely_words():
    rules = Rules.of()
    analysis = analyze_clues(Position(rules, lexicon_for(rules)))
    assert analysis.candidates and not analysis.shown and not analysis.unshown


def test_the_last_known_word_is_not_called_certain():
    clues = [f"--clue={word}=-GGGG" for word in ("dinky", "pinky", "kinky", "zinky")]
    said = run("solve", "--clue=slate=-----", *clues).stdout
    assert "is the only known word" in said and "%" not in said and "possible" not in said
    pattern = re.search(r"Pattern: _INKY, with one of (.*)\.", said)[1].split()
    assert "W" in pattern and not set(pattern) & set("SLATEDPKZ")
    clues.append("--clue=hinky=-GGGG")
    said = run("solve", "--clue=slate=-----", *clues).stdout
    assert "No known word fits" in said and "Pattern: _INKY" in said


def test_the_last_code_is_certain():
    said = run("solve", "--preset", "mastermind", "--colors", 2, "--clue", "rrrr=0/0").stdout
    assert "OOOO is the only code that fits." in said and "Pattern" not in said


def test_accents_are_shown_but_not_in_json():
    solve = ("solve", "--list", "french", "--clue", "tarie=----G", "--clue", "poule=-Y-GG")
    said, found = run(*solve).stdout, run_json(*solve)
    assert "ÉCOLE" in said and "ECOLE" not in said
    assert "ecole" in [each["word"] for each in found["candidates"]]
    assert "école" not in str(found)
