"""Each format that a list is imported from, and what is refused as in doubt."""

import gzip
import tracemalloc
import zipfile

import openpyxl
import pytest

from jotto_tui.base.errors import JottoError
from jotto_tui.importing.importer import ImportChoices, import_list, preview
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
        ("a.js", "let fruit = [{word: 'grape'}, 'melon', {word: 'peach'},], o = {color: 'red'}"),
        ("a.js", "x = {grape: {level: 1}, melon: {level: 2}, peach: {level: 3}}"),
        ("a.py", "FRUIT = ['grape',  # 'lemon'\n'melon', 'peach']"),
        ("a.json", '{"kinds": ["sweet"], "words": {"grape": "a", "melon": "b", "peach": "c"}}'),
        ("a.json", '{"grape": "on a vine", "melon": ["big", "green"], "peach": "a soft one"}'),
        ("a.json", '{"word": "grape"}\n{"word": "melon"}\n{"word": "peach"}\n'),
        ("a.txt", "<i>grape</i>\tgrows on vines\n{{c1::melon}} or {{c2::peach::soft}}\t\n"),
        ("a.json", '{"grape": ["on a vine"], "melon": ["a big gourd"], "peach": ["soft"]}'),
        ("a.csv", "meaning,word\nnoun: the #1 berry,grape\n# of - ten,melon\nnoun: soft,peach\n"),
        ("a.py", "FRUIT = {'grape': 1, 'melon': 2, 'peach': 3}"),
        ("a.js", "if (a) { go(a[0]) }\nlet fruit = ['grape', 'melon', 'peach']"),
        ("a.txt", "{{c1,2::grape}} or {{c2::melon}}\t\n{{c1::peach}}\t\n"),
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


@pytest.mark.parametrize(
    "text",
    [
        '{"pi\\u00f1a": "a cone", "lima": "a file: a tool", "piña": "a pineapple"}',
        "let words = {piña: 'a cone', /* lima: */ lima: 'a file', 'piña': 'a pineapple'}",
    ],
)
def test_a_key_that_comes_twice_is_reported(saved, text):
    found = preview(saved(text, "a.js"), ImportChoices(column="1", meanings="2"))
    assert found.words[0] == ("piña", "a pineapple")
    [(entry, reason)] = found.skipped.listed()
    assert entry == "piña"
    assert "comes again" in reason


def test_arrays_named_for_difficulties(saved):
    secrets_of(saved('{"easy": ["grape"], "hard": ["melon", "peach"]}'))
    assert mine().secrets("hard") == ["melon", "peach"]


def test_a_hunspell_dictionary_follows_its_affix_file(saved):
    saved("SET ISO8859-2\nNEEDAFFIX x\n", "pl.aff")
    assert secrets_of(saved("2\nśnieg/A\nwod/Ax\n".encode("iso8859-2"), "pl.dic")) == {"śnieg"}


@pytest.mark.parametrize(
    ("affixes", "stems", "words"),
    [
        ("FLAG long\nNEEDAFFIX ()\nSFX S. Y 1\nSFX S. 0 0 [^s]", "mur/S.()\nbas/S.()", {"mur"}),
        ("OCONV 1\nOCONV ĳ ij", "rĳst/A", {"rijst"}),
        ("NEEDAFFIX u\nAF 2\nAF A # 1\nAF Au # 2", "alma/1\t7\nalm/2", {"alma"}),
        ("FLAG num\nONLYINCOMPOUND 1", "\tA comment\nhaus/11,2\nhaeus/2,1", {"haus"}),
    ],
)
def test_a_hunspell_stem_is_a_word_as_the_format_defines(saved, affixes, stems, words):
    saved(affixes, "a.aff")
    assert secrets_of(saved(gzip.compress(f"2\n{stems}\n".encode()), "a.dic.gz")) == words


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
    ("open_sheet", "words"), [(0, {"fig", "yam"}), (1, {"fig", "yam"}), (2, FRUIT)]
)
def test_the_open_sheet_wins_unless_it_is_hidden(tmp_path, open_sheet, words):
    workbook = openpyxl.Workbook()
    for word in ("fig_x000D_", "yam"):
        workbook.active.append([word])
    for column in (["lemon"] * 9, FRUIT):
        sheet = workbook.create_sheet()
        for word in column:
            sheet.append([word])
    workbook.worksheets[1].sheet_state = "hidden"
    workbook.save(path := tmp_path / "a.xlsx")
    rewrite(path, 'activeTab="0"', f'activeTab="{open_sheet}"')
    assert secrets_of(path) == words


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    assert old in "".join(parts.values())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, text in parts.items():
            book.writestr(name, text.replace(old, new))


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ('<row r="2000000000"><c r="A2000000000"/></row>', "row past 1,048,576"),
        ("<row>" + "<c/>" * 1_000_000 + "</row>", "100 times its size"),
        ("".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(2, 5000)), None),
    ],
    ids=["far row", "many cells", "far column"],
)
def test_a_small_workbook_does_not_run_away(tmp_path, rows, why):
    workbook = openpyxl.Workbook()
    workbook.active.append(["grape"])
    workbook.save(path := tmp_path / "a.xlsx")
    rewrite(path, "</sheetData>", f"{rows}</sheetData>")
    if why is None:
        assert secrets_of(path) == {"grape"}
    else:
        with pytest.raises(JottoError, match=why):
            secrets_of(path)


