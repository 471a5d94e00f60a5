from jotto_tui.game.modes import Daily, Practice
from jotto_tui.storage.games import saves
from tests.support import NOON, run, stored
from tests.ui.player import game, playing, small_list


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


async def test_deleting_a_daily_whose_hints_were_seen_says_that_it_is_given_up():
    stored("daily", "radar", mode=Daily(NOON.date()), assisted=True)
    async with playing() as player:
        await player.type("<ctrl+o>")
        await player.type("<delete>")
        assert player.reads("so it is given up")
        await player.type("y")
        assert saves.read("daily").board.gave_up


async def test_another_machine_s_games_are_merged_from_the_list(tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    stored("theirs", "radar", "crane").rename(elsewhere / "theirs.toml")
    async with playing() as player:
        await player.type(f"<ctrl+p>merge<enter>{elsewhere}<enter>")
        await player.type("<escape>")
        assert player.sees("Unfinished 1")


async def test_deleting_the_open_game_closes_it():
    async with game("radar") as player:
        await player.type("<ctrl+o>")
        await player.type("<delete>y")
        assert (saves.ids(), player.app.game) == ([], None)
        await player.type("<escape>")
        assert player.sees("Like Wordle")


async def test_finished_games_show_their_date_secret_tries_and_skill_and_are_searched():
    for day, line in (
        ("2026-03-02", "dog hat cat"),
        ("2026-08-22", "cat hat"),
        ("2026-08-23", "pig"),
    ):
        run("log", line, "--date", day, "--list", small_list())
    stored("practice", "bat", "bat", mode=Practice())
    async with playing() as player:
        await player.type("<ctrl+o>")
        await player.settle(patient=True)
        player.find(r"2026-03-02 +CAT +3 tries +skill \d+ +elsewhere")
        assert (player.sees("Finished 3"), player.sees("BAT")) == (True, False)
        await player.type("at")
        assert player.sees("2 of 3") and not player.sees("PIG")
        await player.type("<escape>2026-08")
        assert player.sees("2 of 3") and not player.sees("2026-03-02")
        await player.type("<escape>practice")
        assert player.sees("BAT")
        await player.type("<escape>march<enter>")
        assert player.sees("Review") and player.sees("You took 3.")
        await player.type("<escape><ctrl+u>aug 2")
        assert player.sees("No game matches")
        await player.type("<ctrl+u>22/08/2026")
        assert player.sees("1 of 3")


async def test_searching_tells_nothing_of_an_unfinished_game_s_secret():
    stored("open", "radar", "crane")
    async with playing() as player:
        await player.type("<ctrl+o>radar")
        assert player.sees("No game matches")
