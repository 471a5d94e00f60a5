import pytest

from jotto_tui.game.modes import Elsewhere, Setup
from jotto_tui.game.rules import Rules
from tests.ui.player import TO_SOLVER, playing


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
        await player.type(f"{TO_SOLVER}<enter>00<enter>")
        clues = player.app.screen.view.position.clues
        assert [clue.feedback for clue in clues] == ["0/0"]
    async with playing(Setup(Rules.of("mastermind"), Elsewhere)) as player:
        assert player.app.screen.view.position.clues == clues
    async with playing(Setup(Rules.of(length=3), Elsewhere)) as player:
        assert player.reads("You left 1 clue of Mastermind")
        await player.type("<enter>")
        assert player.app.screen.view.position.clues == clues


async def test_the_solver_is_used_by_mouse_alone():
    async with playing() as player:
        for label in (
            "elsewhere",
            "Solve Jotto",
            "   (Start)",
            "may win",
            *["(G) +Y +X"] * 5,
            "⏎",
        ):
            await player.click(label)
        assert player.sees("The secret is")


def clues_of(player):
    return player.app.screen.view.position.clues


@pytest.mark.parametrize("mistake", ["<ctrl+n>", "<ctrl+d><enter>"])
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
