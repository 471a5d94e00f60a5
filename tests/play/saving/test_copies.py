"""Folders that are copied and synced lose no result, and count none twice."""

import random
import shutil
from datetime import date

import pytest

from jotto_tui.base.errors import Refusal
from jotto_tui.game.notes import Nudge
from jotto_tui.game.rules import Rules
from jotto_tui.play.dailies import next_daily, todays_attempt
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import (
    FIXTURES,
    arrive_from_elsewhere,
    events,
    lobby,
    note,
    run,
    run_json,
    stored,
)

FORMAT_1 = FIXTURES / "format-1"
DAY = date(2026, 1, 1)


@pytest.fixture
def on_machine(tmp_path, monkeypatch):
    def move_to(name):
        monkeypatch.setenv("JOTTO_HOME", str(tmp_path / name))
        return paths.games()

    return move_to


def played_and_won():
    figures = run_json("stats")
    return figures["played"], figures["won"]


def copy_as(game_id, name):
    return shutil.copy(saves.path_of(game_id), saves.path_of(name))


def guesses_on_disk():
    return {saves.read(game_id).board.guesses for game_id in saves.ids()}


def test_a_daily_that_was_only_opened_does_not_overwrite_the_win(on_machine):
    first = on_machine("first")
    lobby().daily("jotto2020", DAY).guess("award")
    second = on_machine("second")
    lobby().daily("jotto2020", DAY)
    shutil.copytree(second, first, dirs_exist_ok=True)
    on_machine("first")
    assert played_and_won() == (1, 1)
    assert run_json("saves") == []
    assert lobby().daily("jotto2020", DAY).record.status == "won"
    assert events("resume", "20260101-daily-jotto2020")[-1]["outcome"] == "won"


def test_a_daily_counts_by_its_first_attempt_to_end_even_from_the_archive(on_machine):
    first = on_machine("first")
    lost = lobby().daily("jotto2020", DAY)
    lost.guess("crane")
    lost.give_up()
    second = on_machine("second")
    lobby().daily("jotto2020", DAY).guess("award")
    for _ in range(2):
        shutil.copytree(second, first, dirs_exist_ok=True)
        on_machine("first")
        assert played_and_won()[1] == 0
        assert lobby().daily("jotto2020", DAY).record.status == "lost"
        run("stats", "--reset", "--yes")


def test_a_conflicted_copy_counts_once_and_cannot_be_won_again():
    session = lobby().new(Rules.of(), "radar")
    session.guess("crane")
    copy_as(session.id, "old.sync-conflict")
    session.guess("radar")
    copy_as(session.id, f"{session.id} (conflicted copy)")
    assert [game["id"] for game in run_json("saves", "--all")] == [session.id]
    assert [each["event"] for each in events("resume", "old", lines=["radar"])] == ["start", "end"]
    assert played_and_won() == (1, 1)


def test_an_old_copy_of_a_long_finished_game_is_not_offered_at_launch():
    for minute in range(6):
        stored(f"won{minute}", "radar", "crane", "radar", minute=minute)
    history.everything()
    stored("stray", "radar", "crane", token="won0")
    assert all(game.finished for game in history.everything())


@pytest.mark.parametrize("then", ["guess", "focus", "quit"])
def test_an_older_copy_landing_on_an_open_game_erases_nothing(then):
    games = lobby()
    session = games.new(Rules.of(), "radar")
    session.guess("crane")
    older = saves.path_of(session.id).read_bytes()
    session.guess("moist")
    session.guess("slate")
    saves.path_of(session.id).write_bytes(older)
    if then == "guess":
        session.guess("fuzzy")
    elif then == "focus":
        assert not session.autosave.reload()
    else:
        games.close()
    assert session.record.board.guesses[:3] == ("crane", "moist", "slate")
    assert guesses_on_disk() == {session.record.board.guesses}


def test_a_copy_that_went_another_way_is_kept_beside_the_open_game():
    stored("game", "radar", "crane")
    session = lobby().open("game")
    stored("game", "radar", "moist", "slate")
    session.guess("fuzzy")
    assert guesses_on_disk() == {("crane", "fuzzy"), ("moist", "slate")}
    assert len(history.everything()) == 1


def test_a_further_copy_beside_the_open_game_is_taken_up():
    stored("game", "radar", "crane")
    session = lobby().open("game")
    session.assist()
    stored("game (copy)", "radar", "crane", "moist", token="game")
    with pytest.raises(Refusal, match="up to date"):
        session.guess("slate")
    session.guess("slate")
    assert saves.read("game").board.guesses == ("crane", "moist", "slate")
    assert saves.read("game").assisted


HELPED = {"assisted": True, "nudges": (Nudge("letter", "a"),), "notes": {"e": "out"}}


def help_of(record):
    return {name: getattr(record, name) for name in HELPED}


def test_a_win_is_assisted_if_a_conflicted_copy_was():
    stored("game", "radar", "crane", "radar")
    stored("game (conflict)", "radar", "crane", token="game", **HELPED)
    [listed] = history.everything()
    assert (listed.status, listed.assisted) == ("won", True)
    assert help_of(lobby().open_listed(listed).record) == HELPED


