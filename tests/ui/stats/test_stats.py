import pytest

from jotto_tui.base import clock
from jotto_tui.game.modes import Daily, Duel, Solo
from jotto_tui.game.record import Record
from jotto_tui.storage import paths
from jotto_tui.storage.games import history, saves
from tests.support import board, run_json, stored
from tests.ui.player import TO_SOLVER, playing, small_list


def store_games_that_ignore_a_clue():
    played = board("hat", "cat", "dog", "hat", word_list=small_list())
    for number in range(10):
        saves.write(f"game-{number}", Record(played, Solo()))


async def open_graded_stats(player):
    await player.type("<ctrl+s>")
    await player.settle(patient=True)


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_the_first_page_fits_and_ends_in_something_to_do(size):
    store_games_that_ignore_a_clue()
    async with playing(size=size) as player:
        await open_graded_stats(player)
        for text in ("3.00", "solo streak", "6 · 0", "lost · 0", "Ignoring a clue that you had"):
            assert player.sees(text), player.text
        assert player.sees("Enter Practice your costliest turns")


async def test_a_habit_opens_its_example_and_the_drill_says_how_it_went():
    store_games_that_ignore_a_clue()
    async with playing() as player:
        await open_graded_stats(player)
        await player.type("<tab><tab>")
        await player.click("DOG on turn 2")
        assert player.sees("Turn 2")
        await player.type("<escape>p")
        assert player.sees("drill 1 of 5")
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
        assert (player.sees("Stats · Mastermind"), player.sees("50%")) == (True, False)
        await player.type("g")
        assert player.sees("50%")
        player.find("lost ▆+ 1 ◀ latest")
        await player.type("<right><shift+tab>")
        assert player.sees("CAT in 2")
        await player.type("r<enter>")
        assert len(history.everything()) == 2
        await player.type("ry<tab>")
        assert player.sees("The old games are in")
        await player.type("<up>")  # Closes that notice, which a long path makes tall.
        assert player.sees("Finish a game to start")
        assert len(list(paths.archive().glob("*/*.toml"))) == 2


async def test_dailies_and_duels_have_their_own_figures():
    stored("solo", "cat", "cat")
    stored("duel", "radar", "radar", mode=Duel("hard", board("moist", "crane")))
    stored("daily", "cat", "dog", "cat", mode=Daily(clock.today()), updated=clock.now())
    async with playing() as player:
        await player.type("<ctrl+s><tab>")
        player.find(r"1 +100% +2\.00 .* 1")
        assert player.sees("daily streak")
        await player.type("<tab><tab><tab>")
        assert player.sees("Hard duels 1 0 0 won drawn lost")


async def test_one_line_from_the_home_screen_logs_a_game():
    async with playing() as player:
        await player.type("lcrane mois<enter>")
        assert player.reads("Guess 2: Too short")
        await player.type("t<enter>")
        assert player.sees("Kept: MOIST in 2")
    assert run_json("stats")["elsewhere"]["distribution"] == {"2": 1}


async def test_one_key_keeps_the_solvers_game_and_its_review_keeps_the_same():
    async with playing() as player:
        await player.type(f"{TO_SOLVER}royg<enter>40<enter><ctrl+k>")
        assert player.sees("Kept: ")
        await player.type("<ctrl+r><ctrl+k>")
        assert player.sees("Already kept: ")
    assert run_json("stats")["elsewhere"]["played"] == 1


async def test_a_field_shows_the_end_of_a_line_that_is_wider_than_it():
    async with playing(size=(40, 22)) as player:
        await player.type("lcrane moist bulky fudge whelp vivid = jazzy")
        assert player.sees("vivid = jazzy")
