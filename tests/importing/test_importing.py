import json

import pytest

from jotto_tui.base.errors import JottoError
from jotto_tui.importing.importer import import_list
from jotto_tui.storage import paths
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.list_format import NewList
from tests.support import run, run_json, store_list

PLAIN = {"apple": "any", "cañón": "any", "lemon": "any"}
GRADED = {"apple": "easy", "cañón": "hard", "lemon": "any"}


@pytest.fixture
def imported(tmp_path):
    def run(data, name="mine", **options):
        path = tmp_path / "fruit.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return import_list(path, name, **options)

    return run


def sections(length=5):
    found = lists.find("mine").of_length(length).sections
    return {word: section for section, words in found.items() for word in words}


@pytest.mark.parametrize(
    "text",
    [
        "apple\ncañón\nlemon",
        "APPLE\r\nCAN\u0303O\u0301N\r\n\r\n Lemon \r\n",
        "apple\rcañón\rlemon\r",
        "1. apple\n2) cañón\n3 lemon\n",
        "1\tapple\n2\tcañón\n3\tlemon\n",
        "- apple\n- cañón\n- lemon\n",
        "apple, cañón, lemon",
        "apple cañón lemon",
        '"apple";"cañón";"lemon";',
        "apple,\ncañón,\nlemon,\n",
        "# fruit\napple # red\n\n// more\ncañón\nlemon\n",
        "word\napple\ncañón\nlemon\n",
        "Fruit\napple\ncañón\nlemon\n",
        "Groceries\n=========\napple\ncañón\nlemon\n",
        "My favorite words, 2026\napple\ncañón\nlemon\n",
        "My favorite words\napple, cañón, lemon\n",
        'Word,Meaning\napple,"a fruit, red"\ncañón,gorge\nlemon,sour\n',
        'word,note\napple,"red\nround"\ncañón,\nlemon,\n',
        "```text\napple\ncañón\nlemon\n```\n",
        "id,fruit\n1,apple\n2,cañón\n3,lemon\n",
        "fruit,count\napple,120\ncañón,33\nlemon,7\n",
        "fruit,difficulty\napple,beginner\ncañón,expert\nlemon,expert\n",
        "apple # red, round\ncañón # deep, dry\nlemon\n",
        "apple, cañón, lemon,\n# mango, peach, grape,\n",
        "APPLE 3 02/01/25\nCAÑÓN 4 03/01/25\nLEMON 5 04/01/25\n",
        'word,note\napple,"a stray mark\ncañón,gorge\nlemon,sour\n',
        "apple 1200\ncañón 35\nlemon 7\n",
    ],
)
def test_layouts_without_difficulties(imported, text):
    assert not imported(text).skipped
    assert sections() == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "word,difficulty\napple,easy\ncañón,hard\nlemon,\n",
        "apple\tEASY\ncañón\tHard\nlemon\n",
        "apple easy\ncañón hard\nlemon\n",
        "easy,apple\nhard,cañón\n,lemon\n",
        "apple,Easy.\ncañón,ｈａｒｄ\nlemon,\n",
        "fruit,rating\napple,easy\ncañón,hard\nlemon,\n",
        "apple,easy\ncañón,hard\nlemon,tricky\n",
        "apple,1\ncañón,3\nlemon,\n",
        "sep=;\nFruit list;;\n;;\n#;Level;Word\n1;easy;apple\n2;hard;cañón\n3;;lemon\n;;\n",
        '"Fruit","Difficulty"\n"apple","easy"\n"cañón","hard"\n"lemon",""\n',
    ],
)
def test_layouts_with_difficulties(imported, text):
    assert not imported(text).skipped
    assert sections() == GRADED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(imported, encoding):
    imported("apple\nCAÑÓN\nlemon\n".encode(encoding))
    assert sections() == PLAIN


@pytest.mark.parametrize(
    "text", ["level,grape,apple\nlemon,mango,peach", "слово\nкнига", "secret\napple"]
)
def test_words_that_look_like_headings_are_kept(imported, text):
    assert imported(text).secrets.total() == len(text.replace(",", " ").split())


def test_a_system_dictionary_loses_its_names_and_apostrophes(imported):
    report = imported("Aaron\nAaron's\nNASA\na\napple\napple's\nlemon\nlemon\n")
    assert sections() == {"apple": "any", "lemon": "any"}
    assert report.skipped == {
        "with a capital, taken for names": 2,
        "with an apostrophe": 2,
        "of one letter": 1,
        "given before": 1,
    }


