import pytest

from jotto_tui.game.rules import Rules
from tests.support import lobby
from tests.ui.player import game, playing


@pytest.mark.parametrize(("size", "tally"), [((40, 22), "1B 2C"), ((80, 24), "1 bull 2 cows")])
async def test_the_board_counts_bulls_and_cows(size, tally):
    async with game("0417", "bulls", size=size) as player:
        await player.type("0149<enter>")
        assert player.sees(tally)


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
