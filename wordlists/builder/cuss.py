"""Reads the cuss package, which rates how surely a word is profane."""

import re

from wordlists.builder.sources import Sources

UNLIKELY, MAYBE, LIKELY = 0, 1, 2

# Phrases are quoted, so this finds single words only.
_ENTRY = re.compile(r"^\s+([^\W\d_]+): ([012]),?$", re.MULTILINE)


def read_cuss(sources: Sources, language_code: str) -> dict[str, int]:
    member = f"{language_code}.js"
    if language_code == "en":
        member = "index.js"
    text = sources.read_npm("cuss", "2.2.0", member)
    return {word: int(rating) for word, rating in _ENTRY.findall(text)}
