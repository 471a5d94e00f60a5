import itertools

from hypothesis import given
from hypothesis import strategies as st
from jotto_tui.game.notepad.deduction import TRIED, best_marks, contradiction, proven

from jotto_tui.base.text import LATIN
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.rules import Rules
from jotto_tui.game.wrong_clues import check_against, corrections
from tests.support import board, position

words = st.text("abcde", min_size=3, max_size=3)


def test_a_surplus_copy_does_not_take_the_green_from_a_key():
    played = board("shame", "shows")
    assert best_marks(played.clues, played.rules) == {"s": "G", "h": "G", "o": "-", "w": "-"}


def test_counts_do_not_tell_which_letter_earned_them():
    played = board("queue", "louse", preset="becker")
    assert set(best_marks(played.clues, played.rules).values()) == {TRIED}


def test_logic_goes_on_from_a_guess_without_jots():
    played = board("pearl", "moist", "hoist", "moose", preset="classic")
    assert proven(played.clues, played.rules, LATIN) == {
        **dict.fromkeys("moisth", "out"),
        "e": "in",
    }


@given(words, st.lists(words, max_size=4), st.sampled_from(list(STYLES)))
def test_what_is_proven_holds_for_every_secret_that_fits(secret, guesses, style):
    rules = Rules.of(length=3, feedback=style)
    clues = [Clue(guess, rules.score(secret, guess)) for guess in guesses]
    fitting = [
        word
        for word in map("".join, itertools.product("abcde", repeat=3))
        if all(rules.score(word, guess) == feedback for guess, feedback in clues)
    ]
    truth = {a: "in" for a in "abcde" if all(a in word for word in fitting)}
    truth |= {a: "out" for a in "abcde" if not any(a in word for word in fitting)}
    found = proven(clues, rules, "abcde")
    assert found.items() <= truth.items()
    assert found == truth or style != "jots"
    right_marks = {a: "in" if a in secret else "out" for a in "abcde"}
    assert contradiction(right_marks, clues, rules, "abcde") is None


def test_a_wrong_mark_is_named_with_its_clue():
    played = board("pearl", "crane", "moist", preset="classic")
    found = contradiction({"m": "in", "z": "out"}, played.clues, played.rules, LATIN)
    assert found == "Marking M as 'in' contradicts MOIST (0 jots)."


def test_a_miscounted_clue_is_found():
    right = position(board("royg", "rroo", "bbww", "ygbw", "rory", "oryg", preset="mastermind"))
    wrong = right.with_clues([*right.clues[:1], Clue("bbww", "2/2"), *right.clues[2:]])
    assert not wrong.possible()
    assert ((2, Clue("bbww", "0/0")),) in [mend.changes for mend in corrections(wrong)]
    assert check_against(wrong, "ROYG") == ["Clue 2 (BBWW) should be 0/0, not 2/2."]


def test_a_secret_that_is_no_word_is_said_to_be_off_the_list():
    assert check_against(position(board("radar")), "zzzzz") == ["ZZZZZ is not on the word list."]
