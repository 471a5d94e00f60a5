"""Wrong clocks, replaced lists, endless games and a damaged cache."""

import itertools
import random
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from jotto_tui.base import clock
from jotto_tui.game.rules import Rules
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import (
    FIXTURES,
    games_after_a_restart,
    lobby,
    record,
    run,
    run_json,
    store_list,
    stored,
)

FORMAT_1 = FIXTURES / "format-1"


@pytest.mark.parametrize("year", [1904, 1970, 3500])
def test_games_played_by_a_wrong_clock_are_sound(monkeypatch, year):
    class Wrong(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(year, 1, 1, 0, 0, 5, tzinfo=UTC)

    with monkeypatch.context() as wrong:
        wrong.setattr(clock, "datetime", Wrong)
        run("new", "--secret", "radar", lines=["crane"])
        assert "Solved" in run("resume", lines=["radar"]).stdout
        assert run("daily").exit_code == 0
        assert run_json("stats")["won"] == 1
    assert run("stats", "--csv").stdout.count("radar") == 1
    assert [game["status"] for game in run_json("saves")] == ["playing"]


def test_a_game_dated_a_year_ahead_neither_holds_the_streak_nor_stays_the_latest():
    next_year = clock.now() + timedelta(days=365)
    stored("lost", "radar", "crane", gave_up=True, updated=next_year)
    stored("left", "radar", "crane", updated=next_year)
    for _ in range(2):
        run("new", "--secret", "radar", lines=["radar"])
    figures = run_json("stats")
    assert (figures["played"], figures["current_streak"]) == (3, 2)
    run("new", "--secret", "moist", lines=["slate"])
    assert "SLATE" in run("resume").stdout


def test_replacing_a_list_in_mid_game_gives_notice():
    pets = dict.fromkeys(["cat", "dog", "rat"], "any")
    store_list("pets", pets)
    game_id = lobby().new(Rules.of(length=3, word_list="pets"), "cat").id
    store_list("pets", {**pets, "horse": "any"})
    assert lobby().open(game_id).opening_notice is None
    store_list("pets", dict.fromkeys(["cat", "hen"], "any"))
    result = run("resume", lines=["hen", "cat"])
    assert "'pets' has changed" in result.stderr
    assert "Solved in 2" in result.stdout


def test_a_game_of_1_0_0_notices_a_replaced_list_by_its_words(home):
    shutil.copytree(FORMAT_1, home)
    assert lobby().open("spanish").opening_notice is None
    store_list("spanish", {"cañón": "any", "otoño": "any"})
    assert "has changed" in lobby().open("spanish").opening_notice


@pytest.mark.one_python
def test_counting_and_hints_work_after_more_than_1000_guesses():
    game = record("radar")
    guesses = ["".join(letters) for letters in itertools.product("bcfg", repeat=5)]
    rules = replace(game.board.rules, guesses=None, strict=False)
    saves.write("long", replace(game, board=replace(game.board, rules=rules, guesses=(*guesses,))))
    said = run("resume", lines=[":count", ":hint all dr"]).stdout
    assert "words possible" in said
    assert "word" in said.splitlines()[-2]


def test_a_changed_bit_in_the_cache_is_noticed_and_the_cache_rebuilt():
    stored("a", "radar", "crane", "radar")
    stored("b", "moist", "crane", minute=1)
    right = history.everything()
    path = paths.cache() / history.CACHE
    sound = path.read_bytes()
    rng = random.Random(1)
    for _ in range(200):
        damaged = bytearray(sound)
        damaged[rng.randrange(len(sound))] ^= 1 << rng.randrange(8)
        path.write_bytes(damaged)
        assert games_after_a_restart() == right
        assert path.read_bytes() != damaged
