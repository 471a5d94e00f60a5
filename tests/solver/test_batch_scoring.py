import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jotto_tui.base.progress import no_pause
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import Evaluator, score_tiles
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.solver.batch_scoring import WIN, scorer_for
from jotto_tui.solver.narrowing import playable, possible
from tests.support import color_codes

ALPHABETS = ("ab", "abcde", "абвгдежз", "".join(map(chr, range(0x4E00, 0x4E00 + 300))))
BACKWARD = Evaluator("backward", lambda secret, guess: score_tiles(secret[::-1], guess))


@st.composite
def games(draw):
    """Rules, a lexicon, and some guesses that may hold a letter from outside its alphabet."""
    alphabet, length = draw(st.sampled_from(ALPHABETS)), draw(st.integers(2, 12))
    letters = "".join(draw(st.lists(st.sampled_from(alphabet), min_size=2, max_size=8)))
    words = draw(
        st.lists(st.text(letters, min_size=length, max_size=length), min_size=1, unique=True)
    )
    strays = st.text(letters + "ω", min_size=length, max_size=length)
    rules = Rules.of(
        length=length,
        feedback=draw(st.sampled_from(list(STYLES))),
        repeats=draw(st.booleans()),
        **({"evaluator": BACKWARD} if draw(st.integers(0, 4)) == 0 else {}),
    )
    cut = draw(st.integers(0, len(words)))
    lexicon = WordLexicon(alphabet, {"any": words[:cut], "accepted": words[cut:]})
    return rules, lexicon, draw(st.lists(strays | st.sampled_from(words), min_size=1, max_size=3))


def plainly(scorer, secret, guess):
    return WIN if secret == guess else scorer.number_of(scorer.rules.score(secret, guess))


@given(games())
def test_a_table_agrees_with_the_plain_scorer(game):
    rules, lexicon, _ = game
    scorer, words = scorer_for(rules, lexicon, no_pause), lexicon.accepted
    table = scorer.table(np.arange(len(words)), np.arange(len(words)))
    assert table.tolist() == [[plainly(scorer, s, g) for g in words] for s in words]
    assert all(
        number == WIN or number in rules.style.numbers(rules.length)
        for number in table.ravel().tolist()
    )


@given(games())
def test_a_column_agrees_with_the_plain_scorer(game):
    rules, lexicon, guesses = game
    scorer, words = scorer_for(rules, lexicon, no_pause), lexicon.accepted
    for guess in guesses:
        column = scorer.column(np.arange(len(words)), guess)
        assert column.tolist() == [plainly(scorer, secret, guess) for secret in words]


@given(games(), st.booleans())
def test_narrowing_agrees_with_the_position(game, chosen):
    rules, lexicon, guesses = game
    secret = lexicon.accepted[0]
    guesses = [*(guess for guess in guesses[:-1] if guess != secret), guesses[-1]]
    clues = tuple(Clue(guess, rules.score(secret, guess)) for guess in guesses)
    position = Position(rules, lexicon, clues, chosen)
    scorer = scorer_for(rules, lexicon, no_pause)
    assert [scorer.words[n] for n in possible(position, scorer)] == list(position.possible())
    untried = [word for word in lexicon.accepted if word not in guesses]
    assert [scorer.words[n] for n in playable(position, scorer)] == untried


@pytest.mark.parametrize("style", STYLES)
def test_a_table_of_many_blocks_agrees_with_its_columns(style):
    rules = Rules.of("mastermind", length=5, feedback=style)
    scorer = scorer_for(rules, color_codes(5, 6), no_pause)
    secrets, guesses = np.arange(0, 6**5, 3), np.arange(0, 6**5, 2)
    table = scorer.table(secrets, guesses)
    for column in range(0, len(guesses), 97):
        assert (table[:, column] == scorer.column(secrets, scorer.words[guesses[column]])).all()


def test_codes_without_repeats_are_those_of_the_position():
    position = Position(Rules.of("mastermind", repeats=False), color_codes(4, 6))
    scorer = scorer_for(position.rules, position.lexicon, no_pause)
    assert [scorer.words[n] for n in possible(position, scorer)] == position.starting_candidates()
