import pytest

from jotto_tui.storage.games import saves
from jotto_tui.storage.words import lists
from tests.support import events, run, run_json, store_list, stored


def test_json_play_quit_and_come_back():
    start, guess, refused = events("new", "--secret", "RADAR", lines=["arrow", "", "XX"])
    assert (start["length"], start["max_guesses"], start["guesses"]) == (5, 6, [])
    assert guess == {"event": "guess", "guess": "arrow", "feedback": "YYY--"}
    assert (refused["event"], refused["guess"], refused["reason"]) == ("refused", "xx", "length")
    again, _, end = events("resume", lines=["radar", "never read"])
    assert again["guesses"] == [{"guess": "arrow", "feedback": "YYY--"}]
    assert end == {"event": "end", "outcome": "won", "secret": "radar", "tries": 2}
    assert [each["event"] for each in events("resume", start["id"][:-2])] == ["start", "end"]


def test_a_bare_jotto_continues_the_latest_unfinished_game_with_its_rules():
    stored("older", "radar", "crane")
    stored("latest", "royg", "rroo", preset="mastermind", minute=1)
    stored("finished", "radar", "radar", minute=2)
    said = run(lines=["r o y g"]).stdout
    assert "Guess 1, red red orange orange: 1 exact, 1 partial." in said
    assert "Solved in 2 tries!" in said


def test_json_play_stops_when_it_cannot_save(full_disk):
    stored("game", "radar")
    full_disk.full = True
    result = run("resume", "--json", lines=["crane"])
    assert (result.exit_code, result.stdout.count("\n")) == (1, 1)
    assert "space" in result.stderr


def test_plain_play_warns_when_it_cannot_save_and_goes_on(home):
    home.write_text("a file where the folder should be")
    result = run("new", "--secret", "radar", lines=["crane", "radar"])
    assert (result.exit_code, "Solved" in result.stdout) == (0, True)
    assert "not being saved" in result.stderr


def test_resuming_a_damaged_file_names_it_and_leaves_it():
    path = stored("bad", "radar")
    path.write_text("format = 9")
    result = run("resume", "bad")
    assert (result.exit_code, str(path) in result.stderr) == (1, True)
    assert run(lines=["crane"]).exit_code == run("stats").exit_code == 0
    assert path.read_text() == "format = 9"


def test_plain_commands_cannot_collide_with_words():
    lines = ["help", "quit", ":board", ":hint all h", ":giveup", "no", ":giveup", "yes"]
    said = run("new", "--secret", "hint", lines=lines).stdout
    assert "Guess 2, QUIT: Q absent, U absent, I partial, T exact." in said
    assert "HINT" in said.split("Give up?")[0]
    assert "The game goes on." in said
    assert "You gave up. The secret was HINT." in said
    assert "\x1b" not in said
    assert saves.read(*saves.ids()).assisted


def test_plain_help_notes_and_coach():
    lines = [
        ":help",
        "moist",
        ":in m",
        ":letters",
        ":count",
        ":suggest",
        ":strict",
        ":x",
        ":quit",
        "radar",
    ]
    said = run("new", "--secret", "radar", lines=lines).stdout
    for part in (":giveup", "contradicts MOIST", "Marked in: M.", "words possible", "at worst"):
        assert part in said
    assert "check is off" in said
    assert "no command :x" in said
    assert "Solved" not in said


def test_a_challenge_plays_without_the_sender_s_list():
    store_list("es", {"cañón": "any"})
    code = run_json("challenge", "cañón", "--list", "es", "--guesses", 3)["code"]
    lists.remove("es")
    result = run("new", "--code", f" {code.lower()} ", lines=["ñññññ", "cañón"])
    assert "no real-word check" in result.stdout
    assert "Solved in 2" in result.stdout
    assert run_json("challenge", "--game", *saves.ids())["code"] == code


def test_a_mistyped_code_starts_nothing():
    result = run("new", "--code", "108EC-N538C-K7KT2-2YD9")
    assert (result.exit_code, saves.ids()) == (1, [])


def test_a_friend_s_secret_is_read_first_and_not_shown():
    said = run("new", "--friend", lines=["radar", "crane"]).stdout
    assert "CRANE" in said
    assert "radar" not in said.lower()


def test_a_duel_is_played_to_its_end():
    guesses = ["xylyl", "fuzzy", "jazzy", "queue", "mamma", "kayak"]
    *turns, end = events("duel", "--secret", "moist", "--level", "easy", lines=guesses)[1:]
    assert [turn["event"] for turn in turns] == ["guess", "computer"] * end["tries"]
    assert run_json("stats")["duels"]["easy"][end["result"]] == 1


def test_the_daily_resumes_and_refuses_the_future():
    first = events("daily", "--date", "2026-01-01", lines=["xylyl"])
    assert events("daily", "--date", "2026-01-01")[0]["guesses"][0]["guess"] == first[1]["guess"]
    assert run("daily", "--date", "2999-01-01").exit_code == 1


@pytest.mark.parametrize(
    ("args", "valid"),
    [
        ("new --preset chess", "mastermind"),
        ("new --length 13", "2 to 12"),
        ("new --guesses 0", "1 to 99, or 'unlimited'"),
        ("new --list nope", "english"),
        ("new --lenght 5", "--length"),
        ("new --secret radar --length 4", "4 letters"),
        ("new --preset mastermind --length 5 --colors 4 --no-repeats", "at least 5 colors"),
        ("play", "resume"),
        ("hint rhymes", "consistent"),
        ("solve --preset mastermind --clue rroo=3/1", "cannot score 3/1"),
        ("score radar cat", "same length"),
    ],
)
def test_wrong_usage_names_what_is_valid_in_two_lines_at_most(args, valid):
    result = run(*args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert valid in result.stderr
    assert result.stderr.count("\n") <= 2


@pytest.mark.parametrize("theirs", ["кошка", "apple"])
def test_a_challenge_ignores_another_list_of_the_same_name(theirs):
    store_list("zoo", {"tiger": "any", "zebra": "any"})
    code = run_json("challenge", "tiger", "--list", "zoo")["code"]
    store_list("zoo", {theirs: "any"})
    said = run("new", "--code", code, lines=["zebra"]).stdout
    assert "no real-word check" in said
    assert "ZEBRA: Z absent" in said


def test_starting_the_stats_afresh_gives_no_second_attempt_at_a_daily():
    run("daily", lines=["xylyl", ":giveup", "yes"])
    run("stats", "--reset", "--yes")
    assert [event["event"] for event in events("daily")] == ["start", "end"]
    assert saves.ids() == []


def test_an_unreadable_folder_is_not_an_empty_history_and_does_not_stop_play(monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(saves.os, "listdir", refuse)
    result = run("stats", "--json")
    assert (result.exit_code, "permission denied" in result.stderr) == (1, True)
    assert "Solved" in run("new", "--secret", "cat", lines=["cat"]).stdout
