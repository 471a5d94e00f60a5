"""Reading plain text: tables, flash cards, words with definitions, and simple lists of words."""

import csv
import html
import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mode

from jotto_tui.importing.columns import is_column_name
from jotto_tui.importing.languages import has_article
from jotto_tui.importing.sheet import (
    COMMENT,
    MAX_COLUMNS,
    MAX_LINE_MEGABYTES,
    NUMBERING,
    SAMPLE_ROWS,
    Remark,
    Row,
    Sheet,
    Text,
    bare,
    cell_of,
    counted,
)
from jotto_tui.storage.files import MEGABYTE

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
QUOTED_CELL = re.compile(r'(?<![^\n\t;,| ])"[^"]*+(?:""[^"]*+)*+"(?![^\n\t;,|])')
# Matches a line with no word to import: a blank line, a comment, a divider such as `-----`, a
# Markdown code fence, or Excel's `sep=` line.
NO_ENTRY = re.compile(r"""\s*(["']?(#(?![,;\t])|//|;[^;\n]|sep=.$|```)|[-=_*~|:+,;"\s]*$)""")
# Matches a word, then a dash, colon or equals sign, then a definition: "beau, belle - beautiful".
DEFINED_AFTER_SIGN = re.compile(r"((?:[^,;|\t:=]|[,;][ -]){1,60}?)(?: +[-–—] +|: +| *[=—] *)(.+)")
# Matches a word, a space and a definition, as in "CAT small feline" or "cat a feline".
DEFINED_AFTER_SPACE = re.compile(r"([^\W\d_]{1,40}) +(.+)")
OPENS_A_DEFINITION = re.compile(r"(an?|the|to|n\.|v\.|adj\.) |[(\[]")

ANKI_SETTING = re.compile(
    r"^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)", re.M
)
ANKI_SEPARATORS = {**DELIMITERS, "space": " ", "colon": ":"}
CARD_SIGN = re.compile(r"</(b|i|u|div|span|p|em|strong|font)>|<br ?/?>|<img |&nbsp;|\[sound:|{{c\d")
LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>")
MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")
CLOZE = re.compile(r"{{c[\d,]+::([^{}]*?)(?:::[^{}]*)?}}")


def read(text: Text, articles_apart: bool) -> Sheet:
    """Try each text format in turn. `articles_apart` splits "el perro" into article and noun."""
    sheet = (
        _flash_cards(text)
        or _table_with_header(text)
        or _definitions(text)
        or table(text)
        or _bare_words(text, articles_apart)
    )
    lines = enumerate(text.start.split("\n")[:50])
    filled = [number for number, line in lines if not NO_ENTRY.match(line)]
    sheet.first_row_apart = len(filled) > 2 and filled[1:3] == [filled[0] + 2, filled[0] + 3]
    return sheet


def table(text: Text) -> Sheet | None:
    """Read a table delimited by tabs, semicolons, commas or `|`. Return None if none is found."""
    delimiter = _delimiter(text.start)
    return _delimited(text, delimiter) if delimiter else None


def _table_with_header(text: Text) -> Sheet | None:
    """Read a table whose header reveals the delimiter, as "word;meaning" does, or return None."""
    for line in _sample_lines(text.start)[:1]:
        for delimiter in DELIMITERS.values():
            if sum(is_column_name(bare(cell)) for cell in line.split(delimiter, MAX_COLUMNS)) > 1:
                return _delimited(text, delimiter, has_header=True)
    return None


def _delimiter(start: str) -> str | None:
    """Choose the delimiter that is on the most lines.

    We cannot use `csv.Sniffer`: it fails on the titles and uneven rows that word lists often have.
    """
    lines = _sample_lines(QUOTED_CELL.sub("x", start))
    body = lines[1:] if len(lines) > 2 else lines  # Skip line 1, which may be a title with commas.
    if not any(mark in "".join(lines[:1]).partition(" #")[0] for mark in DELIMITERS.values()):
        body = [re.sub(r"\s(#|//) .*", "", line) for line in body]

    def likelihood(mark: str) -> tuple[int, int, int]:
        with_mark = [line for line in lines if mark in line]
        # If two delimiters are on equally many lines, prefer the one with no space after it, since
        # ", " is often just punctuation.
        unspaced = sum(mark in line.replace(f"{mark} ", "") for line in with_mark)
        after_a_word = sum(line.partition(mark)[0].isalpha() for line in with_mark)
        return len(with_mark), unspaced, after_a_word

    found = [mark for mark in DELIMITERS.values() if any(mark in line for line in body)]
    return max(found, key=likelihood, default=None)


