import pytest

from jotto_tui.game.rules import Rules
from jotto_tui.ui.widgets.stepper import Stepper
from tests.support import lobby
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


@pytest.mark.parametrize(("size", "counts"), [((40, 22), "1B 2C"), ((80, 24), "1 bull 2 cows")])
async def test_the_board_counts_bulls_and_cows(size, counts):
    async with game("0417", "bulls", size=size) as player:
        await player.type("0149<enter>")
        assert player.sees(counts)


async def test_a_game_against_the_adversary_shows_no_luck_and_is_counted_apart():
    games = lobby()
    session = games.new(Rules.of("mastermind", length=2, colors=2, host="adversary"))
    async with playing(session, games=games) as player:
        await player.type("rr<enter>ro<enter>or<enter><ctrl+r>")
        assert player.sees("Skill") and not player.sees("None")
        assert player.sees("●R ●R is the coach's choice too")
        await player.type("?")
        assert player.sees("Each row shows") and not player.sees("Luck")
        await player.type("<escape><escape><ctrl+s>")
        assert player.sees("1 played") and not player.sees("No finished game")


async def test_a_code_is_pegs_in_a_refusal_and_in_the_stats():
    async with game("royg", "mastermind") as player:
        await player.type("rroo<enter>rroo<enter>")
        assert player.reads("You have already tried ●R●R●O●O.")
        await player.type("<ctrl+u>royg<enter><ctrl+s>")
        await player.resize(100, 40)
        assert player.sees("4 ●R●O●Y●G in 2")
