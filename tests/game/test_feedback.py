import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jotto_tui.base.errors import PluginError, RulesError
from jotto_tui.game.entered_feedback import parse_feedback
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.scoring import STANDARD, Evaluator

score = STANDARD.score
pairs = st.integers(2, 12).flatmap(
    lambda n: st.tuples(*[st.text("abcd", min_size=n, max_size=n)] * 2)
)


@pytest.mark.parametrize(
    ("secret", "guess", "tiles", "pegs", "jots"),
    [
        ("radar", "arrow", "YYY--", "0/3", "3"),
        ("radar", "razor", "GG--G", "3/0", "3"),
        ("radar", "error", "-Y--G", "1/1", "2"),
        ("louse", "purse", "-Y-GG", "2/1", "3"),
        ("queue", "queer", "GGGY-", "3/1", "4"),
        ("queue", "feats", "-Y---", "0/1", "1"),
        ("those", "geese", "---GG", "2/0", "2"),
        ("float", "balsa", "-YY--", "0/2", "2"),
        ("royg", "rroo", "G-Y-", "1/1", "2"),
        ("pearl", "paler", "GYYYY", "1/4", "5"),
    ],
)
def test_known_scores(secret, guess, tiles, pegs, jots):
    assert [score(secret, guess, style) for style in STYLES] == [tiles, pegs, jots]


@given(pairs)
def test_the_three_styles_agree(pair):
    shared = (Counter(pair[0]) & Counter(pair[1])).total()
    exact = sum(a == b for a, b in zip(*pair, strict=True))
    assert {STYLES[style].matches(score(*pair, style)) for style in STYLES} == {shared}
    assert score(*pair, "pegs") == f"{exact}/{shared - exact}"
    assert score(*pair).count("G") == exact


@given(pairs)
def test_pegs_are_symmetric(pair):
    assert score(*pair, "pegs") == score(*reversed(pair), "pegs")


@given(pairs, st.sampled_from(list(STYLES)))
def test_real_feedback_is_possible_and_reads_back(pair, style):
    feedback = score(*pair, style)
    assert STYLES[style].why_impossible(pair[1], feedback) is None
    assert parse_feedback(f" {feedback.lower()} ", len(pair[0]), STYLES[style]) == feedback


@pytest.mark.parametrize("guess", ["abcd", "aabc", "aabb", "aaab", "abab", "aaaa"])
def test_exactly_the_unreachable_feedback_is_refused(guess):
    secrets = list(map("".join, itertools.product("abcde", repeat=4)))
    every = {
        "tiles": map("".join, itertools.product("GY-", repeat=4)),
        "pegs": (f"{a}/{b}" for a in range(6) for b in range(6)),
    }
    for style, feedbacks in every.items():
        allowed = {each for each in feedbacks if not STYLES[style].why_impossible(guess, each)}
        assert allowed == {score(secret, guess, style) for secret in secrets}


@pytest.mark.parametrize(("text", "style"), [("GY", "tiles"), ("2", "pegs"), ("²", "jots")])
def test_malformed_feedback_is_refused(text, style):
    with pytest.raises(RulesError, match="not feedback"):
        parse_feedback(text, 5, STYLES[style])


@pytest.mark.parametrize("evaluate", [lambda s, g: {}[s], lambda s, g: "GG", lambda s, g: None])
def test_a_failing_evaluator_is_named_without_the_secret(evaluate):
    with pytest.raises(PluginError, match="'mine'") as caught:
        Evaluator("mine", evaluate).score("radar", "crane")
    assert "radar" not in str(caught.value)
