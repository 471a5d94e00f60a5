"""Puzzles, `explain` and the notes, by the command line."""

import pytest

from jotto_tui.game.history.copies import with_help_of
from jotto_tui.game.notes import Cell
from jotto_tui.storage.games import history, saves
from tests.support import events, run, run_json

PUZZLE = ("puzzle", "--preset", "mastermind", "--level", "easy", "--seed", "1")


def begun(*args):
    (start,) = events(*args)
    return start, saves.read(start["id"])


def test_explain_gives_each_step_with_its_clues_and_facts():
    found = run_json("explain", "--clue", "crane=-Y--G")["steps"]
    assert [(step["clues"], step["technique"]) for step in found] == [([1], "at a glance")]
    assert {"symbol": "e", "place": 5, "is": True} in found[0]["facts"]
    assert {"symbol": "r", "place": 2, "is": False} in found[0]["facts"]
    assert {"symbol": "c", "copies": [0, 0]} in found[0]["facts"]
    said = run("explain", "--clue", "crane=-Y--G").stdout
    assert found[0]["sentence"] in said and "Logic has no more to give." in said


def test_a_puzzle_counts_slips_is_resumed_and_is_reviewed():
    start, game = begun(*PUZZLE)
    clue = start["guesses"][0]["guess"]
    _, slip, again, short = events("resume", lines=[clue, clue, "rr"])
    assert (slip["reason"], slip["clue"], slip["slips"], again["slips"]) == ("clue", 1, 1, 1)
    assert short["reason"] == "length"
    assert run("review", start["id"]).exit_code == 1
    resumed, _, end = events("resume", lines=[game.board.host.secret])
    assert resumed["guesses"] == start["guesses"]
    assert (end["outcome"], end["slips"]) == ("won", 1)
    assert [(each.level, each.slips) for each in history.everything()] == [("easy", 1)]
    assert with_help_of(game, saves.read(start["id"])).slips == {clue}
    assert f"The answer is {end['secret'].upper()}." in run("review").stdout


@pytest.mark.parametrize("rules", [PUZZLE[1:], ("--list", "spanish", "--seed", "2")])
def test_a_seed_and_a_challenge_code_both_give_the_same_puzzle(rules):
    start, game = begun("puzzle", *rules)
    run("resume", "--plain", lines=[game.board.host.secret])
    code = run_json("challenge", "--game", start["id"])["code"]
    for _, other in (begun("new", "--code", code), begun("puzzle", *rules)):
        assert (other.board, other.mode) == (game.board, game.mode)


def test_a_word_that_is_not_on_the_list_is_no_slip():
    _, refused = events("puzzle", "--seed", "1", lines=["zzzzz"])
    assert refused["reason"] == "not_a_word"
    assert not saves.read(*saves.ids()).slips


@pytest.mark.parametrize(
    ("rules", "why"),
    [(("--feedback", "jots"), "order"), (("--length", "2", "--colors", "2"), "No medium puzzle")],
)
def test_rules_that_allow_no_puzzle_are_refused(rules, why):
    result = run("puzzle", "--preset", "mastermind", *rules, "--plain")
    assert result.exit_code == 2 and why in result.stderr
    assert not list(saves.ids())


def test_why_tells_more_each_time_and_its_step_is_marked_and_undone():
    lines = ["chunk", "climb", "think", ":why", ":why", ":why", ":mark", ":undo", ":undo"]
    lines += [":why", ":mark", ":count"]
    said = run("new", "--preset", "classic", "--secret", "stray", "--plain", lines=lines).stdout
    stages = ["Look at clue 3.", "Only ones left.", "So T is in.", "There is no mark to undo."]
    assert sorted(stages, key=said.index) == stages and "With your marks" in said
    game = saves.read(*saves.ids())
    assert game.assisted and game.notes == {"t": "in"}


def test_why_with_nothing_new_is_free_and_points_to_other_help():
    lines = ["crane", ":why", ":mark clues", ":mark clues", ":has e 1 2", ":has e 3 1"]
    said = run("new", "--secret", "store", "--plain", lines=lines).stdout
    assert "Try :hint, :suggest or :nudge." in said and "nothing more at a glance" in said
    game = saves.read(*saves.ids())
    assert not game.assisted and game.place_notes[Cell("e", 4)] and game.notes["c"] == "out"
    assert game.copy_notes == {"e": (1, 2)} and "Give the fewest first" in said


def test_places_are_marked_and_a_pattern_is_looked_up():
    lines = [
        ":place 2 not a r",
        ":place 1 is e",
        ":letters",
        ":hint pattern e___y",
        ":place 9 is e",
    ]
    said = run("new", "--secret", "enemy", "--plain", lines=lines).stdout
    for part in ("Not 2nd: A R.", "letter 1 is E", "EARLY", "There is no place 9."):
        assert part in said


def test_nothing_that_looks_for_what_fits_gives_a_puzzle_away():
    said = run(*PUZZLE, "--plain", lines=[":hint", ":suggest", ":count"]).stdout
    assert said.count("would give it away") == 3