@pytest.mark.parametrize(
    "text",
    [
        LESSON,
        "uva,grape\nmelón,melon\npera,\n",
        "uva\tgrape\tUve\nmelón\tmelon\tMelone\npera\tpear\tBirne\n",
        "uva grape\nmelón melon\npera pear\n",
        "uva - grape\nmelón - melon\n",
        "#separator:comma\nuva,grape\n",
        "uva,grape,raisin,traube,druif\npera,pear,poire,birne,peer\nhigo,fig,figue,feige,vijg\n",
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


@pytest.mark.parametrize(
    ("heading", "entry", "word"),
    [
        ("Spanish", "blanco/a", "blanco"),
        ("Spanish", "bajo, -a", "bajo"),
        ("Spanish", "niño(a)", "niño"),
        ("Español", "el/la artista", "artista"),
        ("Spanish word", "¡Adiós!", "adiós"),
        ("Spanish", "¿Dónde?", "dónde"),
        ("French", "l’eau (f.)", "eau"),
        ("French", "acteur/actrice", "acteur"),
        ("French", "heureux, -euse", "heureux"),
        ("French", "caf?", None),
        ("English", "colo(u)r", None),
        ("English", "(to) run [v.]", "run"),
        ("English", "go; went; gone", "go"),
        ("German", "s Haus ¨-er", "haus"),
        ("espanol", "el gato", "gato"),
        ("Word", "el/la artista", None),
    ],
)
def test_an_entry_of_a_vocabulary_sheet_is_read_as_its_word(saved, heading, entry, word):
    found = preview(saved(f"{heading}\tNotes\n{entry}\tx\n"), ImportChoices(column=heading))
    assert (found.words, found.skipped.total()) == (([(word, "")], 0) if word else ([], 1))


def test_a_single_column_may_be_headed_by_its_language(saved):
    assert secrets_of(saved("Spanish\nla uva\nel higo\nverde\n")) == {"uva", "higo", "verde"}
    assert lists.find("mine").orthography.language == "es"


def test_words_that_are_played_alike_keep_both_meanings(saved):
    sheet = saved("word,meaning\npapa,potato\npapá,dad\nel cura,priest\nla cura,cure\n")
    assert secrets_of(sheet, language="es", fold_accents=True) == {"papa", "cura"}
    assert list(map(mine(4).meaning, ["papa", "cura"])) == ["potato; papá: dad", "priest; cure"]


def test_meanings_may_begin_far_down(saved):
    secrets_of(saved("word,meaning\n" + "grape,\n" * 300 + "melon,a gourd\n"))
    assert mine().meaning("melon") == "a gourd"


@pytest.mark.parametrize("row", ["grape,", "grape"])
def test_a_column_with_no_heading_may_begin_far_down(saved, row):
    path = saved(f"{row}\n" * 300 + "melon,a gourd\n")
    assert "Left out column 2." in import_list(path, "mine").lines()
    assert [column.number for column in preview(path).layout.columns] == [1, 2]
    secrets_of(path, meanings="2")
    assert mine().meaning("melon") == "a gourd"


def test_a_column_of_words_may_begin_far_down(saved):
    path = saved("English,espanol\n" + "grape,\n" * 300 + "pear,la pera\n")
    assert secrets_of(path, column="español") == {"pera"}


def test_a_script_may_hold_strict_json_of_any_size(saved):
    script = "export const fruit = [" + '"grape", ' * 70_000 + '"melon", "peach"]; f({a: b});'
    assert secrets_of(saved(script, "a.js")) == FRUIT


def test_a_card_may_hold_a_picture(saved):
    picture = f'<img src="data:image/png;base64,{"A" * 200_000}">'
    cards = f"#separator:tab\ngrape\t{picture}a berry\nmelon\ta gourd\n"
    assert secrets_of(saved(cards), column="1", meanings="2") == {"grape", "melon"}
    assert mine().meaning("grape") == "a berry"


def test_words_that_a_dictionary_never_suggests_are_only_guesses(saved):
    saved("NOSUGGEST n\n", "de.aff")
    path = saved("3\nBirne/N\nUnflat/S\nUnflat/Sn\n", "de.dic")
    report = import_list(path, "mine", choices=ImportChoices(language="de"))
    assert (report.secrets, mine(6).sections) == ({5: 1}, {"unspoken": ["unflat"]})
    assert "Kept 1 offensive word only as guesses." in report.lines()


def test_a_word_that_excel_stored_as_a_boolean_is_kept(tmp_path):
    workbook = openpyxl.Workbook()
    for value in ("grape", False, True, 0):
        workbook.active.append([value])
    workbook.save(path := tmp_path / "a.xlsx")
    assert secrets_of(path) == {"grape", "false", "true"}
    assert preview(path).skipped.total() == 1


def test_a_strict_open_xml_workbook_is_refused_as_such(tmp_path):
    openpyxl.Workbook().save(path := tmp_path / "a.xlsx")
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    rewrite(path, f"{usual}/spreadsheetml/2006/main", f"{strict}/spreadsheetml/main")
    rewrite(path, f"{usual}/officeDocument/2006/rel", f"{strict}/officeDocument/rel")
    with pytest.raises(JottoError, match="Strict Open XML"):
        secrets_of(path)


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
def test_an_old_encoding_is_named_and_can_be_narrowed_or_given(saved, text, encoding, language):
    path = saved(text.encode(encoding))
    assert "add --encoding" in " ".join(import_list(path, "mine").lines(with_flags=True))
    first_note = preview(path, ImportChoices(language=language)).notes[0]
    assert first_note.text.startswith(f"Read it as {encoding} ({text.split()[0]}")
    assert secrets_of(path, encoding=encoding) == set(text.split())
    assert secrets_of(path, language=language) == set(text.split())


@pytest.mark.parametrize(
    "text", ["größe\nmüde\n", "crème\nfenêtre\nété\n", "niño\nseñor\n", "niño\n"]
)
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
        ("pêche".encode("cp1252"), {"encoding": "utf-8"}, "another encoding"),
        ("grape,uva\0,x\nmelon,y\n", {}, "not a text file"),
        ("grape", {"language": "elvish"}, "code such as"),
        ('["grape", "mel', {}, "cut short"),
        ("[" + "[]," * 2_000_000, {}, "over 4,000,000 values"),
        ("x = [" + "''" * 8_100_000, {}, "over 4,000,000 values"),
        ("x = [" + '"\\' * 20_000, {}, "cut short"),
        ('["grape",\n"melon"\n"peach"]', {}, "at line 3 .* lacks a comma"),
        ('const fruit = [...berries, "grape", "melon"]', {}, "code among its values"),
        ("x = ['grape'];" + "f({a: b});" * 1001, {}, "too much code"),
        ("x = [" + "'grape'," * 70_000 + "]", {}, "only 500 KB"),
        ("grape," * 2_200_000, {}, "line of over 12 MB"),
        ("[" * 100_000, {}, "nested"),
        (gzip.compress(b"grape\n" * 99, mtime=0)[:-9], {}, "damaged gzip"),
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
    report = import_list(
        path, "mine", saved("lemon", "more.txt"), choices=ImportChoices(encoding="utf-8")
    )
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert report.skipped == {"given before": 89_997}
    assert peak < path.stat().st_size * 3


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
    assert preview(path).layout.in_doubt
    settled = preview(path, ImportChoices(column="1", meanings="2"))
    assert settled.words == [("żółty", "yellow"), ("śnieg", "snow")]
    assert not settled.layout.in_doubt
    assert not paths.lists().exists()


@pytest.mark.parametrize(
    ("language", "entry", "word"),
    [
        ("fr", "un(e) ami(e)", "ami"),
        ("fr", "étudiant·e", "étudiant"),
        ("fr", "le voisin, la voisine", "voisin"),
        ("es", "el niño / la niña", "niño"),
        ("es", "guapo/a/os/as", "guapo"),
    ],
)
def test_a_textbook_s_forms_are_read_as_their_word(saved, language, entry, word):
    path = saved(f"word\tmeaning\n{entry}\tsomeone\nsol\tsomething\n", "a.tsv")
    assert secrets_of(path, language=language) == {word, "sol"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "'word','meaning'\n'alto','tall, high'\n'rojo','red'\n"),
        ("a.csv", 'alto,"tall,\thigh"\nrojo,red\t\n'),
        ("a.txt", "alto, -a - tall, high\nrojo/a - red\n"),
        ("a.json", '[["alto", {"en": "tall, high"}], ["rojo", "red"]]'),
    ],
)
def test_meanings_come_whole_from_less_usual_tables(saved, name, text):
    found = preview(saved(text, name), ImportChoices(column="1", meanings="2"))
    assert found.words == [("alto", "tall, high"), ("rojo", "red")]
