"""Each format that a list is imported from, and what is refused as in doubt."""

import gzip
import tracemalloc
import zipfile

import openpyxl
import pytest

from jotto_tui.base.errors import JottoError
from jotto_tui.importing.importer import import_list, preview
from jotto_tui.importing.reading import ImportChoices
from jotto_tui.storage import paths
from jotto_tui.storage.words import lists

FRUIT = {"grape", "melon", "peach"}
LESSON = "German,English\ndie Birne,pear\nder Apfel,apple\nKirsche,cherry\n"
POLISH = "żółty\nksiążka\nwoda\nśnieg\n"


@pytest.fixture
def saved(tmp_path):
    def save(data, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return save


def secrets_of(path, accept=None, **choices):
    import_list(path, "mine", accept, choices=ImportChoices(**choices))
    mine = lists.find("mine")
    return {word for length in mine.secret_counts for word in mine.of_length(length).secrets()}


def mine(length=5):
    return lists.find("mine").of_length(length)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '["grape","melon","peach"]'),
        ("a.txt", '[\n  "grape",\n  "m\\u0065lon",\n  "peach"\n]'),
        ("a.json", '{"title": "Fruit", "words": ["grape", "melon", "peach"]}'),
        ("a.txt", '```json\n["grape","melon","peach"]\n```'),
        ("a.txt", "GRAPE\u00a0a berry\nMELON a gourd\nPEACH a drupe\n"),
        ("a.json", '{"grape": 1, "melon": 1, "peach": 1}'),
        ("a.json", '[{"id": 1, "word": "grape"}, {"word": "melon"}, {"word": "peach"}]'),
        ("a.json", '[["grape", 9], ["melon", 7], ["peach", 5]]'),
        (
            "a.js",
            "// don't [edit]\nexport const FRUIT = ['grape', /* 'lemon', */ 'melon', `peach`,];",
        ),
        ("a.ts", 'const fruit: string[] = ["grape", "melon", "peach"]'),
        ("a.dic", "4\ngrape/MS\nmelon\npeach/S\tpo:noun\nRome/M\n"),
        ("a.txt", "GRAPE a berry, small [n]\nMELON a gourd [n]\nPEACH to inform, tell [v]\n"),
        ("a.txt", "grape - grows on a vine\nmelon - big, round, sweet\npeach - has a stone\n"),
        ("a.txt", "grape\tgrows on a vine\nmelon\tbig and round\npeach\thas a stone\n"),
        ("a.csv", "name,word\nAda,grape\nBo,melon\nCy,peach\n"),
    ],
)
def test_formats(saved, name, text):
    assert secrets_of(saved(text, name)) == FRUIT
    assert secrets_of(saved(gzip.compress(text.encode()), f"{name}.gz")) == FRUIT


def test_arrays_named_for_difficulties(saved):
    secrets_of(saved('{"easy": ["grape"], "hard": ["melon", "peach"]}'))
    assert mine().secrets("hard") == ["melon", "peach"]


def test_a_hunspell_dictionary_follows_its_affix_file(saved):
    saved("SET ISO8859-2\nNEEDAFFIX x\n", "pl.aff")
    assert secrets_of(saved("2\nśnieg/A\nwod/Ax\n".encode("iso8859-2"), "pl.dic")) == {"śnieg"}


def test_flash_cards_lose_their_markup_and_bookkeeping(saved):
    cards = "#separator:tab\n#deck column:1\nFruit\t<b>grape</b>[sound:a.mp3]\tuva&nbsp;roja\n"
    assert secrets_of(saved(cards), column="1", meanings="2") == {"grape"}
    assert mine().meaning("grape") == "uva roja"


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Class 4B"])
    sheet = workbook.create_sheet()
    for row in (["Week 3"], [], ["Word", "Level"], ["grape", 1], ["melon", 3.0], ["peach", None]):
        sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert secrets_of(tmp_path / "a.xlsx") == FRUIT
    assert mine().secrets("hard") == ["melon", "peach"]


@pytest.mark.parametrize(
    "text",
    [
        LESSON,
        "uva,grape\nmelón,melon\npera,\n",
        "uva\tgrape\tUve\nmelón\tmelon\tMelone\npera\tpear\tBirne\n",
        "uva grape\nmelón melon\npera pear\n",
        "uva - grape\nmelón - melon\n",
        "#separator:comma\nuva,grape\n",
        '{"uva": "grape"}',
        'var a = ["uva"], b = ["grape"]',
    ],
)
def test_a_column_in_doubt_is_refused_with_the_choices(saved, text):
    with pytest.raises(JottoError, match=r"(?s)--column.*\n  1.*\n  2"):
        secrets_of(saved(text))
    assert not paths.lists().exists()


def test_a_vocabulary_sheet_becomes_a_lesson(saved):
    found = secrets_of(saved(LESSON), column="german", meanings="2", language="de")
    assert found == {"birne", "apfel", "kirsche"}
    assert mine().meaning("birne") == "pear"


def test_a_meaning_keeps_its_numbers(saved):
    secrets_of(saved("word,meaning\nyear,12 months\n"))
    assert mine(4).meaning("year") == "12 months"


