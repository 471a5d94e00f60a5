"""`Language`, which each language's `build(sources)` returns, and the sections of a list."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordlists.builder.errors import BuildError

LENGTHS = range(2, 13)
TIERS = ("easy", "medium", "hard")
VOLUNTEERED = (*TIERS, "familiar")
"""The sections whose words the game may show unasked."""
SECTIONS = (*VOLUNTEERED, "accepted", "guarded", "unspoken")
"""A guarded word has an offensive second sense. An unspoken one is never shown."""

Meaning = tuple[str, str]
"""A part of speech and a definition."""


@dataclass(frozen=True)
class Language:
    """A language's finished words. Every mapping is keyed by the word as it is played."""

    alphabet: str
    sections: Mapping[str, str]
    """Every word, with the one of SECTIONS that it stands in."""
    frequencies: Mapping[str, float]
    """Each word's share of running text. An unseen word may be left out."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    meanings: Mapping[str, Meaning] = field(default_factory=dict)
    code: str | None = None
    """The ISO 639-1 code, for list.toml."""
    fold_accents: bool = False

    def __post_init__(self) -> None:
        letters = set(self.alphabet)
        for word, section in self.sections.items():
            if len(word) not in LENGTHS or not letters.issuperset(word):
                raise BuildError(f"{word!r} is not 2 to 12 of the letters {self.alphabet}.")
            if section not in SECTIONS:
                raise BuildError(f"{word!r} is in [{section}], which is not a section.")
