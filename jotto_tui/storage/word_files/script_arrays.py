"""Arrays of strings, in JavaScript or JSON. Nothing in the file is run."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest

from jotto_tui.game.lexicon import DIFFICULTIES
from jotto_tui.storage.files import Unreadable
from jotto_tui.storage.word_files.sheet import Sheet, rows_of

TOKEN = re.compile(
    r"""(?P<string>"(?:\\.|[^"\\\n]){0,2000}"|'(?:\\.|[^'\\\n]){0,2000}'|`[^`\n]{0,2000}`)"""
    r"|(?P<comment>//.*|/\*(?s:.*?)(?:\*/|\Z))|(?P<name>[\w$]+)|(?P<bracket>[\[\]{])"
)
MOST_ARRAYS = 100


def read(script: str) -> Sheet:
    return sheet_of_arrays({name: _strings(script, span) for name, span in _arrays(script).items()})


def sheet_of_arrays(arrays: Mapping[str, Iterator[object]]) -> Sheet:
    """Each array is a column, unless they are named for difficulties."""
    if all(name.lower() in DIFFICULTIES for name in arrays):
        graded = ((word, name) for name, words in arrays.items() for word in words)
        return Sheet(rows_of(graded), ["word", "difficulty"], may_have_heading=False)
    return Sheet(rows_of(zip_longest(*arrays.values())), list(arrays), may_have_heading=False)


def _arrays(script: str) -> dict[str, range]:
    """Where each array that has a string stands, by the name before it."""
    arrays: dict[str, range] = {}
    name = "array"
    start = None
    has_string = False
    for token in TOKEN.finditer(script):
        if start is None:
            if token[0] == "[":
                start, has_string = token.end(), False
            elif token.lastgroup in ("name", "string") and token[0] not in ("string", "Set"):
                name = token[0].strip("\"'`")
        elif token.lastgroup == "string":
            has_string = True
        elif token[0] == "]":
            if has_string and len(arrays) < MOST_ARRAYS:
                unique_name = f"{name} {len(arrays) + 1}" if name in arrays else name
                arrays[unique_name] = range(start, token.start())
            start = None
        elif token.lastgroup == "bracket":
            raise Unreadable("its array holds more than words, and it is not valid JSON")
    if start is not None:
        raise Unreadable("it is cut short: an array has no closing bracket")
    return arrays


def _strings(script: str, span: range) -> Iterator[str]:
    for token in TOKEN.finditer(script, span.start, span.stop):
        if token.lastgroup == "string":
            yield _unescaped(token[0][1:-1])


def _unescaped(string: str) -> str:
    if "\\" in string:
        with suppress(ValueError):
            return str(json.loads(f'"{string}"'))
    return string
