import re

import pytest

from jotto_tui.game.modes import Friend, Setup
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.storage.games import saves
from tests.support import lobby, stored
from tests.ui.player import TO_CODE, TO_MASTERMIND, game, playing

KEY = "[ ▐](%s)[ ▌]"


async def test_enter_enter_starts_a_game_and_loses_no_key():
    async with playing() as player:
        await player.type("<enter><enter>xylyl<enter>ab")
        assert player.record.board.rules == Rules.of()
        assert (player.record.board.guesses, player.typed) == (("xylyl",), "ab")


async def test_choices_by_mouse_are_summed_up_and_remembered():
    async with playing() as player:
        await player.click("Mastermind")
        await player.click("New game")
        assert (player.sees("Colors"), player.sees("Real words")) == (True, False)
        assert player.sees("9 guesses · 1,296 codes")
        await player.click("Length.*(›)")
        assert player.sees("7,776 codes")
        await player.click("Esc Back")
        await player.click("Becker")
        await player.click("New game")
        await player.click("Length.*(›)")
        await player.click("  (Start)")
    async with playing() as player:
        await player.type("<enter><enter>")
        assert player.record.board.rules == Rules.of("becker", length=6)


async def test_rules_that_leave_no_secret_do_not_start():
    async with playing() as player:
        await player.type(
            f"{TO_MASTERMIND}<enter><down><down><left><left><left>"
            "<down><enter><down><down><down><down><right><enter>"
        )
        assert player.sees("need at least 4 colors")
        assert not saves.ids()


async def test_one_key_takes_the_fair_limit():
    async with playing() as player:
        await player.type("<enter><left><left>")
        assert player.sees("Press F for a fair limit")
        await player.type("f")
        player.find("wins (9[5-9]|100)%")
        await player.type("<enter>")
        assert player.record.board.rules.guesses > 6


@pytest.mark.parametrize(("way", "mode"), [("Duel", "duel"), ("[Ff]riend", "friend")])
async def test_a_secret_is_hidden_and_checked(way, mode):
    async with playing() as player:
        await player.click(way)
        await player.type("<enter>zzzzz<enter>")
        assert player.sees("not in the word list")
        await player.type("<ctrl+u>jumpy")
        assert not player.sees("JUMPY")
        await player.type("<enter>")
        assert player.record.mode.name == mode
        assert player.sees("JUMPY") == (mode == "duel")  # There it is the player's own.


async def test_the_daily_cannot_be_stepped_into_the_future():
    async with playing() as player:
        await player.type("<right><down><enter><right><left><enter>")
        assert (player.record.started.date() - player.record.mode.day).days == 1


async def test_a_challenge_code_is_typed_in_one_burst_with_the_first_guess():
    async with playing() as player:
        await player.type(f"{TO_CODE}oops<enter>")
        assert player.sees("mistyped")
        await player.type("<ctrl+u>108ec-n538c-k7kt2-2yd8<enter>radar<enter>")
        assert player.record.status == "won"


async def click_word(player, word):
    for key in f"{word.upper()}⏎":
        x, top, width, height = player.app.screen.query_one("Keyboard").region
        for y in range(top, top + height):
            if match := re.search(KEY % key, player.lines[y][x : x + width]):
                await player.click_at(x + match.start(1), y)
                break


@pytest.mark.parametrize("way", ["New game", "Daily", "Duel", "[Ff]riend", "challenge code"])
async def test_every_way_is_played_to_its_end_by_mouse_alone(way):
    async with playing() as player:
        await player.click(way)
        if way == "challenge code":
            await player.click("Enter a code")
            await player.paste("108EC-N538C-K7KT2-2YD8")
            await player.click("Enter Go on")
        else:
            await player.click("   (Start)")
        if way in ("Duel", "[Ff]riend"):
            await click_word(player, "zebec")
        await click_word(player, player.record.board.host.secret)
        assert player.record.status == "won"
        await player.click("Share")
        assert player.sees("unassisted")


async def test_the_rarer_rules_wait_under_more_rules_unless_one_is_changed():
    async with playing() as player:
        await player.type("<enter>")
        first = [player.find(label)[1] for label in ("Length", "Real words", "Diff", "Word list")]
        assert (first, player.sees("Hard mode")) == (sorted(first), False)
        await player.click("More rules")
        await player.click("Hard mode.*(›)")
        await player.type("<enter>")
        await player.type("<ctrl+n><enter>")
        assert player.sees("Hard mode ‹ on ›")


async def test_a_secret_is_pasted():
    async with playing(Setup(Rules.of("mastermind"), Friend)) as player:
        await player.paste("red red blue")
        await player.paste("red red blue blue green")
        assert player.reads("is not a code of 4 pegs")
        await player.paste("1 2 3 4\n")
        assert player.record.board.host.secret == "royg"


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_home_shows_how_each_way_to_play_stands(size):
    stored("begun", "radar", "crane", "moist")
    async with playing(size=size) as player:
        assert player.sees("Like Wordle")
        assert all(player.sees(preset.title) for preset in PRESETS.values())
        player.find("New game +5 letters, medium")
        player.find("Continue +guess 3 of 6")
        player.find(r"Daily #\d+ +not played yet")
        await player.click("Continue")
        assert player.record.board.guesses == ("crane", "moist")


async def test_home_opens_on_the_game_and_the_way_last_played():
    games = lobby()
    games.new(Rules.of("mastermind", host="adversary")).guess("rroo")
    async with playing() as player:
        await player.type("<enter><enter>")
        assert player.record.board.rules == Rules.of("mastermind", host="adversary")
        await player.type("<ctrl+n><right><home><enter><enter>")
        assert player.record.board.rules == Rules.of("mastermind")


async def test_the_first_board_explains_its_feedback_until_the_second_guess():
    async with playing() as player:
        await player.type(f"{TO_MASTERMIND}<enter><enter>")
        assert player.sees("● a color in place ○ one elsewhere")
    async with game("radar") as player:
        await player.type("crane<enter>")
        assert player.sees("right place")
        await player.type("moist<enter>")
        assert not player.sees("right place")


async def test_going_from_the_last_way_to_a_tool_with_one_way():
    async with playing() as player:
        await player.type("<right><end><left><end><up>")
        assert player.sees("Enter a code")
