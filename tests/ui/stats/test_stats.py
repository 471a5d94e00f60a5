from datetime import timedelta

import pytest

from jotto_tui.base import clock
from jotto_tui.game.modes import Daily, Duel, Solo
from jotto_tui.game.record import Record
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import board, run, stored
from tests.ui.player import playing, small_list


def store_games_that_ignore_a_clue():
    played = board("hat", "cat", "dog", "hat", word_list=small_list())
    for number in range(10):
        saves.write(f"game-{number}", Record(played, Solo()))


async def open_graded_stats(player):
    await player.type("<ctrl+s>")
    await player.settle(patient=True)


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_the_pages_fit_and_the_last_offers_something_to_do(size):
    store_games_that_ignore_a_clue()
    async with playing(size=size) as player:
        await open_graded_stats(player)
        for text in ("3.00", "solo streak", "6 · 0", "lost · 0", "HAT in 3"):
            assert player.sees(text), player.text
        await player.type("<shift+tab>")
        assert player.sees("Ignoring a clue that you had") and player.sees("P Practice")


async def test_a_habit_opens_its_example_and_the_drill_says_how_it_went():
    store_games_that_ignore_a_clue()
    async with playing() as player:
        await open_graded_stats(player)
        await player.type("<tab><tab>")
        await player.click("DOG on turn 2")
        assert player.sees("Turn 2")
        await player.type("<escape>p")
        assert player.sees("drill 1 of 5: using every clue")
        secret = player.record.board.host.secret
        await player.type(f"{secret}<enter>")
        assert player.sees(f"Better: {secret.upper()}")
        await player.click("Next in the drill")
        assert player.sees("drill 2 of 5")


async def test_stats_filter_and_start_afresh():
    stored("a", "cat", "dog", "cat")
    stored("b", "roy", "rro", preset="mastermind", gave_up=True, minute=1)
    async with playing() as player:
        await player.type("<ctrl+s>")
        assert (player.sees("‹ Mastermind ›"), player.sees("50%")) == (True, False)
        await player.type("g")
        assert player.sees("50%")
        player.find("lost ▆+ 1 ◀ latest")
        assert player.sees("CAT in 2")
        await player.type("<ctrl+p>afresh<enter><enter>")
        assert len(history.everything()) == 2
        await player.type("<ctrl+p>afresh<enter>y")
        assert player.sees("The old games are in")
        await player.type("<up>")  # Closes that notice, which a long path makes tall.
        assert player.sees("Finish a game, here or elsewhere")
        assert len(list(paths.archive().glob("*/*.toml"))) == 2


async def test_dailies_and_duels_have_their_own_figures():
    stored("solo", "cat", "cat")
    stored("duel", "radar", "radar", mode=Duel("hard", board("moist", "crane")))
    stored("daily", "cat", "dog", "cat", mode=Daily(clock.today()), updated=clock.now())
    async with playing() as player:
        await player.type("<ctrl+s>")
        assert player.sees("Hard duels 1 won, 0 drawn, 0 lost")
        await player.type("<tab>")
        assert player.sees("Daily Jotto 2020: streak 1, best 1") and player.sees("CAT, 2 tries")


async def test_games_played_elsewhere_have_a_streak_a_calendar_and_a_rule_to_overrule():
    stored("here", "cat", "cat")
    for back in range(10):
        day = clock.today() - timedelta(days=back)
        run("log", "bat cab cat" if back else "bat cat", "--date", day, "--list", small_list())
    async with playing() as player:
        await open_graded_stats(player)
        player.find(r" 11 +100%")
        await player.type("ww<tab>")
        assert player.sees("Played elsewhere: streak 10, best 10")
        await player.type("<tab>")
        assert player.reads("Judged without") is False
        await player.type("hh")
        assert player.reads("Judged in Wordle's hard mode, as you have set.")


@pytest.mark.parametrize("mode", [Solo(), Duel("hard", board("moist", "crane"))])
async def test_no_page_is_empty_after_one_game(mode):
    stored("only", "radar", "radar", mode=mode)
    async with playing() as player:
        await player.type("<ctrl+s>")
        for text in ("played", "Mo Tu We", "It takes 10 graded games"):
            assert player.sees(text)
            await player.type("<tab>")
