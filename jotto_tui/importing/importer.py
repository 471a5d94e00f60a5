"""Importing a player's word list, with a preview before and a report after."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import compress, islice
from pathlib import Path
from typing import NamedTuple

from jotto_tui.base.decoding import UNICODE, encoding_of
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.game.words.orthography import OWN_LETTERS, Orthography
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.importing import hunspell, json_files, spreadsheets, text_files
from jotto_tui.importing.columns import (
    EVERY_COLUMN,
    NO_COLUMN,
    Column,
    ColumnLayout,
    describe_columns,
    detect_columns,
    no_such_column,
)
from jotto_tui.importing.entries import NAMES, NOT_LETTERS, SCRIPT, EntryFilter, SkippedEntries
from jotto_tui.importing.languages import (
    LANGUAGES,
    NO_LANGUAGE,
    language_code,
    language_named_in,
    language_of,
)
from jotto_tui.importing.sheet import MAX_COLUMNS, Remark, Sheet, Text, unpacked
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words import borrowing, lists
from jotto_tui.storage.words.list_format import NewList

BUILT_IN_FOR_LANGUAGE = {"": ENGLISH, "en": ENGLISH, "es": "spanish", "fr": "french"}

ROWS_PREVIEWED = 30_000
"""How many rows a preview reads.

It is large because a dictionary may begin with thousands of proper names, which are all skipped.
"""
WORDS_SHOWN = 8
COLUMN_NUMBERS = range(1, MAX_COLUMNS + 1)
ACCENTED_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f][^\x00-@]{0,12}")
ROWS_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class ImportChoices:
    """The player's options for reading a file. Any option left out is detected from the file."""

    column: str | None = None
    """The column of words: its heading, its number counting from 1, or `all`."""
    meanings: str | None = None
    """The column of meanings: its heading, its number counting from 1, or `none`."""
    encoding: str | None = None
    language: str = ""
    """The language of the words: a code such as `de`, a name such as `German`, or `none`."""
    fold_accents: bool = False
    heading: bool | None = None
    """Whether the first row is a header, not an entry."""


NO_CHOICES = ImportChoices()


@dataclass
class ImportReport:
    name: str
    secrets: Counter[int] = field(default_factory=Counter)
    """The number of secrets of each length."""
    accepted: int = 0
    skipped: SkippedEntries = field(default_factory=SkippedEntries)
    notes: list[Remark] = field(default_factory=list)
    is_short: bool = False
    """Whether the list is so short that most real words would be refused as guesses."""
    lenders: list[str] = field(default_factory=list)
    """The names of longer lists that a short list could borrow valid guesses from, best first."""

    def lines(self, with_flags: bool = False) -> list[str]:
        counts = sorted(self.secrets.items())
        lengths = ", ".join(f"{count:,} of {length}" for length, count in counts)
        return [
            f"Imported '{self.name}': {count_of(self.secrets.total(), 'secret')} "
            f"({lengths} letters) and {count_of(self.accepted, 'accepted word')} in all.",
            *self.skipped.lines(),
            *(
                " ".join([note.text, note.flag_advice if with_flags else ""]).strip()
                for note in self.notes
            ),
        ]


def import_list(
    source: Path,
    name: str,
    accept: Path | BaseWordList | None = None,
    *,
    choices: ImportChoices = NO_CHOICES,
    progress: Progress = no_progress,
) -> ImportReport:
    """Import a file as the word list `name`, replacing any old one. A failure changes nothing."""
    report = ImportReport(lists.plain_name(name))
    if report.name == ENGLISH:
        raise JottoError("The english list is built in. Choose another name.")
    if isinstance(accept, BaseWordList):
        choices = _written_like(accept, choices, report)
    new_list = _read_words(source, choices, report, progress)
    sections = new_list.section_of.items()
    report.secrets.update(len(word) for word, section in sections if section in DIFFICULTIES)

    if isinstance(accept, BaseWordList):
        borrowing.borrow(new_list, accept)
    elif accept is not None:
        language = new_list.orthography.language or NO_LANGUAGE
        like_secrets = replace(
            choices, language=language, fold_accents=new_list.orthography.fold_accents
        )
        guesses = _read_guesses(accept, like_secrets, report, progress)
        for word, section in guesses.section_of.items():
            new_list.section_of.setdefault(word, "accepted" if section in DIFFICULTIES else section)
    elif borrowing.is_short(new_list):
        report.is_short = True
        report.lenders = borrowing.lenders_for(new_list, report.name)
    report.accepted = len(new_list.section_of)
    if report.name in lists.BUILT_IN_NAMES:
        report.notes.append(
            Remark(f"It takes the place of the built-in {report.name} until you remove it.")
        )
    lists.store(report.name, new_list.zipped())
    return report


def _written_like(
    lender: BaseWordList, choices: ImportChoices, report: ImportReport
) -> ImportChoices:
    """Return `choices`, with the language and accent handling filled in from `lender`.

    The new list will also accept `lender`'s words as guesses. So both lists need the same rules
    for case and accents.
    """
    if lender.orthography.fold_accents and not choices.fold_accents:
        report.notes.append(Remark(f"Accents are ignored in play, as in '{lender.name}'."))
        choices = replace(choices, fold_accents=True)
    return replace(choices, language=choices.language or lender.orthography.language)


