"""Gathers a language's words from its dictionary, its form list and its subtitle counts."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from jotto_tui.importing.hunspell import FlaggedWord
from wordlists.builder.accented.corrections import Corrections
from wordlists.builder.accented.estimates import Paradigm, estimate_counts
from wordlists.builder.accented.hunspell import Dictionary
from wordlists.builder.accented.recipe import Recipe, open_ligatures
from wordlists.builder.frequency import read_subtitle_counts
from wordlists.builder.sources import Sources

# Only a verb has more forms than two genders in two numbers, with a variant of each.
_MOST_FORMS_OF_A_NOUN = 8
_LEAST_COUNT_FOR_DIMINUTIVES = 400


class Lexicon:
    """A language's words, with their forms and counts.

    Here a `word` is as it is played, without accents, and a `spelling` has them.
    """

    def __init__(self, recipe: Recipe, sources: Sources, corrections: Corrections) -> None:
        self._recipe = recipe
        self._spelling_counts = read_subtitle_counts(sources, recipe.code)
        self._base_spellings: set[str] = set()
        self._spellings: dict[str, set[str]] = defaultdict(set)
        self._inflections: dict[str, set[str]] = defaultdict(set)
        self._paradigms: list[Paradigm] = []

        affixes = sources.read_npm(*recipe.dictionary, "index.aff")
        self._dictionary = Dictionary(affixes, sources.read_npm(*recipe.dictionary, "index.dic"))
        for entry in self._base_entries(self._dictionary):
            if self._add_entry(entry):
                self._base_spellings.add(entry.word)
        # Added entries do not count as base forms, so only a correction can make one a secret.
        added = "\n".join([str(len(corrections.added)), *corrections.added])
        for entry in self._base_entries(Dictionary(affixes, added)):
            self._add_entry(entry)
        for verb, forms in corrections.irregular.items():
            self._add(Paradigm(verb, frozenset([verb, *forms]), is_verb=True, is_irregular=True))

        form_list = json.loads(sources.read_npm(*recipe.form_list, "index.json"))
        self._listed_spellings = {recipe.fold(spelling): spelling for spelling in form_list}
        self.words = set(self._spellings).union(filter(recipe.is_playable, self._listed_spellings))
        self._add_diminutives()

        self.counts: Counter[str] = Counter()
        for spelling, count in self._spelling_counts.items():
            self.counts[recipe.fold(spelling)] += count
        self._estimates = estimate_counts(self._paradigms, self._spelling_counts, recipe)
        self.uses: dict[str, float] = defaultdict(float, self.counts)
        """Each word's count, with an estimate for its uncounted spellings."""
        for spelling, estimate in sorted(self._estimates.items()):
            # The corrections hold back odd forms that the dictionary's rules make, like "semos".
            if corrections.sections.get(recipe.fold(spelling)) != "accepted":
                self.uses[recipe.fold(spelling)] += estimate

    def spelling(self, word: str) -> str:
        """Return the dictionary's most counted spelling of a word. A base form wins a tie."""
        spellings = sorted(self._spellings.get(word, [self._listed_spellings.get(word, word)]))
        return max(spellings, key=lambda one: (self._count(one), one in self._base_spellings))

    def likeliest_spelling(self, word: str) -> str:
        """Return the commonest spelling, by the estimates too: "tenía" is uncounted but common."""
        spellings = [self.spelling(word), *sorted(self._spellings.get(word, ()))]
        return max(spellings, key=lambda one: self._count(one) + self._estimates.get(one, 0))

    def is_base_form(self, word: str) -> bool:
        return self.spelling(word) in self._base_spellings

    def forms(self, word: str) -> set[str]:
        """Return the word and its forms in the dictionary."""
        return {word} | self._inflections.get(word, set())

    def inflections(self, word: str) -> set[str]:
        """Return the word's forms, and its regular inflections that the dictionary lacks."""
        regular = self._dictionary.forms(FlaggedWord(word, self._recipe.regular_flags))
        unclaimed = {
            form for form in map(self._recipe.fold, regular) if form not in self._spellings
        }
        return self.forms(word) | unclaimed

    def _count(self, spelling: str) -> int:
        # The subtitles write œ as oe.
        return self._spelling_counts.get(open_ligatures(spelling), 0)

    def _base_entries(self, dictionary: Dictionary) -> Iterator[FlaggedWord]:
        deriving = self._recipe.deriving_flags
        for stem in dictionary.stems:
            if stem.flags & self._recipe.symbol_flags:
                continue
            for entry in (stem, *dictionary.prefixed(stem)):
                # This leaves out names, and elisions such as l'eau.
                if entry.word.isalpha() and entry.word.islower():
                    yield FlaggedWord(entry.word, entry.flags - deriving)
                    yield from dictionary.suffixed(FlaggedWord(entry.word, entry.flags & deriving))

    def _add_entry(self, entry: FlaggedWord) -> bool:
        """Add an entry with its forms. Returns False if the stem is not a word by itself."""
        forms = frozenset(self._dictionary.forms(entry))
        self._add(Paradigm(entry.word, forms, is_verb=len(forms) > _MOST_FORMS_OF_A_NOUN))
        return entry.word in forms

    def _add(self, paradigm: Paradigm) -> None:
        self._paradigms.append(paradigm)
        inflections = self._inflections[self._recipe.fold(paradigm.base)]
        for spelling in paradigm.forms:
            word = self._recipe.fold(spelling)
            if self._recipe.is_playable(word):
                self._spellings[word].add(spelling)
                inflections.add(word)

    def _add_diminutives(self) -> None:
        """Add the diminutives of common nouns and adjectives, which are the words with a plural."""
        make = self._recipe.diminutives
        if make is None:
            return
        verbs = {paradigm.base for paradigm in self._paradigms if paradigm.is_verb}
        for paradigm in list(self._paradigms):
            base = paradigm.base
            is_common = self._count(base) >= _LEAST_COUNT_FOR_DIMINUTIVES
            if not is_common or len(paradigm.forms) == 1 or base in verbs:
                continue
            singulars = {base} | {form for form in paradigm.forms if not form.endswith("s")}
            is_adjective = any(self._recipe.fold(one) + "mente" in self.words for one in singulars)
            forms = frozenset(form for one in singulars for form in make(one, is_adjective))
            self._add(Paradigm(base, forms, is_diminutive=True))
        self.words.update(self._spellings)
