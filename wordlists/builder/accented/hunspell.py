"""The stems of a whole Hunspell dictionary, and the forms that its affixes make of them."""

from collections import defaultdict
from collections.abc import Iterator

from jotto_tui.importing.hunspell import Affix, Affixes, FlaggedWord, fits


class Dictionary(Affixes):
    def __init__(self, affix_text: str, stem_text: str) -> None:
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        super().__init__(affix_text)
        self._stem_text = stem_text

    def _add_affix(self, kind: str, flag: str, affix: Affix) -> None:
        super()._add_affix(kind, flag, affix)
        (self._prefixes if kind == "PFX" else self._suffixes)[flag].append(affix)

    @property
    def stems(self) -> list[FlaggedWord]:
        """Every stem that is not forbidden."""
        _count, *lines = self._stem_text.split("\n")
        entries = filter(None, map(self.entry_on, lines))
        return [each for each in entries if self._settings.get("FORBIDDENWORD") not in each.flags]

    def prefixed(self, entry: FlaggedWord) -> Iterator[FlaggedWord]:
        suffix_flags = entry.flags.difference(self._prefixes)
        for flag in entry.flags.intersection(self._prefixes):
            for prefix in self._prefixes[flag]:
                if entry.word.startswith(prefix.removed) and fits(prefix, entry.word):
                    word = prefix.added + entry.word.removeprefix(prefix.removed)
                    yield FlaggedWord(word, suffix_flags | prefix.flags)

    def suffixed(self, entry: FlaggedWord) -> Iterator[FlaggedWord]:
        for flag in entry.flags.intersection(self._suffixes):
            for suffix in self._suffixes[flag]:
                if entry.word.endswith(suffix.removed) and fits(suffix, entry.word):
                    word = entry.word.removesuffix(suffix.removed) + suffix.added
                    yield FlaggedWord(word, suffix.flags)

    def forms(self, entry: FlaggedWord) -> set[str]:
        """Return the word with none, one or two suffixes, which is as many as Hunspell allows."""
        entries = [entry]
        for form in self.suffixed(entry):
            entries.append(form)
            entries.extend(self.suffixed(form))
        return {form.word for form in entries if self.is_word(form)}
