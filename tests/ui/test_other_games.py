import pytest

from jotto_tui.game.rules import Rules
from tests.support import lobby, stored
from tests.ui.player import TO_MASTERMIND, game, playing


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_bulls_and_cows_is_played_on_a_row_of_digits(size):
    async with game("0417", "bulls", size=size) as player:
        await player.click(r"8.+9.+(0)")
        await player.type("471<enter>1123<enter>")
        assert player.record.board.clues == (("0471", "2/2"),)
        assert player.reads("1123 repeats 1.")


async def test_the_adversary_is_a_way_to_play_any_edition():
    async with playing(size=(40, 22)) as player:
        await player.type(f"{TO_MASTERMIND}<right><end><enter><right>")
        assert player.sees("No guess limit · 32,768 codes")
        await player.type("<enter>")
        assert player.record.board.rules == Rules.of(
            "mastermind", length=5, colors=8, host="adversary"
        )


async def test_the_adversary_has_no_difficulty_and_no_limit():
    async with playing() as player:
        await player.click("Adversary")
        assert (player.sees("No guess limit"), player.sees("Difficulty")) == (True, False)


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
        assert player.sees("RR is the coach's choice too")
        await player.type("?")
        assert player.sees("Each row shows") and not player.sees("Luck")
        await player.type("<escape><escape><ctrl+s>")
        assert player.sees("Adversary 1 of 1 won, average 3.00, best 3")


async def test_a_code_is_pegs_in_a_refusal_and_in_the_stats():
    stored("drawn", "bbgg", "rroo", "bbgg", preset="mastermind")
    async with game("royg", "mastermind") as player:
        await player.type("rroo<enter>rroo<enter>")
        assert player.reads("You have already tried RROO.")
        await player.type("<ctrl+u>royg<enter><ctrl+s>")
        assert player.sees("Best BBGG in 2")
