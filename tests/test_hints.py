import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.base.errors import PluginError, RulesError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.hints import Hint, run_hint
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.words.lists import english
from tests.support import board, position

HINTS = PluginRegistry().hints
PETS = BaseWordList("pets", ["cat", "dog", "rat", "eel", "hen"], ["act"]).of_length(3)
OPENING = Position(Rules.of(length=3), PETS)
AFTER_DOG = OPENING.with_clues([Clue("dog", "---"), Clue("hen", "---")])
secrets = st.sampled_from(english().of_length(5).secrets(repeats=False))


@pytest.mark.parametrize(
    ("kind", "letters", "number", "words"),
    [
        ("contains", "E", None, ["eel", "hen"]),
        ("without", "t", None, ["dog", "eel", "hen"]),
        ("all", "t, a", None, ["cat", "rat"]),
        ("some", "cart", None, ["cat", "rat"]),
        ("some", "eeln", 2, ["eel", "hen"]),
        ("some", "eeh", 2, ["hen"]),
    ],
)
def test_letter_hints(kind, letters, number, words):
    assert run_hint(HINTS[kind], OPENING, letters, number).words == words


def test_a_letter_hint_can_be_narrowed_to_what_fits():
    assert run_hint(HINTS["without"], AFTER_DOG, "c", fitting=True).words == ["rat"]
    assert run_hint(HINTS["without"], AFTER_DOG, "c", fitting=False).total == 4


@settings(max_examples=30)
@given(
    secrets, st.lists(secrets, max_size=3, unique=True), st.sampled_from(["jotto2020", "classic"])
)
def test_the_secret_is_always_among_the_words_that_fit(secret, guesses, preset):
    played = board(secret, *(guess for guess in guesses if guess != secret), preset=preset)
    words = run_hint(HINTS["consistent"], position(played)).words
    assert secret in words
    assert words == sorted(words)


def test_a_limit_keeps_the_total_even_of_the_largest_space():
    codes = position(board("roygbw", preset="mastermind", colors=8))
    found = run_hint(HINTS["without"], codes, "r", limit=3)
    assert (found.total, len(found.words)) == (7**6, 3)


def test_offensive_words_are_never_said():
    lexicon = english().of_length(4)
    found = run_hint(HINTS["consistent"], Position(Rules.of(length=4), lexicon, chosen=True))
    assert found.total == len(lexicon.accepted) > len(found.words)
    assert lexicon.offensive.isdisjoint(found.words)


@pytest.mark.parametrize(
    ("kind", "letters", "number", "why"),
    [
        ("contains", "", None, "Give one letter"),
        ("contains", "ab", None, "just one"),
        ("all", "a1", None, "'1' is not a letter"),
        ("some", "aab", None, "2 different letters, fewer than 3"),
        ("some", "abcde", 4, "from 1 to 3"),
        ("consistent", "a", None, "takes no letters"),
    ],
)
def test_input_that_makes_no_sense_is_explained(kind, letters, number, why):
    with pytest.raises(RulesError, match=why):
        run_hint(HINTS[kind], OPENING, letters, number)


def test_a_hint_that_raises_is_reported_by_name():
    with pytest.raises(PluginError, match="'mine' failed with ZeroDivisionError"):
        run_hint(Hint("mine", "Mine", lambda word, query: 1 / 0), OPENING)


def test_a_short_list_is_familiar_and_does_not_all_begin_alike():
    words = run_hint(HINTS["consistent"], position(board("radar")), limit=10).words
    assert len({word[0] for word in words}) > 5
    assert set(words) <= set(english().of_length(5).secrets("medium"))
