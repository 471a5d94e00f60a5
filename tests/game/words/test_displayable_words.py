"""What the game may say of a list's words."""

from itertools import product

from jotto_tui.base.text import LATIN
from jotto_tui.game.words.codes import CodeLexicon
from jotto_tui.game.words.lexicon import FEW_WORDS, WordLexicon
from jotto_tui.storage.words import lists

RARE = ["z" + "".join(pair) for pair in product("abcde", repeat=2)]
SECTIONS = {
    "easy": ["cat"],
    "any": ["dog"],
    "familiar": ["ran"],
    "accepted": RARE,
    "guarded": ["grd"],
    "unspoken": ["bad"],
}
SCREENED = WordLexicon(LATIN, SECTIONS, screened=True)


def test_only_familiar_words_are_volunteered():
    assert SCREENED.accepted[: SCREENED.familiar_count] == ["cat", "dog", "ran"]
    assert list(filter(SCREENED.is_familiar, SCREENED.accepted)) == ["cat", "dog", "ran"]


def test_a_player_s_own_words_and_all_codes_may_be_volunteered():
    own = WordLexicon(LATIN, {"any": ["cat"], "accepted": RARE, "unspoken": ["bad"]})
    assert own.familiar_count == len(own.accepted) - 1
    assert CodeLexicon(2, "rgb").familiar_count == 9


def test_rare_words_wait_for_the_clues():
    displayable = SCREENED.displayable(SCREENED.accepted)
    assert (displayable.words, displayable.withheld) == (["cat", "dog", "ran"], 27)
    assert displayable.sentence == "26 rarer words and 1 offensive word are withheld."
    assert SCREENED.displayable(["cat", "zaa"], fitting=FEW_WORDS + 1).words == ["cat"]


def test_rare_words_are_named_when_no_familiar_one_fits():
    assert SCREENED.displayable([*RARE, "grd"]).words == RARE


def test_among_a_few_words_only_the_unspoken_are_withheld():
    displayable = SCREENED.displayable(["cat", "zaa", "grd", "bad"])
    assert displayable.words == ["cat", "zaa", "grd"]
    assert displayable.sentence == "1 offensive word is withheld."
    assert SCREENED.displayable(["cat"]).sentence is None


def test_difficulty():
    assert list(map(SCREENED.difficulty, ["cat", "dog", "ran"])) == ["easy", None, None]


def test_frequencies_follow_the_accepted_words():
    english = lists.english().of_length(5)
    frequency = dict(zip(english.accepted, english.frequencies, strict=True))
    assert frequency["house"] > frequency["crane"] > frequency["doits"]
    assert SCREENED.frequencies is None
