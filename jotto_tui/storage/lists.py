"""Word lists on disk: the built-in folder, and the player's, each a zip of the same layout."""

import io
import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from jotto_tui.game.errors import JottoError, RulesError
from jotto_tui.game.lexicon import SECTIONS, WORD_LENGTHS, Glossary, Words
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.text import is_letter, printable
from jotto_tui.game.wordlist import WordList, alphabet_of, by_length, count_secrets
from jotto_tui.storage import paths
from jotto_tui.storage.files import Unreadable, changing, locked, write_atomically
from jotto_tui.storage.tables import FORMAT, Table

BUILT_IN = Path(import_module("jotto_tui.wordlists").__path__[0])
INDEX = "list.toml"
WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


class StoredList(WordList):
    """Reads its index at once, and the words of a length only when they are wanted."""

    def __init__(
        self,
        name: str,
        read: Callable[[str], str],
        built_in: bool = False,
    ) -> None:
        self.name, self._read, self._built_in = name, read, built_in
        try:
            index = Table.parse(read(INDEX), "a word list")
            self.alphabet = index.field("alphabet", str)
            if not all(map(is_letter, self.alphabet)):
                raise Unreadable("its alphabet is not letters")
            self.secret_counts = _counts(index.table("secrets"))
            self._accepted_counts = _counts(index.table("accepted"))
        except Unreadable as error:
            raise self._damaged(error) from error
        self.accepted_count = sum(self._accepted_counts.values())
        self._load = lru_cache(maxsize=2)(self._load_length)

    def of_length(self, length: int) -> Words:
        return self._load(length)

    def _load_length(self, length: int) -> Words:
        try:
            text = self._read(f"{length}.txt") if length in self._accepted_counts else ""
        except Unreadable as error:
            raise self._damaged(error) from error
        glossary = EnglishGlossary(length) if self._built_in else Glossary()
        return Words(self.alphabet, parse_sections(text), glossary, screened=self._built_in)

    def _damaged(self, error: Unreadable) -> JottoError:
        return JottoError(f"The list '{self.name}' cannot be read: {error}. Import it again.")


class EnglishGlossary(Glossary):
    def __init__(self, length: int) -> None:
        self._length = length

    def meaning(self, word: str) -> str | None:
        return meaning(word)

    def frequencies(self) -> Sequence[int]:
        text = (BUILT_IN / ENGLISH / "frequencies" / f"{self._length}.txt").read_text("utf-8")
        return list(map(int, text.split()))


def parse_sections(text: str) -> dict[str, list[str]]:
    """Words under headings such as `[easy]`."""
    parts = (part.partition("]") for part in text.split("[")[1:])
    return {heading: words.split() for heading, _, words in parts}


@cache
def english() -> WordList:
    return StoredList(ENGLISH, lambda name: (BUILT_IN / ENGLISH / name).read_text("utf-8"), True)


def daily_pool(preset: str) -> Sequence[str]:
    return parse_sections((BUILT_IN / "daily.txt").read_text("utf-8")).get(preset, ())


def meaning(word: str) -> str | None:
    """An English secret's part of speech and common sense."""
    with (BUILT_IN / "meanings" / f"{len(word)}.txt").open(encoding="utf-8") as entries:
        for entry in entries:
            if entry.startswith(f"{word}\t"):
                _, part, definition = entry.rstrip("\n").split("\t")
                return f"{part}: {definition}"
    return None


def plain_name(name: str) -> str:
    """The name as it is stored, if it is safe as a file name on every platform."""
    name = unicodedata.normalize("NFC", name.strip().lower())
    if not re.fullmatch(r"[^\W_][\w-]{0,31}", name) or re.fullmatch(WINDOWS_DEVICES, name):
        raise RulesError(
            f"'{printable(name, 40)}' is not a plain name. Use up to 32 letters, digits, - and _."
        )
    return name


def imported_names() -> list[str]:
    try:
        found = sorted(paths.lists().iterdir())
    except OSError:
        return []
    return [path.stem for path in found if path.stem != ENGLISH and _path_of(path.stem) == path]


def find(name: str) -> WordList | None:
    if name.lower() == ENGLISH:
        return english()
    path = _path_of(name)
    if path is None or not os.path.isfile(path):
        return None
    return _imported(path, path.stat().st_mtime_ns, path.stat().st_ino)


def store(name: str, section_of: Mapping[str, str]) -> None:
    """Write a list, given the section that each word stands in."""
    import zipfile

    import tomli_w

    sections = by_length(section_of)
    index = {
        "format": FORMAT,
        "alphabet": alphabet_of(section_of),
        "secrets": {str(length): count for length, count in count_secrets(sections).items()},
        "accepted": {str(n): sum(map(len, words.values())) for n, words in sections.items()},
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(INDEX, tomli_w.dumps(index))
        for length, words in sections.items():
            parts = ("\n".join([f"[{s}]", *words[s], ""]) for s in SECTIONS if s in words)
            archive.writestr(f"{length}.txt", "".join(parts))
    with locked():
        write_atomically(paths.lists() / f"{plain_name(name)}.zip", buffer.getvalue())


def remove(name: str) -> None:
    if plain_name(name) == ENGLISH:
        raise JottoError("The english list is built in, and cannot be removed.")
    path = _path_of(name)
    if path is None or not os.path.lexists(path):
        raise JottoError(f"There is no imported list '{plain_name(name)}'. See `jotto words list`.")
    with locked(), changing(paths.lists()):
        path.unlink()


def _path_of(name: str) -> Path | None:
    """Names also come from saves and challenge codes, so only a plain one becomes a path."""
    try:
        return paths.lists() / f"{plain_name(name)}.zip"
    except RulesError:
        return None


@lru_cache(maxsize=8)
def _imported(path: Path, *version: int) -> WordList:
    import zipfile
    import zlib

    def read(member: str) -> str:
        try:
            with zipfile.ZipFile(path) as archive:
                return archive.read(member).decode()
        except (OSError, KeyError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise Unreadable(f"{printable(str(path))} is damaged or gone") from error

    return StoredList(path.stem, read)


def _counts(table: Table) -> dict[int, int]:
    return {n: table.field(str(n), int) for n in WORD_LENGTHS if str(n) in table.values}
