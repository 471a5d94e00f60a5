import itertools
import re

import pytest

from jotto_tui import WordList
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.support import lobby
from tests.ui.player import game, playing, small_game


async def test_tiles_and_keys_take_the_colors_of_the_feedback():
    async with game("radar") as player:
        await player.type("error")
        assert player.ink_at("│ (E) │") == player.color("ready")
        await player.type("<enter>")
        tiles = ("(E) +R +R +O", "E +(R) +R +O", "E +R +R +O +(R)")
        expected = [player.fill(role) for role in ("absent", "partial", "exact")]
        assert [player.fill_at(tile) for tile in tiles] == expected
        assert player.fill_at("▐(R)▌") == player.fill("exact")
        assert player.sees("Only two Rs in the word.")


async def test_pegs_give_away_nothing_of_which_letter_earned_them():
    async with game("queue", "becker") as player:
        await player.type("louse<enter>")
        assert (player.sees("LOUSE ●○···"), player.sees("1/1")) == (True, True)
        assert len({player.style_at(rf"1\. .*?({letter})") for letter in "LOUSE"}) == 1


async def test_mastermind_fills_from_the_bottom_and_refuses_a_stray_color():
    async with game("royg", "mastermind") as player:
        await player.type("rroo<enter>3456<enter>x")
        assert player.find("Y +G +B +W +○")[1] < player.find("R +R +O +O")[1]
        assert player.sees("'X' is not a color")


async def test_a_refusal_says_why_and_the_check_can_be_switched_off():
    async with game("radar") as player:
        await player.type("xxxxx<enter>")
        assert player.sees("XXXXX is not in the word list.")
        assert player.sees("Guess 1 of 6")
        await player.type("<ctrl+r><enter>")
        assert not player.record.board.guesses
        await player.type("<ctrl+p>real")
        await player.click("Turn real words off")
        await player.type("<enter>")
        saved = saves.read(*saves.ids())
        assert (saved.board.guesses, saved.strict_switched) == (("xxxxx",), True)


async def test_a_win_shows_the_tries_the_meaning_and_the_streak():
    games = lobby()
    games.plugins.add(WordList("orchard", ["apple"], ["crane"]))
    async with playing(games.new(Rules.of(word_list="orchard")), games=games) as player:
        await player.type("crane<enter>apple<enter>")
        assert all(map(player.sees, ["Solved in 2 tries!", "Streak 0 → 1"]))
    async with game("apple") as player:
        await player.type("crane<enter>apple<enter>")
        assert all(map(player.sees, ["noun:", "fruit", "Streak stays at 1"]))
        await player.type("<enter>")
        assert player.sees("Guess 1 of 6")
        assert len(saves.ids()) == 3


async def test_a_word_typed_past_the_end_does_not_sweep_the_result_away():
    async with game("fuzzy") as player:
        await player.type("fuzzy<enter>jazzy<enter>")
        assert player.sees("Solved in 1 try!")


async def test_giving_up_asks_first_and_shows_the_secret():
    async with game("radar") as player:
        await player.type("moist<enter><escape>")
        await player.click("Give up")
        await player.type("<enter>")
        assert not player.record.over
        await player.type("<escape>")
        await player.click("Give up")
        await player.type("y")
        assert player.sees("You gave up.")
        player.find("R +A +D +A +R")


async def test_a_game_is_won_by_mouse_alone():
    async with game("cat") as player:
        for key in "CX⌫AT⏎":
            await player.click(f"▐({key})▌")
        assert player.record.status == "won"


@pytest.mark.parametrize("size", [(40, 22), (80, 24), (160, 50)])
@pytest.mark.parametrize(
    ("preset", "length"), [("jotto2020", 12), ("becker", 12), ("classic", 5), ("mastermind", 6)]
)
async def test_twelve_guesses_fit_whole(preset, length, size):
    secret = {12: "thunderstorm", 5: "pearl", 6: "cpcpcp"}[length]
    guesses = [(a + b) * length for a, b in itertools.product("royg", "bwr")]
    guesses = [guess[:length] for guess in guesses]
    async with game(secret, preset, size, guesses=12, strict=False, colors=8) as player:
        await player.type("<enter>".join(guesses))
        shown = player.text.replace("●", "")
        assert all(re.search("[ ▐▌│]*".join(guess.upper()), shown) for guess in guesses)
        assert "…" not in re.sub(r"(of |Find \w+)…", "", player.text)
        assert player.sees("Esc Menu")


