from datetime import timedelta

from jotto_tui.base import clock
from jotto_tui.game.history.stats import describe_streak_change
from jotto_tui.game.modes import Daily
from jotto_tui.game.record import Record
from jotto_tui.storage.games import history, saves
from tests.support import board, run, run_json, stored


def daily(name, days_ago, played_ago, *guesses, **fields):
    moment = clock.now() - timedelta(days=played_ago)
    mode = Daily(clock.today() - timedelta(days=days_ago))
    stored(name, "radar", *guesses, mode=mode, started=moment, updated=moment, **fields)


def move(name):
    return describe_streak_change(history.everything(), name)


def test_each_game_moves_its_own_streak_alone():
    stored("a", "radar", "radar", minute=1)
    stored("lost", "pearl", "crane", gave_up=True, preset="becker", minute=2)
    stored("chosen", "moist", "moist", chosen=True, minute=3)
    stored("b", "slate", "slate", minute=4)
    daily("yesterday", 1, 1, "radar")
    daily("today", 0, 0, "radar")
    daily("archive", 30, 0, "crane", gave_up=True)
    assert move("chosen") == "Streak stays at 1"
    assert move("b") == "Streak 1 → 2, a new best"
    assert move("today") == "Daily streak 1 → 2, a new best"
    assert move("archive") == "Daily streak stays at 2"
    figures = run_json("stats")
    two = {"current": 2, "best": 2}
    assert figures["streaks"]["jotto2020"] == {"solo": two, "daily": two}
    assert (figures["current_streak"], figures["best_streak"]) == (0, 4)


def test_the_stats_lead_with_the_streak_that_the_player_has():
    for days in range(7):
        daily(f"day-{days}", days, days, "crane", "radar")
    overview = run("stats", "--plain").stdout.splitlines()[2]
    assert overview == "Overview: played 7, won 100%, average 2.00, daily streak 7."
    figures = run_json("stats")["daily"]
    assert (figures["played"], figures["distribution"]) == (7, {"2": 7})


def test_each_language_has_its_own_daily_streak():
    daily("english-1", 1, 1, "radar")
    daily("english-0", 0, 0, "radar")
    spanish = board("radar", "radar", word_list="spanish")
    saves.write("spanish", Record(spanish, Daily(clock.today())))
    assert move("spanish") == "Daily streak 0 → 1, best 1"
    said = run("stats", "--plain").stdout
    assert "Daily Jotto 2020: played 2, won 100%, average 1.00, daily streak 2." in said
    assert "Daily Jotto 2020 in Spanish: played 1, won 100%, average 1.00, daily streak 1." in said


def test_a_chosen_secret_sets_no_record_but_stays_in_the_json():
    stored("drawn", "radar", "crane", "moist", "radar")
    stored("chosen", "crane", "crane", chosen=True)
    said, figures = run("stats", "--plain").stdout, run_json("stats")
    assert "average 3.00" in said
    assert "Best of length 5: RADAR in 3" in said
    assert (figures["average_tries"], figures["best"]["5"]["secret"]) == (2, "crane")


def test_the_stats_and_the_review_have_words_in_place_of_charts():
    stored("a", "cat", "dog", "cat")
    daily("today", 0, 0, "crane", gave_up=True)
    said = run("stats", "--plain").stdout + run("review", "a", "--plain").stdout
    assert "Won in 2 tries: 1 game." in said
    assert said.replace("·", "").isascii()
    assert "after `stats`" in run("--plain", "stats").stderr
    assert "takes no --plain" in run("--plain", "saves").stderr


def test_the_plain_game_takes_colors_by_digit_or_name_and_gives_nudges():
    lines = ["red red Blue,blue", "5566", ":tile 1 3 exact", ":nudge", ":nudge", "1 2 3 4"]
    said = run("new", "--preset", "mastermind", "--secret", "1234", lines=lines).stdout
    assert "red red blue blue: 1 exact, 0 partial." in said
    assert "Marking B in row 1 as exact contradicts" in said
    assert "The code has orange in it.\nPeg 1 is red." in said
    assert "Solved in 3" in said
    by_digit = run_json("hint", "consistent", "--preset", "mastermind", "--clue", "1122=1/1")
    assert by_digit["total"] == 208
