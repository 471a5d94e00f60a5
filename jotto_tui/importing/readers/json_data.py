"""JSON, and arrays of strings in JavaScript. Nothing in the file is run."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.readers.sheet import SAMPLE_ROWS, Sheet, rows_of
from jotto_tui.importing.readers.text import Text
from jotto_tui.storage.files import ReadError

SUFFIXES = (".json", ".js", ".mjs", ".cjs", ".ts")
OPENING = re.compile(
    r"""^\s*(\[\s*(["'{\[]|$)|\{\s*("|$)|export default\b|(\w+ ){0,2}[\w.$]+(: ?\S+)? *= *\[)""",
)
ARRAY_OF_STRINGS = re.compile(r'\s*\[\s*"')
COMMENT_LINE = re.compile(r"\s*(//|/?\*|#|```|$|.use strict)")
FENCE_OR_COMMENT = re.compile(r"^ *(```|//).*", re.MULTILINE)

TOKEN = re.compile(
    r"""(?P<string>"(?:\\.|[^"\\\n]){0,2000}"|'(?:\\.|[^'\\\n]){0,2000}'|`[^`\n]{0,2000}`)"""
    r"|(?P<comment>//.*|/\*(?s:.*?)(?:\*/|\Z))|(?P<name>[\w$]+)|(?P<bracket>[\[\]{])"
)
MAX_ARRAYS = 100


def fits(text: Text) -> bool:
    code = (line for line in text.first_lines if not COMMENT_LINE.match(line))
    if OPENING.match(next(code, "")[:200]):
        return True
    return text.source.suffix in SUFFIXES and any("[" in line for line in text.first_lines)


def read(text: Text) -> Sheet:
    whole = FENCE_OR_COMMENT.sub("", text.whole())
    if ARRAY_OF_STRINGS.match(whole):  # Read a word at a time, which takes far less memory.
        return _read_script(whole)
    try:
        return _sheet_of(json.loads(whole))
    except RecursionError:
        raise ReadError("it is nested too deeply") from None
    except ValueError:
        return _read_script(whole)


def _sheet_of(data: Any) -> Sheet:
    if isinstance(data, list):
        return _sheet_of_list(data)
    if not isinstance(data, dict):
        return _sheet_of_list([])
    arrays = {name: value for name, value in data.items() if isinstance(value, list) and value}
    if len(arrays) == 1:
        [only] = arrays.values()
        return _sheet_of_list(only)
    if 0 < len(arrays) <= MAX_ARRAYS:
        return sheet_of_arrays({name: iter(each) for name, each in arrays.items()})
    if all(isinstance(value, dict) for value in data.values()):
        return _sheet_of_list([{"word": word, **record} for word, record in data.items()])
    return Sheet(rows_of(data.items()), may_have_heading=False)


def _sheet_of_list(items: list[Any]) -> Sheet:
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for record in items[:SAMPLE_ROWS] for name in record))
        records = (map(record.get, names) for record in items)
        return Sheet(rows_of(records), names, may_have_heading=False)
    return Sheet(rows_of(item if isinstance(item, list) else [item] for item in items))


def _read_script(script: str) -> Sheet:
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
            if has_string and len(arrays) < MAX_ARRAYS:
                unique_name = f"{name} {len(arrays) + 1}" if name in arrays else name
                arrays[unique_name] = range(start, token.start())
            start = None
        elif token.lastgroup == "bracket":
            raise ReadError("its array holds more than words, and it is not valid JSON")
    if start is not None:
        raise ReadError("it is cut short: an array has no closing bracket")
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
