"""The ways on that a player tries first lead where they expect."""

from datetime import timedelta

import pytest

from jotto_tui.base import clock
from jotto_tui.game.rules import Rules
from tests.support import lobby, stored
from tests.ui.player import game, playing

CODE = "108EC-N538C-K7KT2-2YD8"


async def win(player):
    await player.type(player.record.board.host.secret + "<enter>")


async def test_a_finished_puzzle_leads_to_the_next_and_the_stats_show_its_streak():
    lobby().daily("becker", clock.today() - timedelta(days=1)).guess("xylyl")
    async with playing() as player:
        await player.type("<home>d")
        await win(player)
        await player.type("<ctrl+s><tab>")
        assert player.sees("Daily Jotto 2020: streak 1, best 1")
        await player.type("<ctrl+n>d<enter>")
        assert (player.record.board.rules.preset, player.record.over) == ("becker", False)


async def test_a_narrow_result_names_the_next_game_and_offers_sharing():
    lobby().daily("becker", clock.today() - timedelta(days=1)).guess("xylyl")
    async with playing(size=(40, 22)) as player:
        await player.type("<home>d")
        await win(player)
        assert player.sees("Enter Today's Becker's Jotto")
        await player.click("Share")
        assert type(player.app.screen).__name__ == "ShareDialog"


async def test_a_code_can_be_pasted_on_the_home_screen():
    async with playing() as player:
        await player.click("challenge code")
        await player.paste(CODE)
        await player.type("<enter>")
        assert player.record.mode.name == "challenge"


async def test_a_refused_hidden_secret_makes_room_for_another():
    async with playing() as player:
        await player.click("[Ff]riend")
        await player.type("<enter>zzzzz<enter>")
        assert player.sees("not in the word list")
        await player.type("crane<enter>")
        assert player.record.board.host.secret == "crane"


async def test_the_palette_reaches_importing_from_a_game():
    async with game("radar") as player:
        await player.type("<ctrl+p>import a<enter>")
        assert player.sees("The path of a file of words")


async def test_the_solver_takes_squares_that_come_as_keys():
    async with playing() as player:
        await player.click("elsewhere")
        await player.click("Enter its guesses")
        await player.type("crane<enter>⬛🟨⬛⬛🟩<enter>")
        assert player.app.screen.view.position.clues == (("crane", "-Y--G"),)


@pytest.mark.parametrize("size", [(80, 24), (3, 2)])
@pytest.mark.parametrize("way_there", ["<tab>", "<escape>", "<ctrl+n>", "<ctrl+p>s"])
async def test_a_page_key_harms_no_list_that_is_new_or_has_no_room(way_there, size):
    async with game("radar", size=size) as player:
        await player.type(way_there + "<pagedown><pageup>")
        assert player.app.failure is None


async def test_the_stats_pass_over_a_game_of_which_none_is_finished():
    stored("won", "radar", "radar")
    async with game("royg", "mastermind") as player:
        await player.type("rrrr<enter><ctrl+s>")
        assert player.sees("Jotto 2020") and player.sees("100%")


async def test_a_narrow_mastermind_duel_shows_one_board_of_pegs_at_a_time():
    games = lobby()
    session = games.duel(Rules.of("mastermind"), "bbww", "easy")
    async with playing(session, (40, 22), games) as player:
        await player.type("royg<enter>")
        assert not player.sees("Computer seeks")
        await player.type("<ctrl+f>")
        assert player.sees("Computer seeks")
