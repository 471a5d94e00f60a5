"""Importing a player's word list, with a report of what was taken and what was not."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from jotto_tui.game.errors import JottoError
from jotto_tui.game.lexicon import WORD_LENGTHS
from jotto_tui.game.position import Progress, no_progress
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.text import count_of, normalize, printable, why_undrawable
from jotto_tui.game.wordlist import WordList
from jotto_tui.storage import lists
from jotto_tui.storage.files import Unreadable, decode, read_bytes
from jotto_tui.storage.new_list import NewList
from jotto_tui.storage.word_file import WordFile

MOST_MEGABYTES = 64
SHORT_LIST = 500
EXAMPLES = 3
NAMES = "with a capital, taken for names"
SCRIPT = "in a script that cannot be drawn one letter to a tile: "


@dataclass
class Report:
    name: str
    secrets: Counter[int] = field(default_factory=Counter)
    """How many of each length."""
    accepted: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    """How many for each reason."""
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)
    could_borrow: bool = False
    """So short that most real words would be refused, and in the English alphabet."""

    def skip(self, entry: str, reason: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples[reason].append(printable(entry, 24))

    def skipped_lines(self) -> list[str]:
        return [
            f"Skipped {count:,} {reason} ({', '.join(self.examples[reason])}"
            f"{', …' if count > EXAMPLES else ''})."
            for reason, count in self.skipped.most_common()
        ]

    def lines(self) -> list[str]:
        lengths = ", ".join(f"{n:,} of {length}" for length, n in sorted(self.secrets.items()))
        return [
            f"Imported '{self.name}': {count_of(self.secrets.total(), 'secret')} "
            f"({lengths} letters) and {count_of(self.accepted, 'accepted word')} in all.",
            *self.skipped_lines(),
            *self.notes,
        ]


def import_list(
    source: Path,
    name: str,
    accept: Path | WordList | None = None,
    *,
    progress: Progress = no_progress,
) -> Report:
    """Add a list, or replace the one of that name. A failed import changes nothing."""
    report = Report(lists.plain_name(name))
    if report.name == ENGLISH:
        raise JottoError("The english list is built in. Choose another name.")
    section_of = _read_words(source, report, progress)
    report.secrets.update(len(word) for word in section_of if section_of[word] != "unspoken")
    if isinstance(accept, WordList):
        for length in report.secrets:
            for section, words in accept.of_length(length).sections.items():
                for word in words:
                    section_of.setdefault(word, _as_guess(section))
    elif accept:
        for word, section in _read_words(accept, report, progress).items():
            section_of.setdefault(word, _as_guess(section))
    else:
        is_short = max(report.secrets.values()) < SHORT_LIST
        report.could_borrow = is_short and all(map(str.isascii, section_of))
    report.accepted = len(section_of)
    lists.store_zip(report.name, NewList(section_of=section_of).zipped())
    return report


def _read_words(path: Path, report: Report, progress: Progress) -> dict[str, str]:
    """Each usable word of a file, with its difficulty."""
    refused = f"Cannot import {printable(str(path))}"
    try:
        text = _text(path)
    except Unreadable as error:
        raise JottoError(f"{refused}: {error}.") from error
    file = WordFile.read(text, (report.name, path.stem.lower()))
    has_names = _is_dictionary(file.lines)
    words: dict[str, str] = {}
    unknown = 0
    for entry, difficulty in file.entries(progress):
        word = normalize(entry)
        reason = _why_unusable(word)
        if not reason and has_names and not entry.islower():
            reason = NAMES
        if not reason and word in words:
            reason = "given before"
        if reason:
            report.skip(entry, reason)
        else:
            words[word] = difficulty or "any"
            unknown += difficulty is None
    for reason, count in report.skipped.items():
        if reason.startswith(SCRIPT) and count > len(words):
            raise JottoError(f"{refused}: it is {reason}.")
    if not words:
        advice = " ".join(report.skipped_lines()[:1]) or "Give words of 2 to 12 letters."
        raise JottoError(f"{refused}: it has no usable word. {advice}")
    report.notes += [
        f"Passed over the heading '{printable(h.strip(), 40)}'." for h in file.headings
    ]
    if NAMES in report.skipped:
        _silence_offensive(words, report)
    if file.word_column is None and file.delimiter != "" and len(file.lines) > 1:
        report.notes.append("Every column was read as words. A header with 'word' picks one.")
    first, *others = file.lines[:50]
    if first.isalpha() and first.istitle() and others and "".join(others).islower():
        report.notes.append(f"Took '{first}' for a word. If it is a title, put # before it.")
    if unknown:
        report.notes.append(
            f"{count_of(unknown, 'word')} had a difficulty other than easy, medium or hard, "
            "and will serve at every level."
        )
    return words


def _as_guess(section: str) -> str:
    return section if section == "unspoken" else "accepted"


def _silence_offensive(words: dict[str, str], report: Report) -> None:
    """Nobody chose a system dictionary's words one by one, so its slurs are not made secrets."""
    english = (lists.english().of_length(length).unspoken for length in set(map(len, words)))
    offensive = [word for unspoken in english for word in unspoken if word in words]
    if 0 < len(offensive) < len(words):
        words.update(dict.fromkeys(offensive, "unspoken"))
        report.notes.append(f"Kept {count_of(len(offensive), 'offensive word')} only as guesses.")


def _text(path: Path) -> str:
    data = read_bytes(path, MOST_MEGABYTES)
    text = decode(data)
    # One byte a letter, and most of them accented: Cyrillic or Greek in an old code page.
    letters = [char for char in text[:2000] if char.isalpha()]
    accented = sum("\x80" <= char <= "\xff" for char in letters)
    if accented * 3 > len(letters) * 2 and not data.isascii() and text[:50].encode() not in data:
        raise Unreadable("its encoding is not one that jotto knows; save it as UTF-8")
    return text


def _is_dictionary(lines: list[str]) -> bool:
    """Whether capitals mark names, as in a system dictionary, rather than being a way of typing."""
    lower = sum(map(str.islower, lines))
    possessives = any(line.endswith(("'s", "’s")) for line in lines)
    return lower * 3 >= len(lines) if possessives else len(lines) > 5000 and lower * 2 > len(lines)


def _why_unusable(word: str) -> str | None:
    if not word.isascii():
        for letter in word[:40]:
            if why := why_undrawable(letter):
                return SCRIPT + why
    if not word.isalpha():
        return "with an apostrophe" if re.search("['’]", word) else "with more than letters"
    if len(word) not in WORD_LENGTHS:
        return "of one letter" if len(word) < WORD_LENGTHS[0] else "of over 12 letters"
    return None
