"""Where two features meet: lists and dailies, given clues and stats, resets and syncing."""

import csv
import shutil
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from jotto_tui.base import clock
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.rules import Rules
from jotto_tui.storage import paths
from jotto_tui.storage.files import WriteError
from jotto_tui.storage.games import history, saves
from jotto_tui.storage.words import lists
from tests.support import (
    events,
    lobby,
    note,
    review_of,
    run,
    run_json,
    store_list,
    stored,
)

PUZZLE = ("puzzle", "--preset", "mastermind", "--level", "easy", "--seed", "1")
LESSON = ("new", "--list", "pets", "--length", "any")


@pytest.fixture
def in_zone(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as patch:

        def move_to(zone):
            patch.setenv("TZ", zone)
            time.tzset()

        yield move_to
    time.tzset()


def rows():
    return list(csv.DictReader(run("stats", "--csv").stdout.splitlines()))


def secret_of(start):
    return saves.read(start["id"]).board.host.secret


@pytest.mark.parametrize("language", ["spanish", "french"])
@pytest.mark.parametrize("options", [[], ["--language", "es", "--fold-accents"]])
def test_a_daily_is_the_same_whatever_lists_a_player_has(tmp_path, monkeypatch, language, options):
    daily = ("daily", "--list", language, "--date", "2026-12-28")
    guesses = ["árbol", "école", "perro", "table"]
    _, *for_everyone = events(*daily, lines=guesses)
    monkeypatch.setenv("JOTTO_HOME", str(tmp_path / "another"))
    (tmp_path / "own.txt").write_text("perro\ngatos\nleche\n")
    run("words", "import", tmp_path / "own.txt", "--name", language, *options)
    start, *found = events(*daily, lines=guesses)
    assert found == for_everyone
    assert [game["status"] for game in run_json("saves")] == ["playing"]
    spelled = lists.built_in(language).of_length(5).spelling(secret_of(start))
    assert events("resume", lines=[spelled])[-1]["outcome"] == "won"


def test_a_game_that_could_not_be_read_back_leaves_its_file_alone():
    stored("game", "radar", "crane")
    good = saves.read("game")
    with pytest.raises(WriteError, match="could not be opened again"):
        saves.write("game", replace(good, board=replace(good.board, alphabet="abc")))
    assert saves.read("game") == good


def test_a_zone_with_seconds_in_its_offset_gives_a_readable_save(in_zone):
    in_zone("MMT0:44:30")
    run("log", "crane moist", "--date", "1971-03-14")
    assert rows()[0]["finished"].startswith("1971-03-14")


def test_a_logged_game_keeps_its_date_in_another_zone(in_zone):
    in_zone("NZDT-13")
    run("log", "crane moist", "--date", "2026-03-14")
    in_zone("PDT7")
    assert rows()[0]["finished"].startswith("2026-03-14")


def test_an_earlier_daily_says_so_when_it_opens():
    lobby().daily("jotto2020", clock.today() - timedelta(days=1)).guess("xylyl")
    assert "This is yesterday's puzzle" in run("--plain").stderr


def test_a_board_with_no_guess_does_not_take_the_launch_from_today_s_puzzle():
    daily = lobby().daily("jotto2020")
    daily.guess("xylyl")
    empty = lobby().new(Rules.of())
    assert events()[0]["id"] == daily.id
    daily.give_up()
    assert events()[0]["id"] == empty.id


def test_a_daily_s_count_is_assistance_and_another_game_s_is_not():
    for command, is_assisted in ("daily", True), ("new", False):
        assert "words possible" in run(command, "--plain", lines=["xylyl", ":count"]).stdout
        assert run_json("saves")[0]["assisted"] == is_assisted


def test_untouched_puzzles_do_not_pile_up_and_deleting_one_is_no_loss():
    for seed in range(3):
        events(*PUZZLE[:-1], seed)
    assert [game["guesses"] for game in run_json("saves")] == [0]
    lobby().discard(*history.everything())
    assert (saves.ids(), rows()) == ([], [])


def test_a_puzzle_with_notes_is_kept_and_its_seed_reopens_it():
    [start] = events(*PUZZLE)
    note(lobby().open(start["id"]), "r", "out")
    events(*PUZZLE[:-1], 2)
    assert events(*PUZZLE)[0]["id"] == start["id"]


@pytest.mark.parametrize("between", ["nothing", "delete", "reset"])
@pytest.mark.parametrize("first_time", ["solved", "given up"])
def test_a_puzzle_counts_only_the_first_time_that_it_ends(first_time, between):
    [start] = events(*PUZZLE)
    secret = secret_of(start)
    run("resume", "--plain", lines=[secret if first_time == "solved" else ":giveup yes"])
    if between == "delete":
        lobby().discard(*history.everything())
    elif between == "reset":
        run("stats", "--reset", "--yes")
    assert "Played before, so not counted." in run(*PUZZLE, "--plain", lines=[secret]).stdout
    counted = int((first_time, between) == ("solved", "nothing"))
    stats = Stats.of(history.everything())
    assert (len(stats.puzzles), stats.flawless_puzzles) == (counted, counted)


def test_giving_up_practice_warns_of_no_loss():
    stored("old", "radar", "moist", "chunk", "radar")
    lobby().start(review_of(lobby().open("old")).practice(1))
    said = run("resume", "--plain", lines=["xylyl", ":giveup", "yes"]).stdout
    assert "It is not counted" in said and "loss" not in said
    assert len(rows()) == 1


def test_a_puzzle_on_a_list_without_that_length_names_the_cause():
    store_list("pets", {"cat": "any"})
    result = run("puzzle", "--preset", "classic", "--list", "pets", "--json")
    assert result.exit_code == 2 and "no 5-letter secrets" in result.stderr


def test_a_lesson_goes_on_after_the_stats_start_afresh():
    store_list("pets", dict.fromkeys(["cat", "goose", "ox"], "any"))
    run(*LESSON, "--plain", lines=[":giveup yes"])
    run("stats", "--reset", "--yes")
    assert "2 of 3 words met, 2 missed" in run(*LESSON, "--plain", lines=[":giveup yes"]).stdout


@pytest.mark.parametrize("command", [LESSON, ("new", "--list", "pets", "--length", "3")])
def test_a_list_s_only_word_sets_no_record(command):
    store_list("pets", {"cat": "any"})
    events(*command, lines=["cat"])
    assert (run_json("stats")["won"], run_json("stats")["best"]) == (1, {})
    assert "Best of length" not in run("stats").stdout


def test_a_reset_reaches_a_machine_that_syncs_only_the_games_folder(home, monkeypatch):
    session = lobby().daily("jotto2020")
    session.guess(session.record.board.host.secret)
    run("stats", "--reset", "--yes")
    shutil.copytree(home / "games", home.parent / "other" / "games")
    monkeypatch.setenv("JOTTO_HOME", str(home.parent / "other"))
    assert events("daily")[-1]["event"] == "end"
    assert run_json("stats")["played"] == 0
    run("merge", *paths.archive().iterdir())
    assert run_json("stats")["won"] == 1


def test_typed_in_secrets_are_in_no_average_of_the_habits():
    for minute in range(10):
        stored(f"drawn{minute}", "gbyr", "rrrr", "ooyy", "gbyr", preset="mastermind", minute=minute)
    before = run_json("stats", "--habits")
    for guesses in (["rrrr"], ["royg"]):
        events("new", "--preset", "mastermind", "--secret", guesses[0], lines=guesses)
    after = run_json("stats", "--habits")
    for key in ("skill", "luck", "to_coach", "losses"):
        assert after[key] == before[key]
    assert [opener["average_tries"] for opener in after["openers"]] == [3, None]


def test_an_export_that_fails_leaves_the_earlier_one(tmp_path, full_disk):
    store_list("pets", {"cat": "any"})
    file = tmp_path / "out" / "pets.zip"
    file.parent.mkdir()
    file.write_bytes(b"earlier")
    full_disk.full = True
    assert run("words", "export", "pets", file, "--replace").exit_code == 1
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], b"earlier")


def test_a_duel_is_saved_after_its_list_has_gained_letters():
    store_list("pets", {"cat": "any", "dog": "any"})
    game_id = lobby().duel(Rules.of(length=3, word_list="pets", strict=False), "cat", "hard").id
    store_list("pets", {"ñus": "any"})
    session = lobby().open(game_id)
    session.guess("hen")
    session.play_opponent(session.choose_opponent_move().guess)
    assert saves.read(game_id).opponent.board.guesses == ("ñus",)


def test_practice_is_saved_after_its_list_has_lost_letters():
    store_list("pets", {"cat": "any", "ñus": "accepted"})
    session = lobby().new(Rules.of(length=3, word_list="pets"), "cat")
    session.guess("ñus")
    session.guess("cat")
    store_list("pets", {"cat": "any", "hen": "any"})
    practice = lobby().start(review_of(lobby().open(session.id)).practice(1))
    assert saves.read(practice.id).board.guesses == ("ñus",)
