"""Builds a tiny made-up language, from packages to files."""

import gzip
import io
import json
import tarfile
import zipfile

import pytest

from wordlists.builder.accented import Recipe, build_from_recipe
from wordlists.builder.errors import BuildError
from wordlists.builder.language import Language
from wordlists.builder.output import write_language
from wordlists.builder.sources import Sources

AFFIXES = """\
NEEDAFFIX !
PFX p Y 1
PFX p 0 re .
SFX S Y 2
SFX S 0 s [aeo]
SFX S ón ones ón
SFX A Y 1
SFX A r ción/S ar
"""
STEMS = "9\npapá/S\npapa/S\nniño/S\nLima\ncrear/Ap\nbobo/S\nzorra/S\nlum/!\nnabo/S\n"
COUNTS = {"papá": 6000, "papa": 1000, "niño": 2000, "niños": 500, "creación": 500, "nabo": 50}
CORRECTIONS = "easy medium hard familiar not-secrets refused harmless guarded unspoken added"


def pack(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))


@pytest.fixture
def build(tmp_path):
    pack(tmp_path / "stems-1.tgz", {"index.aff": AFFIXES, "index.dic": STEMS})
    pack(tmp_path / "forms-1.tgz", {"index.json": '["memo", "memos", "bobada", "a-b"]'})
    pack(tmp_path / "cuss-2.2.0.tgz", {"xx.js": "{\n  zorra: 2,\n}"})
    pack(tmp_path / "naughty-words-1.2.0.tgz", {"xx.json": '["Nabo"]'})
    with zipfile.ZipFile(tmp_path / "pyspellchecker-0.9.1-py3-none-any.whl", "w") as wheel:
        counts = gzip.compress(json.dumps(COUNTS).encode())
        wheel.writestr("spellchecker/resources/xx.json.gz", counts)
    recipe = Recipe(
        code="xx",
        alphabet="abcdefghijklmnñopqrstuvwxyz",
        dictionary=("stems", "1"),
        form_list=("forms", "1"),
        corrections=tmp_path,
        least_counts={"easy": 2000, "medium": 1000, "hard": 300},
        regular_flags=frozenset("S"),
        form_share=lambda base, form, is_verb: 0.2,
        relatives=lambda word: {f"{word[:-1]}ada"},
        deriving_flags=frozenset("A"),
    )

    def build_with(patterns="", **corrections):
        for name in CORRECTIONS.split():
            text = f"# A comment.\n{corrections.get(name, '')}"
            (tmp_path / f"{name}.txt").write_text(text, "utf-8")
        (tmp_path / "unspoken-patterns.txt").write_text(patterns, "utf-8")
        return build_from_recipe(recipe, Sources(tmp_path, tmp_path, tmp_path))

    return build_with


def words_in(language, section):
    return {word for word, name in language.sections.items() if name == section}


def test_counted_base_forms_are_secrets_and_other_forms_are_accepted(build):
    language = build()
    assert words_in(language, "easy") == {"papa", "niño"}
    assert words_in(language, "hard") == {"creacion"}
    assert words_in(language, "accepted") >= {"creaciones", "recreacion", "memo"}
    assert language.sections.keys().isdisjoint({"lima", "lum", "a-b"})


def test_an_uncounted_form_takes_a_share_of_its_base_and_is_familiar_if_common(build):
    language = build()
    assert language.frequencies["creaciones"] == pytest.approx(language.frequencies["creacion"] / 5)
    assert words_in(language, "familiar") == {"papas", "niños"}


def test_a_form_that_is_corrected_to_accepted_gets_no_estimate(build):
    language = build(**{"not-secrets": "papas"})
    assert language.sections["papas"] == "accepted"
    assert language.frequencies.get("papas", 0) == 0


def test_an_added_word_is_accepted_with_its_forms(build):
    assert words_in(build(added="selfie/S"), "accepted") >= {"selfie", "selfies"}


def test_offensive_words_are_withheld_with_their_inflections_and_relatives(build):
    language = build(unspoken="bobo", harmless="nabo", patterns="mem.*")
    assert words_in(language, "unspoken") == {"bobo", "bobos", "bobada", "memo", "memos"}
    assert words_in(language, "guarded") == {"zorra", "zorras"}


def test_the_files_hold_sections_frequencies_and_the_commonest_spelling(build, tmp_path):
    write_language(tmp_path, "tiny", build(familiar="memo", unspoken="bobo"))

    def stored(name):
        return " ".join((tmp_path / "tiny" / name).read_text("utf-8").splitlines())

    assert stored("4.txt") == (
        "[easy] papa niño [medium] [hard] [familiar] memo [accepted] [guarded] nabo [unspoken] bobo"
    )
    assert stored("frequencies/4.txt") == "88 83 66 0 0"
    assert stored("spellings/4.txt") == "papá"


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ({"easy": "papá", "hard": "papa"}, "both easy.txt and hard.txt"),
        ({"harmless": "bobo", "unspoken": "bobo"}, "both harmless.txt and unspoken.txt"),
        ({"easy": "zorra"}, "but it is guarded"),
        ({"easy": "gato"}, "not accepted"),
        ({"easy": "Niño"}, "easy.txt: 'Niño' is not 2 to 12 lower-case letters"),
        ({"patterns": "bob("}, "is no pattern"),
    ],
)
def test_a_bad_correction_is_named(build, corrections, message):
    with pytest.raises(BuildError, match=message):
        build(**corrections)


def test_a_missing_or_damaged_source_is_named(build, tmp_path):
    (tmp_path / "forms-1.tgz").write_text("not a package")
    with pytest.raises(BuildError, match="Download the package again"):
        build()
    (tmp_path / "forms-1.tgz").unlink()
    with pytest.raises(BuildError, match="npm pack forms@1"):
        build()


@pytest.mark.parametrize("sections", [{"ax": "easy"}, {"a": "easy"}, {"ab": "simple"}])
def test_a_language_with_an_unplayable_word_or_an_unknown_section_is_refused(sections):
    with pytest.raises(BuildError):
        Language(alphabet="ab", sections=sections, frequencies={})
