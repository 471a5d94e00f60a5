"""Checks the committed Spanish and French lists, without the builder or its sources."""

import hashlib
import re
import tomllib
import unicodedata
import zlib
from functools import cache
from pathlib import Path

import pytest

from jotto_tui.storage.words import lists

ROOT = Path(__file__).parents[2] / "wordlists"
LENGTHS = range(2, 13)
TIERS = ("easy", "medium", "hard")
VOLUNTEERED = (*TIERS, "familiar")
SECTIONS = (*VOLUNTEERED, "accepted", "guarded", "unspoken")
ALPHABETS = {"spanish": "abcdefghijklmnñopqrstuvwxyz", "french": "abcdefghijklmnopqrstuvwxyz"}

every_language = pytest.mark.parametrize("language", ALPHABETS)


def lines(path):
    # Read as bytes, so that a carriage return stays in its line and fails the format tests.
    *complete, rest = path.read_bytes().decode("utf-8").split("\n")
    assert rest == "", f"{path} does not end with a newline"
    return complete


@cache
def sections(language, length):
    found = {}
    for line in lines(ROOT / language / f"{length}.txt"):
        if line.startswith("["):
            words = found[line[1:-1]] = []
        else:
            words.append(line)
    return found


def words_in(language, length, names=SECTIONS):
    return [word for name in names for word in sections(language, length)[name]]


def section_of(language, word):
    for name, words in sections(language, len(word)).items():
        if word in words:
            return name
    return "refused"


def frequencies(language, length):
    numbers = map(int, lines(ROOT / language / "frequencies" / f"{length}.txt"))
    return dict(zip(words_in(language, length), numbers, strict=True))


def spellings(language, length):
    return lines(ROOT / language / "spellings" / f"{length}.txt")


def played(language, spelling):
    letters = unicodedata.normalize("NFD", spelling).replace("œ", "oe").replace("æ", "ae")
    if language == "spanish":
        letters = letters.replace("n\N{COMBINING TILDE}", "ñ")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@every_language
def test_each_length_holds_seven_sections_of_distinct_playable_words(language):
    for length in LENGTHS:
        words = words_in(language, length)
        assert tuple(sections(language, length)) == SECTIONS
        assert set(map(len, words)) == {length}
        assert set("".join(words)) <= set(ALPHABETS[language])
        assert len(set(words)) == len(words)


@every_language
def test_there_are_enough_secrets_in_every_tier(language):
    assert len(words_in(language, 5, TIERS)) >= 600
    for tier in TIERS:
        assert len(sections(language, 5)[tier]) >= 200
        assert len(sections(language, 2)[tier]) >= 3
        for length in range(3, 13):
            assert len(sections(language, length)[tier]) >= 10


@pytest.mark.parametrize(("language", "code"), [("spanish", "es"), ("french", "fr")])
def test_the_index_agrees_with_the_lists(language, code):
    assert tomllib.loads((ROOT / language / "list.toml").read_text("utf-8")) == {
        "format": 2,
        "alphabet": ALPHABETS[language],
        "language": code,
        "fold_accents": True,
        "secrets": {str(length): len(words_in(language, length, TIERS)) for length in LENGTHS},
        "accepted": {str(length): len(words_in(language, length)) for length in LENGTHS},
    }


@every_language
def test_every_word_has_a_frequency_and_volunteered_words_are_commonest_first(language):
    for length in LENGTHS:
        tenths = frequencies(language, length)
        assert set(tenths.values()) <= set(range(80))
        assert all(tenths[word] > 0 for word in words_in(language, length, TIERS))
        for name in VOLUNTEERED:
            in_order = [tenths[word] for word in sections(language, length)[name]]
            assert in_order == sorted(in_order, reverse=True)


@every_language
def test_each_spelling_belongs_to_one_word(language):
    for length in LENGTHS:
        words = [played(language, spelling) for spelling in spellings(language, length)]
        assert set(words) <= set(words_in(language, length))
        assert len(set(words)) == len(words)
        assert set(words).isdisjoint(spellings(language, length))


def test_rarer_words_have_their_accents_too():
    assert {"étang", "étain", "hêtre"} <= set(spellings("french", 5))
    assert {"pendíais", "péndulos"} <= set(spellings("spanish", 8))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("spanish", "árbol corazón murciélago vergüenza compañía papá"),
        ("french", "cœur œuf garçon forêt naïf côté après"),
    ],
)
def test_secrets_keep_their_true_spelling(language, expected):
    for spelling in expected.split():
        word = played(language, spelling)
        assert section_of(language, word) in TIERS
        assert spelling in spellings(language, len(word))


