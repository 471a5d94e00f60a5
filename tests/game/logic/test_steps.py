"""The engine, against brute force."""

import itertools
import random
import string
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_tui.game.board import Board
from jotto_tui.game.feedback import STYLES, Clue
from jotto_tui.game.logic.claims import claims_of
from jotto_tui.game.logic.steps import ALL_KNOWN, NO_CLUES, NO_MORE, steps
from jotto_tui.game.mark_logic import (
    count_fitting,
    mark_conflict,
    unmarked_steps,
    with_facts,
)
from jotto_tui.game.modes import Solo
from jotto_tui.game.notes import Cell, CopyFact, PlaceFact
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.storage.games import save_format
from tests.support import board, lexicon_for, position, record

ALPHABET = "abcde"
words = st.text(ALPHABET, min_size=3, max_size=3)
cells = st.builds(Cell, st.sampled_from(ALPHABET), st.integers(0, 2))


@st.composite
def boards(draw):
    repeats = draw(st.booleans())
    rules = Rules.of(length=3, feedback=draw(st.sampled_from(list(STYLES))), repeats=repeats)
    secret = draw(words.filter(lambda word: repeats or len(set(word)) == 3))
    guesses = draw(st.lists(words.filter(lambda word: word != secret), max_size=4, unique=True))
    return replace(Board.with_secret(rules, secret, ALPHABET), guesses=tuple(guesses))


def fitting(clues, rules, alphabet):
    return [
        word
        for word in map("".join, itertools.product(alphabet, repeat=rules.length))
        if (rules.repeats or len(set(word)) == len(word))
        and all(rules.score(word, guess) == feedback for guess, feedback in clues)
    ]


def assert_every_fact_is_reached(played, secrets):
    claims = claims_of(played.rules, played.alphabet)
    found = steps(played.clues, played.rules, played.alphabet)
    grid = claims.grid_of(fact for step in found for fact in step.facts)
    always = never = claims.all_cells | claims.all_copies
    for secret in secrets:
        always &= claims.of_word(secret)
        never &= ~claims.of_word(secret)
    assert grid == (always, never)


@given(boards())
def test_each_step_follows_from_its_own_clues_and_the_steps_before_it(played):
    rules, clues = played.rules, played.clues
    *found, ending = steps(clues, rules, ALPHABET)
    known = []
    for step in found:
        own_clues = [clues[row] for row in step.rows]
        for word in fitting(own_clues, rules, ALPHABET):
            if all(fact.allows(word) for fact in known):
                assert all(fact.allows(word) for fact in step.facts), (step, word)
        known += step.facts
    assert ending in ((NO_MORE, ALL_KNOWN) if clues else (NO_CLUES,))
    assert_every_fact_is_reached(played, fitting(clues, rules, ALPHABET))


@pytest.mark.parametrize("preset", ["mastermind", "bulls"])
@pytest.mark.parametrize("guesses", [1, 2, 3, 4])
def test_at_the_usual_sizes_the_steps_reach_all_that_the_clues_prove(preset, guesses):
    secrets = lexicon_for(Rules.of(preset)).secrets(repeats=Rules.of(preset).repeats)
    rng = random.Random(guesses)
    for _ in range(3):
        played = board(*rng.sample(secrets, guesses + 1), preset=preset)
        assert_every_fact_is_reached(played, position(played).possible())


@pytest.mark.parametrize(
    ("preset", "changes"),
    [("classic", {}), ("becker", {"length": 12}), ("mastermind", {"length": 6, "colors": 10})],
)
def test_no_step_of_a_large_game_is_false(preset, changes):
    rules = Rules.of(preset, **changes)
    lexicon = lexicon_for(rules)
    secret, *guesses = random.Random(0).sample(lexicon.secrets(repeats=rules.repeats), 9)
    clues = [Clue(guess, rules.score(secret, guess)) for guess in guesses]
    facts = [fact for step in steps(clues, rules, lexicon.alphabet) for fact in step.facts]
    assert facts and all(fact.allows(secret) for fact in facts)