async def test_a_long_game_scrolls_and_keeps_the_row_in_view():
    guesses = [f"zzz{a}{b}" for a, b in itertools.product("bcdfg", "hijkmn")]
    async with game("pearl", "classic", strict=False) as player:
        await player.type("<enter>".join(guesses) + "<enter>qq")
        assert (player.sees("31. QQ"), player.sees("ZZZBI")) == (True, False)
        await player.type("<pageup>" * 4)
        assert player.sees("1. ZZZBH")
        await player.type("q")
        assert player.sees("31. QQQ")


async def test_tiles_grow_and_a_small_window_asks_for_room_and_recovers():
    async with game("radar") as player:
        await player.type("crane<enter>mo")
        await player.resize(160, 50)
        assert "█▄ ▄█" in player.text
        await player.resize(30, 10)
        assert player.sees("Make the window larger")
        await player.resize(40, 22)
        assert player.sees("CRANE MO")


async def test_paste_and_accents():
    async with game("radar") as player:
        await player.paste("Crane\r\nMOIST")
        assert (player.record.board.guesses, player.typed) == (("crane",), "moist")
        await player.paste("not a word at all\n")
        assert player.sees("What you pasted")
        await player.type("<ctrl+u>can\u0303o\u0301n")
        assert player.typed == "cañón"


async def test_the_player_is_told_when_the_game_is_not_being_saved(full_disk):
    async with game("radar") as player:
        full_disk.full = True
        await player.type("crane<enter>")
        assert player.sees("NOT SAVED")
        full_disk.full = False
        await player.type("moist<enter>")
        assert not player.sees("NOT SAVED")


async def test_keys_wait_their_turn_in_a_duel():
    games = lobby()
    async with playing(games.duel(Rules.of(), "zebec", "easy"), games=games) as player:
        await player.type("xylyl<enter>qajaq" + "<backspace>" * 5 + "jiffs<enter>nymph<enter>ab")
        assert player.record.board.guesses[:3] == ("xylyl", "jiffs", "nymph")
        assert player.find("You")[1] == player.find("Computer")[1]
        assert all(player.sees(guess.upper()) for guess in player.record.opponent.board.guesses)


async def test_one_key_shares_the_result():
    async with game("radar") as player:
        await player.type("error<enter>radar<enter><ctrl+y>")
        assert player.app.clipboard.endswith("🟥🟨🟥🟥🟩\n🟩🟩🟩🟩🟩")
        assert player.app.exit_messages == [player.app.clipboard]
        assert player.sees("🟥🟨🟥🟥🟩")
        await player.type("c")
        assert player.sees("108EC-N538C-K7KT2-2YD8")


async def test_help_has_a_worked_example_for_the_rules_in_play():
    async with game("royg", "mastermind") as player:
        await player.type("?")
        assert player.sees("1 exact (R) and 2 partial")


async def test_the_review_names_an_ignored_clue():
    async with small_game("cat") as player:
        await player.type("dog<enter>dot<enter>cat<enter><ctrl+r><down>")
        assert player.reads("DOG showed there is no D")
        await player.type("?")
        assert player.sees("Skill is")


async def test_a_narrow_duel_shows_one_board_at_a_time():
    games = lobby()
    session = games.duel(Rules.of(length=12, strict=False), "thunderstorm", "easy")
    async with playing(session, (40, 22), games) as player:
        await player.type("z" * 12 + "<enter>")
        assert player.sees("Z" * 12)
        await player.type("<ctrl+f>")
        assert not player.sees("Z" * 12)


async def test_a_peg_keeps_its_color_when_the_feedback_is_tiles():
    async with game("royg", "mastermind", feedback="tiles") as player:
        await player.type("ryyb<enter>")
        assert player.fill_at(r"\[(R)\] +-Y-") == player.fill("peg-r")
