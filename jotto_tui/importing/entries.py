"""Sifting a file's entries into words that can be played, and a count of what was skipped."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jotto_tui.base.text import printable, why_undrawable
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.importing.columns import Column, ColumnLayout
from jotto_tui.importing.headings import difficulty_in, is_number
from jotto_tui.importing.readers.languages import language_of, without_article
from jotto_tui.importing.readers.sheet import Row, cell_at
from jotto_tui.storage.words.new_list import NewList

EXAMPLES = 3
LONGEST_MEANING = 300
DICTIONARY_SIZE = 5000
NAMES = "with a capital, taken for names"
ABBREVIATIONS = "in capitals, taken for abbreviations"
REPEATS = "given before"
NOT_LETTERS = "with more than letters"
SCRIPT = "in a script that cannot be drawn one letter to a tile: "
REMARK = re.compile(r" \([^()]{1,20}\)$")


class Entry(NamedTuple):
    written: str
    times: int
    level: str = ""
    meaning: str = ""


class SkippedEntries(Counter[str]):
    """How many entries for each reason."""

    def __init__(self) -> None:
        super().__init__()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def add(self, written: str, reason: str, times: int) -> None:
        self[reason] += times
        if len(self._examples[reason]) < EXAMPLES:
            self._examples[reason].append(printable(written, 24))

    def lines(self) -> list[str]:
        lines = []
        for reason, count in self.most_common():
            examples = ", ".join(self._examples[reason])
            if count > EXAMPLES:
                examples += ", …"
            lines.append(f"Skipped {count:,} {reason} ({examples}).")
        return lines


def entries_of(rows: Iterable[Row], layout: ColumnLayout) -> Iterator[Entry]:
    words = _place(layout.words)
    levels = _place(layout.difficulties)
    meanings = _place(layout.meanings)
    for cells, times in rows:
        if words is None:
            for cell in cells:
                if cell and not (len(cells) > 1 and is_number(cell)):
                    yield Entry(cell, times)
        elif written := cell_at(cells, words):
            yield Entry(written, times, cell_at(cells, levels), cell_at(cells, meanings))


class EntryFilter:
    """Whether capitals mark names shows only at the end, so each distinct entry waits till then."""

    def __init__(
        self, orthography: Orthography, skipped: SkippedEntries, is_dictionary: bool
    ) -> None:
        self.is_dictionary = is_dictionary
        self.unknown_levels = 0
        self._orthography = orthography
        self._language = language_of(orthography.language)
        self._skipped = skipped
        self._times: dict[str, int] = {}
        self._details: dict[str, Entry] = {}
        self._has_possessives = False

    def add(self, entry: Entry) -> None:
        written = entry.written
        if not written.isalpha():
            written = without_article(REMARK.sub("", written), self._language)
        if written in self._times:
            self._times[written] += entry.times
        elif reason := _why_unusable(self._orthography.read(written)):
            self._skipped.add(entry.written, reason, entry.times)
            self._has_possessives |= written.endswith(("'s", "’s"))
        else:
            self._times[written] = entry.times
            if entry.level or entry.meaning:
                self._details[written] = entry

    def words(self) -> NewList:
        self.is_dictionary = self.is_dictionary or self._looks_like_a_dictionary()
        mostly_capitals = sum(map(str.isupper, self._times)) * 2 >= len(self._times)
        kept = NewList(self._orthography)
        for written, times in self._times.items():
            word = self._orthography.read(written)
            if self._language.has_capital_nouns:
                reason = ABBREVIATIONS if written.isupper() and not mostly_capitals else None
            else:
                reason = NAMES if self.is_dictionary and not written.islower() else None
            if reason or word in kept.section_of:
                self._skipped.add(written, reason or REPEATS, times)
                continue
            if times > 1:
                self._skipped.add(written, REPEATS, times - 1)
            self._keep(written, word, kept)
        return kept

    def _keep(self, written: str, word: str, kept: NewList) -> None:
        if word == written:
            word = written  # One string rather than two, for each of perhaps millions.
        elif self._orthography.lower(written) != word:
            kept.spellings[word] = self._orthography.lower(written)
        kept.section_of[word] = "any"
        if entry := self._details.get(written):
            difficulty = difficulty_in(entry.level)
            if difficulty is None:
                self.unknown_levels += 1
            else:
                kept.section_of[word] = difficulty
            if entry.meaning:
                kept.meanings[word] = printable(" ".join(entry.meaning.split()), LONGEST_MEANING)

    def _looks_like_a_dictionary(self) -> bool:
        """Whether capitals mark names, rather than being a way of typing."""
        in_lower_case = sum(map(str.islower, self._times))
        if self._has_possessives:
            return in_lower_case * 3 >= len(self._times)
        return len(self._times) > DICTIONARY_SIZE and in_lower_case * 2 > len(self._times)


def _place(column: Column | None) -> int | None:
    return None if column is None else column.number - 1


def _why_unusable(word: str) -> str | None:
    if not word.isascii():
        for letter in word[:40]:
            if why := why_undrawable(letter):
                return SCRIPT + why
    if not word.isalpha():
        return "with an apostrophe" if re.search("['’]", word) else NOT_LETTERS
    if len(word) < WORD_LENGTHS[0]:
        return "of one letter"
    if len(word) > WORD_LENGTHS[-1]:
        return "of over 12 letters"
    return None
