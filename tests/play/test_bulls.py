import pytest

from jotto_tui import Game
from jotto_tui.base.errors import Refusal
from tests.support import events, lobby, run, run_json

BULLS = ("--preset", "bulls")


def test_a_secret_may_start_with_zero_and_no_guess_may_repeat_a_digit():
    lines = ["1123", "12a4", "123", "0 4 7 1", "0417"]
    start, *played, end = events("new", *BULLS, "--secret", "0417", lines=lines)
    assert (start["length"], start["max_guesses"], start["style"]) == (4, None, "pegs")
    outcomes = [event.get("reason") or event["feedback"] for event in played]
    assert outcomes == ["no_repeats", "alphabet", "length", "2/2", "4/0"]
    assert (end["outcome"], end["secret"], end["tries"]) == ("won", "0417", 2)


def test_repeats_can_be_allowed_but_not_by_switching_off_real_words():
    assert Game("bulls", secret="0070", repeats=True).guess("0007") == "2/2"
    with pytest.raises(Refusal, match="0007 repeats 0"):
        Game("bulls", strict=False).guess("0007")
    assert "may not repeat a digit" in run("new", *BULLS, "--secret", "0070").stderr


@pytest.mark.parametrize(("length", "count"), [(3, 720), (4, 5040), (5, 30240), (6, 151200)])
def test_every_length_counts_its_secrets(length, count):
    played = run("new", *BULLS, "--length", length, "--plain", lines=[":count"])
    assert f"{count:,} numbers possible." in played.stdout


@pytest.mark.parametrize("length", [2, 7])
def test_other_lengths_are_refused(length):
    assert "digits must be from 3 to 6" in run("new", *BULLS, "--length", length).stderr


def test_plain_play_speaks_of_bulls_and_cows():
    lines = [":help", "0123", ":hint contains 7", ":hint some 4 5 7 2", ":out 0 1 2", ":nudge"]
    lines += ["9876", ":suggest", "0417"]
    said = run("new", *BULLS, "--secret", "0417", "--hard-mode", "--plain", lines=lines).stdout
    assert "would score: 1 bull (4) and 2 cows (7 2)" in said
    assert "0 1 2 3: 1 bull, 1 cow." in said
    assert "\n240 numbers" in said and "\n144 numbers" in said
    assert "contradicts 0123 (1 bull, 1 cow)" in said
    assert "against 9876 it would score 0 bulls, 0 cows" in said
    assert "The secret was 0 4 1 7." in said


def test_a_finished_game_is_reviewed_counted_and_passed_on():
    start, *_ = events("new", *BULLS, "--secret", "041", lines=["123", "041"])
    review = run_json("review")
    assert (review["turns"][0]["before"], review["coach_game"][-1]) == (720, "041")
    assert run_json("stats", *BULLS)["best"]["3"]["secret"] == "041"
    code = run_json("challenge", "--game", start["id"])["code"]
    assert events("new", "--code", code, lines=["041"])[-1]["outcome"] == "won"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_computer_never_repeats_a_digit(level):
    guesses = ["012", "345", "678", "901"]
    played = events("duel", *BULLS, "--secret", "052", "--level", level, lines=guesses)
    made = [event["guess"] for event in played if event["event"] == "computer"]
    assert made and all(len(set(guess)) == 3 for guess in made)
    assert lobby().open(played[0]["id"]).record.opponent.board.guesses == tuple(made)


@pytest.mark.parametrize("feedback", ["1/2", "1A2B", "1b 2c", "1 bull, 2 cows"])
def test_the_solver_reads_the_usual_notations(feedback):
    assert run_json("solve", *BULLS, "--clue", f"0123={feedback}")["remaining"] == 216


def test_digits_can_be_scored():
    assert run("score", "0417", "0471", "--feedback", "pegs").stdout == "2/2\n"
    assert "letters only, or digits only" in run("score", "0417", "04a1").stderr
