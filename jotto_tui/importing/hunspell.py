"""A Hunspell affix file, which says how to read the lines of its dictionary."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

Flags = frozenset[str]
# A stem, its flags, and perhaps fields such as po:noun. A line that opens with a tab is a comment.
STEM_LINE = re.compile(r"([^\t#].*?)(?:(?<!\\)/(\S*).*|\t.*| \w\w:.*|)")
BOUND_STEMS = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD")


class FlaggedWord(NamedTuple):
    word: str
    flags: Flags


class Affix(NamedTuple):
    removed: str
    added: str
    condition: str
    flags: Flags
    """The further affixes that the new form takes."""


class Affixes:
    def __init__(self, affix_text: str) -> None:
        self._settings: dict[str, str] = {}
        self._aliases: dict[str, Flags] = {}
        self._conversions: dict[str, str] = {}
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._zero_affixes: dict[str, list[Affix]] = defaultdict(list)
        for line in affix_text.split("\n"):
            self._read_affix_line(line.split())
        self._bound = {self._settings.get(name) for name in BOUND_STEMS}

    def entry_on(self, line: str) -> FlaggedWord | None:
        match = STEM_LINE.fullmatch(line)
        if match is None or line.isspace():
            return None
        return FlaggedWord(match[1].strip().replace("\\/", "/"), self._flags(match[2] or ""))

    def is_word(self, entry: FlaggedWord) -> bool:
        """False for one that is forbidden, or stands only with an affix or in a compound."""
        return self._bound.isdisjoint(entry.flags)

    def stands_alone(self, entry: FlaggedWord) -> bool:
        """Whether a stem is a word. The affix that it needs may be one that changes nothing."""
        if self.is_word(entry):
            return True
        flags = entry.flags - {self._settings.get("NEEDAFFIX"), self._settings.get("PSEUDOROOT")}
        return any(
            self.is_word(FlaggedWord(entry.word, flags | affix.flags)) and fits(affix, entry.word)
            for flag in flags
            for affix in self._zero_affixes.get(flag, ())
        )

    def spelling(self, entry: FlaggedWord) -> str:
        """As people write it. The Dutch dictionary, for one, stores ij as a ligature."""
        word = entry.word
        for stored, written in self._conversions.items():
            word = word.replace(stored, written)
        return word

    def _read_affix_line(self, fields: list[str]) -> None:
        match fields:
            case ["AF", flags, *_] if "AF" in self._settings:  # The first line is their count.
                self._aliases[str(len(self._aliases) + 1)] = self._split_flags(flags)
            case ["OCONV", stored, written, *_]:
                self._conversions[stored] = written
            case ["PFX" | "SFX", _, "Y" | "N", count, *_] if count.isdecimal() and count != "0":
                pass
            case ["PFX", flag, removed, added, *condition]:
                pattern = "^" + _pattern(removed, condition)
                self._prefixes[flag].append(self._affix(flag, removed, added, pattern))
            case ["SFX", flag, removed, added, *condition]:
                pattern = _pattern(removed, condition) + "$"
                self._suffixes[flag].append(self._affix(flag, removed, added, pattern))
            case [name, value, *_]:
                self._settings[name] = value

    def _affix(self, flag: str, removed: str, added: str, condition: str) -> Affix:
        letters, _, flags = added.partition("/")
        affix = Affix(_letters(removed), _letters(letters), condition, self._flags(flags))
        if affix.removed == affix.added:
            self._zero_affixes[flag].append(affix)
        return affix

    def _flags(self, text: str) -> Flags:
        return self._aliases.get(text) or self._split_flags(text)

    def _split_flags(self, text: str) -> Flags:
        form = {"long": "..", "num": "[0-9]+"}.get(self._settings.get("FLAG", ""), ".")
        return frozenset(re.findall(form, text))


def _letters(field: str) -> str:
    """An affix file writes no letters as 0."""
    return "" if field == "0" else field


def _pattern(removed: str, condition: list[str]) -> str:
    """Of a regular expression's signs, a condition has only the dot, [abc] and [^abc]."""
    written = condition[0] if condition else _letters(removed)
    return re.sub(r"\\([\[\]^.])", r"\1", re.escape(written))


_compiled = cache(re.compile)


def fits(affix: Affix, word: str) -> bool:
    return _compiled(affix.condition).search(word) is not None
