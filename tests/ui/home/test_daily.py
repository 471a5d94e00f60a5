from datetime import timedelta

import pytest

from jotto_tui.base import clock
from jotto_tui.game.rules import PRESETS
from tests.support import lobby
from tests.ui.player import game, playing


def win(preset, day=None):
    session = lobby().daily(preset, day)
    session.guess(session.record.board.host.secret)


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_the_first_screen_shows_today_s_puzzles_and_one_key_plays_one(size):
    win("jotto2020")
    lobby().daily("becker").guess("xylyl")
    async with playing(size=size) as player:
        player.find("Jotto 2020.*won 1/6")
        player.find("Becker.*1 so far")
        player.find("Mastermind.*not played")
        player.find(r"next in \d+")
        assert all(player.sees(preset.summary) for preset in PRESETS.values())
        assert player.sees("streak 1")
        await player.type("<down>d")
        assert (player.record.mode.day, player.record.board.guesses) == (clock.today(), ("xylyl",))


async def test_after_a_daily_enter_offers_the_next_one_not_played():
    win("becker")
    games = lobby()
    session = games.daily("jotto2020")
    async with playing(session, games=games) as player:
        await player.type(f"{session.record.board.host.secret}<enter>")
        assert player.sees("Daily streak 0 → 1")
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
        await player.type("<ctrl+s>")
        await player.type("<pageup>")
        await player.click(r" (15) ")
        assert (player.record.board.rules.preset, player.record.mode.day.day) == ("becker", 15)
        assert clock.today() - player.record.mode.day > timedelta(0)
