"""Checks the meanings of all three languages, and how a meaning becomes a nudge."""

from functools import cache
from pathlib import Path

import pytest

from jotto_tui.game.nudges import is_useful_when_masked, masked
from wordlists.builder.language import LENGTHS, Language
from wordlists.builder.output import write_language

ROOT = Path(__file__).parents[2] / "wordlists"
FOLDERS = {"english": "meanings", "spanish": "spanish/meanings", "french": "french/meanings"}
PARTS_OF_SPEECH = (
    "adjective adverb conjunction determiner interjection noun preposition pronoun verb"
)


@cache
def meanings(language):
    files = [ROOT / FOLDERS[language] / f"{length}.txt" for length in LENGTHS]
    return [line.split("\t") for path in files for line in path.read_text("utf-8").splitlines()]


def secrets(language, length):
    tiers, _ = (ROOT / language / f"{length}.txt").read_text("utf-8").split("[familiar]")
    return [line for line in tiers.splitlines() if not line.startswith("[")]


@pytest.mark.parametrize("language", ["spanish", "french"])
def test_every_secret_has_one_short_meaning(language):
    expected = [word for length in LENGTHS for word in sorted(secrets(language, length))]
    assert [word for word, _, _ in meanings(language)] == expected
    for word, part, definition in meanings(language):
        assert part in PARTS_OF_SPEECH.split(), word
        assert 0 < len(definition) <= 70, word


@pytest.mark.parametrize("language", FOLDERS)
def test_no_meaning_holds_a_word_that_a_nudge_would_have_to_hide(language):
    assert [word for word, _, text in meanings(language) if masked(text, word) != text] == []


def test_a_rebuild_keeps_the_meanings_that_were_written_by_hand(tmp_path):
    path = tmp_path / "spanish" / "meanings" / "4.txt"
    path.parent.mkdir(parents=True)
    path.write_text("gato\tnoun\ta cat\n")
    write_language(tmp_path, "spanish", Language("agot", {"gato": "easy"}, {}))
    assert path.read_text() == "gato\tnoun\ta cat\n"


@pytest.mark.parametrize(
    ("secret", "word"),
    [
        ("the", "The"),
        ("ecole", "école"),
        ("ox", "oxes"),
        ("buyer", "buys"),
        ("baker", "baking"),
        ("icy", "ice"),
        ("happiness", "happy"),
        ("comfy", "comfortable"),
        ("bedroom", "room"),
        ("unbreakable", "break"),
        ("lettre", "letter"),
        ("hopital", "hospital"),
        ("estudiante", "student"),
        ("foto", "photograph"),
    ],
)
def test_a_form_a_stem_or_a_cognate_of_the_secret_is_hidden(secret, word):
    assert masked(f"see {word}, again", secret) == "see ____, again"


@pytest.mark.parametrize(
    ("secret", "meaning"),
    [
        ("theory", "noun: an idea that explains the facts"),
        ("adverse", "adverb: badly"),
        ("an", "one animal"),
        ("gato", "cat"),
        ("year", "12"),
    ],
)
def test_other_words_are_left_alone(secret, meaning):
    assert masked(meaning, secret) == meaning
    assert is_useful_when_masked(meaning, secret)


@pytest.mark.parametrize(
    ("secret", "meaning", "is_used"),
    [
        ("comfy", "adjective: comfortable", False),
        ("waitress", "noun: a woman waiter", False),
        ("buyer", "noun: a person who buys", False),
        ("hotel", "Hôtel", False),
        ("baker", "noun: a person who bakes bread and cakes", True),
    ],
)
def test_a_meaning_is_a_nudge_only_if_enough_of_it_is_left(secret, meaning, is_used):
    assert is_useful_when_masked(meaning, secret) == is_used
