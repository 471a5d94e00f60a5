"""Sifting a file's entries into words that can be played, and those that are skipped."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jotto_tui.base.text import printable, why_undrawable
from jotto_tui.game.words.lexicon import SECTIONS, WORD_LENGTHS
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.importing.columns import ColumnLayout
from jotto_tui.importing.headings import difficulty_in
from jotto_tui.importing.languages import language_of, without_article
from jotto_tui.importing.sheet import Row, Sheet, bare
from jotto_tui.storage.words.list_format import NewList

EXAMPLES = 3
LONGEST_MEANING = 300
DICTIONARY_SIZE = 5000
NAMES = "with a capital, taken for names"
ABBREVIATIONS = "in capitals, taken for abbreviations"
REPEATS = "given before"
ACCENTS = "played like an earlier word, which keeps both meanings"
NOT_LETTERS = "with more than letters"
SCRIPT = "in a script that cannot be drawn one letter to a tile: "
# What a vocabulary sheet puts after a word: a remark, or the feminine ending or form.
REMARK = re.compile(r" ?\([^()]{1,20}\)$")
TWO_FORMS = re.compile(r"(\w+ ?[,/] ?)(.+)")
OTHER_FORM = re.compile(
    r"(\w{2,}?)"
    r"(?:(?:, ?| ?/ ?| )[-–]\w{1,5}|(?:, ?| ?/ ?|·)(?:[aeo]s?|s|[lnrstv][ae]|in|euse|t?rice)){1,3}"
    r"|((\w{3})\w*)(?:, ?| ?/ ?)\3\w*"
)


class Entry(NamedTuple):
    written: str
    times: int
    level: str = ""
    meaning: str = ""


class SkippedEntries(Counter[str]):
    """How many entries for each reason."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, written: str, reason: str, times: int) -> None:
        self[reason] += times
        self._entries[reason][written] = None

    def listed(self) -> list[tuple[str, str]]:
        """Each distinct entry, with its reason."""
        return [(entry, why) for why, _ in self.most_common() for entry in self._entries[why]]

    def lines(self) -> list[str]:
        lines = []
        for reason, count in self.most_common():
            examples = [printable(entry, 24) for entry in list(self._entries[reason])[:EXAMPLES]]
            more = ", …" if len(self._entries[reason]) > EXAMPLES else ""
            lines.append(f"Skipped {count:,} {reason} ({', '.join(examples)}{more}).")
        return lines


class EntryFilter:
    """Whether capitals mark names shows only at the end, so each distinct entry waits till then."""

    def __init__(self, sheet: Sheet, orthography: Orthography, skipped: SkippedEntries) -> None:
        self.is_dictionary = sheet.is_dictionary
        self.unknown_levels = 0
        self._sheet = sheet
        self._orthography = orthography
        self._language = language_of(orthography.language)
        self._skipped = skipped
        self._times: dict[str, int] = {}
        self._details: dict[str, Entry] = {}
        self._has_possessives = False

    def add_row(self, row: Row, layout: ColumnLayout) -> None:
        cells, times, why_skipped = row
        if why_skipped:
            self._skipped.add(cells[0], why_skipped, times)
        elif layout.words is None:
            for cell, count in Counter(_before_comment(cells)).items():
                self._add(Entry(cell, times * count))
        elif written := layout.words.cell_in(cells):
            level = layout.difficulties.cell_in(cells) if layout.difficulties else ""
            meaning = layout.meanings.cell_in(cells) if layout.meanings else ""
            self._add(Entry(written, times, level, meaning))
        elif not self._sheet.has_ragged_end:
            self._skipped.add(" ".join(cells).strip(), "with no word in the column", times)

    def words(self) -> NewList:
        self.is_dictionary = self.is_dictionary or self._looks_like_a_dictionary()
        mostly_capitals = sum(map(str.isupper, self._times)) * 2 >= len(self._times)
        kept = NewList(self._orthography, screened=self._sheet.screened)
        for written, times in self._times.items():
            if self._language.has_capital_nouns and written.isupper() and not mostly_capitals:
                self._skipped.add(written, ABBREVIATIONS, times)
            elif self.is_dictionary and not (written.islower() or self._language.has_capital_nouns):
                self._skipped.add(written, NAMES, times)
            else:
                self._keep(written, kept)
                if times > 1:
                    self._skipped.add(written, REPEATS, times - 1)
        return kept

    def _add(self, entry: Entry) -> None:
        written = entry.written if entry.written.isalpha() else self._word_in(entry.written)
        if written in self._times:
            self._times[written] += entry.times
        elif reason := _why_unusable(self._orthography.read(written)):
            self._skipped.add(entry.written, reason, entry.times)
            self._has_possessives |= written.endswith(("'s", "’s"))
            return
        else:
            self._times[written] = entry.times
        if earlier := self._details.get(written):
            self._details[written] = earlier._replace(meaning=_both(earlier.meaning, entry.meaning))
        elif entry.level or entry.meaning:
            self._details[written] = entry

    def _word_in(self, cell: str) -> str:
        """ROJO in "1. el rojo/a (adj.)"."""
        if self._sheet.is_dictionary:
            return cell
        word = REMARK.sub("", bare(cell)).strip("¡! ")
        if word.startswith("¿") or word.endswith(" ?"):  # Otherwise it may be a lost letter.
            word = word.strip("¿? ")
        word = without_article(word, self._language)
        if two_forms := TWO_FORMS.fullmatch(word):  # Each may have its article.
            word = two_forms[1] + without_article(two_forms[2], self._language)
        forms = OTHER_FORM.fullmatch(unicodedata.normalize("NFC", word[:60]))
        return forms[1] or forms[2] if forms else word

    def _keep(self, written: str, kept: NewList) -> None:
        word = self._orthography.read(written)
        spelling = self._orthography.lower(written)
        _, _, level, meaning = self._details.get(written) or Entry(written, 1)
        if word not in kept.section_of:
            # One string rather than two, for each of perhaps millions.
            kept.section_of[written if word == written else word] = self._section_for(level)
            if spelling != word:
                kept.spellings[word] = spelling
        elif meaning and spelling != kept.spellings.get(word, word):
            self._skipped.add(written, ACCENTS, 1)
            meaning = f"{spelling}: {meaning}"
        else:
            self._skipped.add(written, REPEATS, 1)
        if meaning:
            both = _both(kept.meanings.get(word, ""), meaning)
            kept.meanings[word] = printable(both, LONGEST_MEANING)

    def _section_for(self, level: str) -> str:
        if self._sheet.exported_with and level in SECTIONS:
            return level
        difficulty = difficulty_in(level)
        self.unknown_levels += difficulty is None
        return difficulty or "any"

    def _looks_like_a_dictionary(self) -> bool:
        """Whether capitals mark names, rather than being a way of typing."""
        in_lower_case = sum(map(str.islower, self._times))
        if self._has_possessives:
            return in_lower_case * 3 >= len(self._times)
        return len(self._times) > DICTIONARY_SIZE and in_lower_case * 2 > len(self._times)


def _before_comment(cells: Iterable[str]) -> Iterator[str]:
    """Where every cell is a word, a row is a list of bare words, which a comment may close."""
    for cell in filter(None, cells):
        if cell.startswith(("# ", "//")):
            return
        yield cell
        if " # " in cell or " // " in cell:
            return


def _both(meaning: str, other: str) -> str:
    if other in meaning.split("; ") or other == meaning or len(meaning) > LONGEST_MEANING:
        return meaning
    return "; ".join(filter(None, [meaning, other]))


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
