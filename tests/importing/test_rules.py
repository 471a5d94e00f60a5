"""The rules for a cell's word and for headings, on small sheets as teachers write them."""

import pytest

from jotto_tui.storage.words import lists
from tests.support import run, run_json

TWO_COLUMNS = ["--column", "1", "--meanings", "2"]
CHORES = "polish,pulir\nwash,lavar\nrinse,enjuagar\nsweep,barrer\n"


@pytest.fixture
def imported(tmp_path):
    def import_text(text, *options, name="a.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return run("words", "import", tmp_path / name, "--name", "mine", *options)

    return import_text


def secrets():
    return set(run_json("words", "show", "mine")["secrets"])


def meaning(word):
    return lists.find("mine").of_length(len(word)).meaning(word)


def test_mac_roman_needs_no_flag(imported):
    text = "Bär\rTür\rBuch\rHaus\rKäse\rLöwe\rschön\rMädchen\r"
    imported(text, name="mac.txt", encoding="mac-roman")
    assert secrets() == set(text.lower().split())


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        (
            "French\tEnglish\nbeau, belle\tbeautiful\nfou, folle\tmad\nsec, sèche\tdry\n"
            "rouge\tred\n",
            "French",
            "beau fou sec rouge",
        ),
        (
            "German;English\nr Tisch;table\ne Lampe, -n;lamp\ndas Haus, ¨-er;house\nlaufen;run\n",
            "German",
            "tisch lampe haus laufen",
        ),
        (
            "Latin,English\nvidere; video; vidi; visum,see\nrex; regis,king\naqua,water\n",
            "Latin",
            "videre rex aqua",
        ),
    ],
)
def test_a_cell_s_word_is_its_first_form_and_the_report_says_so(imported, text, column, words):
    assert "Took only the first form of" in imported(text, "--column", column).output
    assert secrets() == set(words.split())


def test_a_dash_parts_the_forms_from_their_meaning(imported):
    text = (
        "beau, belle - beautiful\nvieux, vieille - old\nrouge - red\njeune - young\n"
        "blanc, blanche - white\n"
    )
    imported(text, "--language", "fr", *TWO_COLUMNS, name="dashes.txt")
    assert secrets() == {"beau", "vieux", "rouge", "jeune", "blanc"}
    assert meaning("beau") == "beautiful"


@pytest.mark.parametrize("order", [1, -1])
def test_a_column_name_beside_its_definition_is_a_word(imported, order):
    rows = ["level,flat and even", "radar,finds aircraft", "civic,of a city", "kayak,a small boat"]
    imported("\n".join(rows[::order]), *TWO_COLUMNS)
    assert secrets() == {"level", "radar", "civic", "kayak"}


def test_one_cell_that_could_be_a_word_or_a_heading_is_asked_about(imported):
    refusal = imported(CHORES, *TWO_COLUMNS)
    assert (refusal.exit_code, lists.imported_names()) == (1, [])
    assert "(polish, pulir)" in refusal.output
    assert "--heading or --no-heading" in refusal.output


@pytest.mark.parametrize(
    ("flag", "first", "language"), [("--no-heading", {"polish"}, ""), ("--heading", set(), "pl")]
)
def test_a_flag_settles_the_first_row(imported, flag, first, language):
    imported(CHORES, *TWO_COLUMNS, flag)
    assert secrets() == first | {"wash", "rinse", "sweep"}
    assert lists.find("mine").orthography.language == language


@pytest.mark.parametrize(
    ("first", "flag", "kept"), [("word", "--no-heading", {"word"}), ("fruit", "--heading", set())]
)
def test_a_flag_settles_the_first_line_of_a_single_column(imported, first, flag, kept):
    imported(f"{first}\ngrape\nmelon\n", flag)
    assert secrets() == kept | {"grape", "melon"}


def test_the_flag_gives_a_heading_to_a_format_that_has_none(imported):
    imported('["fruit", "grape", "melon"]', "--heading", name="a.json")
    assert secrets() == {"grape", "melon"}


@pytest.mark.parametrize(
    "headings",
    [
        "Unit,,Progress\nword,meaning,level",
        "Unit,Week,Progress\nword,meaning,level",
        "Class 4B,Week 3,Term 1\nanimal,definition,level",
    ],
)
def test_the_header_is_found_under_another_row_of_headings(imported, headings):
    rows = "otter,a river mammal,1\nheron,a wading bird,3\nbadger,a digging mammal,2\n"
    imported(f"{headings}\n{rows}")
    assert (secrets(), meaning("otter")) == ({"otter", "heron", "badger"}, "a river mammal")