def test_every_column_can_be_asked_for(saved):
    assert secrets_of(saved("grape,melon\npeach,grape\n"), column="all") == FRUIT


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        (POLISH, "cp1250", "pl"),
        (POLISH, "iso8859-2", "pl"),
        ("koń\ndzień\n", "cp1250", "pl"),
        ("věda\nčaj\n", "cp1250", "cs"),
        ("erdő\nidő\n", "cp1250", "hu"),
        ("ağaç\nbalık\nşeker\n", "cp1254", "tr"),
        ("вода\nземля\n", "cp1251", "ru"),
    ],
)
def test_an_old_encoding_is_never_guessed(saved, text, encoding, language):
    path = saved(text.encode(encoding))
    with pytest.raises(JottoError, match=f"(?s)--encoding.*: {text.split()[0]}"):
        secrets_of(path)
    assert secrets_of(path, encoding=encoding) == set(text.split())
    assert secrets_of(path, language=language) == set(text.split())


@pytest.mark.parametrize("text", ["größe\nmüde\n", "crème\nfenêtre\nété\n", "niño\nseñor\n"])
def test_western_words_need_no_flag(saved, text):
    assert secrets_of(saved(text.encode("cp1252"))) == set(text.split())


@pytest.mark.parametrize(
    ("text", "choices", "words"),
    [
        ("BALIK\nİNCİR\n", {"language": "tr"}, {"balık", "incir"}),
        ("Birne\nsüß\nUSA\n", {"language": "de_AT"}, {"birne", "süß"}),
        ("BIRNE\nAPFEL\n", {"language": "de"}, {"birne", "apfel"}),
        ("pêche\nŒuf\n", {"fold_accents": True}, {"peche", "oeuf"}),
        ("piña\nlimón\n", {"fold_accents": True, "language": "es"}, {"piña", "limon"}),
        ("ёжик\nчайка\n", {"fold_accents": True}, {"ежик", "чайка"}),
    ],
)
def test_letters_follow_the_language(saved, text, choices, words):
    assert secrets_of(saved(text), **choices) == words


@pytest.mark.parametrize(
    ("data", "choices", "why"),
    [
        ("a,b\n", {"column": "7"}, "no column '7'"),
        ("grape", {"encoding": "rot13"}, "no encoding"),
        ("pêche".encode("cp1252"), {"encoding": "utf-8"}, "another --encoding"),
        ("grape,uva\0,x\nmelon,y\n", {}, "not a text file"),
        ("grape", {"language": "elvish"}, "code such as"),
        ('["grape", "mel', {}, "cut short"),
        ("[" * 100_000, {}, "nested"),
        (gzip.compress(b"grape\n" * 99)[:-9], {}, "damaged gzip"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals_name_the_cause(saved, data, choices, why):
    with pytest.raises(JottoError, match=why):
        secrets_of(saved(data), **choices)


def test_the_size_limit_applies_after_unpacking(saved, tmp_path):
    too_much = b"grape\n" * 11_200_000
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/sharedStrings.xml", too_much)
    for path in (saved(gzip.compress(too_much, 1)), tmp_path / "a.xlsx"):
        with pytest.raises(JottoError, match="64 MB when unpacked"):
            secrets_of(path)


def test_repeated_lines_are_counted_and_not_held(saved):
    path = saved("".join(f"{word},{'long ' * 20}\n" for word in FRUIT) * 30_000)
    tracemalloc.start()
    report = import_list(path, "mine", saved("lemon", "more.txt"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert report.skipped == {"given before": 89_997}
    assert peak < path.stat().st_size / 2


def test_no_word_or_quoted_cell_is_cut_between_blocks(saved):
    assert secrets_of(saved("grape,melon,peach," * 40_000)) == FRUIT
    rows = 'grape,"on\nvines"\nmelon,"very\nlarge"\npeach,"has\nfuzz"\n' * 20_000
    assert secrets_of(saved(f"word,note\n{rows}")) == FRUIT


def test_a_short_list_is_offered_the_guesses_of_its_language(saved):
    path = saved("limón\nfresa\nmelón\n")
    assert import_list(path, "mine").lenders[0] == "spanish"
    assert secrets_of(path, lists.find("spanish")) == {"limon", "fresa", "melon"}
    assert ("perro" in mine(), mine().spelling("limon")) == (True, "limón")


def test_a_player_s_long_list_lends_too(saved):
    import_list(saved("вода\nнебо\nгора\nрека\n"), "russian")
    assert import_list(saved("вода\nнебо\n"), "mine").lenders == ["russian"]


def test_borrowed_rare_words_are_not_volunteered(saved):
    secrets_of(saved("grape"), lists.english())
    assert (mine().is_familiar("house"), mine().is_familiar("doits")) == (True, False)


def test_a_preview_shows_the_doubts_and_stores_nothing(saved):
    path = saved("żółty;yellow\nśnieg;snow\n".encode("cp1250"))
    first = preview(path)
    assert (first.encoding_in_doubt, first.column_in_doubt) == (True, True)
    assert first.encodings[0] == ("cp1250", "żółty, śnieg")
    assert [column.sample for column in first.columns] == ["żółty, śnieg", "yellow, snow"]
    settled = preview(path, first.settled(ImportChoices(meanings="2")))
    assert settled.words == (("żółty", "yellow"), ("śnieg", "snow"))
    assert settled.doubt is None
    assert not paths.lists().exists()
