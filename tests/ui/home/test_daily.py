from datetime import timedelta

import pytest
import time_machine

from jotto_tui.base import clock
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.support import events, lobby
from tests.ui.player import game, playing


def win(preset, day=None):
    session = lobby().daily(preset, day)
    session.guess(session.record.board.host.secret)


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_home_shows_today_s_puzzles_and_one_key_plays_one(size):
    lobby().daily("becker").guess("xylyl")
    win("jotto2020")
    async with playing(size=size) as player:
        player.find("Jotto 2020 +1 day")
        player.find(r"Daily #\d+ +won in 1")
        await player.type("<down>")
        player.find(r"Daily #\d+ +guess 2 of 12")
        await player.type("d")
        assert (player.record.mode.day, player.record.board.guesses) == (clock.today(), ("xylyl",))


async def test_after_a_daily_enter_offers_the_next_one_that_the_player_plays():
    win("classic", clock.today() - timedelta(days=1))
    games = lobby()
    session = games.daily("jotto2020")
    async with playing(session, games=games) as player:
        await player.type(f"{session.record.board.host.secret}<enter>")
        assert player.sees("Daily streak 0 → 1")
        player.find(r"Next puzzle in \d+")
        assert player.sees("Enter Today's Paper Jotto")
        await player.type("<ctrl+y>")
        assert (
            f"daily #{(clock.today() - clock.date(2020, 1, 1)).days + 1} " in player.app.clipboard
        )
        await player.type("<escape><enter>")
        assert (player.record.board.rules.preset, player.record.mode.day) == (
            "classic",
            clock.today(),
        )


async def test_one_key_goes_from_any_result_to_today_s_puzzle():
    async with game("royg", "mastermind") as player:
        await player.type("royg<enter><ctrl+d>")
        assert (player.record.board.rules.preset, player.record.mode.name) == (
            "mastermind",
            "daily",
        )


async def test_the_calendar_of_the_stats_opens_an_earlier_day():
    win("becker")
    async with playing() as player:
        await player.type("<ctrl+s><tab>")
        await player.type("<pageup>")
        await player.click(r" (15) ")
        assert (player.record.board.rules.preset, player.record.mode.day.day) == ("becker", 15)
        assert clock.today() - player.record.mode.day > timedelta(0)


async def test_after_the_only_daily_that_the_player_plays_enter_goes_home():
    async with playing() as player:
        await player.type("d")
        await player.type(f"{player.record.board.host.secret}<enter>")
        await player.type("<enter>")
        assert player.sees("Like Wordle")
    assert len(saves.ids()) == 1


async def test_a_hard_mode_is_chosen_before_the_first_guess_and_remembered():
    async with playing() as player:
        await player.type("d<escape>")
        await player.click("Choose a hard mode")
        await player.type("<tab><right><enter>")
        assert player.record.board.rules.hard_mode
        await player.type("xylyl<enter><escape>")
        assert not player.sees("Choose a hard mode")
        await player.type("<escape><ctrl+n><right><home><down><enter><left><enter>")
        assert player.record.mode.day == clock.today() - timedelta(days=1)
        assert player.record.board.rules.hard_mode


async def test_the_calendar_offers_the_result_of_a_puzzle_that_is_won():
    win("jotto2020")
    async with playing() as player:
        await player.click("Daily #")
        assert (player.sees("See the result"), player.sees("Start")) == (True, False)
        assert player.fill_at(r"› ?(\d+)‹") == player.fill("exact")


async def test_home_and_the_result_follow_the_player_s_language():
    async with game("perro", word_list="spanish") as player:
        await player.type("perro<enter>")
        await player.type("<ctrl+d>")
        assert (player.record.mode.name, player.record.board.rules.word_list) == (
            "daily",
            "spanish",
        )
        player.find("L.{1,3}Ñ")
        await player.type("<ctrl+n>")
        assert player.sees("Spanish daily #")


@pytest.mark.parametrize("size", [(40, 22), (80, 24), (160, 50)])
async def test_every_daily_that_is_kept_up_stays_in_sight_and_d_agrees_with_the_command(size):
    for days_ago in (2, 1):
        with time_machine.travel(clock.now().timestamp() - days_ago * 86400):
            win("jotto2020")
    lobby().new(Rules.of(), "radar").guess("crane")
    for language in ("spanish", "french"):
        session = lobby().daily("jotto2020", language=language)
        session.guess(session.record.board.host.secret)
    async with playing(size=size) as player:
        player.find(r"Daily #\d+ +to play · 2 days")
        player.find(r"Spanish daily #\d+ +won in 1 · 1 day")
        player.find(r"French daily #\d+ +won in 1 · 1 day")
        assert player.sees("Adversary")
        await player.type("d")
        assert player.app.game.session.id == events("daily")[0]["id"]


async def test_yesterday_s_puzzle_says_so_and_its_result_leads_to_today_s():
    games = lobby()
    session = games.daily("jotto2020", clock.today() - timedelta(days=1))
    async with playing(session, games=games) as player:
        assert player.sees("This is yesterday's puzzle")
        await player.type(f"{session.record.board.host.secret}<enter>")
        assert player.sees("Today's puzzle is waiting") and not player.sees("Next puzzle in")
        await player.type("<enter>")
        assert player.record.mode.day == clock.today()


async def test_a_daily_s_count_waits_until_it_is_asked_for():
    async with playing() as player:
        await player.type("dxylyl<enter>")
        assert not player.sees("possible") and not player.record.assisted
        await player.click("Count the words left")
        assert player.sees("possible") and player.record.assisted
        assert not player.sees("Count the words left")
