"""A secret that a person chose: which words are likely, and which the coach may say."""

import random
from functools import cache

import pytest

from jotto_tui.base.text import LATIN
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.notes import Nudge
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Glossary, WordLexicon
from jotto_tui.solver.coach import advise, candidates
from jotto_tui.solver.opponent import choose_guess
from tests.support import lexicon_for


class Counted(Glossary):
    def __init__(self, frequencies):
        self._frequencies = frequencies

    def frequencies(self):
        return self._frequencies


def screened(frequencies=None, **sections):
    words = [word for section in sections.values() for word in section]
    return WordLexicon(LATIN, sections, Counted(frequencies or [30] * len(words)), screened=True)


@cache
def english():
    return lexicon_for(Rules.of())


def after(secret, *guesses, lexicon=None, **changes):
    rules = Rules.of(length=len(secret), **changes)
    clues = tuple(Clue(guess, rules.score(secret, guess)) for guess in guesses)
    return Position(rules, lexicon or english(), clues, chosen=True)


def suggestions(position, count=3):
    return list(advise(position, count))[-1].suggestions


def chances(position):
    return {each.word: each.chance for each in candidates(position).likeliest}


def test_a_common_word_is_likely_though_it_is_not_one_of_our_secrets():
    found = chances(after("indie", "slate", "crony", "binge"))
    assert set(list(found)[:2]) == {"knife", "indie"}
    assert found["indie"] > 0.25 > 10 * found["indue"]


def test_a_plural_is_far_less_likely_than_a_base_form_but_not_impossible():
    found = chances(after("hands", "handt"))
    assert found["handy"] > 10 * found["hands"] > 0


def test_a_drawn_secret_is_any_of_them_alike(rhymes):
    assert set(chances(Position(Rules.of(), rhymes)).values()) == {1 / 7}


def test_a_list_without_frequencies_favors_its_secrets(rhymes):
    found = chances(Position(Rules.of(), rhymes, chosen=True))
    assert found["light"] == found["tight"] > 10 * found["lemon"]
    assert sum(found.values()) == pytest.approx(1)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("limit", [None, 1, 2, 3, 4])
@pytest.mark.parametrize("chosen", [False, True])
def test_expected_guesses_never_contradict_the_order(words, style, limit, chosen):
    rules = Rules.of(length=4, feedback=style, guesses=limit)
    lexicon = WordLexicon(LATIN, {"any": words.accepted[:25], "accepted": words.accepted[25:60]})
    for advice in advise(Position(rules, lexicon, chosen=chosen), 6):
        expected = [each.expected_guesses for each in advice.suggestions]
        assert expected == sorted(expected) and expected[0] > 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("start", [0, 40, 80])
def test_expected_guesses_are_those_of_the_best_play(words, style, start):
    listed = words.accepted[start : start + 20]
    frequencies = random.Random(start).choices(range(15, 40), k=20)
    lexicon = screened(frequencies, easy=listed[:8], familiar=listed[8:])
    position = after(listed[0], lexicon=lexicon, feedback=style, guesses=None)
    chance = chances(position)

    @cache
    def cost(secrets):
        return min(cost_after(guess, secrets) for guess in listed)

    def cost_after(guess, secrets):
        groups = {}
        for secret in secrets:
            if secret != guess:
                groups.setdefault(position.rules.score(secret, guess), []).append(secret)
        if [list(secrets)] == list(groups.values()):
            return float("inf")
        return sum(map(chance.get, secrets)) + sum(cost(tuple(rest)) for rest in groups.values())

    least = cost(tuple(listed))
    assert least - 1e-9 <= suggestions(position)[0].expected_guesses <= least + 0.03


def test_with_two_words_left_only_those_are_suggested():
    lexicon = WordLexicon(LATIN, {"any": ["bat", "cat"], "accepted": ["cob", "bow"]})
    found = suggestions(Position(Rules.of(length=3), lexicon))
    assert [(each.guess, each.expected_guesses) for each in found] == [("bat", 1.5), ("cat", 1.5)]


@pytest.mark.parametrize("chosen", [False, True])
def test_a_rare_word_is_not_volunteered_however_well_it_splits(rhymes, chosen):
    lexicon = screened(easy=rhymes.secrets(), familiar=["lemon"], accepted=["forms"])
    for advice in advise(Position(Rules.of(), lexicon, chosen=chosen), 9):
        guesses = [each.guess for each in advice.suggestions]
        assert guesses[0] == "lemon" and "forms" not in guesses


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("secret", ["vat", "fat"])
def test_the_computer_says_other_words_only_once_the_familiar_are_gone(level, secret):
    lexicon = screened(easy=["bat", "cat"], accepted=["vat"], guarded=["fat"], unspoken=["gat"])
    guesses, rng = [], random.Random(0)
    while secret not in guesses:
        guesses.append(choose_guess(after(secret, *guesses, lexicon=lexicon), level, rng))
    assert set(guesses[:2]) == {"bat", "cat"} and "gat" not in guesses


def test_a_rare_word_is_suggested_when_it_is_likelier_than_all_the_rest():
    lexicon = screened([50, 5, 40], easy=["dog"], familiar=["bat"], accepted=["vat"])
    assert suggestions(after("vat", "cat", lexicon=lexicon))[0].guess == "vat"


def test_a_guarded_word_is_named_only_when_few_fit():
    common = [first + second + "t" for first in "bcdhm" for second in "aeiou"]
    lexicon = screened([20] * 25 + [60], easy=common, guarded=["fat"])
    opening = candidates(after("fat", lexicon=lexicon))
    assert "fat" not in [each.word for each in opening.likeliest]
    assert (opening.fitting, opening.withheld) == (26, "1 rarer word is withheld.")
    assert "fat" in chances(after("fat", "bat", lexicon=lexicon))


def test_an_offensive_word_is_counted_and_said_to_be_withheld():
    position = after("gat", "bat", lexicon=screened(easy=["bat"], unspoken=["gat"]))
    advice = list(advise(position))[-1]
    assert (advice.suggestions, advice.withheld) == ((), "1 offensive word is withheld.")
    assert (candidates(position).fitting, candidates(position).likeliest) == (1, ())


@pytest.mark.parametrize("chosen", [False, True])
def test_suggestions_respect_nudges(rhymes, chosen):
    position = Position(Rules.of(), rhymes, chosen=chosen, nudges=(Nudge("place", "t", 0),))
    assert [(each.guess, each.expected_guesses) for each in suggestions(position)] == [("tight", 1)]


def test_hard_mode_suggestions_fit_the_clues():
    position = after("spoon", "crane", hard_mode=True)
    assert all(position.fits(each.guess) for each in suggestions(position))
