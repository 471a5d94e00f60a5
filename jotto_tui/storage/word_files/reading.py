"""One reading of a file, by the player's choices: its words, its doubts, and notes on both."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from jotto_tui.game.orthography import OWN_LETTERS, Orthography
from jotto_tui.game.pacing import Progress, no_progress
from jotto_tui.game.text import count_of, printable
from jotto_tui.storage.new_list import NewList
from jotto_tui.storage.word_files.encoding import checked_encoding
from jotto_tui.storage.word_files.formats import open_file
from jotto_tui.storage.word_files.languages import LANGUAGES, language_code, language_of
from jotto_tui.storage.word_files.layout import lay_out, listed
from jotto_tui.storage.word_files.sifting import NAMES, NOT_LETTERS, Sieve, Skipped, entries_of

ENTRIES_BETWEEN_REPORTS = 500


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


class Reading:
    """Raises `Unreadable` for a file that cannot be read this way."""

    def __init__(self, path: Path, choices: ImportChoices, list_name: str = "") -> None:
        self._choices = choices
        self._orthography = choices.orthography
        encoding = None if choices.encoding is None else checked_encoding(choices.encoding)
        self.file = open_file(path, language_of(self._orthography.language), encoding)
        titles = (list_name, path.stem.lower())
        self.layout = lay_out(self.file.sheet, titles, choices.column, choices.meanings)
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
        self, skipped: Skipped, progress: Progress = no_progress, most_entries: int | None = None
    ) -> NewList:
        source, sheet = self.file.source, self.file.sheet
        sieve = Sieve(self._orthography, skipped, sheet.is_dictionary)
        entries = entries_of(sheet.rows_from(self.layout.heading_rows), self.layout)
        for number, entry in enumerate(islice(entries, most_entries)):
            if number % ENTRIES_BETWEEN_REPORTS == 0:
                progress(source.position, source.size)
            sieve.add(entry)
        words = sieve.words()
        self.is_dictionary = sieve.is_dictionary
        if sieve.unknown_levels:
            self.notes.append(
                f"{count_of(sieve.unknown_levels, 'word')} had a difficulty other than easy, "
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
