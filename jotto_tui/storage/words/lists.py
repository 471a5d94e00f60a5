"""Word lists on disk. A built-in list is a folder, and an imported list is a zipped folder."""

import os
import re
import unicodedata
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.text import printable
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import WordLexicon
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.game.words.word_list import BaseWordList, by_section
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    ReadError,
    WriteError,
    locked,
    os_error_text,
    reporting_write_errors,
    write_atomically,
)
from jotto_tui.storage.words.list_format import NewList, StoredList, parse_sections

BUILT_IN = Path(import_module("jotto_tui.wordlists").__path__[0])
BUILT_IN_NAMES = (ENGLISH, "spanish", "french")
WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


class ImportedList(StoredList):
    def _load_length(self, length: int) -> WordLexicon:
        sections = self._sections_of(length)
        borrowed_english = self._format == 1 and "unspoken" in sections and "accepted" in sections
        if not borrowed_english:
            return self._words(length, sections, self.screened)
        # This list accepts English words as extra guesses. Format 1 put them all in "accepted",
        # whether common or rare. Move each to its section in the built-in English list.
        english_sections = english().of_length(length).as_guesses()
        guesses = {
            word: english_sections.get(word, "accepted") for word in sections.pop("accepted")
        }
        for section, words in by_section(guesses).items():
            sections.setdefault(section, []).extend(words)
        return self._words(length, sections, screened=True)


@cache
def built_in(name: str) -> BaseWordList:
    return StoredList(name, partial(_read_built_in, name), built_in=True)


def english() -> BaseWordList:
    return built_in(ENGLISH)


def daily_pool(preset: str, word_list: str = ENGLISH) -> Sequence[str]:
    folder = BUILT_IN if word_list == ENGLISH else BUILT_IN / word_list
    return parse_sections((folder / "daily.txt").read_text("utf-8")).get(preset, ())


def plain_name(name: str) -> str:
    """Normalize a list's name for use as a file name. Raise if it is unsafe on any system."""
    name = unicodedata.normalize("NFC", name.strip().lower())
    if not re.fullmatch(r"[^\W_][\w-]{0,31}", name) or re.fullmatch(WINDOWS_DEVICES, name):
        raise RulesError(
            f"'{printable(name, 40)}' is not a plain name. Use up to 32 letters, digits, - and _."
        )
    return name


def names() -> list[str]:
    """Return the names of the built-in and imported word lists, without duplicates."""
    return list(dict.fromkeys([*BUILT_IN_NAMES, *imported_names()]))


def imported_names() -> list[str]:
    try:
        found = sorted(paths.lists().iterdir())
    except OSError:
        return []
    return [path.stem for path in found if path.stem != ENGLISH and _path_of(path.stem) == path]


def find(name: str, played_with: Orthography | None = None) -> BaseWordList | None:
    """Find the imported list called `name`, or else the built-in one, or return None.

    A game that began with the built-in "french" should keep it, even if the player later imports a
    "french". To tell them apart, pass `played_with`: how that game treats case and accents. If only
    the built-in list treats them that way, it is returned instead.
    """
    name = name.lower()
    if name == ENGLISH:
        return english()
    own = _find_imported(name)
    if name not in BUILT_IN_NAMES:
        return own
    if own is None:
        return built_in(name)
    if played_with == built_in(name).orthography and played_with != own.orthography:
        return built_in(name)
    return own


def store(name: str, archive: bytes) -> None:
    with locked():
        write_atomically(paths.lists() / f"{plain_name(name)}.zip", archive)


def export(word_list: BaseWordList, path: Path) -> None:
    """Write a list as a zip file that another player can import."""
    archive = NewList.copy_of(word_list).zipped()
    if not path.parent.is_dir():
        raise WriteError(f"Cannot write to {printable(str(path))}: its folder does not exist.")
    if path.exists() and not path.is_file():
        raise WriteError(f"Cannot write to {printable(str(path))}: it is not a file.")
    with locked():
        write_atomically(path, archive)


def remove(name: str) -> None:
    name = plain_name(name)
    path = paths.lists() / f"{name}.zip"
    if name != ENGLISH and os.path.lexists(path):
        with locked(), reporting_write_errors(paths.lists()):
            path.unlink()
    elif name in BUILT_IN_NAMES:
        raise JottoError(f"The {name} list is built in, and cannot be removed.")
    else:
        raise JottoError(f"There is no imported list '{name}'. See `jotto words list`.")


def _find_imported(name: str) -> BaseWordList | None:
    path = _path_of(name)
    if path is None or not os.path.isfile(path):
        return None
    status = path.stat()
    return _imported(path, version=(status.st_mtime_ns, status.st_ino))


def _path_of(name: str) -> Path | None:
    """Return an imported list's path, or None if `name` is not safe to use as a file name.

    The name cannot be trusted, since it may come from a challenge code that someone else made.
    """
    try:
        return paths.lists() / f"{plain_name(name)}.zip"
    except RulesError:
        return None


@lru_cache(maxsize=8)
def _imported(path: Path, version: tuple[int, int]) -> BaseWordList:
    """Open an imported list. `version` is only a cache key, so that a changed file is reread."""
    return ImportedList(path.stem, partial(_read_imported, path))


def _read_imported(path: Path, member: str) -> str:
    import zipfile  # Imported here because starting with a built-in list does not need it.

    try:
        with zipfile.ZipFile(path) as archive:
            return archive.read(member).decode()
    except (OSError, KeyError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ReadError(f"{printable(str(path))} is damaged or gone") from error


def _read_built_in(name: str, member: str) -> str:
    path = BUILT_IN / name / member
    if name == ENGLISH and member.startswith("meanings/"):
        path = BUILT_IN / member
    try:
        return path.read_text("utf-8")
    except OSError as error:
        raise ReadError(os_error_text(error)) from error
