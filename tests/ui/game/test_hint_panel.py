import pytest

from jotto_tui import Hint
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import saves
from tests.support import lobby
from tests.ui.player import game, playing


async def test_nothing_is_spoiled_until_asked_and_asking_is_recorded():
    async with game("radar") as player:
        await player.type("error<enter>")
        assert (player.sees("words possible"), player.sees("RADAR")) == (True, False)
        assert not saves.read(*saves.ids()).assisted
        await player.click("Find words")
        player.find(r"10 of \d+ words")
        assert saves.read(*saves.ids()).assisted
        await player.click("RADAR")
        await player.type("<enter>")
        assert player.record.status == "won"


async def test_find_words_follows_what_is_typed_in_each_field():
    async with game("radar") as player:
        await player.type("error<enter>")
        await player.click("Find words")
        await player.type("r?d")
        assert player.reads("1 word RADAR")
        await player.type("<down>a")
        assert player.sees("No word found.")
        await player.type("<backspace><up><ctrl+u><down><down>dz")
        assert player.sees("No word found.")
        await player.type("<down><right>")
        assert (player.sees("at least ‹ 1 ›"), player.sees("RADAR")) == (True, True)
        await player.type("<down><right>")
        player.find(r"10 of [\d,]+ words")
        await player.type("<up><up>7")
        assert player.reads("7")
        assert not player.sees("10 of")


async def test_a_suggestion_goes_into_the_row():
    async with game("royg", "mastermind") as player:
        await player.type("rroo<enter><tab><end><pagedown><enter>")
        assert player.sees("codes left")
        await player.type("<enter><enter>")
        assert len(player.record.board.guesses) == 2


async def test_the_count_can_be_hidden_and_the_panel_folded():
    async with game("radar", settings="show_count = false") as player:
        assert (player.sees("possible"), player.sees("Find words")) == (False, True)
        await player.type("<ctrl+p>hint panel: off<enter>")
        assert not player.sees("Find words")


async def test_marks_tint_are_saved_feed_hints_and_are_checked():
    async with game("pearl", "classic") as player:
        noted = player.fill("marked-in")
        await player.type("crane<enter>moist<enter><ctrl+t>aaz<escape>")
        assert player.fill_at("C +R +(A)") == player.fill_at("▐(A)▌") == noted
        assert saves.read(*saves.ids()).notes == {"a": "in", "z": "out"}
        await player.click("(M) +O +I")
        await player.click("(M) +O +I")
        assert player.reads("Marking M as 'in' contradicts MOIST")
        await player.click("▐(M)▌", button=3)
        assert not player.sees("contradicts")
        await player.click("(M) +O +I")
        await player.click("Find words")
        assert player.reads("Without mz With a")


@pytest.mark.parametrize("deduce", [True, False])
async def test_what_logic_proves_is_optional_and_looks_different(deduce):
    async with game("pearl", "classic", settings=f"auto_notes = {str(deduce).lower()}") as player:
        await player.type("moist<enter>moose<enter>")
        assert (player.fill_at("▐(E)▌") == player.fill("proven-in")) == deduce
        assert not player.record.notes


async def test_a_plug_in_hint_is_offered_as_text_and_may_fail():
    games = lobby()
    games.plugins.add(Hint("odd", "[/] \x1b[2J", lambda word, query: 1 / 0))
    async with playing(games.new(Rules.of(), "radar"), games=games) as player:
        await player.click(r"\[/\] \?\[2J")
        assert player.reads("'odd' failed")
        await player.type("<tab>radar<enter>")
        assert player.record.status == "won"


async def test_a_word_typed_at_the_panel_s_menu_goes_to_the_board():
    async with game("radar") as player:
        await player.type("<tab>house<enter>")
        assert (player.record.board.guesses, player.record.assisted) == (("house",), False)


async def test_a_wrong_mark_does_not_hide_the_anagram_notice():
    async with game("crane", "classic") as player:
        await player.type("light<enter><ctrl+t>ll<escape>nacre<enter>")
        assert (player.sees("in another order"), player.sees("Marking L")) == (True, True)


async def test_at_rest_the_panel_has_what_is_known_and_at_most_four_choices():
    async with game("grand") as player:
        await player.type("drain<enter>")
        assert player.sees("· R A · · with D N")
        assert player.app.screen.query_one("HintPanel > OptionList").option_count <= 4


async def test_a_plug_in_hint_keeps_its_title_and_asks_for_its_letter():
    games = lobby()
    first = Hint(
        "first", "Wordsworth's letters", lambda word, query: word[0] == query.letters, "letter"
    )
    games.plugins.add(first)
    async with playing(games.new(Rules.of("mastermind"), "royg"), games=games) as player:
        await player.click("Wordsworth's letters")
        await player.type("r")
        assert player.sees("10 of 216 codes")


async def test_nudges_come_a_step_at_a_time_and_are_there_on_coming_back():
    async with game("apple") as player:
        await player.type("crane<enter><tab><down><enter>")
        assert (player.sees("The word has L in it."), player.record.assisted) == (True, True)
        await player.type("<enter><enter>")
        assert (player.sees("A · · · E with L"), player.sees("Its meaning")) == (True, True)
    games = lobby()
    async with playing(games.open(*saves.ids()), games=games) as player:
        assert player.sees("A · · · E with L")
        assert (player.sees("Its meaning"), len(player.record.nudges)) == (True, 3)


async def test_colors_are_pegs_in_hints_and_suggestions():
    async with game("royg", "mastermind") as player:
        await player.type("rroo<enter>")
        await player.click("Find codes")
        assert player.fill_at(r"│ +▐(R)▌") == player.fill("peg-r")
        await player.type("<escape><end><enter>")
        player.find(r"│ +(▐[ROYGBW]▌){4}")
