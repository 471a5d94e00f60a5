"""The engine, against brute force."""

import itertools
import random
import re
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
from jotto_tui.game.notes import LOOK, MOST_WORDS, TECHNIQUE, TIPS, Cell, CopyFact, PlaceFact
from jotto_tui.game.record import Record
from jotto_tui.game.rules import PRESETS, Rules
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


def played_steps(preset, seed, guesses, **changes):
    rules = Rules.of(preset, **changes)
    lexicon = lexicon_for(rules)
    secret, *tried = random.Random(seed).sample(lexicon.secrets(repeats=rules.repeats), guesses + 1)
    clues = [Clue(guess, rules.score(secret, guess)) for guess in tried]
    return list(steps(clues, rules, lexicon.alphabet))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("longest", [False, True])
def test_every_step_has_a_technique_and_short_lines(preset, longest):
    length = Rules.of(preset).symbols.lengths[-1] if longest else Rules.of(preset).length
    for seed in range(2, 6):
        *found, _ = played_steps(preset, seed, seed, length=length)
        for step in found:
            assert step.technique in ("at a glance", *TIPS)
            assert all(len(line.split()) <= MOST_WORDS for line in step.sentence.splitlines())
            assert len(step.supposed) in (0, len(step.reason.splitlines()))
        assert "at a glance" not in [step.technique for step in found[1:]]


@pytest.mark.parametrize("preset", ["mastermind", "bulls"])
def test_a_game_of_the_usual_size_needs_no_search(preset):
    found = [step for seed in range(12) for step in played_steps(preset, seed, 2 + seed % 3)]
    techniques = {step.technique for step in found}
    assert "suppose" in techniques and "search" not in techniques


def test_why_skips_what_shows_at_a_glance_and_builds_on_the_marks():
    game = record("stray", "chunk", "climb", "night", "think", preset="classic")
    step = next(unmarked_steps(game))
    assert (step.rows, step.facts) == ((3,), (CopyFact("t", 1, 1),))
    assert step.sentence == "THINK scored 1. H, I, K and N are out. That leaves only T. So T is in."
    step = next(unmarked_steps(replace(game, notes={"t": "in"})))
    assert step.sentence == "NIGHT scored 1. T is in, which makes one already. So G is out."


def test_a_step_that_takes_five_clues_is_told_a_line_at_a_time():
    game = record("plant", "crane", "moist", "about", "dwarf", "plumb", preset="classic")
    step = next(unmarked_steps(game))
    lines = step.sentence.splitlines()
    assert lines[0] == "Suppose D is in." and lines[-1] == "So D, F and W are out."
    assert lines[1] == "DWARF scored 1. D is in, which makes one already. So A is out."
    assert not step.lines_at(LOOK) and step.lines_at(TECHNIQUE) == lines[:1]
    assert step.supposed_at(TECHNIQUE) == (CopyFact("d", 1, 1),)


def steps_of(preset, clues):
    rules, clues = Rules.of(preset), [Clue(*clue.split("=")) for clue in clues.split()]
    return list(steps(clues, rules, lexicon_for(rules).alphabet))


def test_a_case_split_has_a_line_for_each_case_and_shows_it():
    found = steps_of("bulls", "1439=0/2 5041=1/1 0342=1/1")
    split = next(step for step in found if "Case 1" in step.reason)
    lines = split.sentence.splitlines()
    assert lines[1].endswith("So the secret has either 3 in 2nd or 2 in 4th place. Try each case.")
    first, second = [line for line in lines if line.startswith("Case")]
    assert first == "Case 1: suppose that 3 is 2nd."
    assert second == "Case 2: suppose instead that 2 is 4th."
    shown = split.supposed[lines.index(second)]
    assert PlaceFact("2", 3, True) in shown and PlaceFact("3", 1, True) not in shown


@pytest.mark.parametrize("preset", ["mastermind", "bulls"])
def test_a_line_calls_a_symbol_out_only_if_the_notes_or_an_earlier_line_did(preset):
    names, checked = Rules.of(preset).symbols, 0
    for step in (step for seed in range(8) for step in played_steps(preset, seed, 3)):
        out = {
            names.spoken(fact.symbol).lower()
            for fact in step.known
            if isinstance(fact, CopyFact) and not fact.most
        }
        for sentence in re.split(r"\.\s+", step.reason.lower() if step.supposed else ""):
            for listed in re.findall(r"((?:\w+, )*(?:\w+ and )?\w+) (?:is|are) out", sentence):
                symbols = set(re.findall(r"\w+", listed)) - {"and"}
                if sentence.startswith(("so ", "suppose ")):
                    out |= symbols
                else:
                    assert symbols <= out, step.reason
                    checked += 1
    assert checked