def _delimited(text: Text, delimiter: str, has_header: bool = False) -> Sheet:
    lines = _sample_lines(QUOTED_CELL.sub("x", text.start)) or [""]
    quote = "'" if all(f"'{delimiter}'" in line for line in lines[:20]) else '"'
    # Raise the cell size limit, since a flash card export may embed a whole image in one cell.
    csv.field_size_limit(MAX_LINE_MEGABYTES * MEGABYTE)
    reader = partial(csv.reader, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    records = counted(map(tuple, reader(text.lines())))
    notes = []
    try:
        if quote in text.whole:
            deque(reader(text.lines(), strict=True), maxlen=0)
    except csv.Error:  # Parse each line alone, so that an unclosed quote cannot swallow later rows.
        records = ((tuple(*reader([line])), times) for line, times in counted(text.lines()))
        notes.append(Remark("Its quotation marks do not pair up, so each line was read as a row."))
    is_typed = all(f"{delimiter} " in line or line.endswith(delimiter) for line in lines)
    is_table = has_header or not is_typed
    width = mode(line.count(delimiter) + 1 for line in lines) if is_table else 0
    return Sheet(_without_comments(records, width), notes=notes, is_table=is_table)


def _without_comments(records: Iterator[tuple[tuple[str, ...], int]], width: int) -> Iterator[Row]:
    """Yield the rows, skipping blank ones and comments.

    A row such as "#1,cat" looks like a comment. It is kept if it has `width` cells, the usual
    number. But until a row has been kept, one that starts with "# " or "// " is always a comment.
    """
    has_begun = False
    for record, times in records:
        cells = list(map(cell_of, record))
        line = "\t".join(cells)
        has_shape = len(cells) == width > 1 and (has_begun or not line.startswith(("# ", "// ")))
        if not NO_ENTRY.match(line) or (has_shape and any(map(str.isalnum, line))):
            has_begun = True
            yield Row(cells, times)


def _flash_cards(text: Text) -> Sheet | None:
    """Read a flash card export: a table with HTML in it, or an Anki file. Otherwise return None."""
    settings = dict(ANKI_SETTING.findall(text.start[:1000]))
    # In a CSV or TSV file, look for HTML only in the first column. HTML in the other columns may
    # just be part of a word's meaning.
    is_table = text.suffix in (".csv", ".tsv")
    words = " ".join(re.split("[\t;,]", line)[0] for line in _sample_lines(text.start))
    if not (settings or CARD_SIGN.search(words if is_table else text.start)):
        return None
    has_tabs = settings or "\t" in text.start or ("{{c" in text.start and not is_table)
    guessed = "\t" if has_tabs else _delimiter(html.unescape(MARKUP.sub("", text.start))) or "\t"
    named = settings.get("separator", guessed)
    delimiter = ANKI_SEPARATORS.get(named.lower().strip(), named[0])
    bookkeeping = {number.strip() for name, number in settings.items() if name.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        kept = (cell for number, cell in enumerate(cells, 1) if str(number) not in bookkeeping)
        return [cell_of(html.unescape(MARKUP.sub("", LINE_BREAK.sub(" ", cell)))) for cell in kept]

    def cards(rows: Iterator[Row]) -> Iterator[Row]:
        for cells, times, _ in rows:
            front, *others = fields(cells) or [""]
            if not ANKI_SETTING.match(" ".join(cells)):
                for word in CLOZE.findall(front) or [front]:
                    yield Row([word, *others], times)

    sheet = _delimited(text, delimiter)
    sheet.rows = cards(sheet.rows)
    if settings:
        sheet.names = fields(settings.get("columns", "").split(delimiter))
    return sheet


def _definitions(text: Text) -> Sheet | None:
    """Read a word and its definition from each line, if most lines have that form."""
    lines = [_content(line) for line in _sample_lines(text.start)]
    if sum(bool(DEFINED_AFTER_SIGN.fullmatch(line)) for line in lines) * 2 > len(lines):
        form = DEFINED_AFTER_SIGN
    elif sum(map(_is_defined_after_space, lines)) * 2 > len(lines) > 1:
        form = DEFINED_AFTER_SPACE
    else:
        return None

    def cells(line: str) -> list[str]:
        match = form.fullmatch(NUMBERING.sub("", line))
        return [match[1].strip(), match[2].strip()] if match else [line]

    # In "CAT small feline", the second part is clearly the meaning. In "perro - dog", either side
    # could be the word to play. So only the first form sets `has_definitions`.
    return Sheet(_rows(text, cells), has_definitions=form is DEFINED_AFTER_SPACE)


def _is_defined_after_space(line: str) -> bool:
    match = DEFINED_AFTER_SPACE.fullmatch(line)
    if match is None or "\t" in line:
        return False
    word, rest = match.groups()
    stands_out = word.isupper() and " " in rest and rest != rest.upper()
    return stands_out or bool(OPENS_A_DEFINITION.match(rest))


def _bare_words(text: Text, articles_apart: bool) -> Sheet:
    """Read each line as one entry, or split the lines at spaces if most have several words."""
    lines = _sample_lines(text.start)
    phrases = [words for line in lines if (words := _content(line).split())]
    spaced = [words for words in phrases if len(words) > 1]
    with_article = [words for words in spaced if has_article(" ".join(words))]
    has_articles = len(with_article) * 2 > len(spaced) and not articles_apart
    if len(spaced) * 2 > len(phrases) and not has_articles:
        return Sheet(_rows(text, lambda line: _content(line).split()), split_at_spaces=True)
    sample = "".join(lines)
    for delimiter in DELIMITERS.values():
        # If a delimiter first appears after the sampled lines, the file is a table after all.
        if delimiter not in sample and delimiter in text.whole:
            return _delimited(text, delimiter)
    return Sheet(_rows(text, lambda line: [line]))


def _rows(text: Text, cells: Callable[[str], list[str]]) -> Iterator[Row]:
    for line, times in counted(text.lines()):
        line = line.strip()
        if line.isalpha():
            yield Row([line], times)
        elif not NO_ENTRY.match(line):
            yield Row(cells(line), times)


def _sample_lines(start: str) -> list[str]:
    return [line.strip(" ") for line in start.split("\n") if not NO_ENTRY.match(line)][:SAMPLE_ROWS]


def _content(line: str) -> str:
    return NUMBERING.sub("", COMMENT.sub("", line)).strip()
