from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.storage import remembered
from tests.ui.player import playing


async def test_black_and_white_pegs_can_be_typed():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rgby<enter>2w1b<enter>rrbb<enter>bw<enter>")
    assert remembered.last_clues().clues == (("rgby", "1/2"), ("rrbb", "1/1"))


async def test_a_green_letter_among_dots_is_not_taken_for_absent():
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        await player.type("art<enter>")
        await player.paste(".R.")
        assert player.reads("is ambiguous")
        await player.type("<enter>")
        assert player.app.screen.view.position.clues == ()
        await player.type("<backspace>.g.<enter>")
    assert remembered.last_clues().clues == (("art", "-G-"),)


async def test_enter_before_every_tile_is_marked_says_which_keys_mark_them():
    async with playing(Setup(Rules.of(), Elsewhere)) as player:
        await player.type("crane<enter>g<enter>")
        assert player.reads("Give every tile its color first: G exact, Y partial or X absent.")
