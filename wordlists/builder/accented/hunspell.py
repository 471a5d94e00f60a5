"""Reads a Hunspell dictionary, and spells out the forms that its affixes make."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

Flags = frozenset[str]


@dataclass(frozen=True)
class Entry:
    word: str
    flags: Flags


@dataclass(frozen=True)
class Affix:
    removed: str
    added: str
    condition: re.Pattern[str]
    flags: Flags
    """The further affixes that the new form takes."""


class Dictionary:
    """Knows the part of the format that the Spanish and French dictionaries need for words."""

    def __init__(self, affix_text: str, stem_text: str) -> None:
        self._flag_width = 1
        self._settings: dict[str, str] = {}
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        for line in affix_text.splitlines():
            self._read_affix_line(line.split())
        self.stems = list(self._read_stems(stem_text))

    def is_word(self, entry: Entry) -> bool:
        """False for a stem that stands only with an affix."""
        return self._settings.get("NEEDAFFIX") not in entry.flags

    def prefixed(self, entry: Entry) -> Iterator[Entry]:
        suffix_flags = entry.flags.difference(self._prefixes)
        for flag in entry.flags.intersection(self._prefixes):
            for prefix in self._prefixes[flag]:
                if entry.word.startswith(prefix.removed) and prefix.condition.match(entry.word):
                    word = prefix.added + entry.word.removeprefix(prefix.removed)
                    yield Entry(word, suffix_flags | prefix.flags)

    def suffixed(self, entry: Entry) -> Iterator[Entry]:
        for flag in entry.flags.intersection(self._suffixes):
            for suffix in self._suffixes[flag]:
                if entry.word.endswith(suffix.removed) and suffix.condition.search(entry.word):
                    word = entry.word.removesuffix(suffix.removed) + suffix.added
                    yield Entry(word, suffix.flags)

    def forms(self, entry: Entry) -> set[str]:
        """The word with none, one or two suffixes, which is as many as Hunspell allows."""
        entries = [entry]
        for form in self.suffixed(entry):
            entries.append(form)
            entries.extend(self.suffixed(form))
        return {form.word for form in entries if self.is_word(form)}

    def _read_affix_line(self, fields: list[str]) -> None:
        match fields:
            case ["FLAG", "long"]:
                self._flag_width = 2
            case [name, value]:
                self._settings[name] = value
            case ["PFX", flag, removed, added, condition, *_]:
                self._prefixes[flag].append(self._affix(removed, added, condition))
            case ["SFX", flag, removed, added, condition, *_]:
                self._suffixes[flag].append(self._affix(removed, added, f"{condition}$"))

    def _affix(self, removed: str, added: str, condition: str) -> Affix:
        letters, _, flags = added.partition("/")
        return Affix(
            _letters(removed), _letters(letters), re.compile(condition), self._flags(flags)
        )

    def _read_stems(self, text: str) -> Iterator[Entry]:
        _count, _, lines = text.partition("\n")
        for line in lines.splitlines():
            word, _, flags = line.strip().partition("/")
            entry = Entry(word, self._flags(flags))
            if word and self._settings.get("FORBIDDENWORD") not in entry.flags:
                yield entry

    def _flags(self, text: str) -> Flags:
        width = self._flag_width
        return frozenset(text[start : start + width] for start in range(0, len(text), width))


def _letters(field: str) -> str:
    """An affix file writes no letters as 0."""
    if field == "0":
        return ""
    return field
