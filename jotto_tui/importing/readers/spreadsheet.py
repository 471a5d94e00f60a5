"""An Excel workbook (.xlsx): the sheet that was open when it was saved."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jotto_tui import lazy
from jotto_tui.base.text import printable
from jotto_tui.importing.readers.sheet import MAX_COLUMNS, Row, Sheet, rows_of
from jotto_tui.importing.readers.source import Source, check_unpacked_size
from jotto_tui.storage.files import ReadError

ZIP_MARK = b"PK\x03\x04"
OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"
COVER_ROWS = 3
NOT_A_WORKBOOK = "it is not a text file or a sound .xlsx workbook; export it as CSV or .xlsx"


def fits(source: Source) -> bool:
    return source.start.startswith((ZIP_MARK, OLD_EXCEL_MARK))


def read(source: Source) -> Sheet:
    data = io.BytesIO(b"".join(source.blocks()))
    with _as_workbook():
        check_unpacked_size(sum(member.file_size for member in zipfile.ZipFile(data).infolist()))
        workbook = lazy.openpyxl.load_workbook(data, read_only=True, data_only=True)
        worksheets = sorted(workbook.worksheets, key=lambda each: each != workbook.active)
        title, sheet = _first_with_words(worksheets)
    if len(worksheets) > 1:
        sheet.notes.append(
            f"Read only the sheet '{printable(title, 40)}'. For another, save with that one open."
        )
    return sheet


def _first_with_words(worksheets: list[Any]) -> tuple[str, Sheet]:
    """One with only a line or two, such as a cover, gives way to a fuller one."""
    sheets = {worksheet.title: Sheet(_rows(worksheet)) for worksheet in worksheets}
    for title, sheet in sheets.items():
        if len(sheet.head) > COVER_ROWS:
            return title, sheet
    return max(sheets.items(), key=lambda titled: len(titled[1].head))


def _rows(worksheet: Any) -> Iterator[Row]:
    with _as_workbook():
        worksheet.reset_dimensions()  # Some programs record them wrongly.
        values = worksheet.iter_rows(values_only=True)
        yield from rows_of(row[:MAX_COLUMNS] for row in values)


@contextmanager
def _as_workbook() -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # Of styles, which hold no words.
    try:
        yield
    except ReadError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do.
        raise ReadError(NOT_A_WORKBOOK) from error
