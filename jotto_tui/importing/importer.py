"""Importing a player's word list, with a preview before and a report after."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from jotto_tui.base.decoding import UNICODE
from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import count_of, printable
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.importing.columns import ColumnLayout, describe_columns
from jotto_tui.importing.entries import NAMES, SCRIPT, SkippedEntries
from jotto_tui.importing.languages import NO_LANGUAGE, language_of
from jotto_tui.importing.reading import ImportChoices, WordFile, refusing
from jotto_tui.importing.sheet import Note
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words import borrowing, lists
from jotto_tui.storage.words.list_format import NewList

NO_CHOICES = ImportChoices()
BUILT_IN_FOR_LANGUAGE = {"": ENGLISH, "en": ENGLISH, "es": "spanish", "fr": "french"}

ROWS_PREVIEWED = 30_000
"""A preview reads this many rows, enough to get past the names that open a sorted dictionary."""
WORDS_SHOWN = 8


@dataclass
class ImportReport:
    name: str
    secrets: Counter[int] = field(default_factory=Counter)
    """The number of secrets of each length."""
    accepted: int = 0
    skipped: SkippedEntries = field(default_factory=SkippedEntries)
    notes: list[Note] = field(default_factory=list)
    is_short: bool = False
    """The list is so short that most real words would be refused as guesses."""
    lenders: list[str] = field(default_factory=list)
    """The lists whose words a short one could borrow, the likeliest first."""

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
            Note(f"It takes the place of the built-in {report.name} until you remove it.")
        )
    lists.store(report.name, new_list.zipped())
    return report


def _written_like(
    lender: BaseWordList, choices: ImportChoices, report: ImportReport
) -> ImportChoices:
    """Take on the lender's language and accents, so that its words are typed like the list's."""
    if lender.orthography.fold_accents and not choices.fold_accents:
        report.notes.append(Note(f"Accents are ignored in play, as in '{lender.name}'."))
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
    """Refuse a file that could be read in two ways, and name the flags that would settle it."""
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
    """Read a file of guesses. The choices made for the secrets settle only what is in doubt."""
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


def _check_usable(words: NewList, skipped: SkippedEntries, notes: list[Note]) -> None:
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
    """Keep a dictionary's offensive words only as guesses, since nobody chose them as secrets."""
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
    # A Hunspell dictionary may also have marked some of its own.
    if count := sum(section not in DIFFICULTIES for section in words.section_of.values()):
        report.notes.append(Note(f"Kept {count_of(count, 'offensive word')} only as guesses."))


class ImportPreview(NamedTuple):
    layout: ColumnLayout
    words: list[tuple[str, str]]
    """The first words as they are spelled, each with its meaning or an empty string."""
    word_count: int
    language: str
    """The language's name, or an empty string if it is not known."""
    skipped: SkippedEntries
    notes: list[Note]


def preview(
    path: Path, choices: ImportChoices = NO_CHOICES, max_rows: int | None = ROWS_PREVIEWED
) -> ImportPreview:
    """Read a file without storing it. Raises `JottoError` if these choices cannot read it."""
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
