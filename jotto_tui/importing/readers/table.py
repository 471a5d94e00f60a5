"""Cells between tabs, semicolons, commas or bars. Flash cards are such a table, with markup."""

import csv
import html
import re
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mode

from jotto_tui.importing.headings import is_heading
from jotto_tui.importing.readers.lines import NO_ENTRY, sample_lines
from jotto_tui.importing.readers.source import MAX_LINE_MEGABYTES, Text
from jotto_tui.importing.sheet import MAX_COLUMNS, Note, Row, Sheet, bare, cell_of, counted
from jotto_tui.storage.files import MEGABYTE, ReadError

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
QUOTED_CELL = re.compile(r'(?<![^\n\t;,| ])"[^"]*+(?:""[^"]*+)*+"(?![^\n\t;,|])')
SPACED_COMMENT = re.compile(r"\s(#|//) .*")

ANKI_SETTING = re.compile(
    r"^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)", re.M
)
ANKI_SEPARATORS = {**DELIMITERS, "space": " ", "colon": ":"}
CARD_SIGN = re.compile(r"</(b|i|u|div|span|p|em|strong|font)>|<br ?/?>|<img |&nbsp;|\[sound:|{{c\d")
LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>")
MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")
CLOZE = re.compile(r"{{c\d+::([^{}]*?)(?:::[^{}]*)?}}")


def flash_cards(text: Text) -> Sheet | None:
    """Anki's export, where lines such as `#separator:tab` may come first."""
    settings = dict(ANKI_SETTING.findall(text.start[:1000]))
    is_table = text.suffix in (".csv", ".tsv")  # Its meanings may well speak of markup.
    words = " ".join(re.split("[\t;,]", line)[0] for line in sample_lines(text.start))
    if not (settings or CARD_SIGN.search(words if is_table else text.start)):
        return None
    has_tabs = settings or "\t" in text.start or ("{{c" in text.start and not is_table)
    guessed = "\t" if has_tabs else _delimiter(html.unescape(MARKUP.sub("", text.start))) or "\t"
    named = settings.get("separator", guessed)
    delimiter = ANKI_SEPARATORS.get(named.lower().strip(), named[0])
    bookkeeping = {number.strip() for name, number in settings.items() if name.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        numbered = enumerate(cells, 1)
        return [_plain(cell) for number, cell in numbered if str(number) not in bookkeeping]

    def cards(rows: Iterator[Row]) -> Iterator[Row]:
        for cells, times, _ in rows:
            front, *others = fields(cells) or [""]
            if not ANKI_SETTING.match(" ".join(cells)):
                for word in CLOZE.findall(front) or [front]:
                    yield Row([word, *others], times)

    sheet = _read(text, delimiter)
    sheet.rows = cards(sheet.rows)
    if settings:
        sheet.names = fields(settings.get("columns", "").split(delimiter))
    return sheet


def headed_table(text: Text) -> Sheet | None:
    """A header settles the delimiter, whatever the cells below it hold."""
    for line in sample_lines(text.start)[:1]:
        for mark in DELIMITERS.values():
            if sum(is_heading(bare(cell)) for cell in line.split(mark, MAX_COLUMNS)) > 1:
                return _read(text, mark, has_header=True)
    return None


def table(text: Text) -> Sheet | None:
    delimiter = _delimiter(text.start)
    return _read(text, delimiter) if delimiter else None


def _plain(cell: str) -> str:
    return cell_of(html.unescape(MARKUP.sub("", LINE_BREAK.sub(" ", cell))))


def _delimiter(start: str) -> str | None:
    """The mark that most lines have. One with a space after it is likelier to be punctuation."""
    lines = sample_lines(QUOTED_CELL.sub("x", start))
    body = lines[1:] if len(lines) > 2 else lines  # A title may hold commas of its own.
    if not any(mark in "".join(lines[:1]).partition(" #")[0] for mark in DELIMITERS.values()):
        body = [SPACED_COMMENT.sub("", line) for line in body]

    def likelihood(mark: str) -> tuple[int, int, int]:
        with_mark = [line for line in lines if mark in line]
        unspaced = sum(mark in line.replace(f"{mark} ", "") for line in with_mark)
        after_a_word = sum(line.partition(mark)[0].isalpha() for line in with_mark)
        return len(with_mark), unspaced, after_a_word

    found = [mark for mark in DELIMITERS.values() if any(mark in line for line in body)]
    return max(found, key=likelihood, default=None)


def _read(text: Text, delimiter: str, has_header: bool = False) -> Sheet:
    quote = _quotation_mark(text.start, delimiter)
    reader = partial(csv.reader, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    records = counted(map(tuple, reader(text.lines())))
    notes = []
    try:
        if quote in text.whole:
            _check_quoted_rows(text, reader)
    except csv.Error:  # A stray quotation mark would swallow the rows after it.
        records = ((tuple(*reader([line])), times) for line, times in counted(text.lines()))
        notes.append(Note("Its quotation marks do not pair up, so each line was read as a row."))
    lines = sample_lines(QUOTED_CELL.sub("x", text.start)) or [""]
    is_typed = all(f"{delimiter} " in line or line.endswith(delimiter) for line in lines)
    is_table = has_header or not is_typed
    width = mode(line.count(delimiter) + 1 for line in lines) if is_table else 0
    return Sheet(_rows(records, width), notes=notes, is_table=is_table)


def _quotation_mark(start: str, delimiter: str) -> str:
    """An apostrophe only where every line has its cells between them."""
    lines = sample_lines(start)
    return "'" if lines and all(f"'{delimiter}'" in line for line in lines[:20]) else '"'


def _check_quoted_rows(text: Text, reader: Callable[..., Iterator[list[str]]]) -> None:
    """Within quotes a row can run over any number of lines, and the reader holds it whole."""
    row_start = 0

    def lines() -> Iterator[str]:
        for line in text.lines():
            if text.position - row_start > MAX_LINE_MEGABYTES * MEGABYTE:
                raise ReadError(f"it has a row of over {MAX_LINE_MEGABYTES} MB")
            yield line

    for _ in reader(lines(), strict=True):
        row_start = text.position


def _rows(records: Iterator[tuple[tuple[str, ...], int]], width: int) -> Iterator[Row]:
    """A comment is a line that does not have the table's shape, or comes before the table."""
    has_begun = False
    for record, times in records:
        cells = list(map(cell_of, record))
        line = "\t".join(cells)
        has_shape = len(cells) == width > 1 and (has_begun or not line.startswith(("# ", "// ")))
        if not NO_ENTRY.match(line) or (has_shape and any(map(str.isalnum, line))):
            has_begun = True
            yield Row(cells, times)
