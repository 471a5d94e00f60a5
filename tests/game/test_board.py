import random
from collections import Counter

import pytest

from jotto_tui.base.errors import Refusal, RulesError
from jotto_tui.base.text import normalize, upper
from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.board_factory import draw_secret
from jotto_tui.game.clue_wording import explain_surprise
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.word_list import BaseWordList
from tests.support import board, color_codes, lexicon_for


@pytest.mark.parametrize(
    ("preset", "changes", "expected"),
    [
        ("jotto2020", {}, (5, "tiles", 6, True)),
        ("jotto2020", {"length": 6}, (6, "tiles", 6, True)),
        ("jotto2020", {"length": 7}, (7, "tiles", 5, True)),
        ("becker", {}, (5, "pegs", 12, True)),
        ("classic", {}, (5, "jots", None, False)),
        ("mastermind", {}, (4, "pegs", 9, True)),
    ],
)
def test_presets(preset, changes, expected):
    rules = Rules.of(preset, **changes)
    assert (rules.length, rules.feedback, rules.guesses, rules.repeats) == expected


@pytest.mark.parametrize(
    ("preset", "changes", "valid"),
    [
        ("jotto2020", {"length": 13}, "2 to 12"),
        ("mastermind", {"length": 7}, "2 to 6"),
        ("mastermind", {"colors": 11}, "2 to 10"),
        ("becker", {"guesses": 0}, "1 to 99"),
        ("chess", {}, "classic"),
    ],
)
def test_bad_rules_name_the_valid_values(preset, changes, valid):
    with pytest.raises(RulesError, match=valid):
        Rules.of(preset, **changes)


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("c4", "alphabet"),
        ("ca dy", "alphabet"),
        ("xx", "length"),
        (" CECUM ", "repeated"),
        ("xxxxx", "not_a_word"),
        ("candy", "hard_mode"),
    ],
)
def test_refusals_come_in_order(guess, reason):
    played = board("cynic", "cecum", hard_mode=True)
    with pytest.raises(Refusal) as caught:
        played.guess(guess, lexicon_for(played.rules))
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("secret", "first", "second", "why"),
    [
        ("cynic", "cecum", "candy", "CECUM showed at least two Cs"),
        ("radar", "rapid", "drama", "letter 1 is R"),
        ("radar", "moist", "audio", "there is no O"),
        ("radar", "adieu", "award", "letter 1 is not A"),
    ],
)
def test_hard_mode_names_the_broken_clue(secret, first, second, why):
    with pytest.raises(Refusal, match=why):
        board(secret, first, second, hard_mode=True)


def test_an_anagram_is_no_win_and_is_remarked_on():
    played = board("pearl", "paler", preset="classic")
    assert (played.clues[0].feedback, played.status) == ("5", "playing")
    assert "another order" in explain_surprise(played.clues[0], played.rules)


def test_a_surplus_copy_is_explained():
    played = board("radar", "error", "crane")
    assert explain_surprise(played.clues[0], played.rules) == "Only two Rs in the word."
    assert explain_surprise(played.clues[1], played.rules) is None


def test_the_last_guess_wins_or_loses():
    assert board("radar", "crane", "radar", guesses=2).status == "won"
    assert board("radar", "crane", "moist", guesses=2).status == "lost"
    with pytest.raises(Refusal, match="over"):
        board("radar", "radar", "crane")


def test_the_secret_is_accepted_though_the_list_has_lost_it():
    rules = Rules.of()
    assert Board.with_secret(rules, "zzyzx").guess("zzyzx", lexicon_for(rules)).status == "won"


def test_spaces_and_commas_between_pegs_are_ignored():
    assert board("royg", "R, r o,O", preset="mastermind").guesses == ("rroo",)


@pytest.mark.parametrize(
    ("preset", "secret"), [("classic", "radar"), ("becker", "xxxxx"), ("mastermind", "royp")]
)
def test_a_chosen_secret_obeys_the_rules_and_is_not_echoed(preset, secret):
    rules = Rules.of(preset)
    lexicon = lexicon_for(rules)
    with pytest.raises(RulesError) as caught:
        check_secret(secret, rules, lexicon.alphabet, lexicon)
    assert secret not in str(caught.value).lower()


def test_rules_that_leave_no_secret_are_refused():
    rules = Rules.of("mastermind", length=5, colors=4, repeats=False)
    with pytest.raises(RulesError, match="at least 5 colors"):
        draw_secret(rules, color_codes(5, 4))


def test_every_color_is_drawn_as_often():
    rules, rng = Rules.of("mastermind"), random.Random(1)
    drawn = Counter("".join(draw_secret(rules, color_codes(4, 6), rng=rng) for _ in range(3000)))
    assert all(1850 < drawn[color] < 2150 for color in "roygbw")


def test_recent_secrets_are_avoided_while_there_are_others():
    rules, words = Rules.of(length=3), BaseWordList("pets", ["cat", "dog", "rat"]).of_length(3)
    assert {draw_secret(rules, words, ["cat", "dog"]) for _ in range(30)} == {"rat"}
    assert "rat" not in {draw_secret(rules, words, ["rat", "cat", "dog"]) for _ in range(30)}


def test_difficulties():
    words = BaseWordList(
        "w", {"cat": "easy", "dog": "medium", "gnu": "hard", "rat": None}
    ).of_length(3)
    assert sorted(words.secrets("easy")) == ["cat", "rat"]
    assert sorted(words.secrets("medium")) == ["cat", "dog", "rat"]
    assert sorted(words.secrets("hard")) == ["gnu", "rat"]
    assert len(words.secrets("any")) == 4


def test_a_letter_is_one_letter_however_it_is_written():
    assert normalize("CAN\u0303O\u0301N") == normalize("Cañón") == "cañón"
    assert normalize("ΚΟΣΜΟΣ") == normalize("κόσμος")
    assert upper("straße") == "STRAßE"
