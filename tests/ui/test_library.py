import asyncio

import pytest

from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.modes.duel import Duel
from jotto_tui.game.rules import PRESETS
from jotto_tui.storage import history, lists, paths, saves, settings
from tests.support import NOON, board, run_json, stored
from tests.ui.player import playing


async def test_saves_are_listed_previewed_and_resumed():
    stored("old", "radar", "crane")
    stored("new", "royg", "rroo", preset="mastermind", minute=1)
    stored("done", "moist", "slate", "moist")
    stored("[b]bad", "radar").write_text("")
    async with playing() as player:
        await player.type("<ctrl+o>")
        assert player.find(r"Damaged: \[b\]bad")[1] < player.find("Mastermind")[1]
        await player.type("<enter>")
        assert player.reads("it is empty")
        await player.type("<tab>")
        player.find("S +L +A +T +E")
        await player.type("<tab><end><enter>radar<enter>")
        assert saves.read("old").status == "won"


async def test_deleting_says_that_it_gives_the_game_up():
    stored("old", "radar", "crane")
    async with playing() as player:
        await player.type("<ctrl+o>")
        await player.type("<delete>")
        assert player.reads("counts as given up")
        await player.type("y")
        assert player.sees("No game is in progress")
        assert saves.read("old").board.gave_up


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


async def test_a_setting_applies_at_once_and_a_wrong_one_is_named():
    async with playing(settings='theme = "neon"') as player:
        assert player.sees("'theme' must be")
        await player.type("<escape>")
        await player.click("Settings")
        await player.click("Theme.*(›)")
        assert min(player.fill_at("Colors")) > 240  # Near white, at any color depth.
        assert settings.load() == (settings.Settings(theme="light"), [])


async def test_a_list_is_imported_chosen_and_played_in_its_own_letters(tmp_path):
    (tmp_path / "My Words.txt").write_text("кот\nещё\n1234\n", "utf-8")
    async with playing() as player:
        await player.type("<enter><ctrl+l>i")
        await player.paste(f"'{tmp_path / 'My Words.txt'}'")
        await player.type("<enter>")
        assert (player.sees("кот"), lists.imported_names()) == (True, [])
        await player.type("<enter>")
        assert not player.sees("A short list")
        assert player.sees("2 secrets")
        assert player.sees("Skipped 1")
        await player.type("<escape>")
        assert (player.sees("A short list"), player.sees("Imported")) == (True, False)
        await player.type("<escape><escape>")
        await player.click("Word list.*(›)")
        await player.type("<enter>")
        assert (player.sees("ЕЁКОТЩ"), player.sees("QWERTY")) == (True, False)
        await player.type(f"{player.record.board.host.secret.upper()}<enter>")
        assert player.record.status == "won"
        assert lists.imported_names() == ["my-words"]


async def test_deleting_a_daily_whose_hints_were_seen_says_that_it_is_given_up():
    stored("daily", "radar", mode=Daily(NOON.date()), assisted=True)
    async with playing() as player:
        await player.type("<ctrl+o>")
        await player.type("<delete>")
        assert player.reads("so it is given up")
        await player.type("y")
        assert saves.read("daily").board.gave_up


async def test_a_list_s_words_are_browsed_and_it_is_replaced_and_removed(tmp_path):
    lists.store("pets", {"cat": "any", "dog": "any"})
    (tmp_path / "pets.txt").write_text("hen\n")
    async with playing() as player:
        await player.type("<enter><ctrl+l>")
        await player.click("pets")
        assert player.sees("3 letters: 2 secrets")
        await player.type("<enter>")
        assert player.sees("cat dog")
        await player.type(f"<escape>i{tmp_path}/pe<tab><enter><enter>")
        assert player.sees("Replace the list?")
        await player.type("n")
        assert lists.find("pets").of_length(3).secrets() == ["cat", "dog"]
        await player.type("<enter>y")
        await player.type("<enter><enter>")
        assert lists.find("pets").of_length(3).secrets() == ["hen"]
        assert "zoo" in lists.find("pets").of_length(3)
        await player.type("<escape><delete>y")
        assert (lists.imported_names(), player.sees("pets")) == ([], False)


async def test_the_preview_of_an_import_changes_its_column_and_encoding(tmp_path):
    sheet = tmp_path / "class.csv"
    sheet.write_bytes("english,czech\ncat,kočka\nriver,řeka\n".encode("cp1250"))
    async with playing() as player:
        await player.type(f"<enter><ctrl+l>i{sheet}<enter>")
        await player.click("Words in column.*(›)")
        while not player.sees("cp1250"):
            await player.click("Encoding.*(›)")
        await player.click("Meanings in.*(›)")
        assert (player.sees("řeka river"), lists.imported_names()) == (True, [])
        await player.type("<enter>")
        assert lists.find("class").of_length(5).meaning("kočka") == "cat"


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


async def test_another_machine_s_games_are_merged_from_the_list(tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    stored("theirs", "radar", "crane").rename(elsewhere / "theirs.toml")
    async with playing() as player:
        await player.type(f"<ctrl+o>m{elsewhere}<enter>")
        await player.type("<escape>")
        assert player.sees("Unfinished 1")


async def test_an_import_that_ends_under_another_screen_closes_cleanly(tmp_path):
    (words := tmp_path / "pets.txt").write_text("cat\ndog\n")
    async with playing() as player:
        await player.type(f"<enter><ctrl+l>i{words}<enter>")
        player.app.jobs.hold(60)
        player.send("<enter>")
        while "import" not in player.app.jobs.under_way:
            await asyncio.sleep(0.01)
        player.app.action_help()
        player.app.jobs.release()
        await player.settle()
        await player.type("<enter><escape>")
        assert type(player.app.screen).__name__ == "ListsScreen"
        assert player.sees("pets")
