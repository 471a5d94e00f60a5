from jotto_tui.base.text import LATIN
from jotto_tui.game.clue_wording import TRIED, best_tiles
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.steps import proven
from jotto_tui.game.wrong_clues import check_against, corrections
from tests.support import board, position


def test_a_surplus_copy_does_not_take_the_green_from_a_key():
    played = board("shame", "shows")
    assert best_tiles(played.clues, played.rules) == {"s": "G", "h": "G", "o": "-", "w": "-"}


def test_counts_do_not_tell_which_letter_earned_them():
    played = board("queue", "louse", preset="becker")
    assert set(best_tiles(played.clues, played.rules).values()) == {TRIED}


def test_logic_goes_on_from_a_guess_without_jots():
    played = board("pearl", "moist", "hoist", "moose", preset="classic")
    assert proven(played.clues, played.rules, LATIN) == {
        **dict.fromkeys("moisth", "out"),
        "e": "in",
    }


def test_a_miscounted_clue_is_found():
    right = position(board("royg", "rroo", "bbww", "ygbw", "rory", "oryg", preset="mastermind"))
    wrong = right.with_clues([*right.clues[:1], Clue("bbww", "2/2"), *right.clues[2:]])
    assert not wrong.possible()
    assert ((2, Clue("bbww", "0/0")),) in [mend.changes for mend in corrections(wrong)]
    assert check_against(wrong, "ROYG") == ["Clue 2 (BBWW) should be 0/0, not 2/2."]


def test_a_secret_that_is_no_word_is_said_to_be_off_the_list():
    assert check_against(position(board("radar")), "zzzzz") == ["ZZZZZ is not on the word list."]