@settings(max_examples=30)
@given(boards(), st.dictionaries(cells, st.booleans(), max_size=2))
def test_marking_each_step_comes_to_an_end_and_never_builds_on_a_guessed_mark(played, supposed):
    game = Record(played, Solo(), place_notes=supposed)
    secrets = fitting(played.clues, played.rules, ALPHABET)
    bearing_out = [w for w in secrets if all((w[n] == a) == s for (a, n), s in supposed.items())]
    assert count_fitting(game, secrets) == len(bearing_out)
    assert (mark_conflict(game) is None) == bool(bearing_out)
    seen = []
    while step := next((each for each in unmarked_steps(game) if each.facts), None):
        assert step not in seen
        assert all(fact.allows(word) for fact in step.facts for word in secrets)
        seen.append(step)
        game = game.with_marks(with_facts(game.marks, step.facts, played))
    assert save_format.loads(save_format.dumps(game)).marks == game.marks


def test_the_next_step_builds_on_the_marks():
    game = record("stray", "chunk", "climb", "night", "think", preset="classic")
    assert next(unmarked_steps(game)).facts == tuple(CopyFact(a, 0, 0) for a in "chknu")
    step = next(unmarked_steps(replace(game, notes=dict.fromkeys("chunklimb", "out"))))
    assert (step.rows, step.facts) == ((3,), (CopyFact("t", 1, 1),))
    assert step.sentence == "T is in. THINK scored 1. Only T can score, as the rest is ruled out."


def test_high_scores_show_what_two_guesses_have_in_common():
    clues = [Clue("rroy", "2/1"), Clue("rwry", "3/0")]
    found = {step.pattern: step for step in steps(clues, Rules.of("mastermind"), "roygbw")}
    assert found["in common"].facts == (PlaceFact("r", 0, True), PlaceFact("y", 3, True))


def test_a_wrong_mark_is_named_with_its_clue_and_its_reason():
    game = record("pearl", "crane", "moist", preset="classic", notes={"m": "in", "z": "out"})
    conflict = next(unmarked_steps(game))
    assert conflict.conclusion == "Marking M as 'in' contradicts MOIST (0 jots)."
    assert conflict.reason == "Suppose that is right. Then MOIST would score more than 0."
    assert (conflict.rows, conflict.facts) == ((1,), ())


def test_clues_that_contradict_each_other_give_no_fact():
    clues = [Clue("ygbw", "0/1"), Clue("rroo", "1/1"), Clue("bbbb", "3/0")]
    (step,) = steps(clues, Rules.of("mastermind"), "roygbw")
    assert step.conclusion == "The scores of RROO and BBBB cannot all be right."
    assert (step.rows, step.facts) == ((1, 2), ())


@pytest.mark.parametrize(
    ("scores", "pattern", "fact"),
    [
        ({"decry": "1", "bathe": "1", "braid": "2"}, "one against two", CopyFact("e", 0, 0)),
        ({"honey": "3", "stone": "3", "demon": "4"}, "three high scores", CopyFact("e", 1, 1)),
    ],
)
def test_three_guesses_together_have_a_sentence_of_their_own(scores, pattern, fact):
    clues = [Clue(*each) for each in scores.items()]
    found = steps(clues, Rules.of("classic"), string.ascii_lowercase)
    assert [(step.pattern, step.rows) for step in found if fact in step.facts] == [
        (pattern, (0, 1, 2))
    ]


def test_a_long_row_of_partial_tiles_is_told_a_few_letters_at_a_time():
    played = board("abcdefghij", "jabcdefghi", strict=False)
    found = steps(played.clues, played.rules, played.alphabet)
    assert [len({fact.symbol for fact in step.facts}) for step in found][:3] == [4, 4, 2]
