"""How large the tiles are, and what stays in sight."""

import pytest

from jotto_tui.ui.board.grid import GuessGrid
from tests.support import lobby, store_list, stored
from tests.ui.player import game, playing

WORDS = ["chunk", "climb", "night", "think", "moist", "plant", "boxed", "jumpy", "wrong", "fjord"]
WORDS += ["glyph", "vixen", "waltz", "quick", "frown", "blitz", "dwarf", "sword"]


def tile_size(player):
    return player.app.screen.query(GuessGrid).first().grid_layout().tile_size


@pytest.mark.parametrize(("played", "row_pitch"), [(2, 3), (7, 2), (18, 1)])
async def test_tiles_shrink_as_rows_are_played_and_every_clue_stays_in_sight(played, row_pitch):
    stored("game", "trash", *WORDS[:played], preset="classic")
    games = lobby()
    async with playing(games.open("game"), games=games) as player:
        assert tile_size(player).row_pitch == row_pitch
        for number, word in enumerate(WORDS[:played], 1):
            player.find(rf"{number}\. +{' +'.join(word.upper())}")


async def test_an_unlimited_game_draws_few_empty_rows():
    async with game("0417", "bulls", size=(80, 40)) as player:
        quiet = player.fill("quiet")
        lines = [any(s.style.bgcolor.triplet == quiet for s in strip) for strip in player.strips]
        assert sum(lines) == 2


async def test_mastermind_keeps_colored_pegs_through_twelve_guesses():
    guesses = [first + second + "yg" for first in "ry" for second in "roygbw"][2:]
    async with game("ggbw", "mastermind", guesses=12) as player:
        await player.type("<enter>".join([*guesses, "gggg", ""]))
        assert player.fill_at(r" 1\. +(R)") == player.fill("peg-r")
        assert player.fill_at(r"11\. +(G)") == player.fill("peg-g")


@pytest.mark.parametrize(("settings", "is_large"), [("", True), ("ascii = true", False)])
async def test_large_tiles_are_drawn_only_with_large_letters(settings, is_large):
    async with game("radar", size=(160, 50), settings=settings) as player:
        await player.type("t")
        assert (tile_size(player).height > 3, player.sees("▀▀█▀▀")) == (is_large, is_large)


async def test_an_alphabet_without_large_letters_keeps_tiles_for_plain_ones():
    store_list("greek", dict.fromkeys(["γατα", "νερο"], "any"))
    async with game("νερο", size=(160, 50), word_list="greek") as player:
        assert tile_size(player).height == 3
