import re

import pytest

from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.elsewhere import Elsewhere
from jotto_tui.game.modes.solo import Friend
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.ui.player import playing

KEY = "[ ▐](%s)[ ▌]"


async def test_enter_enter_starts_a_game_and_loses_no_key():
    async with playing() as player:
        await player.type("<enter><enter>xylyl<enter>ab")
        assert player.record.board.rules == Rules.of()
        assert (player.record.board.guesses, player.typed) == (("xylyl",), "ab")


async def test_choices_by_mouse_are_summed_up_and_remembered():
    async with playing() as player:
        await player.click("Mastermind")
        assert (player.sees("Colors"), player.sees("Real words")) == (True, False)
        assert player.sees("9 guesses · 1,296 possible secrets")
        await player.click("Length.*(›)")
        assert player.sees("7,776 possible secrets")
        await player.click("Esc Back")
        await player.click("Becker")
        await player.click("Length.*(›)")
        await player.click("  (Start)")
    async with playing() as player:
        await player.type("<enter><enter>")
        assert player.record.board.rules == Rules.of("becker", length=6)


async def test_rules_that_leave_no_secret_do_not_start():
    async with playing() as player:
        await player.type(
            "<end><up><enter><down><down><left><left><left>"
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


@pytest.mark.parametrize(("steps", "mode"), [(2, "duel"), (3, "friend")])
async def test_a_secret_is_hidden_and_checked(steps, mode):
    async with playing() as player:
        await player.type("<right>" * steps + "<enter><enter>zzzzz<enter>")
        assert player.sees("not in the word list")
        await player.type("<ctrl+u>jumpy")
        assert not player.sees("JUMPY")
        await player.type("<enter>")
        assert player.record.mode.name == mode
        assert player.sees("JUMPY") == (mode == "duel")  # There it is the player's own.


async def test_the_daily_cannot_be_stepped_into_the_future():
    async with playing() as player:
        await player.type("<right><enter><right><left><enter>")
        assert (player.record.started.date() - player.record.mode.day).days == 1


async def test_a_challenge_code_is_typed_in_one_burst_with_the_first_guess():
    async with playing() as player:
        await player.type("<left><left><enter>oops<enter>")
        assert player.sees("mistyped")
        await player.type("<ctrl+u>108ec-n538c-k7kt2-2yd8<enter>radar<enter>")
        assert player.record.status == "won"


async def test_the_solver_refuses_undoes_and_finds_the_wrong_clue():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>31<enter>")
        assert player.sees("cannot score 3/1")
        await player.type("<escape>rroo<enter>11<enter>bbbb<enter>30<enter>")
        assert player.sees("No known code fits")
        assert player.reads("If clue")
        await player.type("<ctrl+t>royg<enter>")
        assert player.sees("Clue 2 (BBBB) should be 0/0, not 3/0.")
        await player.type("<escape><ctrl+z>")
        assert player.sees("208 codes possible")
        await player.type("royg<enter>40<enter>")
        assert player.sees("The secret is ROYG.")


async def test_the_solver_keeps_early_keys_and_its_clues_survive_quitting():
    async with playing() as player:
        await player.type("<left><end><up><enter><enter><enter>00<enter>")
        clues = player.app.screen.view.position.clues
        assert [clue.feedback for clue in clues] == ["0/0"]
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        assert player.app.screen.view.position.clues == clues
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        assert player.reads("You left 1 clue of Mastermind")
        await player.type("<enter>")
        assert player.app.screen.view.position.clues == clues


async def click_word(player, word):
    for key in f"{word.upper()}⏎":
        lowest = max(y for y, line in enumerate(player.lines[:-1]) if re.search(KEY % key, line))
        await player.click_at(re.search(KEY % key, player.lines[lowest]).start(1), lowest)


@pytest.mark.parametrize("way", ["Solo", "Daily", "Duel", "Friend", "Code"])
async def test_every_way_is_played_to_its_end_by_mouse_alone(way):
    async with playing() as player:
        await player.click(way)
        if way == "Code":
            await player.click("Enter a code")
            await player.paste("108EC-N538C-K7KT2-2YD8")
            await player.click("Enter Go on")
        else:
            await player.click("Jotto 2020")
            await player.click("   (Start)")
        if way in ("Duel", "Friend"):
            await click_word(player, "zebec")
        await click_word(player, player.record.board.host.secret)
        assert player.record.status == "won"
        await player.click("Share")
        assert player.sees("unassisted")


async def test_the_solver_is_used_by_mouse_alone():
    async with playing() as player:
        for label in ("Solver", "Jotto 2020", "   (Start)", "could be it", *["(G) +Y +X"] * 5, "⏎"):
            await player.click(label)
        assert player.sees("The secret is")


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


async def test_the_wizard_says_how_its_count_relates_to_the_board_s():
    async with playing() as player:
        await player.type("<enter>")
        counted = re.search(r"Hints count ([\d,]+), of any difficulty", player.text)[1]
        await player.type("<enter>")
        assert player.sees(f"{counted} words possible")


async def test_a_secret_is_pasted():
    async with playing(Setup(Rules.of("mastermind"), Friend)) as player:
        await player.paste("red red blue")
        await player.paste("red red blue blue green")
        assert player.reads("is not a code of 4 pegs")
        await player.paste("1 2 3 4\n")
        assert player.record.board.host.secret == "royg"
