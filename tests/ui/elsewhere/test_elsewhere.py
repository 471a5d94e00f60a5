from datetime import timedelta

import pytest
import time_machine

from jotto_tui.base import clock
from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import history
from jotto_tui.storage.remembered import last_choices, save_choices
from tests.support import run
from tests.ui.player import TO_SOLVER, playing, small_list


async def test_the_solver_refuses_undoes_and_finds_the_wrong_clue():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>31<enter>")
        assert player.sees("cannot score 3/1")
        await player.type("<escape>rroo<enter>11<enter>bbbb<enter>30<enter>")
        assert player.sees("No known code fits")
        assert player.reads("If clue")
        await player.type("=royg<enter>")
        assert player.sees("Clue 2 (BBBB) should be 0/0, not 3/0.")
        await player.type("<escape><ctrl+z>")
        assert player.sees("208 codes possible")
        await player.type("royg<enter>40<enter>")
        assert player.reads("Kept: ROYG in 2")
        await player.type("<escape>")
        assert player.sees("The secret is ROYG.")


async def test_the_solver_keeps_early_keys_and_its_clues_survive_quitting():
    async with playing() as player:
        await player.type(f"{TO_SOLVER}<enter>00<enter>")
        clues = player.app.screen.view.position.clues
        assert [clue.feedback for clue in clues] == ["0/0"]
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        assert player.app.screen.view.position.clues == clues
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        assert player.reads("You left 1 clue of Mastermind")
        await player.type("<tab><left><left>")
        assert player.app.screen.view.position.clues == clues


async def test_the_solver_is_used_by_mouse_alone():
    async with playing() as player:
        for label in (
            "elsewhere",
            "Enter its guesses",
            "may win",
            *["(G) +Y +X"] * 5,
            "⏎",
        ):
            await player.click(label)
        assert player.sees("Kept: ")


def clues_of(player):
    return player.app.screen.view.position.clues


@pytest.mark.parametrize("mistake", ["<ctrl+p>start over<enter>", "<ctrl+p>drop a<enter><enter>"])
async def test_starting_over_and_dropping_a_clue_can_be_undone(mistake):
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>11<enter>bbww<enter>00<enter>")
        clues = clues_of(player)
        await player.type(mistake)
        assert clues_of(player) != clues
        await player.type("<ctrl+z>")
        assert clues_of(player) == clues
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        assert clues_of(player) == clues


async def test_the_arrows_choose_among_the_coach_s_guesses():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>11<enter>")
        suggestions = player.app.screen.view.advice.suggestions
        await player.type("<down><down><up><enter>")
        assert player.app.screen.view.guess == suggestions[1].guess


def logged():
    return [(game.about, game.date, game.tries) for game in history.everything()]


async def test_a_line_of_guesses_is_kept_and_reviewed_and_can_be_taken_back():
    save_choices(Rules.of(length=3, word_list=small_list()), elsewhere=True)
    async with playing() as player:
        await player.type("ldog ca<enter>")
        assert player.reads("Guess 2: Too short")
        await player.type("t<enter>")
        assert player.sees("Kept: CAT in 2") and player.sees("Review")
        assert logged() == [
            ("Jotto 2020 · played elsewhere · 3 letters · farm", str(clock.today()), 2)
        ]
        await player.type("<escape><ctrl+z>")
        assert logged() == []
        await player.type("<tab><tab><tab><tab><right><enter>")
        assert player.sees("Wordle hard") and player.sees("dog cat")


async def test_what_a_game_is_filed_as_is_in_sight_and_remembered_apart_from_games_here():
    save_choices(Rules.of("becker", word_list="spanish"), "easy")
    async with playing() as player:
        await player.type("l")
        player.find("Jotto 2020 .* 5 letters .* English .* ordinary .* today")
        await player.type("<tab><tab><tab><tab><right><tab><left><enter>")
    assert last_choices().preset == "becker"
    async with playing() as player:
        await player.type("l")
        player.find("Jotto 2020 .* English .* Wordle hard .* yesterday")
        await player.paste("SPOOL\nSPOON\n")
        await player.type("<enter>")
    yesterday = str(clock.today() - timedelta(days=1))
    assert logged() == [("Jotto 2020 · played elsewhere · 5 letters · keep hints", yesterday, 2)]
    with time_machine.travel(clock.now() + timedelta(days=1)):
        assert last_choices(elsewhere=True).day is None


async def test_clues_stay_when_the_hard_mode_changes_and_a_stray_space_loses_nothing():
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        await player.type("dog <enter>xxx<enter><tab><tab><tab><tab><right>")
        assert player.sees("Wordle hard")
        assert clues_of(player) == (("dog", "---"),)


async def test_a_field_shows_the_end_of_a_line_that_is_wider_than_it():
    async with playing(size=(40, 22)) as player:
        await player.type("lcrane moist bulky fudge whelp vivid = jazzy")
        assert player.sees("vivid = jazzy")


@pytest.mark.parametrize("line", ["dog xxx cab ggx", "dog=--- cab=GG-"])
async def test_a_line_of_guesses_and_their_feedback_is_taken_as_clues(line):
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        await player.type(f"{line}<enter>")
        assert (clues_of(player), logged()) == ((("dog", "---"), ("cab", "GG-")), [])


async def test_a_pasted_grid_gives_its_date_and_is_not_taken_for_a_win():
    async with playing(Setup(Rules.of(length=3, word_list=small_list()), Elsewhere)) as player:
        await player.paste("Wordle 1,234 X/6\n\n⬛⬛⬛\n⬛🟩🟩")
        await player.type("dog hat<enter>")
        assert player.reads("The last guess did not win") and logged() == []
        await player.type(" = cat<enter>")
    assert [(game.date, game.status) for game in history.everything()] == [("2024-11-04", "lost")]


async def test_the_review_has_room_for_the_luck_beside_the_likely_words():
    async with playing(Setup(Rules.of(), Elsewhere)) as player:
        await player.type("crane moist plant<enter>")
        player.find(r"15 likely words · luck \d+ ")


async def test_feedback_pasted_on_several_lines_is_read_as_one_line():
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        await player.type("rroo<enter>")
        await player.paste("1B\n2W\n")
        await player.type("<enter>")
        assert clues_of(player) == (("rroo", "1/2"),)


async def test_a_pasted_grid_may_have_its_guesses_beside_it():
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        await player.paste("⬛⬛⬛ dog\n⬛🟩🟩 hat")
        assert clues_of(player) == (("dog", "---"), ("hat", "-GG"))


async def test_the_screen_opens_in_the_hard_mode_that_the_history_obeys_and_has_its_own_help():
    for day in range(1, 11):
        run("log", f"2026-01-{day:02} bat hat bat cat")
    async with playing() as player:
        await player.type("l")
        assert player.sees("Wordle hard")
        await player.type("?")
        assert player.reads("The top line is what the game is filed as.")
