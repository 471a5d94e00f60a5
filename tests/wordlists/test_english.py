"""Checks the committed English lists and meanings, without the builder or its sources."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2] / "wordlists"
LENGTHS = range(2, 13)
TIERS = ("easy", "medium", "hard")
PARTS_OF_SPEECH = {
    "adjective",
    "adverb",
    "conjunction",
    "determiner",
    "interjection",
    "noun",
    "preposition",
    "pronoun",
    "verb",
}

every_length = pytest.mark.parametrize("length", LENGTHS)


def lines(path: Path) -> list[str]:
    # Read as bytes, so that a carriage return stays in its line and fails the format tests.
    *complete, rest = path.read_bytes().decode("utf-8").split("\n")
    assert rest == "", f"{path} does not end with a newline"
    return complete


@cache
def sections(length: int) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    words: list[str] = []
    for line in lines(ROOT / "english" / f"{length}.txt"):
        if line.startswith("["):
            words = found[line[1:-1]] = []
        else:
            words.append(line)
    return found


@cache
def places(length: int) -> dict[str, str]:
    return {word: name for name, words in sections(length).items() for word in words}


def secrets(length: int) -> list[str]:
    return [word for tier in TIERS for word in sections(length)[tier]]


def misplaced(words: str, *allowed: str) -> dict[str, str | None]:
    found = {word: places(len(word)).get(word) for word in words.split()}
    return {word: place for word, place in found.items() if place not in allowed}


@cache
def meanings(length: int) -> list[list[str]]:
    return [line.split("\t") for line in lines(ROOT / "meanings" / f"{length}.txt")]


@every_length
def test_a_list_holds_five_sections_of_distinct_words(length: int) -> None:
    content = lines(ROOT / "english" / f"{length}.txt")
    word = re.compile(f"[a-z]{{{length}}}")
    assert content[0] == "[easy]"
    assert [line for line in content if not word.fullmatch(line)] == [
        "[easy]",
        "[medium]",
        "[hard]",
        "[accepted]",
        "[unspoken]",
    ]
    assert len(set(content)) == len(content)


@every_length
@pytest.mark.parametrize("tier", TIERS)
def test_a_tier_is_sorted_and_serves_games_without_repeated_letters(length: int, tier: str) -> None:
    words = sections(length)[tier]
    assert words == sorted(words)
    assert any(len(set(word)) == length for word in words)


@every_length
def test_there_are_enough_secrets(length: int) -> None:
    assert len(secrets(length)) >= (35 if length == 2 else 400)


def test_five_letter_games_have_variety_and_generous_guesses() -> None:
    assert len(sections(5)["easy"]) + len(sections(5)["medium"]) >= 1400
    assert len(places(5)) >= 11_000


def test_the_index_agrees_with_the_lists() -> None:
    assert tomllib.loads((ROOT / "english" / "list.toml").read_text("utf-8")) == {
        "format": 1,
        "alphabet": "abcdefghijklmnopqrstuvwxyz",
        "secrets": {str(length): len(secrets(length)) for length in LENGTHS},
        "accepted": {str(length): len(places(length)) for length in LENGTHS},
    }


def test_familiar_guesses_come_before_obscure_ones() -> None:
    guesses = sections(5)["accepted"]
    assert guesses.index("years") < guesses.index("covid") < guesses.index("aahed")


def test_recent_and_regional_words_are_accepted() -> None:
    recent = "admin app bro covid cyber intro morph sudoku tech wifi emoji selfie vaping"
    others = "aa aw op colour theatre cafe naive"
    assert misplaced(f"{recent} {others}", *TIERS, "accepted") == {}


def test_symbols_abbreviations_and_names_are_refused() -> None:
    words = ["cs", "gs", "kb", "lm", "kg", "mph", "csc", "viii", "london"]
    assert [word for word in words if word in places(len(word))] == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("cats boxes men oxen teeth data algae", id="plurals"),
        pytest.param("won went taken baked running bigger worse", id="inflections"),
        pytest.param("john china harry smith", id="names"),
        pytest.param("prof pecs info ammo undergrad", id="clippings"),
        pytest.param("suggester middy baud impend abjectly", id="oddities"),
        pytest.param("colour lorry petrol", id="british"),
        pytest.param("holocaust shyster stripper suicide cancer", id="sensitive"),
    ],
)
def test_poor_secrets_are_only_guesses(words: str) -> None:
    assert misplaced(words, "accepted") == {}


def test_words_that_only_look_inflected_are_secrets() -> None:
    assert misplaced("news lens hundred morning number which their", *TIERS) == {}


def test_tiers_follow_what_players_know() -> None:
    assert misplaced("cat frog pizza laptop online dinosaur", "easy") == {}
    assert misplaced("tax audit policy website", "medium") == {}
    assert misplaced("auk dirge zephyr ephemeral", "hard") == {}


def test_offensive_words_and_their_inflections_are_unspoken() -> None:
    words = "shit shitty shittiest fucked bitches wanker sluts gypped wog dagoes squaws lubra"
    assert misplaced(words, "unspoken") == {}


def test_innocent_lookalikes_may_be_spoken() -> None:
    words = "assess kumquat flange pudding tested swanky debugger salvaging"
    assert misplaced(words, *TIERS, "accepted") == {}


@every_length
def test_every_secret_has_one_short_meaning(length: int) -> None:
    assert [word for word, _, _ in meanings(length)] == sorted(secrets(length))
    for word, part, definition in meanings(length):
        assert part in PARTS_OF_SPEECH, word
        assert 0 < len(definition) <= 140, word
        assert definition == definition.strip(" ;:,\r"), word
        assert definition.count("(") == definition.count(")"), word
        assert '; "' not in definition, f"{word} keeps an example"


@every_length
def test_no_meaning_is_sexual_or_derogatory(length: int) -> None:
    unsuitable = re.compile(r"sexual|obscene|derogatory|offensive term|slur\b|prostitut|penis")
    assert [word for word, _, text in meanings(length) if unsuitable.search(text)] == []


@pytest.mark.parametrize(
    ("word", "part", "phrase"),
    [
        ("he", "pronoun", "man"),
        ("who", "pronoun", "person"),
        ("at", "preposition", "place"),
        ("bear", "noun", "mammal"),
        ("kite", "noun", "wind"),
        ("chess", "noun", "board game"),
        ("bunny", "noun", "rabbit"),
        ("queen", "noun", "sovereign"),
        ("tiger", "noun", "feline"),
        ("turtle", "noun", "shell"),
        ("lettuce", "noun", "leaves"),
    ],
)
def test_an_ambiguous_word_has_its_everyday_meaning(word: str, part: str, phrase: str) -> None:
    [(found_part, definition)] = [(p, d) for w, p, d in meanings(len(word)) if w == word]
    assert found_part == part
    assert phrase in definition


@pytest.mark.parametrize(
    ("name", "holder"),
    [
        ("scowl", "Kevin Atkinson"),
        ("scowl", "J Ross Beresford"),
        ("wordnet", "Princeton University"),
        ("cuss", "Titus Wormer"),
    ],
)
def test_the_sources_notices_are_kept(name: str, holder: str) -> None:
    assert holder in (ROOT / "licenses" / f"{name}.txt").read_text("utf-8")
