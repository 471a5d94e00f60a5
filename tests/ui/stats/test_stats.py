import pytest

from jotto_tui.game.modes.duel import Duel
from jotto_tui.game.rules import PRESETS
from jotto_tui.storage import paths
from jotto_tui.storage.games import history
from tests.support import board, run_json, stored
from tests.ui.player import playing


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
async def test_the_filters_of_the_stats_show_each_choice_whole(size):
    stored("won", "thunderstorm", "thunderstorm")
    async with playing(size=size) as player:
        await player.type("<ctrl+s>")
        for title in ["All games", *(preset.title for preset in PRESETS.values())]:
            await player.type("<left>" if title == "All games" else "g")
            assert player.sees(f"‹ {title} › ‹ Any length ›")
        await player.type("l")
        assert player.sees("‹ Length 12 ›")


async def test_stats_filter_and_start_afresh():
    stored("a", "radar", "crane", "radar")
    stored("b", "royg", "rroo", preset="mastermind", gave_up=True, minute=1)
    async with playing() as player:
        await player.type("<ctrl+s>")
        assert (player.sees("‹ Mastermind ›"), player.sees("50%")) == (True, False)
        await player.click("Mastermind.*?(›)")
        while not player.sees("All games"):
            await player.type("g")
        assert player.sees("50%")
        player.find("lost ▒+ 1 ◀ latest")
        await player.type("<right>")
        assert player.sees("100%")
        assert player.sees("RADAR in 2")
        await player.type("r<enter>")
        assert len(history.everything()) == 2
        await player.type("ry<left>")
        assert player.sees("Nothing to count yet")
        assert len(list(paths.archive().glob("*/*.toml"))) == 2


async def test_the_stats_count_duels_by_level():
    stored("duel", "radar", "radar", mode=Duel("hard", board("moist", "crane")))
    async with playing() as player:
        await player.type("<ctrl+s>")
        player.find("hard +1 +0 +0")
        player.find("easy +0 +0 +0")


async def test_the_stats_plot_the_skill_of_the_latest_games():
    stored("a", "royg", "rroo", "royg", preset="mastermind")
    async with playing(size=(80, 40)) as player:
        await player.type("<ctrl+s>")
        await player.settle(patient=True)
        player.find(f"last 1, mean {run_json('review')['skill']} ")
