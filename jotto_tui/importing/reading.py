"""Reading a word file with the reader that fits it, and noting how it was read."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import compress, islice
from pathlib import Path

from jotto_tui.base.decoding import UNICODE, encoding_of
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.words.orthography import OWN_LETTERS, Orthography
from jotto_tui.importing import hunspell, json_files, text_files, zip_files
from jotto_tui.importing.columns import (
    EVERY_COLUMN,
    NO_COLUMN,
    Column,
    detect_columns,
    no_such_column,
)
from jotto_tui.importing.entries import NAMES, NOT_LETTERS, EntryFilter, SkippedEntries
from jotto_tui.importing.languages import LANGUAGES, language_code, language_named_in, language_of
from jotto_tui.importing.sheet import MAX_COLUMNS, Note, Sheet, Text, unpacked
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words.list_format import NewList

COLUMN_NUMBERS = range(1, MAX_COLUMNS + 1)
ACCENTED_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f][^\x00-@]{0,12}")
ROWS_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class ImportChoices:
    """What the player says about a file. Whatever is left out is judged from the file."""

    column: str | None = None
    """A name, a number from 1, or `all`."""
    meanings: str | None = None
    """A name, a number from 1, or `none`."""
    encoding: str | None = None
    language: str = ""
    """A code, a name, or `none`."""
    fold_accents: bool = False
    heading: bool | None = None
    """Whether the first row is a heading."""


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn whatever keeps a file from being read into an error that names it."""
    try:
        yield
    except (ReadError, ValueError, csv.Error) as error:
        full_stop = "" if "\n" in str(error) else "."
        raise JottoError(f"Cannot import {printable(str(path))}: {error}{full_stop}") from error
    except MemoryError:
        raise JottoError(f"Cannot import {printable(str(path))}: memory ran out.") from None


