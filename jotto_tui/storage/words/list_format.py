"""The files of a word list, built in or imported. formats.md describes them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import is_letter, printable
from jotto_tui.game.words.lexicon import WORD_LENGTHS, Glossary, WordLexicon
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.toml_reader import TomlReader

INDEX = "list.toml"
FileReader = Callable[[str], str]
"""Gives the text of one of a list's files, or raises `ReadError`."""


class StoredList(BaseWordList):
    """Reads its index at once, and the words of a length only when they are wanted."""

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
    """A list may lack any of these files, and a game goes on without them."""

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
        """A line has the word, perhaps its part of speech, and its sense, with tabs between."""
        lines = (
            line.partition("\t") for line in reversed(self._read_file_in("meanings").split("\n"))
        )
        return {word: meaning for word, _, meaning in lines}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        text = self._read_file_in("spellings")
        # Letter by letter, since a length may have 20,000 of them.
        played = {ord(a): self._orthography.read(a) for a in set(text) if not a.isspace()}
        return dict(zip(text.translate(played).split(), text.split(), strict=False))

    def _read_file_in(self, folder: str) -> str:
        try:
            return self._read(f"{folder}/{self._length}.txt")
        except ReadError:
            return ""


def parse_sections(text: str) -> dict[str, list[str]]:
    """Words under headings such as `[easy]`."""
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
