"""Picking the words out of a text file, in whatever layout a person saved it."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from jotto_tui.game.position import Progress

WORD_HEADINGS = re.compile(
    r"((my|the|secret|spelling) ?)?(words?|word ?list|secrets?|answers?|terms?|entry|entries)"
    r"|vocab(ulary)?|names?|palabras?|mots?|wort|wörter|слов[оа]|λέξη"
)
DIFFICULTY_HEADINGS = re.compile(r"(word )?(difficulty|level|tier)( level)?|diff\.?")
LEVEL_NAMES = {"easy": "easy", "medium": "medium", "hard": "hard", "any": "any"}
LEVEL_CODES = {"1": "easy", "2": "medium", "3": "hard", "e": "easy", "m": "medium", "h": "hard"}
COMMENT = re.compile(r"""^["']?(#(?![,;\t])|//|;[^;]|sep=.$|```).*|(?<!\s)\s++(#|//).*""")
QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?![,;\t\n])[^"]{0,2000}"(?=[,;\t\n"]|$)')
NUMBERING = re.compile(r"^(\(?[0-9]+ ?[.):-]\s*|[0-9]+ +|[-*•] +)")
NUMBER = re.compile(r"[0-9.,%]+")
UNDERLINE = re.compile(r"[-=_*~|:+ ]+")
PADDING = " \t\u00a0\u200b\ufeff\"'“”‘’"
SAMPLE_ROWS = 200


@dataclass
class WordFile:
    """The entries of a file, as they are written there."""

    lines: list[str]
    delimiter: str | None = None
    """None is white space, and the empty string is one entry a line."""
    word_column: int | None = None
    """None where every cell holds a word."""
    difficulty_column: int | None = None
    headings: list[str] = field(default_factory=list)
    """The title and header lines that were passed over."""

    @classmethod
    def read(cls, text: str, titles: tuple[str, ...]) -> "WordFile":
        """`titles` are words that, alone on the first line, name the list."""
        text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
        lines = [COMMENT.sub("", line.strip(" \ufeff")) for line in text.split("\n")]
        file = cls([line for line in lines if _has_content(line)])
        file.delimiter = _delimiter(file.lines[:SAMPLE_ROWS])
        first = next((n for n, line in enumerate(lines) if _has_content(line)), 0)
        set_apart = [_has_content(line) for line in lines[first + 1 : first + 4]] == [0, 1, 1]
        if not file._take_header():
            file._take_titles(titles, set_apart)
            file._guess_columns()
        return file

    def entries(self, progress: Progress) -> Iterator[tuple[str, str | None]]:
        """Each entry with its difficulty: `any` if it has none, None if it has an unknown one."""
        for number, line in enumerate(self.lines):
            cells = self._cells(line)
            if self.word_column is None:
                for place, cell in enumerate(cells):
                    if (number + place) % 500 == 0:
                        progress(number * len(cells) + place, len(self.lines) * len(cells))
                    if cell and not (len(cells) > 1 and NUMBER.fullmatch(cell)):
                        yield cell, "any"
                continue
            if number % 500 == 0:
                progress(number, len(self.lines))
            level = _level(_cell(cells, self.difficulty_column)) or "any"
            if word := _cell(cells, self.word_column):
                yield word, LEVEL_NAMES.get(level) or LEVEL_CODES.get(level)

    def _cells(self, line: str) -> list[str]:
        if self.delimiter is None:
            cells = NUMBERING.sub("", line).split()
        elif not self.delimiter:
            cells = [line]
        elif '"' in line and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))
        else:
            cells = line.split(self.delimiter)
        return [cell if cell.isalpha() else _bare(cell) for cell in cells]

    def _take_header(self) -> bool:
        """Use a row that names the columns, if one of the first rows does."""
        for number, line in enumerate(self.lines[:6]):
            cells = [cell.lower().replace("_", " ") for cell in self._cells(line)]
            below = [self._cells(row) for row in self.lines[number + 1 : number + 6]]
            words = [n for n, cell in enumerate(cells) if WORD_HEADINGS.fullmatch(cell)]
            levels = [n for n, cell in enumerate(cells) if DIFFICULTY_HEADINGS.fullmatch(cell)]
            # Among nothing but words, "word" and "level" are words like any other.
            named = (words and levels) or (below and (words or levels) and len(cells) == 2)
            if len(cells) > 1 and (named or _heads(cells, below, bool(words or levels))):
                self.headings, self.lines = self.lines[: number + 1], self.lines[number + 1 :]
                self._guess_columns()
                self.difficulty_column = levels[0] if levels else self.difficulty_column
                self.word_column = words[0] if words else self._first_word_column(below)
                return True
            if " " not in line and sum(map(bool, cells)) > 1:  # Only a title stands over a header.
                break
        return False

    def _take_titles(self, titles: tuple[str, ...], set_apart: bool) -> None:
        while len(self.lines) > 1 and len(self.headings) < 5:
            cells = [cell for cell in self._cells(self.lines[0]) if cell]
            if not cells:
                return
            line, first = " ".join(cells).lower(), not self.headings
            alone = len(cells) == 1 or self.delimiter is None
            phrase = not line.isalpha() and (" " in line or line.endswith(":"))
            if self.delimiter is None:
                phrase = not _is_level(cells[-1]) and len(cells) != len(self._cells(self.lines[1]))
                phrase = phrase and first and (line.endswith(":") or not cells[0].islower())
            # "secret" or "слово" may well be a word to play, unless its case sets it apart.
            stands_out = first and not cells[0].islower() and self.lines[1].islower()
            named = bool(WORD_HEADINGS.fullmatch(line)) or line in titles
            named = line in ("word", "words", "wordlist") or (named and stands_out)
            if not (
                alone and (phrase or named or (first and set_apart and not cells[0].islower()))
            ):
                return
            self.headings.append(self.lines.pop(0))

    def _guess_columns(self) -> None:
        """Find a column of difficulties by what it holds."""
        rows = [self._cells(line) for line in self.lines[:SAMPLE_ROWS]]
        width = max(map(len, rows), default=0)
        if width < 2 or (len(rows) == 1 and width > 2):
            return
        for column in range(min(width, 20)):
            cells = [cell for row in rows if (cell := _cell(row, column))]
            levels, is_last = sum(map(_is_level, cells)), column == width - 1
            coded = is_last and set(cells) <= set("123")
            if cells and (coded or levels * 2 > len(cells) or (levels and is_last and width == 2)):
                self.difficulty_column = column
                self.word_column = self._first_word_column(rows)
                return

    def _first_word_column(self, rows: list[list[str]]) -> int:
        columns = [n for n in range(max(map(len, rows), default=0)) if n != self.difficulty_column]
        return next((n for n in columns if any(_cell(row, n)[:1].isalpha() for row in rows)), 0)


def _heads(cells: list[str], below: list[list[str]], has_heading: bool) -> bool:
    """Whether a row is unlike the rows under it, as a header is."""
    if has_heading and not all(cell.isalpha() for row in below for cell in row if cell):
        return True

    def is_datum(cell: str) -> bool:
        return _is_level(cell) or bool(NUMBER.fullmatch(cell))

    columns = [[cell for row in below if (cell := _cell(row, n))] for n in range(len(cells))]
    alike = len(below) > 1 and all(len(row) == len(cells) for row in below)
    return (
        alike
        and all(cell.isalpha() and not _is_level(cell) for cell in cells)
        and any(column and all(map(is_datum, column)) for column in columns)
    )


def _has_content(line: str) -> bool:
    return line.isalpha() or bool(line.strip(PADDING + ",;") and not UNDERLINE.fullmatch(line))


def _delimiter(lines: list[str]) -> str | None:
    # A title may hold commas of its own.
    body = lines[1:] if len(lines) > 2 else lines
    counts = Counter({mark: sum(mark in line for line in body) for mark in "\t,;|"})
    mark, count = counts.most_common(1)[0]
    if count:
        return mark
    spaced = sum(len(_bare(line).split()) > 1 for line in lines)
    return None if spaced * 2 > len(lines) else ""


def _bare(cell: str) -> str:
    """A cell without its quotes, its numbering, or the punctuation that closes a row."""
    return NUMBERING.sub("", cell.strip(PADDING)).rstrip(",;").strip(PADDING)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _level(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).lower().removesuffix(".0").rstrip(".")


def _is_level(cell: str) -> bool:
    return _level(cell) in LEVEL_NAMES
