"""Reading and writing the files of a word list. formats.md describes them."""

import io
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import tomli_w

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import is_letter, printable
from jotto_tui.game.words.lexicon import SECTIONS, WORD_LENGTHS, Glossary, WordLexicon
from jotto_tui.game.words.orthography import AS_WRITTEN, Orthography
from jotto_tui.game.words.word_list import BaseWordList, alphabet_of, by_length, count_secrets
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.toml_reader import FORMAT, TomlReader

INDEX = "list.toml"
FileReader = Callable[[str], str]
"""A function that returns the text of a named file in a word list, or raises `ReadError`."""


class StoredList(BaseWordList):
    """A word list on disk. list.toml is read up front. Words are loaded lazily, by length."""

    def __init__(self, name: str, read: FileReader, *, built_in: bool = False) -> None:
        self.name = name
        self._read = read
        try:
            index = TomlReader.parse(read(INDEX), "a word list")
            self._format = index.field("format", int)
            self.alphabet = _alphabet(index)
            self.orthography = _orthography(index)
            self.screened = index.optional("screened", built_in)
            self.secret_counts = _counts(index.table("secrets"))
            self._accepted_counts = _counts(index.table("accepted"))
        except ReadError as error:
            raise self._damaged(error) from error
        self.accepted_count = sum(self._accepted_counts.values())
        self._load = lru_cache(maxsize=2)(self._load_length)

    def of_length(self, length: int) -> WordLexicon:
        return self._load(length)

    def _load_length(self, length: int) -> WordLexicon:
        return self._words(length, self._sections_of(length), self.screened)

    def _sections_of(self, length: int) -> dict[str, list[str]]:
        if length not in self._accepted_counts:
            return {}
        try:
            return parse_sections(self._read(f"{length}.txt"))
        except ReadError as error:
            raise self._damaged(error) from error

    def _words(
        self, length: int, sections: Mapping[str, Sequence[str]], screened: bool
    ) -> WordLexicon:
        glossary = StoredGlossary(self._read, length, self.orthography)
        return WordLexicon(
            self.alphabet, sections, glossary, screened=screened, orthography=self.orthography
        )

    def _damaged(self, error: ReadError) -> JottoError:
        return JottoError(f"The list '{self.name}' cannot be read: {error}. Import it again.")


class StoredGlossary(Glossary):
    """Reads the meanings, spellings and frequencies of a list's words of one length, if stored."""

    def __init__(self, read: FileReader, length: int, orthography: Orthography) -> None:
        self._read = read
        self._length = length
        self._orthography = orthography

    def meaning(self, word: str) -> str | None:
        meaning = self._meanings.get(word)
        return meaning and printable(meaning.strip().replace("\t", ": "))

    def spelling(self, word: str) -> str:
        return self._spellings.get(word, word)

    def frequencies(self) -> Sequence[int] | None:
        return list(map(int, self._read_file_in("frequencies").split())) or None

    @cached_property
    def _meanings(self) -> dict[str, str]:
        """Map each word to its meaning. Each line of the file is a word, a tab, and a meaning."""
        lines = (
            line.partition("\t") for line in reversed(self._read_file_in("meanings").split("\n"))
        )
        return {word: meaning for word, _, meaning in lines}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        text = self._read_file_in("spellings")
        # Map each word as played ("cafe") to its spelling ("café"). There may be 20,000 words, so
        # for speed, convert each distinct letter once (é to e), then translate the whole text.
        played = {ord(a): self._orthography.read(a) for a in set(text) if not a.isspace()}
        return dict(zip(text.translate(played).split(), text.split(), strict=False))

    def _read_file_in(self, folder: str) -> str:
        try:
            return self._read(f"{folder}/{self._length}.txt")
        except ReadError:
            return ""


def parse_sections(text: str) -> dict[str, list[str]]:
    """Parse a file of words under headings such as `[easy]`."""
    sections = {}
    for section in text.split("[")[1:]:
        heading, _, words = section.partition("]")
        sections[heading] = words.split()
    return sections


def _alphabet(index: TomlReader) -> str:
    alphabet = index.field("alphabet", str)
    if not all(map(is_letter, alphabet)):
        raise ReadError("its alphabet is not letters")
    return alphabet


def _orthography(index: TomlReader) -> Orthography:
    try:
        return Orthography(index.optional("language", ""), index.optional("fold_accents", False))
    except RulesError as error:
        raise ReadError("its language is not a code") from error


def _counts(table: TomlReader) -> dict[int, int]:
    lengths = [length for length in WORD_LENGTHS if str(length) in table.values]
    return {length: table.field(str(length), int) for length in lengths}


@dataclass
class NewList:
    """A word list being built. Each dict key is a word as played, such as "cafe" for "Café"."""

    orthography: Orthography = AS_WRITTEN
    section_of: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    screened: bool = False

    @classmethod
    def copy_of(cls, word_list: BaseWordList) -> "NewList":
        copy = cls(word_list.orthography)
        for lexicon in map(word_list.of_length, WORD_LENGTHS):
            copy.screened |= lexicon.screened
            for section, words in lexicon.sections.items():
                copy.section_of.update(dict.fromkeys(words, section))
            for word in lexicon.accepted:
                if meaning := lexicon.meaning(word):
                    copy.meanings[word] = meaning
                if lexicon.spelling(word) != word:
                    copy.spellings[word] = lexicon.spelling(word)
        return copy

    def zipped(self) -> bytes:
        import zipfile  # Imported here because start-up does not need it.

        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            sections = by_length(self.section_of)
            archive.writestr(INDEX, tomli_w.dumps(self._index(sections)))
            for name, lines in self._files(sections).items():
                archive.writestr(name, "\n".join(lines) + "\n")
        return buffer.getvalue()

    def _index(self, sections: dict[int, dict[str, list[str]]]) -> dict[str, Any]:
        secrets = count_secrets(sections)
        accepted = {length: sum(map(len, words.values())) for length, words in sections.items()}
        return {
            "format": FORMAT,
            "alphabet": alphabet_of(self.section_of),
            "language": self.orthography.language,
            "fold_accents": self.orthography.fold_accents,
            "screened": self.screened,
            "secrets": {str(length): count for length, count in secrets.items()},
            "accepted": {str(length): count for length, count in accepted.items()},
        }

    def _files(self, sections: dict[int, dict[str, list[str]]]) -> dict[str, list[str]]:
        files: dict[str, list[str]] = defaultdict(list)
        for length, words in sections.items():
            for section in SECTIONS:
                if section in words:
                    files[f"{length}.txt"] += [f"[{section}]", *words[section]]
        for word, spelling in self.spellings.items():
            files[f"spellings/{len(word)}.txt"].append(spelling)
        for word, meaning in self.meanings.items():
            files[f"meanings/{len(word)}.txt"].append(f"{word}\t{meaning}")
        return files
