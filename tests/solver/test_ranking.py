from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jotto_tui.base.progress import no_pause
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.rules import Rules
from jotto_tui.solver.batch_scoring import WIN, sample, scorer_for, smallest
from jotto_tui.solver.ranking import Ranker
from tests.support import color_codes


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("secrets", "guesses"), [(5, 2000), (40, 300), (300, 60)])
def test_every_way_of_ranking_finds_the_cheapest_groups(style, secrets, guesses):
    scorer = scorer_for(
        Rules.of("mastermind", length=5, feedback=style), color_codes(5, 5), no_pause
    )
    codes = np.arange(5**5)
    table = scorer.table(sample(codes, secrets), sample(codes, guesses))
    ranker = Ranker(scorer, secrets, None)
    costs = [
        sum(ranker.costs[size] for feedback, size in Counter(column).items() if feedback != WIN)
        for column in table.T.tolist()
    ]
    best, totals = ranker.best(table, np.arange(secrets), 5)
    assert best.tolist() == sorted(range(guesses), key=costs.__getitem__)[:5]
    assert totals.tolist() == sorted(costs)[:5]


@given(st.lists(st.integers(0, 9), min_size=1), st.integers(1, 8))
def test_the_smallest_come_first_and_ties_go_to_the_earlier(values, count):
    places = sorted(range(len(values)), key=values.__getitem__)
    assert smallest(np.array(values), count).tolist() == places[:count]
    firsts = [values.index(value) for value in sorted(set(values))]
    assert smallest(np.array(values), count, distinct=True).tolist() == firsts[:count]


@given(st.integers(0, 500), st.integers(1, 500))
def test_a_sample_is_in_order_without_repeats(total, size):
    picked = sample(np.arange(total), size).tolist()
    assert picked == sorted(set(picked))
    assert len(picked) == min(total, size)
