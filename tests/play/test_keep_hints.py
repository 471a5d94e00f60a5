import random

import pytest

from jotto_tui.base.progress import no_pause
from jotto_tui.game.clue_wording import hard_mode_violation
from jotto_tui.game.modes import Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.play.wizard_options import with_choice
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.solver.batch_scoring import scorer_for
from jotto_tui.solver.narrowing import playable
from jotto_tui.solver.opponent import choose_guess
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.games import saves
from tests.support import board, events, position, run, run_json

CODES = {"preset": "mastermind", "feedback": "tiles", "colors": 4, "keep_hints": True}


def test_greens_stay_and_yellows_are_used_and_nothing_more_is_asked():
    played = events("new", "--secret", "theme", "--keep-hints", lines=["serve", "deuce"])
    assert [event["event"] for event in played[1:]] == ["guess", "guess"]
    assert saves.read(played[0]["id"]).board.rules.keep_hints
    lines = ["serve", "crane", "beset", "eerie"]
    _, _, dropped, moved, kept = events("new", "--secret", "theme", "--keep-hints", lines=lines)
    assert (dropped["reason"], moved["reason"], kept["event"]) == (
        "hard_mode",
        "hard_mode",
        "guess",
    )
    assert dropped["message"] == "Hard mode: SERVE showed at least two Es."
    assert moved["message"] == "Hard mode: SERVE showed that letter 5 is E."


def test_it_needs_tiles():
    assert "needs tiles" in run("new", "--preset", "becker", "--keep-hints").stderr
    setup = with_choice(Setup(Rules.of(), Solo), "hard_mode", "keep hints", PluginRegistry())
    assert setup.rules == Rules.of(keep_hints=True)
    assert with_choice(setup, "hard_mode", True, PluginRegistry()).rules == Rules.of(hard_mode=True)
    assert with_choice(setup, "feedback", "pegs", PluginRegistry()).rules == Rules.of(
        feedback="pegs"
    )


def test_codes_saves_and_reviews_hold_to_it():
    code = run_json("challenge", "theme", "--keep-hints")["code"]
    start, _, refused, _ = events("new", "--code", code, lines=["serve", "crane", "deuce"])
    assert refused["reason"] == "hard_mode"
    path = saves.path_of(start["id"])
    path.write_text(path.read_text("utf-8").replace("deuce", "crane"), "utf-8")
    with pytest.raises(ReadError, match="breaks hard mode"):
        saves.read(start["id"])
    reviewed = run("review", "--played", "serve crane theme", "--keep-hints")
    assert "Guess 2 breaks hard mode" in reviewed.stderr


def test_the_solver_allows_just_what_the_game_does():
    rng = random.Random(16)
    for _ in range(30):
        secret, guess = ("".join(rng.choices("royg", k=4)) for _ in range(2))
        now = position(board(secret, guess, **CODES))
        scorer = scorer_for(now.rules, now.lexicon, no_pause)
        untried = [code for code in scorer.words if code != guess]
        allowed = [code for code in untried if not hard_mode_violation(code, now.clues, now.rules)]
        assert [scorer.words[number] for number in playable(now, scorer)] == allowed


def test_the_coach_obeys_it_against_every_secret():
    options = ("--preset", "mastermind", "--feedback", "tiles", "--colors", 4, "--keep-hints")
    for secret, guesses in run_json("strategy", *options)["games"].items():
        assert board(secret, *guesses, **CODES).status == "won"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_computer_obeys_it(level):
    played, rng = board("watch", "batch", keep_hints=True, guesses=None), random.Random(level)
    while played.status == "playing":
        now = position(played, chosen=True)
        played = played.guess(choose_guess(now, level, rng), now.lexicon)
    assert played.status == "won"