def test_facts_share_a_step_only_if_their_steps_are_the_same():
    found = steps_of("bulls", "3708=1/1 2790=1/1 0716=0/1")
    step = next(step for step in found if step.conclusion.endswith("1 and 6 are out."))
    assert step.reason.endswith("So 1 is out. The same steps work with 6 instead of 1.")
    found = steps_of("bulls", "3071=0/1 7624=0/1 0852=0/1")
    assert not any("7 is not" in step.conclusion for step in found)


@pytest.mark.parametrize(
    ("preset", "clues", "wording"),
    [
        ("mastermind", "wogb=2/0", "but WOGB has just one orange. The secret is just four oranges"),
        ("mastermind", "wwbw=2/0", "WWBW has three whites to match, which makes three."),
        ("mastermind", "brwr=3/0 wrww=2/0 orwo=2/0 brww=3/0", "second white would make it three"),
        ("bulls", "8410=1/0", "that is in the secret must be in the right place."),
        ("bulls", "9305=1/0 1235=0/1", "So if 5 were in, it would give 9305 one cow."),
        ("bulls", "9248=1/2 9472=1/1", "9 is not 1st, since it is "),
        ("bulls", "8459=0/3 5946=1/1", "Both have 4, 5 and 9. 8459 has 8 instead of 6"),
        (
            "bulls",
            "4892=1/0 5807=2/1",
            "since 1 is there. That leaves no place for it. So 8 is out",
        ),
        ("classic", "crane=2 moist=3", "Our count is now five. That fills the secret."),
    ],
)
def test_a_line_says_why_its_premises_hold(preset, clues, wording):
    assert any(wording in step.sentence for step in steps_of(preset, clues))


def test_a_wrong_mark_is_named_with_its_clue_and_its_reason():
    game = record("pearl", "crane", "moist", preset="classic", notes={"m": "in", "z": "out"})
    conflict = next(unmarked_steps(game))
    assert conflict.conclusion == "Marking M as 'in' contradicts MOIST (0 jots)."
    assert conflict.reason.splitlines() == [
        "Suppose that is right.",
        "MOIST scored 0. But M is in, which makes one. That cannot be.",
    ]
    assert (conflict.rows, conflict.facts) == ((1,), ())


def test_clues_that_contradict_each_other_give_no_fact():
    clues = [Clue("ygbw", "0/1"), Clue("rroo", "1/1"), Clue("bbbb", "3/0")]
    (step,) = steps(clues, Rules.of("mastermind"), "roygbw")
    assert step.conclusion == "The scores of RROO and BBBB cannot all be right."
    assert (step.rows, step.facts) == ((1, 2), ())


@given(boards(), words, words)
def test_clues_of_two_different_secrets_end_in_a_step_without_facts(played, other, guess):
    clues = [*played.clues, Clue(guess, played.rules.score(other, guess))]
    *found, ending = steps(clues, played.rules, ALPHABET)
    assert not ending.facts
    assert (ending in (NO_MORE, ALL_KNOWN)) == bool(fitting(clues, played.rules, ALPHABET))
    assert all(step.facts for step in found)


@pytest.mark.parametrize(
    ("preset", "changes", "clues"),
    [
        ("mastermind", {"length": 3, "repeats": False}, "rbo=0/1 byr=1/0 woy=1/0 ywg=1/0 gob=1/2"),
        ("bulls", {"length": 5}, "23165=0/2 07986=1/1"),
    ],
)
def test_a_sum_that_runs_out_of_symbols_is_told_in_whole_sentences(preset, changes, clues):
    rules, clues = Rules.of(preset, **changes), [Clue(*clue.split("=")) for clue in clues.split()]
    text = " ".join(step.sentence for step in steps(clues, rules, lexicon_for(rules).alphabet))
    assert "That cannot be." in text and " ." not in text


def test_all_that_the_tiles_show_is_one_step():
    played = board("abcdefghij", "jabcdefghi", "abjihgfedc", strict=False)
    glance, *_ = steps(played.clues, played.rules, played.alphabet)
    assert (glance.technique, glance.rows) == ("at a glance", (0, 1))
    assert PlaceFact("a", 0, True) in glance.facts and PlaceFact("j", 2, False) in glance.facts
