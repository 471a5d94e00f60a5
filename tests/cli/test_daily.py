import pytest

from jotto_tui.storage.games import saves
from tests.support import events, run


def secret_of(*flags, lines=()):
    return saves.read(events("daily", *flags, lines=lines)[0]["id"]).board.host.secret


@pytest.mark.parametrize("flag", ["--hard-mode", "--keep-hints"])
def test_a_hard_mode_is_the_same_puzzle_and_the_same_attempt(flag):
    day = ("--date", "2024-02-29")
    assert secret_of(*day) == secret_of(*day, flag) == "breed"
    refusal = events("daily", *day, lines=["bread", "moist"])[-1]
    assert (refusal["reason"], len(saves.ids())) == ("hard_mode", 1)
    assert "keeps the rules" in run("daily", *day, "--no-hard-mode", "--plain").stderr


def test_the_hard_mode_is_remembered_for_the_next_puzzle():
    events("daily", "--date", "2024-02-29", "--hard-mode", lines=["breed"])
    assert saves.read(events("daily")[0]["id"]).board.rules.hard_mode


def test_each_language_has_a_puzzle_and_an_attempt_of_its_own():
    lists = ("english", "spanish", "french")
    secrets = {secret_of("--date", "2024-02-29", "--list", name, lines=["radio"]) for name in lists}
    assert len(secrets) == len(saves.ids()) == 3


@pytest.mark.parametrize(
    "flags", [("--list", "klingon"), ("--preset", "bulls", "--list", "french")]
)
def test_a_list_without_a_puzzle_is_refused(flags):
    assert (run("daily", *flags).exit_code, saves.ids()) == (2, [])


def test_an_untouched_daily_does_not_take_the_launch():
    begun = events("new", "--secret", "radar", lines=["crane"])[0]["id"]
    events("daily", "--preset", "mastermind")
    assert events()[0]["id"] == begun
