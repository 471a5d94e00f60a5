"""What importing a file would give, from its first rows. Nothing is stored."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from jotto_tui.storage.files import Unreadable
from jotto_tui.storage.importing import NO_CHOICES, refusal
from jotto_tui.storage.word_files.encoding import Encoding
from jotto_tui.storage.word_files.layout import Column
from jotto_tui.storage.word_files.reading import ImportChoices, Reading
from jotto_tui.storage.word_files.sifting import Skipped

ENTRIES_READ = 30_000
"""Enough to get past the names that a sorted dictionary starts with."""
WORDS_SHOWN = 12


@dataclass(frozen=True)
class Preview:
    columns: tuple[Column, ...]
    column: Column | None
    """The one chosen, or else the likeliest. None where every cell is read."""
    meanings: Column | None
    encodings: tuple[Encoding, ...]
    """The likeliest first. A workbook has none, and a Unicode file one."""
    encoding: str | None
    column_in_doubt: bool
    encoding_in_doubt: bool
    words: tuple[tuple[str, str], ...]
    """The first ones as they are spelled, each with its meaning or an empty string."""
    notes: tuple[str, ...]

    @property
    def doubt(self) -> str | None:
        """A sentence for the screen. Importing is refused until the choice is given."""
        if self.encoding_in_doubt:
            return "Choose the encoding in which the words read right."
        if self.column_in_doubt:
            return "Choose the column that has the words to play."
        return None

    def settled(self, choices: ImportChoices) -> ImportChoices:
        """The choices, with what the preview shows in place of each doubt."""
        if self.encoding_in_doubt:
            choices = replace(choices, encoding=self.encoding)
        if self.column_in_doubt and self.column is not None:
            choices = replace(choices, column=str(self.column.number))
        return choices


def preview(path: Path, choices: ImportChoices = NO_CHOICES) -> Preview:
    """Raises `JottoError` for a file that cannot be read by these choices."""
    try:
        reading = Reading(path, choices)
        kept = reading.words(Skipped(), most_entries=ENTRIES_READ)
    except Unreadable as error:
        raise refusal(path, str(error)) from error
    first_words = islice(kept.section_of, WORDS_SHOWN)
    return Preview(
        columns=reading.layout.columns,
        column=reading.layout.words,
        meanings=reading.layout.meanings,
        encodings=reading.file.encodings.likely,
        encoding=reading.file.encoding,
        column_in_doubt=reading.layout.in_doubt,
        encoding_in_doubt=reading.file.encodings.in_doubt,
        words=tuple(
            (kept.spellings.get(word, word), kept.meanings.get(word, "")) for word in first_words
        ),
        notes=tuple(reading.notes),
    )
