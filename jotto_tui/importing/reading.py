"""Reading a file with the reader that fits it and the player's choices."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.words.orthography import OWN_LETTERS, Orthography
from jotto_tui.importing.columns import detect_columns, listed
from jotto_tui.importing.entries import NAMES, NOT_LETTERS, EntryFilter, SkippedEntries, entries_of
from jotto_tui.importing.readers import (
    definitions,
    delimited,
    flash_cards,
    hunspell,
    json_data,
    spreadsheet,
)
from jotto_tui.importing.readers.encoding import Detection, Encoding, checked_encoding, detect
from jotto_tui.importing.readers.languages import LANGUAGES, Language, language_code, language_of
from jotto_tui.importing.readers.sheet import Sheet
from jotto_tui.importing.readers.source import Source
from jotto_tui.importing.readers.text import Text
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words.new_list import NewList

# The first that fits is taken, and any other text is `delimited`.
TEXT_READERS = (
    (flash_cards.fits, flash_cards.read),
    (hunspell.fits, hunspell.read),
    (json_data.fits, json_data.read),
    (definitions.fits, definitions.read),
)

ENTRIES_BETWEEN_REPORTS = 500


class OpenFile(NamedTuple):
    source: Source
    sheet: Sheet
    encoding: str | None = None
    """None for a workbook."""
    encodings: Detection = Detection(())


def open_file(path: Path, language: Language, encoding: str | None) -> OpenFile:
    source = Source(path)
    if spreadsheet.fits(source):
        return OpenFile(source, spreadsheet.read(source))
    try:
        detection = detect(source, language, hunspell.declared_encoding(source))
    except ReadError:
        if encoding is None:
            raise
        detection = Detection((Encoding(encoding, ""),))
    if encoding is None:
        encoding = detection.likely[0].name
    else:
        detection = detection._replace(in_doubt=False)
    return OpenFile(source, _sheet_of(Text(source, encoding)), encoding, detection)


def _sheet_of(text: Text) -> Sheet:
    for fits, read in TEXT_READERS:
        if fits(text):
            return read(text)
    return delimited.read(text)


@dataclass(frozen=True)
class ImportChoices:
    """What is left out is told from the file."""

    column: str | None = None
    """A name, a number from 1, or `all`."""
    meanings: str | None = None
    """A name, a number from 1, or `none`."""
    encoding: str | None = None
    language: str = ""
    fold_accents: bool = False

    @property
    def orthography(self) -> Orthography:
        return Orthography(language_code(self.language), self.fold_accents)


class WordFile:
    """Raises `ReadError` for a file that cannot be read this way."""

    def __init__(self, path: Path, choices: ImportChoices, list_name: str = "") -> None:
        self._choices = choices
        self._orthography = choices.orthography
        encoding = None if choices.encoding is None else checked_encoding(choices.encoding)
        self.file = open_file(path, language_of(self._orthography.language), encoding)
        titles = (list_name, path.stem.lower())
        self.layout = detect_columns(self.file.sheet, titles, choices.column, choices.meanings)
        self.is_dictionary = False
        self.notes = [*self.file.sheet.notes, *self._encoding_notes(), *self._layout_notes()]
        self.notes += self._language_notes()

    @property
    def doubt(self) -> str | None:
        """A clause with the choices, and the flag that settles it."""
        if self.file.encodings.in_doubt:
            likely = self.file.encodings.likely
            return (
                "its encoding is in doubt. Save it as UTF-8, or add --encoding with the one that "
                "reads right:" + "".join(f"\n  {name}: {sample}" for name, sample in likely)
            )
        if self.layout.in_doubt:
            return (
                "more than one column could hold the words. Add --column with a name or a number, "
                "or --column all. --meanings keeps another to show after a game:"
                + listed(self.layout.columns)
            )
        return None

    def words(
        self,
        skipped: SkippedEntries,
        progress: Progress = no_progress,
        max_entries: int | None = None,
    ) -> NewList:
        source, sheet = self.file.source, self.file.sheet
        entry_filter = EntryFilter(self._orthography, skipped, sheet.is_dictionary)
        entries = entries_of(sheet.rows_from(self.layout.heading_rows), self.layout)
        for number, entry in enumerate(islice(entries, max_entries)):
            if number % ENTRIES_BETWEEN_REPORTS == 0:
                progress(source.position, source.size)
            entry_filter.add(entry)
        words = entry_filter.words()
        self.is_dictionary = entry_filter.is_dictionary
        if entry_filter.unknown_levels:
            self.notes.append(
                f"{count_of(entry_filter.unknown_levels, 'word')} had a difficulty other than "
                "easy, "
                "medium or hard, and will serve at every level."
            )
        if not self._orthography.language:
            if skipped[NOT_LETTERS] * 4 > len(words.section_of):
                self.notes.append("If the words have articles, --language takes them off.")
            if skipped[NAMES] and any("ß" in word for word in words.section_of):
                self.notes.append("If it is German, --language de keeps its nouns.")
        return words

    def _language_notes(self) -> list[str]:
        code = self._orthography.language
        if not code or code in LANGUAGES or code in OWN_LETTERS:
            return []
        return [f"Nothing is known of the language '{code}', so the usual rules were used."]

    def _encoding_notes(self) -> list[str]:
        if self._choices.encoding is not None or not self.file.encodings.likely:
            return []
        name, sample = self.file.encodings.likely[0]
        if not sample:
            return []
        return [f"Read it as {name} ({sample}). If that looks wrong, add --encoding."]

    def _layout_notes(self) -> list[str]:
        layout, head = self.layout, self.file.sheet.head
        notes = []
        for row in head[: layout.heading_rows]:
            heading = " ".join(filter(None, row.cells))
            notes.append(f"Passed over the heading '{printable(heading, 40)}'.")
        body = ["".join(row.cells) for row in head[layout.heading_rows :][:50]]
        if len(layout.columns) > 1 and self._choices.column is None:
            if layout.words is not None:
                notes.append(f"Took the words from column {layout.words.label}.")
            elif len(body) > 1:
                notes.append("Every column was read as words. --column picks one.")
        if layout.meanings is not None:
            notes.append(f"Kept column {layout.meanings.label} as meanings.")
        elif self._choices.meanings not in (None, "none"):
            notes.append("No meanings were kept, since that column holds the words.")
        if body and body[0].isalpha() and body[0].istitle() and "".join(body[1:]).islower():
            notes.append(f"Took '{body[0][:40]}' for a word. If it is a title, put # before it.")
        return notes