def _read_words(
    path: Path, choices: ImportChoices, report: ImportReport, progress: Progress
) -> NewList:
    with refusing(path):
        word_file = WordFile(path, choices, report.name)
        _check_no_doubt(word_file.layout)
        words = word_file.words(report.skipped, progress)
        _check_usable(words, report.skipped, word_file.notes)
    report.notes += word_file.notes
    if word_file.sheet.is_dictionary or NAMES in report.skipped:
        _demote_offensive(words, report)
    return words


def _check_no_doubt(layout: ColumnLayout) -> None:
    """Raise if it is unclear whether there is a header, or which column has the words."""
    doubts = []
    if row := layout.headings.doubtful_row:
        doubts.append(
            f"its first row ({printable(row, 40)}) could be a heading or an entry. "
            "Add --heading or --no-heading"
        )
    if layout.in_doubt:
        doubts.append(
            "more than one column could hold the words. Add --column with a name or a number, "
            "or --column all. --meanings keeps another to show after a game:"
            + describe_columns(layout.columns)
        )
    if doubts:
        raise ReadError(". Also, ".join(doubts))


def _read_guesses(
    path: Path, choices: ImportChoices, report: ImportReport, progress: Progress
) -> NewList:
    """Read the file of extra words that are accepted only as guesses.

    The player gave `choices` for the file of secrets, and this file may differ. So detect its
    encoding, word column and header, and fall back on `choices` only where one is unclear.
    """
    own = replace(choices, column=None, meanings=None, encoding=None, heading=None)
    with refusing(path):
        first_look = WordFile(path, own)
    if first_look.encoding not in UNICODE:
        own = replace(own, encoding=choices.encoding)
    if first_look.layout.in_doubt:
        own = replace(own, column=choices.column)
    if first_look.layout.headings.doubtful_row:
        own = replace(own, heading=bool(choices.heading))
    return _read_words(path, own, report, progress)


def _check_usable(words: NewList, skipped: SkippedEntries, notes: list[Remark]) -> None:
    for reason, count in skipped.items():
        if reason.startswith(SCRIPT) and count > len(words.section_of):
            raise ReadError(f"it is {reason}")
    if set(words.section_of.values()).isdisjoint(DIFFICULTIES):
        advice = "Give words of 2 to 12 letters"
        if skipped:
            sentences = [skipped.lines()[0], *(note.text for note in notes)]
            advice = " ".join(sentences).removesuffix(".")
        raise ReadError(f"it has no usable word. {advice}")


def _demote_offensive(words: NewList, report: ImportReport) -> None:
    """Stop offensive words from being secrets, since nobody has vetted an imported dictionary.

    They remain valid as guesses.
    """
    if name := BUILT_IN_FOR_LANGUAGE.get(words.orthography.language):
        built_in = lists.built_in(name)
        offensive: dict[str, str] = {}
        for lexicon in map(built_in.of_length, set(map(len, words.section_of))):
            for section in ("guarded", "unspoken"):
                offensive.update(dict.fromkeys(lexicon.sections.get(section, ()), section))
        withheld = {
            word: section
            for word in words.section_of
            if (section := offensive.get(built_in.orthography.read(word), ""))
        }
        if len(withheld) < len(words.section_of):
            words.section_of.update(withheld)
    # Count the words that are not secrets. At this point they are all offensive: the words found
    # above, plus any that a Hunspell dictionary itself flagged.
    if count := sum(section not in DIFFICULTIES for section in words.section_of.values()):
        report.notes.append(Remark(f"Kept {count_of(count, 'offensive word')} only as guesses."))


class ImportPreview(NamedTuple):
    layout: ColumnLayout
    words: list[tuple[str, str]]
    """A (spelling, meaning) pair for each of the first few words. A missing meaning is ""."""
    word_count: int
    language: str
    """The language's name, or an empty string if it is not known."""
    skipped: SkippedEntries
    notes: list[Remark]


