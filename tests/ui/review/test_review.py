from jotto_tui.base.text import LATIN
from jotto_tui.game.modes import Elsewhere, Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.play.review import LUCK_MEANS
from jotto_tui.ui.screens.review import ReviewScreen
from tests.support import run_json, typed_review
from tests.ui.player import playing, small_game, small_list


def solver():
    return playing(Setup(Rules.of(length=3, word_list=small_list()), Elsewhere))


async def test_the_review_is_walked_through_and_another_word_is_tried():
    async with small_game("cat", size=(80, 30)) as player:
        await player.type("dog<enter>hat<enter>cat<enter><ctrl+r><down>")
        reviewed = run_json("review")
        second = reviewed["turns"][1]
        assert player.sees(f"Skill {reviewed['skill']} Luck {reviewed['luck']}")
        assert player.reads(second["sentence"])
        assert player.sees("You HAT {to_go:.2f} {groups} {largest}".format(**second["figures"]))
        assert player.fill_at("▐H▌▐(A)▌") == player.fill("exact")
        await player.type("?")
        assert player.sees("Each row shows") and player.reads(LUCK_MEANS)
        await player.type("<escape>zzz<enter>")
        assert player.sees("Tried ZZZ")
        await player.type("toolong<enter>")
        assert player.sees("Too long")


async def test_practice_starts_from_a_turn_s_clues_and_stays_out_of_the_stats():
    async with small_game("cat", size=(80, 30)) as player:
        await player.type("dog<enter>cat<enter><ctrl+r><down><enter>")
        board = player.record.board
        assert (board.clues, board.host.secret != "cat") == ((("dog", "---"),), True)
        await player.type(f"{board.host.secret}<enter>")
        assert (player.record.status, run_json("stats")["played"]) == ("won", 1)


async def test_the_result_shows_the_skill_and_sharing_can_include_it():
    async with small_game("cat", size=(80, 30)) as player:
        await player.type("dog<enter>cat<enter>")
        await player.settle(patient=True)
        skill = run_json("review")["skill"]
        assert player.sees(f"Skill {skill}")
        await player.type("<ctrl+y>")
        assert "skill" not in player.app.clipboard
        await player.type("s")
        assert player.app.exit_messages == [player.app.clipboard]
        assert f"skill {skill}" in player.app.clipboard


async def test_a_game_played_elsewhere_is_reviewed_from_its_guesses_alone():
    async with solver() as player:
        await player.type("dog hat = cat<enter>")
        await player.type("<down>")
        assert player.sees("You did not find it in 2.")


async def test_a_shared_grid_is_pasted_into_the_solver_and_leads_to_the_review():
    async with solver() as player:
        await player.paste("Wordle 1 3/6\n\n⬛⬛⬛\n⬛🟩🟩\n🟩🟩🟩\n")
        await player.type("dog<enter>hat<enter>")
        player.find(r"[A-Z]AT +\d+%")
        await player.type("cat<enter><down>")
        assert player.sees("You took 3.")


async def test_when_nothing_fits_the_solver_offers_no_guess():
    async with solver() as player:
        await player.type("cat<enter>")
        await player.paste("🟩🟩⬛")
        await player.type("cab<enter>xxx<enter>")
        assert (player.sees("No known word"), player.sees("Enter takes")) == (True, False)


async def test_the_groups_of_both_guesses_and_the_words_left_are_shown():
    async with small_game("cat", size=(160, 50)) as player:
        await player.type("dog<enter>cat<enter><ctrl+r>")
        await player.settle(patient=True)
        first = run_json("review")["turns"][0]
        player.find(rf"DOG +{first['best'].upper()}")
        player.find(rf"··· +{first['after']} ▆+ ◀")
        assert player.sees(f"It left {first['after']} words")
        assert all(player.sees(word.upper()) for word in first["left"])
        player.find(r"or +[A-Z]{3} +\d\.\d\d")


async def test_a_narrow_review_shows_one_card_at_a_time_and_scrolls_to_the_last_code():
    rules = Rules.of("mastermind", colors=5, guesses=1)
    async with playing(Setup(rules, Solo, entered="gggg"), size=(40, 22)) as player:
        await player.type("rrrr<enter><ctrl+r>")
        await player.settle(patient=True)
        assert player.sees("Turn 1") and not player.sees("Groups of")
        await player.type("<tab>")
        assert player.sees("Groups of the 625 codes") and not player.sees("Turn 1")
        await player.type("<tab>")
        assert player.sees("It left 256 codes") and not player.sees("BBBG")
        await player.type("<pagedown>" * 4)
        assert player.sees("BBBG")


async def test_a_review_can_open_on_a_later_turn():
    async with small_game("cat") as player:
        lexicon = WordLexicon(LATIN, {"any": ["bat", "cat", "dog", "hat"]})
        review = typed_review(Rules.of(length=3), lexicon, "dog hat cat")
        await player.app.push_screen(ReviewScreen(review, first_turn=1))
        await player.settle(patient=True)
        assert player.sees("Turn 2") and player.sees("You HAT")
