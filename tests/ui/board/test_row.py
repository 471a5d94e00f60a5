"""Editing the row, and marking the guesses above it."""

import re

import pytest

from jotto_tui.game.notes import Cell, Tile
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.support import lobby
from tests.ui.player import game, playing


async def test_the_row_is_edited_anywhere_by_key_and_by_click():
    async with game("radar") as player:
        await player.type("_r n<enter>")
        assert (player.typed, player.sees("Fill in the blanks")) == (" r n", True)
        await player.type("<home>c<right>a<end>e<enter><up><left><left><left>o")
        assert (player.record.board.guesses, player.typed) == (("crane",), "crone")
        await player.click("│ (C) │")
        await player.type("d<ctrl+e>t<ctrl+a><delete>")
        assert player.typed == " ront"
        await player.type("<ctrl+w>")
        assert player.typed == ""


async def test_held_pegs_start_the_next_row_and_typing_passes_over_them():
    async with game("royg", "mastermind") as player:
        await player.type("rb<down>bw<home><down><enter>")
        assert player.typed == "rb"
        await player.type("yg<enter>")
        await player.click(r"\|(B)\|", button=3)
        await player.type("o<enter>")
        await player.type("yg<enter>")
        assert player.record.board.guesses == ("rbbw", "rbyg", "royg")


async def test_colors_are_pasted_by_digit():
    async with game("royg", "mastermind") as player:
        await player.paste("1122\n1234")
        assert (player.record.board.guesses, player.typed) == (("rroo",), "royg")


async def test_a_paste_stops_at_a_refused_line():
    async with game("radar") as player:
        await player.paste("crane\nxxxxx\nmoist\n")
        assert (player.record.board.guesses, player.typed) == (("crane",), "xxxxx")


async def test_one_tile_is_marked_by_key_or_mouse_and_a_wrong_mark_is_named():
    async with game("grand", "becker") as player:
        await player.type("clear<enter>drain<enter><ctrl+t><right> <escape>")
        assert player.fill_at("D +(R) +A +I") == player.fill("exact")
        assert player.fill_at("E +A +(R)") != player.fill("exact")
        assert player.reads("· R · · ·")
        await player.click("L +E +(A)", button=3)
        assert player.reads("Marking A in row 1 as exact contradicts CLEAR (0 exact, 2 partial).")
        await player.click("L +E +(A)", button=3)
        assert not player.sees("contradicts")
        assert saves.read(*saves.ids()).tile_notes == {Tile(1, 1): "G", Tile(0, 3): "Y"}
        await player.type("<ctrl+t>r")
        assert player.reads("Marking R in row 2 as exact contradicts marking R as 'out'.")


async def test_one_press_marks_a_letter_out():
    async with game("grand", "becker") as player:
        await player.click("▐(Q)▌", button=3)
        await player.type("<ctrl+t>z")
        assert player.record.notes == {"q": "out", "z": "out"}


async def test_a_guess_that_scores_nothing_is_dimmed_on_the_board_too():
    async with game("grand", "becker") as player:
        await player.type("moist<enter>drain<enter>")
        assert (
            player.ink_at("(M) +O +I") == player.ink_at("A +(I) +N") == player.color("proven-out")
        )


@pytest.mark.parametrize("is_duel", [False, True])
async def test_the_pegs_of_rows_that_touch_keep_their_colors(is_duel):
    games, rules = lobby(), Rules.of("mastermind", guesses=12)
    session = games.duel(rules, "wwww", "easy") if is_duel else games.new(rules, "royg")
    # A guess that scored nothing would be dimmed.
    color = session.record.board.host.secret[0]
    async with playing(session, (80, 22), games) as player:
        await player.type(f"{color}rob<enter>")
        assert player.fill_at(rf"1\..*?{color.upper()}.+?R.+?(O).+?B") == player.fill("peg-o")


async def test_a_duel_shows_the_player_s_secret_and_what_the_computer_has_left():
    games = lobby()
    session = games.duel(Rules.of("mastermind"), "bbww", "easy")
    async with playing(session, games=games) as player:
        assert player.sees("Computer seeks BBWW · 1,296 left")
        await player.type("rrrr<enter>")
        player.find(f" {len(session.opponent_position.possible()):,} (?:codes )?left")


async def test_the_real_word_switch_is_in_the_palette_of_word_games_alone():
    async with game("radar", size=(160, 50)) as player:
        assert "real" not in player.lines[-1].lower()
        await player.type("<ctrl+p>real")
        assert player.sees("Turn real words off")
    async with game("royg", "mastermind", size=(160, 50)) as player:
        await player.type("<ctrl+p>real")
        assert not player.sees("real words")


async def test_a_full_row_that_is_no_word_shows_so_before_enter():
    async with game("radar") as player:
        await player.type("crank")
        assert player.ink_at("│ (C) │") == player.color("ready")
        await player.type("<backspace>x")
        assert player.ink_at("│ (C) │") == player.color("warn")
        assert player.sees("CRANX is not in the word list.")
    async with game("radar", strict=False) as player:
        await player.type("cranx")
        assert player.ink_at("│ (C) │") == player.color("ready")


async def test_held_pegs_survive_quitting():
    async with game("royg", "mastermind") as player:
        await player.type("ro<down>bb<enter>")
    [game_id] = saves.ids()
    games = lobby()
    async with playing(games.open(game_id), games=games) as player:
        await player.type("ryg<enter>")
        assert player.record.board.guesses == ("robb", "royg")


@pytest.mark.parametrize(
    ("word_list", "settings", "keys"),
    [
        ("french", "", "AZERTY"),
        ("french", 'keyboard = "qwerty"', "QWERTY"),
        ("english", "", "QWERTY"),
        ("spanish", "", "JKLÑ"),
    ],
)
async def test_the_keyboard_suits_the_language_unless_one_is_chosen(word_list, settings, keys):
    async with game("radar", word_list=word_list, settings=settings) as player:
        assert any(keys in re.sub("[ ▐▌]", "", line) for line in player.lines)


async def test_a_held_letter_that_the_game_lacks_does_not_damage_the_save():
    async with game("radar") as player:
        await player.type("r<down>é<down>")
    assert saves.read(*saves.ids()).held == {Cell("r", 0)}
