"""Reads a language's corrections, which overrule its sources."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.accented.recipe import Recipe
from wordlists.builder.errors import BuildError
from wordlists.builder.language import VOLUNTEERED

# The section that each file sends its words to.
_SECTION_FILES = {name: name for name in VOLUNTEERED} | {"not-secrets": "accepted"}


@dataclass(frozen=True)
class Corrections:
    sections: dict[str, str]
    added: list[str]
    """Entries for the Hunspell dictionary, such as `kiwi/S`."""
    irregular: dict[str, list[str]]
    """For each irregular verb, the forms that the dictionary lists as separate words."""
    refused: set[str]
    harmless: set[str]
    guarded: set[str]
    unspoken: set[str]
    unspoken_patterns: list[re.Pattern[str]]


def read_corrections(recipe: Recipe) -> Corrections:
    sections = _read_exclusive(recipe, _SECTION_FILES)
    offenses = _read_exclusive(recipe, {name: name for name in ("harmless", "guarded", "unspoken")})

    def rated(rating: str) -> set[str]:
        return {word for word in offenses if offenses[word] == rating}

    return Corrections(
        sections=sections,
        added=_read_entries(recipe.corrections / "added.txt"),
        irregular=_read_irregular(recipe.corrections / "irregular.txt"),
        refused=set(_read_words(recipe, "refused")),
        harmless=rated("harmless"),
        guarded=rated("guarded"),
        unspoken=rated("unspoken"),
        unspoken_patterns=_read_patterns(recipe.corrections / "unspoken-patterns.txt"),
    )


def _read_exclusive(recipe: Recipe, labels: dict[str, str]) -> dict[str, str]:
    """Map each word to the label of its file. No word may be in two of the files."""
    files: dict[str, str] = {}
    for name in labels:
        for word in _read_words(recipe, name):
            if files.setdefault(word, name) != name:
                raise BuildError(f"{word!r} is in both {files[word]}.txt and {name}.txt.")
    return {word: labels[name] for word, name in files.items()}


def _read_words(recipe: Recipe, name: str) -> list[str]:
    words = []
    for spelling in _read_entries(recipe.corrections / f"{name}.txt"):
        word = recipe.fold(spelling)
        if not recipe.is_playable(word):
            raise BuildError(f"{name}.txt: {spelling!r} is not 2 to 12 lower-case letters.")
        words.append(word)
    return words


def _read_irregular(path: Path) -> dict[str, list[str]]:
    """Read the irregular verbs. Each ends with a colon, and its forms follow it."""
    verbs: dict[str, list[str]] = {}
    forms: list[str] = []
    for entry in _read_entries(path) if path.exists() else ():
        if entry.endswith(":"):
            forms = verbs.setdefault(entry.removesuffix(":"), [])
        else:
            forms.append(entry)
    return verbs


def _read_patterns(path: Path) -> list[re.Pattern[str]]:
    try:
        return [re.compile(entry) for entry in _read_entries(path)]
    except re.error as error:
        raise BuildError(f"{path.name}: {error.pattern!r} is no pattern: {error}.") from error


def _read_entries(path: Path) -> list[str]:
    entries = []
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if not line.startswith("#"):
            entries.extend(unicodedata.normalize("NFC", line).split())
    return entries
