import pytest

from jotto_tui.game.rules import Rules
from jotto_tui.ui.widgets.stepper import Stepper
from tests.ui.player import game, playing


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_bulls_and_cows_is_played_on_a_row_of_digits(size):
    async with game("0417", "bulls", size=size) as player:
        await player.click(r"8.+9.+(0)")
        await player.type("471<enter>1123<enter>")
        assert player.record.board.clues == (("0471", "2/2"),)
        assert player.reads("1123 repeats 1.")


async def test_the_wizard_fits_five_games_and_offers_the_new_rules():
    async with playing(size=(40, 22)) as player:
        assert player.sees("Jotto 2020") and player.sees("Find a number from bulls and cows.")
        await player.type("<end><up><enter><right>")
        assert player.sees("12 guesses · 32,768 possible secrets")
        await player.type("<down><down><down><enter>" + "<down>" * 5 + "<right><enter>")
        assert player.record.board.rules == Rules.of(
            "mastermind", length=5, colors=8, guesses=12, host="adversary"
        )


async def test_difficulty_is_dimmed_while_the_adversary_is_host():
    async with playing() as player:
        await player.type("<enter>" + "<down>" * 4 + "<enter>" + "<down>" * 5 + "<right>")
        [difficulty] = [row for row in player.app.screen.query(Stepper) if row.name == "difficulty"]
        assert player.sees("adversary") and difficulty.disabled
        await player.type("<right>")
        assert player.sees("6 guesses") and not difficulty.disabled