@pytest.mark.parametrize(
    ("language", "allowed", "words"),
    [
        ("spanish", ["easy"], "año niño perro fresa manzana elefante"),
        ("french", ["easy"], "eau chat pomme oiseau papillon"),
        ("spanish", TIERS, "mama disputa pollo pena"),
        ("french", TIERS, "bande violent tronc calcul culture"),
        ("spanish", ["familiar", "accepted"], "casas bonita comimos tuvieron dije hablado dimelo"),
        ("french", ["familiar", "accepted"], "chevaux belle mangeons furent est oublie"),
        ("spanish", ["accepted"], "pedro jorge maria lupus home cancer suicidio"),
        ("french", ["accepted"], "colin river serge business cancer suicide"),
        ("spanish", ["accepted"], "reputo diputados computo"),
        ("french", ["accepted"], "disputasse deconnecte salopette violons"),
        ("spanish", ["guarded"], "concha coger cogiste moro"),
        ("french", ["guarded"], "chatte baiser pedale pedales"),
        ("spanish", ["unspoken"], "puta putas coño jodieron maricones sudacas gilipollas cagamos"),
        ("french", ["unspoken"], "pute connes enculerons negresses bougnoules youpine emmerdait"),
        ("spanish", ["unspoken"], "malparida malparidos sidoso negrota putita apendejado"),
        ("french", ["unspoken"], "fellaghas bougnat chieuse branlocher infoutu"),
        ("spanish", ["guarded"], "fulanas amanerada"),
        ("spanish", ["unspoken"], "mariquita retrasado mongolismo cholo afeminados"),
        ("french", ["unspoken"], "mongol mulatre hottentot beurette nabots"),
        ("spanish", ["familiar"], "fumo es basada enferma directa"),
        ("french", ["familiar"], "toute celle revenue"),
        ("french", ["guarded"], "batardise nazillon cocufiage chattes"),
        ("spanish", ["unspoken"], "zorra zorrita golfas guarra panchito"),
        ("french", ["unspoken"], "batard tapette gonzesses meteque"),
        ("spanish", ["accepted"], "semos sidas peora"),
        ("spanish", ["refused"], "km sr madrid"),
        ("french", ["refused"], "kg http bruxelles"),
    ],
)
def test_words_stand_in_their_sections(language, allowed, words):
    found = {word: section_of(language, word) for word in words.split()}
    assert {word: name for word, name in found.items() if name not in allowed} == {}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("spanish", "gatito abuelita camioncito reunioncita florecita guapisima"),
        ("spanish", "kiwi sushi brocoli selfis googlear"),
        ("french", "weekend okay emails wraps appli googler"),
    ],
)
def test_diminutives_and_loanwords_are_accepted(language, words):
    found = {section_of(language, word) for word in words.split()}
    assert found <= {*VOLUNTEERED, "accepted"}


@pytest.mark.parametrize(
    ("language", "everyday", "rare"),
    [
        ("spanish", "vamos tiene casas somos hemos gusta puedo estoy", "tamos"),
        ("french", "avons jours parle belle etait", "tamia"),
    ],
)
def test_everyday_forms_are_familiar_and_far_commoner_than_rare_words(language, everyday, rare):
    tenths = frequencies(language, 5)
    for word in everyday.split():
        assert section_of(language, word) == "familiar"
        assert tenths[word] >= tenths[rare] + 15, word
    assert len(sections(language, 5)["familiar"]) >= 800


@pytest.mark.parametrize(
    ("language", "roots"),
    [
        ("spanish", "mierd|maricon|gilipoll|cojon|cabron|^jod[eio]|^pendej|^sudaca"),
        ("french", "merd|couill|^encul|^connard|^bougnou|^youpin|^negress|^putain"),
    ],
)
def test_no_word_with_an_obscene_root_can_be_said(language, roots):
    obscene = re.compile(roots)
    for length in LENGTHS:
        sayable = words_in(language, length, SECTIONS[:-1])
        assert list(filter(obscene.search, sayable)) == []


@pytest.mark.parametrize(
    ("language", "checksum"), [("spanish", "bac870d3482c268c"), ("french", "2a7cdfb8ec2692b8")]
)
def test_the_daily_pools_never_change(language, checksum):
    pools = (ROOT / language / "daily.txt").read_bytes()
    assert hashlib.sha256(pools).hexdigest()[:16] == checksum


@every_language
def test_each_daily_pool_holds_over_a_year_of_secrets(language):
    for preset in ("jotto2020", "becker", "classic"):
        pool = lists.daily_pool(preset, language)
        assert len(set(pool)) == len(pool) > 366
        assert set(pool) <= set(words_in(language, 5, TIERS))
    assert all(len(set(word)) == 5 for word in lists.daily_pool("classic", language))


def test_both_lists_fit_their_share_of_the_wheel():
    files = [path for language in ALPHABETS for path in (ROOT / language).rglob("*.txt")]
    files = [path for path in files if path.parent.name != "meanings"]
    assert len(files) == 68
    # The fastest level compresses less than a wheel does, and takes far less time.
    assert sum(len(zlib.compress(path.read_bytes(), 1)) for path in files) <= 4_450_000


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("dictionary-es", "Santiago Bosio"),
        ("dictionary-fr", "Olivier R."),
        ("mpl-2.0", "Mozilla Public License Version 2.0"),
        ("an-array-of-spanish-words", "Zeke Sikelianos"),
        ("an-array-of-french-words", "Zeke Sikelianos"),
        ("naughty-words", "Shutterstock"),
        ("pyspellchecker", "Tyler Barrus"),
        ("pyspellchecker", "OpenSubtitles"),
    ],
)
def test_the_sources_notices_are_kept(name, phrase):
    assert phrase in (ROOT / "licenses" / f"{name}.txt").read_text("utf-8")
