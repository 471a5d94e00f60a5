"""Reads the data files in corrections/, which overrule the sources."""

from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.english.words import is_playable
from wordlists.builder.errors import BuildError
from wordlists.builder.language import TIERS, Meaning

DIRECTORY = Path(__file__).parent / "corrections"


@dataclass(frozen=True)
class Corrections:
    two_letters: set[str]
    added: set[str]
    refused: set[str]
    secrets: set[str]
    not_secrets: set[str]
    sensitive: set[str]
    familiar: set[str]
    guarded: set[str]
    unspoken: set[str]
    unspoken_roots: set[str]
    harmless: set[str]
    tiers: dict[str, str]
    meanings: dict[str, Meaning]
    senses: dict[str, Meaning]
    """Like `meanings`, but with only the opening words of one of WordNet's definitions."""


def read_corrections(directory: Path = DIRECTORY) -> Corrections:
    def words(name: str) -> set[str]:
        return _read_words(directory / f"{name}.txt")

    tiers: dict[str, str] = {}
    for tier in TIERS:
        for word in sorted(words(tier)):
            if tiers.setdefault(word, tier) != tier:
                raise BuildError(f"{word!r} is in both {tiers[word]}.txt and {tier}.txt.")
    return Corrections(
        two_letters=words("two-letters"),
        added=words("added"),
        refused=words("refused"),
        secrets=words("secrets"),
        not_secrets=words("not-secrets"),
        sensitive=words("sensitive"),
        familiar=words("familiar"),
        guarded=words("guarded"),
        unspoken=words("unspoken"),
        unspoken_roots=words("unspoken-roots"),
        harmless=words("harmless"),
        tiers=tiers,
        meanings=_read_meanings(directory / "meanings.txt"),
        senses=_read_meanings(directory / "senses.txt"),
    )


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def _read_words(path: Path) -> set[str]:
    words = [word for line in _lines(path) for word in line.split()]
    for word in words:
        if not is_playable(word):
            raise BuildError(f"{path.name}: {word!r} is not 2 to 12 lower-case letters.")
    return set(words)


def _read_meanings(path: Path) -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}
    for line in _lines(path):
        fields = line.split(maxsplit=2)
        if len(fields) != 3:
            raise BuildError(f"{path.name}: {line!r} is not `word part-of-speech definition`.")
        word, part, definition = fields
        if word in meanings:
            raise BuildError(f"{path.name}: {word!r} has two meanings.")
        meanings[word] = (part, definition.strip())
    return meanings