def preview(
    path: Path, choices: ImportChoices = NO_CHOICES, max_rows: int | None = ROWS_PREVIEWED
) -> ImportPreview:
    """Preview an import without storing anything. Raises `JottoError` if the file is unreadable."""
    skipped = SkippedEntries()
    with refusing(path):
        word_file = WordFile(path, choices)
        kept = word_file.words(skipped, max_rows=max_rows)
    secrets = [word for word, section in kept.section_of.items() if section in DIFFICULTIES]
    shown = [
        (kept.spellings.get(word, word), kept.meanings.get(word, ""))
        for word in secrets[:WORDS_SHOWN]
    ]
    language = language_of(kept.orthography.language).name
    return ImportPreview(word_file.layout, shown, len(secrets), language, skipped, word_file.notes)


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn any failure to read the file into a `JottoError` that says "Cannot import PATH"."""
    try:
        yield
    except (ReadError, ValueError, csv.Error) as error:
        full_stop = "" if "\n" in str(error) else "."
        raise JottoError(f"Cannot import {printable(str(path))}: {error}{full_stop}") from error
    except MemoryError:
        raise JottoError(f"Cannot import {printable(str(path))}: memory ran out.") from None


class WordFile:
    """A file being imported, with its detected columns and language.

    Use it inside `with refusing(path)`, which turns read errors into messages for the player.
    """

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
                # Read the file again, now that its language limits the possible encodings.
                self._open(language)
            if language:
                name = LANGUAGES[language].name
                self.notes.append(Remark(f"Read the words as {name}, going by their heading."))
        if language and language not in (*LANGUAGES, *OWN_LETTERS):
            unknown = f"Nothing is known of the language '{language}'"
            self.notes.append(Remark(f"{unknown}, so the usual rules were used."))
        own = self.sheet.exported_with or Orthography()
        self.orthography = Orthography(
            language or own.language, choices.fold_accents or own.fold_accents
        )

    def words(
        self, skipped: SkippedEntries, progress: Progress = no_progress, max_rows: int | None = None
    ) -> NewList:
        """Read and return the words, updating `layout` and `notes` on the way. Call only once."""
        entry_filter = EntryFilter(self.sheet, self.orthography, skipped)
        filled_columns: set[int] = set()
        for number, row in enumerate(self.sheet.rows_from(self.layout.headings.row_count)):
            if number == max_rows:
                self.notes.append(Remark(f"This is from its first {max_rows:,} rows."))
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
            self.notes.append(Remark(f"Took only the first form of {count}, as {example}."))
        if entry_filter.unknown_levels:
            count = count_of(entry_filter.unknown_levels, "word")
            odd = f"{count} had a difficulty other than easy, medium or hard"
            self.notes.append(Remark(f"{odd}, and will serve at every level."))
        if not self.orthography.language:
            if skipped[NOT_LETTERS] * 4 > len(words.section_of):
                advice = "If the words have articles, naming the language takes them off."
                self.notes.append(Remark(advice, "Use --language."))
            if skipped[NAMES] and any("ß" in word for word in words.section_of):
                advice = "If it is German, naming the language keeps its nouns."
                self.notes.append(Remark(advice, "Use --language de."))
        return words

    def _open(self, language: str) -> None:
        self.notes: list[Remark] = []
        self.encoding: str | None = None
        data = unpacked(self._path)
        if data.startswith(spreadsheets.SIGNATURES):
            self.sheet = spreadsheets.read(data)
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
                Remark(f"Read it as {self.encoding} ({sample}).", advice, is_warning=True)
            )
        return (
            json_files.read(text)
            or hunspell.read(text, affixes, self.encoding)
            # "el perro" is normally one cell. A player who asks for column 2, or for every column,
            # expects it to be split in two.
            or text_files.read(text, articles_apart=self._choices.column in ("2", EVERY_COLUMN))
        )

    def _complete_columns(self, filled: set[int]) -> None:
        """Add any columns that `layout` missed because they were empty in the first rows.

        Raise if the column chosen for the words or the meanings does not exist.
        """
        known = {column.number: column for column in self.layout.columns}
        columns = tuple(known.get(number, Column(number)) for number in sorted({*known, *filled}))
        self.layout = replace(self.layout, columns=columns)
        for column in (self.layout.words, self.layout.meanings):
            if column and column not in columns:
                raise no_such_column(str(column.number), columns)

    def _layout_notes(self, filled: set[int]) -> Iterator[Remark]:
        layout, head = self.layout, self.sheet.head
        for row in head[: layout.headings.row_count]:
            heading = " ".join(filter(None, row.cells))
            advice = "If it is a word to play, add --no-heading." if heading.isalpha() else ""
            yield Remark(f"Passed over the heading '{printable(heading, 40)}'.", advice)
        body = ["".join(row.cells) for row in head[layout.headings.row_count :][:50]]
        if body and body[0].isalpha() and body[0].istitle() and "".join(body[1:]).islower():
            yield Remark(f"Took '{body[0][:40]}' for a word.", "If it is a title, add --heading.")
        if len(layout.columns) < 2 or self.sheet.exported_with or self.sheet.is_dictionary:
            return
        if layout.words is None:
            yield Remark("Every column was read as words.", "--column picks one.")
            return
        yield Remark(f"Took the words from column {layout.words.label}.")
        if layout.meanings is not None:
            yield Remark(f"Kept column {layout.meanings.label} as meanings.")
        elif self._choices.meanings not in (None, NO_COLUMN):
            yield Remark("No meanings were kept, since that column holds the words.")
        used = (layout.words, layout.meanings, layout.difficulties)
        unused = [column for column in layout.columns if column not in used]
        if others := [column.label for column in unused if column.number in filled]:
            advice = "" if layout.meanings else "--meanings keeps one to show after a game."
            yield Remark(f"Left out column {printable(', '.join(others), 80)}.", advice)
