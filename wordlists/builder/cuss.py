"""Reads the cuss package, which rates how surely a word is profane."""

import re
from pathlib import Path

from wordlists.builder.errors import BuildError

UNLIKELY, MAYBE, LIKELY = 0, 1, 2

_ENTRY = re.compile(r"^\s+([a-z]+): ([012]),?$", re.MULTILINE)
_ADVICE = "Run `npm pack cuss@2.2.0`, unpack it, and pass --cuss package/index.js."


def read_cuss(path: Path) -> dict[str, int]:
    if not path.is_file():
        raise BuildError(f"There is no file {path}. {_ADVICE}")
    text = path.read_text(encoding="utf-8", errors="replace")
    ratings = {word: int(rating) for word, rating in _ENTRY.findall(text)}
    if not ratings:
        raise BuildError(f"{path} holds no rated words. {_ADVICE}")
    return ratings