def test_a_conflicted_copy_s_notes_are_there_at_launch_and_can_be_erased():
    stored("game", "radar", "crane", "moist")
    stored("game (conflict)", "radar", "crane", token="game", **HELPED)
    session = lobby().open_listed(*history.everything())
    assert help_of(session.record) == HELPED
    note(session, "e", None)
    session.guess("slate")
    assert lobby().resume("game").record.notes == {}


@pytest.mark.parametrize("name", ["game", "game (conflict)"])
def test_help_that_arrives_in_play_is_taken_up(name):
    stored("game", "radar", "crane", "moist")
    session = lobby().open("game")
    stored(name, "radar", "crane", token="game", **HELPED)
    session.guess("radar")
    assert help_of(saves.read("game")) == HELPED


def test_help_in_hand_outlasts_a_further_copy_landing_on_the_file():
    stored("game", "radar", "crane", **HELPED)
    session = lobby().open("game")
    stored("game", "radar", "crane", "radar", minute=1)
    session.autosave.reload()
    assert (saves.read("game").status, saves.read("game").nudges) == ("won", HELPED["nudges"])


def test_a_note_erased_in_another_terminal_stays_erased():
    stored("game", "radar", "crane", **HELPED)
    session = lobby().open("game")
    note(lobby().open("game"), "e", None)
    session.guess("moist")
    assert saves.read("game").notes == {}


def test_the_player_is_told_when_another_ending_is_the_one_that_counts():
    stored("game", "radar", "crane")
    session = lobby().open("game")
    stored("other", "radar", "moist", gave_up=True, token="game")
    session.guess("radar")
    assert "ended elsewhere" in session.autosave.warning
    assert played_and_won() == (1, 0)


@pytest.mark.parametrize("is_daily", [True, False])
def test_a_game_lost_in_another_terminal_and_archived_cannot_be_won(is_daily):
    games = lobby()
    first = games.daily("jotto2020", DAY) if is_daily else games.new(Rules.of(), "award")
    second = lobby().open(first.id)
    second.guess("crane")
    second.give_up()
    run("stats", "--reset", "--yes")
    with pytest.raises(Refusal):
        first.guess("award")
    games.close()
    assert (first.record.status, saves.ids()) == ("lost", [])


def test_an_open_daily_ends_when_another_attempt_s_end_arrives(on_machine):
    second = on_machine("second")
    lobby().daily("jotto2020", DAY).give_up()
    first = on_machine("first")
    session = lobby().daily("jotto2020", DAY)
    session.guess("crane")
    shutil.copytree(second, first, dirs_exist_ok=True)
    with pytest.raises(Refusal):
        session.guess("award")
    assert session.record.status == "lost"
    assert guesses_on_disk() == {(), ("crane",)}


def test_an_archived_game_stays_out_of_the_stats_until_it_is_copied_back():
    stored("game", "radar", "crane", "radar")
    copy_as("game", "game (copy)")
    run("stats", "--reset", "--yes")
    assert saves.ids() == []
    stored("game", "radar", "crane")
    assert events("resume", "game")[-1]["event"] == "end"
    assert run_json("saves", "--all") == []
    shutil.copytree(*paths.archive().iterdir(), paths.games(), dirs_exist_ok=True)
    assert played_and_won() == (1, 1)


def test_deleting_a_game_deletes_its_copies():
    stored("game", "radar", "crane", "radar")
    stored("old", "radar", "crane", token="game")
    lobby().discard(*history.everything())
    assert saves.ids() == []


def test_today_s_puzzles_are_found_under_any_name():
    session = lobby().daily("becker")
    session.give_up()
    saves.path_of(session.id).rename(saves.path_of("renamed"))
    rules = session.record.board.rules
    assert (todays_attempt(rules).status, next_daily(rules, [])) == ("lost", None)


def test_files_of_1_0_0_have_an_identity_without_being_rewritten(home):
    shutil.copytree(FORMAT_1, home)
    originals = saves.ids()
    for game_id in originals:
        copy_as(game_id, f"{game_id} (conflicted copy)")
    before = {path: path.read_bytes() for path in paths.games().iterdir()}
    assert sorted(game["id"] for game in run_json("saves", "--all")) == sorted(originals)
    events("resume", "solo")
    assert {path: path.read_bytes() for path in paths.games().iterdir()} == before
    events("resume", "solo", lines=["radar"])
    assert len(history.everything()) == len(originals)


def test_files_arriving_in_play_never_take_a_guess_off_the_board():
    rng = random.Random(1)
    for _ in range(12):
        session = lobby().new(Rules.of(), "radar")
        for word in ("crane", "moist", "slate", "fuzzy"):
            before = session.record.board.guesses
            arrive_from_elsewhere(rng)
            session.autosave.reload()
            if not session.record.over:
                session.guess(word)
            assert session.record.board.guesses[: len(before)] == before
    assert all(game.status != "damaged" for game in history.everything())
