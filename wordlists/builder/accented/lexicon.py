"""Gathers a language's words from its dictionary, its form list and its subtitle counts."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from wordlists.builder.accented.hunspell import Dictionary, Entry
from wordlists.builder.accented.recipe import Recipe, open_ligatures
from wordlists.builder.frequency import read_subtitle_counts
from wordlists.builder.sources import Sources


class Lexicon:
    """A `word` is as it is played, and a `spelling` has its accents."""

    def __init__(self, recipe: Recipe, sources: Sources) -> None:
        self._recipe = recipe
        self._dictionary = Dictionary(
            sources.read_npm(*recipe.dictionary, "index.aff"),
            sources.read_npm(*recipe.dictionary, "index.dic"),
        )
        self._base_spellings: set[str] = set()
        self._spellings: dict[str, set[str]] = defaultdict(set)
        self._inflections: dict[str, set[str]] = defaultdict(set)
        for entry in self._base_entries():
            self._add(entry)

        form_list = json.loads(sources.read_npm(*recipe.form_list, "index.json"))
        listed_words = filter(recipe.is_playable, map(recipe.fold, form_list))
        self.words = set(self._spellings).union(listed_words)

        self._spelling_counts = read_subtitle_counts(sources, recipe.code)
        self.counts: Counter[str] = Counter()
        for spelling, count in self._spelling_counts.items():
            self.counts[recipe.fold(spelling)] += count

    def spelling(self, word: str) -> str:
        """The commonest of the dictionary's spellings. A base form wins a tie."""
        spellings = sorted(self._spellings.get(word, [word]))
        return max(spellings, key=lambda one: (self._count(one), one in self._base_spellings))

    def is_base_form(self, word: str) -> bool:
        return self.spelling(word) in self._base_spellings

    def inflections(self, word: str) -> set[str]:
        """The word, its forms in the dictionary, and regular forms of no other word there."""
        regular = self._dictionary.forms(Entry(word, self._recipe.regular_flags))
        unclaimed = {
            form for form in map(self._recipe.fold, regular) if form not in self._spellings
        }
        return {word} | self._inflections.get(word, set()) | unclaimed

    def _count(self, spelling: str) -> int:
        # The subtitles write œ as oe.
        return self._spelling_counts.get(open_ligatures(spelling), 0)

    def _base_entries(self) -> Iterator[Entry]:
        deriving = self._recipe.deriving_flags
        for stem in self._dictionary.stems:
            if stem.flags & self._recipe.symbol_flags:
                continue
            for entry in (stem, *self._dictionary.prefixed(stem)):
                # This leaves out names, and elisions such as l'eau.
                if entry.word.isalpha() and entry.word.islower():
                    yield Entry(entry.word, entry.flags - deriving)
                    yield from self._dictionary.suffixed(Entry(entry.word, entry.flags & deriving))

    def _add(self, entry: Entry) -> None:
        spellings = self._dictionary.forms(entry)
        if entry.word in spellings:
            self._base_spellings.add(entry.word)
        inflections = self._inflections[self._recipe.fold(entry.word)]
        for spelling in spellings:
            word = self._recipe.fold(spelling)
            if self._recipe.is_playable(word):
                self._spellings[word].add(spelling)
                inflections.add(word)