class WordFile:
    """An open word file, with its layout and language. Use it within `refusing`."""

    def __init__(self, path: Path, choices: ImportChoices, list_name: str = "") -> None:
        self._path = path
        self._choices = choices
        self._titles = (list_name, path.stem.lower())
        self._text: Text | None = None
        language = language_code(choices.language)
        self._open(language)
        if not choices.language and self.layout.words:
            language = language_named_in(self.layout.words.name)
            if language and self.encoding not in (None, *UNICODE):
                self._open(language)  # The language narrows the encodings.
            if language:
                name = LANGUAGES[language].name
                self.notes.append(Note(f"Took the words for {name}, as their column is headed."))
        if language and language not in (*LANGUAGES, *OWN_LETTERS):
            unknown = f"Nothing is known of the language '{language}'"
            self.notes.append(Note(f"{unknown}, so the usual rules were used."))
        own = self.sheet.exported_with or Orthography()
        self.orthography = Orthography(
            language or own.language, choices.fold_accents or own.fold_accents
        )

    def words(
        self, skipped: SkippedEntries, progress: Progress = no_progress, max_rows: int | None = None
    ) -> NewList:
        """Read the rows, once, and return their words. This completes `layout` and `notes`."""
        entry_filter = EntryFilter(self.sheet, self.orthography, skipped)
        filled_columns: set[int] = set()
        for number, row in enumerate(self.sheet.rows_from(self.layout.headings.row_count)):
            if number == max_rows:
                self.notes.append(Note(f"This is from its first {max_rows:,} rows."))
                break
            if number % ROWS_BETWEEN_REPORTS == 0:
                text = self._text
                progress(text.position if text else 0, len(text.whole) if text else 1)
            entry_filter.add_row(row, self.layout)
            filled_columns.update(compress(COLUMN_NUMBERS, row.cells))
        self._complete_columns(filled_columns)
        self.notes += self._layout_notes(filled_columns)
        words = entry_filter.words()
        for entry, word in islice(entry_filter.shortened.items(), 1):
            count = count_of(len(entry_filter.shortened), "entry", "entries")
            example = f"{word} for '{printable(entry, 40)}'"
            self.notes.append(Note(f"Took only the first form of {count}, as {example}."))
        if entry_filter.unknown_levels:
            count = count_of(entry_filter.unknown_levels, "word")
            odd = f"{count} had a difficulty other than easy, medium or hard"
            self.notes.append(Note(f"{odd}, and will serve at every level."))
        if not self.orthography.language:
            if skipped[NOT_LETTERS] * 4 > len(words.section_of):
                advice = "If the words have articles, naming the language takes them off."
                self.notes.append(Note(advice, "Use --language."))
            if skipped[NAMES] and any("ß" in word for word in words.section_of):
                advice = "If it is German, naming the language keeps its nouns."
                self.notes.append(Note(advice, "Use --language de."))
        return words

    def _open(self, language: str) -> None:
        self.notes: list[Note] = []
        self.encoding: str | None = None
        data = unpacked(self._path)
        if data.startswith(zip_files.SIGNATURES):
            self.sheet = zip_files.read(data)
        else:
            self.sheet = self._read_text(data, language)
        choices = self._choices
        self.layout = detect_columns(
            self.sheet, self._titles, choices.column, choices.meanings, choices.heading
        )
        self.notes += self.sheet.notes

    def _read_text(self, data: bytes, language: str) -> Sheet:
        affixes = hunspell.affixes_beside(self._path)
        self.encoding = (
            self._choices.encoding
            or hunspell.declared_encoding(affixes)
            or encoding_of(data, language_of(language).encodings)
        )
        text = self._text = Text(self._path, data, self.encoding)
        if not self.encoding.lower().startswith("utf") and not text.whole.isascii():
            words = (match[0] for match in islice(ACCENTED_WORD.finditer(text.whole), 100))
            sample = printable(", ".join(list(dict.fromkeys(words))[:3]), 48)
            advice = "" if self._choices.encoding else "If that looks wrong, add --encoding."
            self.notes.append(
                Note(f"Read it as {self.encoding} ({sample}).", advice, is_warning=True)
            )
        return (
            json_files.read(text)
            or hunspell.read(text, affixes, self.encoding)
            # "el perro" is one entry, unless the player asks for columns.
            or text_files.read(text, articles_apart=self._choices.column in ("2", EVERY_COLUMN))
        )

    def _complete_columns(self, filled: set[int]) -> None:
        """Add the columns that begin below the first rows, and check that the chosen ones exist."""
        known = {column.number: column for column in self.layout.columns}
        columns = tuple(known.get(number, Column(number)) for number in sorted({*known, *filled}))
        self.layout = replace(self.layout, columns=columns)
        for column in (self.layout.words, self.layout.meanings):
            if column and column not in columns:
                raise no_such_column(str(column.number), columns)

    def _layout_notes(self, filled: set[int]) -> Iterator[Note]:
        layout, head = self.layout, self.sheet.head
        for row in head[: layout.headings.row_count]:
            heading = " ".join(filter(None, row.cells))
            advice = "If it is a word to play, add --no-heading." if heading.isalpha() else ""
            yield Note(f"Passed over the heading '{printable(heading, 40)}'.", advice)
        body = ["".join(row.cells) for row in head[layout.headings.row_count :][:50]]
        if body and body[0].isalpha() and body[0].istitle() and "".join(body[1:]).islower():
            yield Note(f"Took '{body[0][:40]}' for a word.", "If it is a title, add --heading.")
        if len(layout.columns) < 2 or self.sheet.exported_with or self.sheet.is_dictionary:
            return
        if layout.words is None:
            yield Note("Every column was read as words.", "--column picks one.")
            return
        yield Note(f"Took the words from column {layout.words.label}.")
        if layout.meanings is not None:
            yield Note(f"Kept column {layout.meanings.label} as meanings.")
        elif self._choices.meanings not in (None, NO_COLUMN):
            yield Note("No meanings were kept, since that column holds the words.")
        used = (layout.words, layout.meanings, layout.difficulties)
        unused = [column for column in layout.columns if column not in used]
        if others := [column.label for column in unused if column.number in filled]:
            advice = "" if layout.meanings else "--meanings keeps one to show after a game."
            yield Note(f"Left out column {printable(', '.join(others), 80)}.", advice)
