"""Reading an Excel workbook (.xlsx), or a list that this game exported. Both are zip files."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from jotto_tui.base.text import printable
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.importing.columns import is_column_name, is_word
from jotto_tui.importing.sheet import MAX_COLUMNS, Remark, Row, Sheet, check_unpacked_size, rows_of
from jotto_tui.storage.files import MEGABYTE, ReadError
from jotto_tui.storage.words.list_format import INDEX
from jotto_tui.storage.words.lists import ImportedList

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""The first bytes of a zip file, and of an old .xls workbook (detected only to refuse it)."""
MAX_PACKING = 100
"""The highest compression ratio accepted. Real workbooks unpack to 10 or 20 times their size."""
LAST_ROW = 1_048_576
COVER_ROWS = 3
UNREADABLE = "it is not a text file, a sound .xlsx workbook or an exported list; save it as CSV"


def read(data: bytes) -> Sheet:
    """Read an Excel workbook or an exported list. Raises if it would be too large when unpacked."""
    with _reporting_damage():
        archive = zipfile.ZipFile(io.BytesIO(data))
        size = sum(member.file_size for member in archive.infolist())
        check_unpacked_size(size)
        if size > max(MEGABYTE, MAX_PACKING * len(data)):
            raise ReadError(f"it unpacks to over {MAX_PACKING} times its size; save it as CSV")
        if INDEX in archive.namelist():
            return _exported(archive)
        return _workbook(data)


def _exported(archive: zipfile.ZipFile) -> Sheet:
    def member(name: str) -> str:
        if name not in archive.namelist():
            raise ReadError(f"it lacks {name}")
        return archive.read(name).decode()

    word_list = ImportedList("exported", member)

    def rows() -> Iterator[Row]:
        with _reporting_damage():
            for lexicon in map(word_list.of_length, WORD_LENGTHS):
                for section, words in lexicon.sections.items():
                    for word in words:
                        yield Row([lexicon.spelling(word), section, lexicon.meaning(word) or ""])

    names = ["word", "difficulty", "meaning"]
    return Sheet(rows(), names, exported_with=word_list.orthography, screened=word_list.screened)


def _workbook(data: bytes) -> Sheet:
    """Read the worksheet that was open when the workbook was saved.

    It may be just a cover page: a few rows with no words to import. Then read the first visible
    worksheet that is not a cover page.
    """
    import openpyxl  # Imported here because it takes 200 ms to load.

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    if not workbook.worksheets:  # openpyxl finds none in Excel's Strict Open XML format.
        raise ReadError("it may be Strict Open XML; save it as an ordinary Excel workbook or CSV")
    visible = [each for each in workbook.worksheets if each.sheet_state == "visible"]
    if not visible:
        raise ReadError("all its sheets are hidden")
    visible.sort(key=lambda each: each != workbook.active)
    sheets = [(each, _sheet_of(each)) for each in visible]
    worksheet, sheet = next((pair for pair in sheets if not _is_cover(pair[1])), sheets[0])
    if len(visible) > 1:
        title = printable(worksheet.title, 40)
        sheet.notes.append(
            Remark(f"Read only the sheet '{title}'. For another, save with it open.")
        )
    if (worksheet.max_column or 0) > MAX_COLUMNS:
        sheet.notes.append(Remark(f"Read only the first {MAX_COLUMNS} columns."))
    return sheet


def _is_cover(sheet: Sheet) -> bool:
    cells = [cell for row in sheet.head for cell in row.cells if not is_column_name(cell)]
    has_words = sum(map(is_word, cells)) > 1 or any(map(str.islower, cells))
    return len(sheet.head) <= COVER_ROWS and not has_words


def _sheet_of(worksheet: Any) -> Sheet:
    from openpyxl.utils.escape import unescape

    def as_typed(value: object) -> object:
        if isinstance(value, bool):  # Excel stores a typed "false" as a boolean.
            return str(value).lower()
        return unescape(value) if isinstance(value, str) else value

    def cells(values: tuple[object, ...]) -> list[object]:
        filled = list(values)
        while filled[-1] is None:
            filled.pop()
        return list(map(as_typed, filled))

    def rows() -> Iterator[Row]:
        with _reporting_damage():
            # Pass our own row and column limits. Otherwise openpyxl trusts the sheet size stored in
            # the file, which some programs write wrongly.
            table = worksheet.iter_rows(max_row=2**63, max_col=MAX_COLUMNS, values_only=True)
            for values in islice(table, LAST_ROW):
                if values.count(None) < len(values):
                    yield from rows_of([cells(values)])
            if next(table, None) is not None:
                raise ReadError(f"it has a row past {LAST_ROW:,}, where a sheet ends")

    return Sheet(rows(), is_table=True)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    # openpyxl's warnings are about styles, which do not affect the words.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except ReadError:
        raise
    except Exception as error:  # On a damaged file, openpyxl can raise almost any type of error.
        raise ReadError(UNREADABLE) from error
