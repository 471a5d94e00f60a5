from jotto_tui.game.modes.daily import Daily
from jotto_tui.storage import history, lists, paths, saves, settings
from tests.support import NOON, stored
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
        assert player.sees("it is empty")
        await player.type("<tab>")
        player.find("S +L +A +T +E")
        await player.type("<tab><end><enter>radar<enter>")
        assert saves.read("old").status == "won"


async def test_deleting_says_that_it_gives_the_game_up():
    stored("old", "radar", "crane")
    async with playing() as player:
        await player.type("<ctrl+o>")
        await player.type("<delete>")
        assert player.sees("counts as given up")
        await player.type("y")
        assert player.sees("No game is in progress")
        assert saves.read("old").board.gave_up


async def test_stats_filter_and_start_afresh():
    stored("a", "radar", "crane", "radar")
    stored("b", "royg", "rroo", preset="mastermind", gave_up=True, minute=1)
    async with playing() as player:
        await player.type("<ctrl+s>")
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
        assert player.style_at("Colors").bgcolor.name == "#fafaf7"
        assert settings.load() == (settings.Settings(theme="light"), [])


async def test_a_list_is_imported_chosen_and_played_in_its_own_letters(tmp_path):
    (tmp_path / "My Words.txt").write_text("кот\nещё\n1234\n", "utf-8")
    async with playing() as player:
        await player.type("<enter><ctrl+l>i")
        await player.paste(f"'{tmp_path / 'My Words.txt'}'")
        await player.type("<enter><enter>")
        assert player.sees("2 secrets")
        assert player.sees("Skipped 1")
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
        assert player.sees("so it is given up")
        await player.type("y")
        assert saves.read("daily").board.gave_up
