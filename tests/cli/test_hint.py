import pytest

from tests.support import run, run_json


@pytest.mark.parametrize("pattern", ["e___y", "E...Y", "e???y"])
def test_a_pattern_finds_the_words_with_those_letters_in_place(pattern):
    words = run_json("hint", "pattern", pattern, "--limit", "all")["words"]
    assert {"early", "empty"} <= set(words)
    assert {word[0] + word[4] for word in words} == {"ey"}


def test_a_pattern_sets_the_length_and_obeys_the_clues():
    assert run_json("hint", "pattern", "mount_i_")["words"] == ["mountain"]
    assert run_json("hint", "pattern", "e___y", "--clue", "empty=GGG-G")["words"] == []


def test_a_pattern_of_the_wrong_length_is_refused():
    result = run("hint", "pattern", "e__y", "--length", "5")
    assert (result.exit_code, "5" in result.stderr) == (2, True)


def test_words_are_shown_with_their_accents_but_not_in_json():
    asking = ("hint", "pattern", "_rbol", "--list", "spanish")
    assert (run(*asking).stdout.split(), run_json(*asking)["words"]) == (["árbol"], ["arbol"])
    assert "ÁRBOL" in run("new", "--list", "spanish", lines=[":hint pattern _rbol"]).stdout
