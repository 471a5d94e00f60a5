"""Checks the committed English lists and meanings, without the builder or its sources."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2] / "wordlists"
LENGTHS = range(2, 13)
TIERS = ("easy", "medium", "hard")
VOLUNTEERED = (*TIERS, "familiar")
GUESSES = ("familiar", "accepted")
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
def frequencies(length: int) -> dict[str, int]:
    figures = lines(ROOT / "english" / "frequencies" / f"{length}.txt")
    return dict(zip(places(length), map(int, figures), strict=True))


@cache
def meanings(length: int) -> list[list[str]]:
    return [line.split("\t") for line in lines(ROOT / "meanings" / f"{length}.txt")]


@every_length
def test_a_list_holds_seven_sections_of_distinct_words(length: int) -> None:
    content = lines(ROOT / "english" / f"{length}.txt")
    word = re.compile(f"[a-z]{{{length}}}")
    assert content[0] == "[easy]"
    assert [line for line in content if not word.fullmatch(line)] == [
        "[easy]",
        "[medium]",
        "[hard]",
        "[familiar]",
        "[accepted]",
        "[guarded]",
        "[unspoken]",
    ]
    assert len(set(content)) == len(content)


@every_length
@pytest.mark.parametrize("tier", TIERS)
def test_a_tier_serves_games_without_repeated_letters(length: int, tier: str) -> None:
    assert any(len(set(word)) == length for word in sections(length)[tier])


@every_length
def test_every_word_has_a_frequency_and_volunteered_words_come_commonest_first(length: int) -> None:
    assert all(0 <= figure < 80 for figure in frequencies(length).values())
    for name in VOLUNTEERED:
        figures = [frequencies(length)[word] for word in sections(length)[name]]
        assert figures == sorted(figures, reverse=True), name


def test_frequencies_are_on_the_zipf_scale_and_leave_out_names() -> None:
    assert 75 <= frequencies(3)["the"] <= 78
    five = frequencies(5)
    assert five["about"] > five["knife"] > five["dirge"] > five["snirt"] == 0
    assert max(five["lilly"], five["silas"], five["cesar"]) < five["dirge"]


def test_only_words_that_players_know_are_volunteered() -> None:
    assert misplaced("years baked wrote mixed cats boxes", "familiar") == {}
    assert misplaced("snirt gride doits vatu lilly silas cesar harry", "accepted") == {}
    assert 3500 <= sum(len(sections(5)[name]) for name in VOLUNTEERED) <= 4500


def test_every_daily_word_is_a_secret_and_so_has_a_meaning() -> None:
    daily = [line for line in lines(ROOT / "daily.txt") if line.isalpha()]
    assert len(daily) > 1000
    assert misplaced(" ".join(daily), *TIERS) == {}


@every_length
def test_there_are_enough_secrets(length: int) -> None:
    assert len(secrets(length)) >= (35 if length == 2 else 400)


def test_five_letter_games_have_variety_and_generous_guesses() -> None:
    assert len(sections(5)["easy"]) + len(sections(5)["medium"]) >= 1400
    assert len(places(5)) >= 11_000


def test_the_index_agrees_with_the_lists() -> None:
    assert tomllib.loads((ROOT / "english" / "list.toml").read_text("utf-8")) == {
        "format": 2,
        "alphabet": "abcdefghijklmnopqrstuvwxyz",
        "secrets": {str(length): len(secrets(length)) for length in LENGTHS},
        "accepted": {str(length): len(places(length)) for length in LENGTHS},
    }


def test_familiar_guesses_come_before_obscure_ones() -> None:
    guesses = list(places(5))
    assert guesses.index("years") < guesses.index("aahed")
    assert frequencies(5)["years"] > frequencies(5)["covid"] > frequencies(5)["aahed"]


def test_recent_and_regional_words_are_accepted() -> None:
    recent = "admin app bro covid cyber intro morph sudoku tech wifi emoji selfie vaping"
    others = "aa aw op colour theatre cafe naive"
    everyday = "janky dashcam mixtape wishlist renewables impactful"
    everyday += " fudgy flowy unsee hinky altcoins keychains geotagged"
    assert misplaced(f"{recent} {others} {everyday}", *TIERS, *GUESSES) == {}


def test_well_known_openers_are_accepted() -> None:
    assert misplaced("soare roate tarse salet reast raile adieu", *TIERS, *GUESSES) == {}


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
        pytest.param("holocaust suicide cancer", id="sensitive"),
        pytest.param("gunny boll friable jay drake hemophiliac", id="obscure"),
    ],
)
def test_poor_secrets_are_only_guesses(words: str) -> None:
    assert misplaced(words, *GUESSES) == {}


def test_words_that_only_look_inflected_are_secrets() -> None:
    assert misplaced("news lens hundred morning number which their", *TIERS) == {}
    assert misplaced("pass discuss rent thing forest scissors", *TIERS) == {}


def test_everyday_words_that_the_sources_underrate_are_secrets() -> None:
    assert misplaced("browser burrito barista voicemail", *TIERS) == {}


def test_tiers_follow_what_players_know() -> None:
    assert misplaced("cat frog pizza laptop online dinosaur", "easy") == {}
    assert misplaced("tax audit policy website", "medium") == {}
    assert misplaced("auk dirge zephyr ephemeral", "hard") == {}


def test_offensive_words_and_their_inflections_are_unspoken() -> None:
    words = "shit shitty shittiest fucked bitches wanker sluts gypped wog dagoes squaws lubra"
    assert misplaced(words, "unspoken") == {}


def test_rare_slurs_and_obscenities_are_unspoken() -> None:
    words = "chinkie chinkies taig piccanin shikseh gyppers butthole didicoy reffo jiveass"
    words += " frogeater hooknose geechee"
    assert misplaced(words, "unspoken") == {}


def test_a_word_that_reads_first_as_a_slur_is_unspoken_despite_an_innocent_sense() -> None:
    assert misplaced("gaijin bushman cripple hussy mammie nonce", "unspoken") == {}


def test_ordinary_words_with_an_offensive_sense_are_guarded() -> None:
    words = "booty butch prick pricked queer spook spooks shyster stripper"
    assert misplaced(words, "guarded") == {}


def test_a_withheld_word_takes_its_derivatives_with_it() -> None:
    assert misplaced("smuttily bawdiness succubae", "unspoken") == {}
    assert misplaced("idiotically eunuchism ghettoized queerness", "guarded") == {}


def test_innocent_lookalikes_may_be_spoken() -> None:
    words = "assess kumquat flange pudding tested swanky debugger salvaging butter oxymoronic"
    words += " simply prickly assize"
    assert misplaced(words, *TIERS, *GUESSES) == {}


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
        ("balcony", "noun", "platform"),
        ("pinnacle", "noun", "highest"),
        ("far", "adverb", "distance"),
        ("hijack", "verb", "vehicle"),
        ("golf", "noun", "clubs"),
        ("predator", "noun", "animal"),
        ("feather", "noun", "soft"),
        ("kayak", "noun", "paddle"),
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
        ("pyspellchecker", "OpenSubtitles"),
        ("symspellpy", "Google Books"),
        ("leipzig", "Leipzig Corpora"),
    ],
)
def test_the_sources_notices_are_kept(name: str, holder: str) -> None:
    assert holder in (ROOT / "licenses" / f"{name}.txt").read_text("utf-8")