def test_a_system_dictionary_s_offensive_words_are_only_guesses(imported):
    offensive = min(lists.english().of_length(5).offensive)
    assert imported(f"Aaron\napple\napple's\n{offensive}\n").secrets == {5: 1}
    assert sections() == {"apple": "any", offensive: "unspoken"}


def test_a_short_list_can_borrow_the_english_guesses(imported):
    assert imported("apple\nlemon").lenders == ["english"]
    imported("apple\nlemon", accept=lists.english())
    words = lists.find("mine").of_length(5)
    assert (words.secrets(), "crane" in words) == (["apple", "lemon"], True)
    assert words.offensive == lists.english().of_length(5).offensive


def test_the_alphabet_is_the_list_s_own(imported):
    imported("ΛΟΓΟΣ\nκοσμος")
    assert lists.find("mine").alphabet == "γκλμοσ"


@pytest.mark.parametrize(
    ("data", "name", "why"),
    [
        (bytes(range(256)) * 9, "mine", "not a text file"),
        (b"PK\3\4" + bytes(60), "mine", "not a text file"),
        ("", "mine", "no usable word"),
        ("word,difficulty\n", "mine", "no usable word"),
        ("12345\na\n", "mine", "no usable word"),
        ("你好\n世界\n", "mine", "too wide"),
        ("שלום\nעולם\n", "mine", "right to left"),
        ("किताब\nपानी\nघर\n", "mine", "marks"),
        ("apple", "../mine", "plain name"),
        ("apple", "CON", "plain name"),
        ("apple", "English", "built in"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_refusal_changes_nothing(imported, data, name, why):
    imported("mango")
    with pytest.raises(JottoError, match=why):
        imported(data, name)
    assert sections() == {"mango": "any"}
    assert [path.name for path in paths.lists().iterdir()] == ["mine.zip"]


def test_a_file_over_64_mb_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(JottoError, match="64 MB"):
        import_list(tmp_path / "huge", "mine")


def test_a_very_long_run_of_spaces_is_read(imported):
    imported("apple" + " " * 1_000_000 + "lemon  # sour")
    assert sections() == {"apple": "any", "lemon": "any"}


def test_folding_accents_keeps_enye_where_no_language_is_named(tmp_path):
    (source := tmp_path / "words.txt").write_text("caña\ncana\nárbol\n", "utf-8")
    run("words", "import", source, "--name", "mine", "--fold-accents")
    assert set(run_json("words", "show", "mine")["secrets"]) == {"caña", "cana", "arbol"}


def test_an_option_that_could_not_be_followed_is_told_of(tmp_path):
    (source := tmp_path / "words.csv").write_text("cat,gato\ndog,perro\n")
    options = ["--column", "1", "--meanings", "1", "--language", "xx"]
    said = run("words", "import", source, "--name", "mine", *options).output
    assert "the language 'xx'" in said
    assert "No meanings were kept" in said


def test_every_skipped_entry_is_counted_and_can_be_listed(tmp_path):
    (source := tmp_path / "a.csv").write_text("word,meaning\ncat,a\ncat,a\n,lost\nno. 1,b\nx,c\n")
    command = ["words", "import", source, "--name", "mine", "--replace", "--skipped"]
    report = json.loads(run(*command, "--json").stdout)
    assert (report["secrets"], report["skipped"]) == (1, 4)
    assert report["skipped_by_reason"]["with no word in the column"] == 1
    assert {each["entry"] for each in report["skipped_entries"]} == {"cat", "lost", "no. 1", "x"}
    assert "x\tof one letter" in run(*command).output


def test_an_exported_list_is_imported_whole(tmp_path):
    sheet, exported = tmp_path / "a.csv", tmp_path / "sent"
    sheet.write_text("Spanish,level,meaning\nel limón,hard,=lemon\nuva,,\n", "utf-8")
    run("words", "import", sheet, "--name", "mine", "--column", "1", "--accept", "spanish")
    run("words", "export", "mine", exported)
    run("words", "import", exported, "--name", "theirs")
    mine, theirs = (NewList.copy_of(lists.find(name)) for name in ("mine", "theirs"))
    assert theirs == mine
    assert (theirs.spellings, theirs.meanings) == ({"limon": "limón"}, {"limon": "=lemon"})
    assert (theirs.section_of["limon"], theirs.section_of["perro"]) == ("hard", "familiar")


def test_an_export_does_not_replace_a_file_unasked(tmp_path):
    store_list("pets", {"cat": "any"})
    (path := tmp_path / "notes.txt").write_text("mine")
    assert "--replace" in run("words", "export", "pets", path).output
    assert path.read_text() == "mine"
