"""Plain text: one word a line, or cells between commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections.abc import Iterator

from jotto_tui.importing.readers.sheet import (
    NUMBERING,
    PADDING,
    SAMPLE_ROWS,
    Row,
    Sheet,
    bare,
    bare_cells,
)
from jotto_tui.importing.readers.text import Text

COMMENT = re.compile(r"""^["']?(#(?![,;\t])|//|;[^;]|sep=.$|```).*|(?<!\s)\s++(#|//).*""")
RULED_LINE = re.compile(r"[-=_*~|:+ ]+")
DELIMITERS = "\t,;|"
SPACES = " "
WHOLE_LINE = ""


def read(text: Text) -> Sheet:
    delimiter = _delimiter(sample_lines(text))
    rows = (Row(split(line, delimiter), times) for line, times in content_lines(text))
    return Sheet(rows, first_row_apart=_is_first_apart(text), split_at_spaces=delimiter == SPACES)


def sample_lines(text: Text) -> list[str]:
    return list(filter(None, map(_content, text.first_lines)))[:SAMPLE_ROWS]


def content_lines(text: Text) -> Iterator[tuple[str, int]]:
    for line, times in text.lines():
        if content := _content(line):
            yield content, times


def split(line: str, delimiter: str) -> list[str]:
    if line.isalpha():
        return [line]
    if delimiter == WHOLE_LINE:
        cells = [line]
    elif delimiter == SPACES:
        cells = NUMBERING.sub("", line).split()
    elif '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    return bare_cells(cells)


def _content(line: str) -> str:
    """The line without its comment. Empty, if it holds no entry."""
    if line.isalpha():
        return line
    line = COMMENT.sub("", line.strip(" "))
    if not line.strip(PADDING + ",;") or RULED_LINE.fullmatch(line):
        return ""
    return line


def _delimiter(lines: list[str]) -> str:
    body = lines[1:] if len(lines) > 2 else lines  # A title may hold commas of its own.
    lines_with = {mark: sum(mark in line for line in body) for mark in DELIMITERS}
    commonest = max(DELIMITERS, key=lambda mark: lines_with[mark])
    if lines_with[commonest]:
        # Where semicolons part the cells, commas are common within them.
        is_tied = commonest == "," and lines_with[";"] == lines_with[","] and '"' not in body[0]
        return ";" if is_tied else commonest
    spaced = sum(len(bare(line).split()) > 1 for line in lines)
    return SPACES if spaced * 2 > len(lines) else WHOLE_LINE


def _is_first_apart(text: Text) -> bool:
    filled = [number for number, line in enumerate(text.first_lines) if _content(line)][:3]
    if len(filled) < 3:
        return False
    first, second, third = filled
    return second == first + 2 and third == second + 1
