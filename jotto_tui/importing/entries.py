"""Taking a word from each entry of a file, and counting the entries that are skipped."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jotto_tui.base.text import printable, why_undrawable
from jotto_tui.game.words.lexicon import SECTIONS, WORD_LENGTHS
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.importing.columns import ColumnLayout, difficulty_in
from jotto_tui.importing.languages import Language, has_article, language_of, without_article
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
# Matches a bracketed note to remove, such as "(adj.)". Brackets inside a word, as in "colo(u)r", do
# not match, since removing them could give a wrong word. Such an entry is later skipped.
BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]](?!\w)")
# Matches the extra forms after a word, as in "beau, belle", "rojo/a", "étudiant·e" or "Haus ¨-er".
OTHER_FORMS = re.compile(r"([,;/·]| ¨| [-–]\w).*")
LONGEST_ENTRY = 200


def first_form(cell: str, language: Language) -> str:
    """Return just the word from a vocabulary entry: "rojo" from "1. el rojo/a (adj.)"."""
    entry = " ".join(BRACKETS.sub("", bare(cell)[:LONGEST_ENTRY]).split()).lstrip("¡")
    word = without_article(entry.removeprefix("¿"), language)
    if has_article(word) and "/" in word.partition(" ")[0]:
        # Articles are removed only in a known language, so "el/la artista" may still be whole.
        # Return now, or the next step would cut it at the slash and leave only "el".
        return word
    word = OTHER_FORMS.sub("", word).strip("! ")
    # Strip "?" only from a question, as in "¿qué?" or "quoi ?". Elsewhere it may be a letter lost
    # to a wrong encoding ("caf?" for "café"), and stripping it would leave a wrong word.
    return word.strip("? ") if entry.startswith("¿") or word.endswith(" ?") else word


class Entry(NamedTuple):
    written: str
    times: int
    level: str = ""
    meaning: str = ""


class SkippedEntries(Counter[str]):
    """The number of entries that were skipped for each reason, and the entries themselves."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, written: str, reason: str, times: int) -> None:
        self[reason] += times
        self._entries[reason][written] = None

    def listed(self) -> list[tuple[str, str]]:
        """Return each distinct skipped entry and why it was skipped, the commonest reason first."""
        return [(entry, why) for why, _ in self.most_common() for entry in self._entries[why]]

    def lines(self) -> list[str]:
        lines = []
        for reason, count in self.most_common():
            examples = [printable(entry, 24) for entry in list(self._entries[reason])[:EXAMPLES]]
            more = ", …" if len(self._entries[reason]) > EXAMPLES else ""
            lines.append(f"Skipped {count:,} {reason} ({', '.join(examples)}{more}).")
        return lines


class EntryFilter:
    """Collects the words of a sheet's rows, and builds a word list from the usable ones.

    Call `add_row` for each row, and then `words`. Filtering waits until then, because only the
    whole file shows whether a capitalized word is a proper name.
    """

    def __init__(self, sheet: Sheet, orthography: Orthography, skipped: SkippedEntries) -> None:
        self.is_dictionary = sheet.is_dictionary
        self.unknown_levels = 0
        self.shortened: dict[str, str] = {}
        """Maps each shortened entry to the word that was kept, such as "rojo/a" to "rojo"."""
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
        written = entry.written
        if not (written.isalpha() or self._sheet.is_dictionary):
            written = first_form(written, self._language)
        if written in self._times:
            self._times[written] += entry.times
        elif reason := _why_unusable(self._orthography.read(written)):
            self._skipped.add(entry.written, reason, entry.times)
            self._has_possessives |= written.endswith(("'s", "’s"))
            return
        else:
            self._times[written] = entry.times
        if written != entry.written and OTHER_FORMS.search(bare(entry.written)):
            self.shortened[entry.written] = written
        if earlier := self._details.get(written):
            level = entry.level if self._sheet.is_dictionary and entry.level else earlier.level
            self._details[written] = Entry(written, 1, level, _both(earlier.meaning, entry.meaning))
        elif entry.level or entry.meaning:
            self._details[written] = entry

    def _keep(self, written: str, kept: NewList) -> None:
        word = self._orthography.read(written)
        spelling = self._orthography.lower(written)
        _, _, level, meaning = self._details.get(written) or Entry(written, 1)
        if word not in kept.section_of:
            # `written` is already stored, so use it, not an equal copy. That saves memory
            # with millions of words.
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
        if (self._sheet.exported_with or self._sheet.is_dictionary) and level in SECTIONS:
            return level
        difficulty = difficulty_in(level)
        self.unknown_levels += difficulty is None
        return difficulty or "any"

    def _looks_like_a_dictionary(self) -> bool:
        """Whether the file looks like a spelling dictionary, where a capital means a name."""
        in_lower_case = sum(map(str.islower, self._times))
        if self._has_possessives:
            return in_lower_case * 3 >= len(self._times)
        return len(self._times) > DICTIONARY_SIZE and in_lower_case * 2 > len(self._times)


def _before_comment(cells: Iterable[str]) -> Iterator[str]:
    """Yield a row's non-empty cells, stopping where a comment begins."""
    for cell in filter(None, cells):
        if cell.startswith(("# ", "//")):
            return
        yield cell
        if " # " in cell or " // " in cell:
            return


def _both(meaning: str, other: str) -> str:
    """Add `other` to `meaning`, unless it is already there or `meaning` is too long."""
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
