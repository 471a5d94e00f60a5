"""Importing a player's word list, with a preview before and a report after."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.importing.columns import Column
from jotto_tui.importing.entries import NAMES, SCRIPT, SkippedEntries
from jotto_tui.importing.readers.encoding import Encoding
from jotto_tui.importing.reading import ImportChoices, WordFile
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words import borrowing, lists
from jotto_tui.storage.words.new_list import NewList

NO_CHOICES = ImportChoices()
BUILT_IN_FOR_LANGUAGE = {"": ENGLISH, "en": ENGLISH, "es": "spanish", "fr": "french"}

ENTRIES_READ = 30_000
"""Enough to get past the names that a sorted dictionary starts with."""
WORDS_SHOWN = 12


@dataclass
class ImportReport:
    name: str
    secrets: Counter[int] = field(default_factory=Counter)
    """How many of each length."""
    accepted: int = 0
    skipped: SkippedEntries = field(default_factory=SkippedEntries)
    notes: list[str] = field(default_factory=list)
    is_short: bool = False
    """So short that most real words would be refused as guesses."""
    lenders: list[str] = field(default_factory=list)
    """The lists whose words a short one could borrow, the likeliest first."""

    @property
    def could_borrow(self) -> bool:
        return bool(self.lenders)

    def lines(self) -> list[str]:
        counts = sorted(self.secrets.items())
        lengths = ", ".join(f"{count:,} of {length}" for length, count in counts)
        return [
            f"Imported '{self.name}': {count_of(self.secrets.total(), 'secret')} "
            f"({lengths} letters) and {count_of(self.accepted, 'accepted word')} in all.",
            *self.skipped.lines(),
            *self.notes,
        ]


def import_list(
    source: Path,
    name: str,
    accept: Path | BaseWordList | None = None,
    *,
    choices: ImportChoices = NO_CHOICES,
    progress: Progress = no_progress,
) -> ImportReport:
    """Add a list, or replace the one of that name. A failed import changes nothing."""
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
        _add_guesses(new_list, _read_guesses(accept, choices, report, progress))
    elif borrowing.is_short(new_list):
        report.is_short = True
        report.lenders = borrowing.lenders_for(new_list, report.name)
    report.accepted = len(new_list.section_of)
    if report.name in lists.BUILT_IN_NAMES:
        report.notes.append(
            f"It takes the place of the built-in {report.name} until you remove it."
        )
    lists.store_zip(report.name, new_list.zipped())
    return report


def import_error(path: Path, clause: str) -> JottoError:
    ends_in_choices = "\n" in clause
    full_stop = "" if ends_in_choices else "."
    return JottoError(f"Cannot import {printable(str(path))}: {clause}{full_stop}")


def _written_like(
    lender: BaseWordList, choices: ImportChoices, report: ImportReport
) -> ImportChoices:
    """Borrowed words are of use only if they are typed the way the list's own are."""
    if lender.orthography.fold_accents and not choices.fold_accents:
        report.notes.append(f"Accents are ignored in play, as in '{lender.name}'.")
        choices = replace(choices, fold_accents=True)
    return replace(choices, language=choices.language or lender.orthography.language)


def _read_words(
    path: Path, choices: ImportChoices, report: ImportReport, progress: Progress
) -> NewList:
    try:
        word_file = WordFile(path, choices, report.name)
        if word_file.doubt:
            raise ReadError(word_file.doubt)
        words = word_file.words(report.skipped, progress)
        _check_usable(words, report.skipped, word_file.notes)
    except ReadError as error:
        raise import_error(path, str(error)) from error
    report.notes += word_file.notes
    if word_file.file.sheet.is_dictionary or NAMES in report.skipped:
        _demote_offensive(words, report)
    return words


def _read_guesses(
    path: Path, choices: ImportChoices, report: ImportReport, progress: Progress
) -> NewList:
    """The choices were made for the file of secrets, so they serve here only to settle a doubt."""
    own = replace(choices, column=None, meanings=None, encoding=None)
    try:
        first_look = WordFile(path, own)
    except ReadError as error:
        raise import_error(path, str(error)) from error
    if first_look.file.encodings.in_doubt:
        own = replace(own, encoding=choices.encoding)
    if first_look.layout.in_doubt:
        own = replace(own, column=choices.column)
    return _read_words(path, own, report, progress)


def _add_guesses(new_list: NewList, guesses: NewList) -> None:
    for word, section in guesses.section_of.items():
        new_list.section_of.setdefault(word, "accepted" if section in DIFFICULTIES else section)


def _check_usable(words: NewList, skipped: SkippedEntries, notes: list[str]) -> None:
    for reason, count in skipped.items():
        if reason.startswith(SCRIPT) and count > len(words.section_of):
            raise ReadError(f"it is {reason}")
    if not words.section_of:
        advice = "Give words of 2 to 12 letters"
        if skipped:
            advice = " ".join([skipped.lines()[0], *notes]).removesuffix(".")
        raise ReadError(f"it has no usable word. {advice}")


def _demote_offensive(words: NewList, report: ImportReport) -> None:
    """Nobody chose a dictionary's words one by one, so its slurs are not made secrets."""
    name = BUILT_IN_FOR_LANGUAGE.get(words.orthography.language)
    if name is None:
        return
    screen = lists.built_in(name)
    offensive: dict[str, str] = {}
    for length in set(map(len, words.section_of)):
        for section in ("guarded", "unspoken"):
            offensive.update(
                dict.fromkeys(screen.of_length(length).sections.get(section, ()), section)
            )
    withheld = {}
    for word in words.section_of:
        if section := offensive.get(screen.orthography.read(word), ""):
            withheld[word] = section
    if 0 < len(withheld) < len(words.section_of):
        words.section_of.update(withheld)
        report.notes.append(f"Kept {count_of(len(withheld), 'offensive word')} only as guesses.")


@dataclass(frozen=True)
class ImportPreview:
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


def preview(path: Path, choices: ImportChoices = NO_CHOICES) -> ImportPreview:
    """Raises `JottoError` for a file that cannot be read by these choices."""
    try:
        word_file = WordFile(path, choices)
        kept = word_file.words(SkippedEntries(), max_entries=ENTRIES_READ)
    except ReadError as error:
        raise import_error(path, str(error)) from error
    first_words = islice(kept.section_of, WORDS_SHOWN)
    return ImportPreview(
        columns=word_file.layout.columns,
        column=word_file.layout.words,
        meanings=word_file.layout.meanings,
        encodings=word_file.file.encodings.likely,
        encoding=word_file.file.encoding,
        column_in_doubt=word_file.layout.in_doubt,
        encoding_in_doubt=word_file.file.encodings.in_doubt,
        words=tuple(
            (kept.spellings.get(word, word), kept.meanings.get(word, "")) for word in first_words
        ),
        notes=tuple(word_file.notes),
    )
