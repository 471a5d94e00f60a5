"""Reading a Hunspell spelling dictionary (.dic): a count, then stems such as `apple/SM`.

The letters after the slash are flags. Most name an affix (a prefix or suffix) that the stem can
take. The .aff file in the same folder defines them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jotto_tui.base.decoding import text_of
from jotto_tui.importing.sheet import Remark, Row, Sheet, Text, counted, unpacked

Flags = frozenset[str]
# Matches a .dic line: a stem, any /FLAGS, and any fields such as po:noun. A line that starts with a
# tab is a comment, and does not match.
STEM_LINE = re.compile(r"([^\t#].*?)(?:(?<!\\)/(\S*).*|\t.*| \w\w:.*|)")
BOUND_STEMS = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD")
FLAGGED_LINE = re.compile(r"^[^\s/,;]+/\S+$", re.MULTILINE)
COUNT_LINE = re.compile(r"\s*[0-9]+[ \t]*(#.*)?$", re.MULTILINE)
DECLARED_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)
NO_WORD_ALONE = "that the dictionary does not allow as words by themselves"


def affixes_beside(path: Path) -> bytes:
    """Read the .aff file beside a .dic file, or return b"" if none. Either may be gzipped."""
    name = Path(path.name.removesuffix(".gz"))
    if name.suffix.lower() == ".dic":
        for suffix in (".aff", ".aff.gz", ".AFF"):
            if (affix_path := path.with_name(name.stem + suffix)).is_file():
                return unpacked(affix_path)
    return b""


def declared_encoding(affix_data: bytes) -> str | None:
    match = DECLARED_ENCODING.search(affix_data)
    return match[1].decode().lower() if match else None


def read(text: Text, affix_data: bytes, encoding: str) -> Sheet | None:
    """Read the stems of a Hunspell dictionary. Returns None if the text is not one."""
    signs = [COUNT_LINE.match(text.start), FLAGGED_LINE.search(text.start), text.suffix == ".dic"]
    if sum(map(bool, signs)) < 2:
        return None
    # A flag can be any byte, even one that is invalid in the encoding. surrogateescape keeps it.
    affix_text = text_of(affix_data, declared_encoding(affix_data) or encoding, "surrogateescape")
    notes = [Remark("Read as a Hunspell dictionary, which has base forms and not their endings.")]
    if not affix_data:
        notes.append(Remark("No .aff file lies beside it, so some stems may be no words."))
    rows = _rows(text, Affixes(affix_text))
    return Sheet(rows, ["word", "difficulty"], notes, is_dictionary=True)


def _rows(text: Text, affixes: "Affixes") -> Iterator[Row]:
    lines = text.lines()
    if COUNT_LINE.match(text.start):
        next(filter(str.strip, lines))
    for line, times in counted(lines):
        if entry := affixes.entry_on(line.rstrip()):
            why_skipped = "" if affixes.stands_alone(entry) else NO_WORD_ALONE
            section = "unspoken" if affixes.is_never_suggested(entry) else ""
            yield Row([affixes.spelling(entry), section], times, why_skipped)


class FlaggedWord(NamedTuple):
    word: str
    flags: Flags


class Affix(NamedTuple):
    removed: str
    added: str
    condition: str
    flags: Flags
    """The flags that a word gains when this affix is added to it."""


class Affixes:
    """The parts of an affix file that say whether a stem is a word, and how it is spelled."""

    def __init__(self, affix_text: str) -> None:
        self._settings: dict[str, str] = {}
        self._aliases: dict[str, Flags] = {}
        self._conversions: dict[str, str] = {}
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
        """Whether an entry's flags allow it as a word by itself.

        A flag can forbid the word, require a prefix or suffix, or allow it only in compound words.
        """
        return self._bound.isdisjoint(entry.flags)

    def is_never_suggested(self, entry: FlaggedWord) -> bool:
        """Whether an entry has the NOSUGGEST flag, which dictionaries put on slurs."""
        return self._settings.get("NOSUGGEST") in entry.flags

    def stands_alone(self, entry: FlaggedWord) -> bool:
        """Whether a stem can be a word exactly as it is spelled.

        `is_word` rejects any stem that requires an affix. But some affixes change no letters, so
        this also accepts a stem that can take one of those.
        """
        if self.is_word(entry):
            return True
        flags = entry.flags - {self._settings.get("NEEDAFFIX"), self._settings.get("PSEUDOROOT")}
        return any(
            self.is_word(FlaggedWord(entry.word, flags | affix.flags)) and fits(affix, entry.word)
            for flag in flags
            for affix in self._zero_affixes.get(flag, ())
        )

    def spelling(self, entry: FlaggedWord) -> str:
        """Respell a stem by the affix file's OCONV lines, which may turn "ĳ" into "ij"."""
        word = entry.word
        for stored, written in self._conversions.items():
            word = word.replace(stored, written)
        return word

    def _read_affix_line(self, fields: list[str]) -> None:
        match fields:
            case ["AF", flags, *_] if "AF" in self._settings:
                # An AF line defines a set of flags that the .dic file can refer to by number. The
                # first AF line is different: it only says how many follow.
                self._aliases[str(len(self._aliases) + 1)] = self._split_flags(flags)
            case ["OCONV", stored, written, *_]:
                self._conversions[stored] = written
            case ["PFX" | "SFX", _, "Y" | "N", count, *_] if count.isdecimal() and count != "0":
                pass
            case ["PFX" | "SFX" as kind, flag, removed, added, *condition]:
                pattern = _pattern(removed, condition)
                pattern = f"^{pattern}" if kind == "PFX" else f"{pattern}$"
                letters, _, flags = added.partition("/")
                affix = Affix(_letters(removed), _letters(letters), pattern, self._flags(flags))
                self._add_affix(kind, flag, affix)
            case [name, value, *_]:
                self._settings[name] = value

    def _add_affix(self, kind: str, flag: str, affix: Affix) -> None:
        """Store an affix only if it changes no letters, since `stands_alone` needs no others.

        The subclass in `wordlists/builder` overrides this to store every affix.
        """
        if affix.removed == affix.added:
            self._zero_affixes[flag].append(affix)

    def _flags(self, text: str) -> Flags:
        return self._aliases.get(text) or self._split_flags(text)

    def _split_flags(self, text: str) -> Flags:
        form = {"long": "..", "num": "[0-9]+"}.get(self._settings.get("FLAG", ""), ".")
        return frozenset(re.findall(form, text))


def _letters(field: str) -> str:
    """Return the letters that an affix rule adds or removes. Hunspell writes "0" for none."""
    return "" if field == "0" else field


def _pattern(removed: str, condition: list[str]) -> str:
    """Convert an affix rule's condition to a regex, escaping everything but `.`, `[]` and `^`."""
    written = condition[0] if condition else _letters(removed)
    return re.sub(r"\\([\[\]^.])", r"\1", re.escape(written))


_compiled = cache(re.compile)


def fits(affix: Affix, word: str) -> bool:
    return _compiled(affix.condition).search(word) is not None
