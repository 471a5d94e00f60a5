"""How a duel looks and ends."""

import pytest

from jotto_tui.game.modes import Duel
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.support import board, lobby, stored
from tests.ui.player import playing


@pytest.mark.parametrize(
    ("guess", "result", "verdict"),
    [
        ("wwww", "loss", "The computer wins in 3 tries!"),
        ("royg", "draw", "A draw: both found it in 3 tries."),
    ],
)
async def test_the_computer_finds_the_secret_on_its_last_turn(guess, result, verdict):
    # Its two clues leave it nothing but BBBB.
    computer = board("bbbb", "royg", "wwww", preset="mastermind")
    stored("game", "royg", "rrrr", "oooo", preset="mastermind", mode=Duel("hard", computer))
    games = lobby()
    async with playing(games.open("game"), games=games) as player:
        await player.type(f"{guess}<enter>")
        assert player.reads(verdict)
    assert saves.read("game").result == result


async def test_a_duel_in_which_neither_finds_the_secret_is_a_draw():
    games = lobby()
    session = games.duel(Rules.of("mastermind", guesses=1), "wbwb", "hard")
    miss = "rrrr" if session.record.board.host.secret != "rrrr" else "oooo"
    async with playing(session, games=games) as player:
        await player.type(f"{miss}<enter>")
        assert player.reads("A draw: neither found it in 1 try.")


@pytest.mark.parametrize("secret", ["radar", "banana"])
async def test_both_boards_stand_apart_in_the_smallest_window(secret):
    games = lobby()
    session = games.duel(Rules.of("jotto2020", length=len(secret)), secret, "easy")
    async with playing(session, games=games, size=(40, 22)) as player:
        row = "▐ ▌" * len(secret)
        player.find(f"{row}  +{row}")
