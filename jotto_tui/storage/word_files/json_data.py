"""JSON: an array of words, rows or records, or an object of words or of arrays."""

import json
import re
from typing import Any

from jotto_tui.storage.files import Unreadable
from jotto_tui.storage.word_files import script_arrays
from jotto_tui.storage.word_files.sheet import SAMPLE_ROWS, Sheet, rows_of
from jotto_tui.storage.word_files.text import Text

SUFFIXES = (".json", ".js", ".mjs", ".cjs", ".ts")
OPENING = re.compile(
    r"""^\s*(\[\s*(["'{\[]|$)|\{\s*("|$)|export default\b|(\w+ ){0,2}[\w.$]+(: ?\S+)? *= *\[)""",
)
ARRAY_OF_STRINGS = re.compile(r'\s*\[\s*"')
COMMENT_LINE = re.compile(r"\s*(//|/?\*|#|```|$|.use strict)")
FENCE_OR_COMMENT = re.compile(r"^ *(```|//).*", re.MULTILINE)


def fits(text: Text) -> bool:
    code = (line for line in text.first_lines if not COMMENT_LINE.match(line))
    if OPENING.match(next(code, "")[:200]):
        return True
    return text.source.suffix in SUFFIXES and any("[" in line for line in text.first_lines)


def read(text: Text) -> Sheet:
    whole = FENCE_OR_COMMENT.sub("", text.whole())
    if ARRAY_OF_STRINGS.match(whole):  # Read a word at a time, which takes far less memory.
        return script_arrays.read(whole)
    try:
        return _sheet_of(json.loads(whole))
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except ValueError:
        return script_arrays.read(whole)


def _sheet_of(data: Any) -> Sheet:
    if isinstance(data, list):
        return _sheet_of_list(data)
    if not isinstance(data, dict):
        return _sheet_of_list([])
    arrays = {name: value for name, value in data.items() if isinstance(value, list) and value}
    if len(arrays) == 1:
        [only] = arrays.values()
        return _sheet_of_list(only)
    if 0 < len(arrays) <= script_arrays.MOST_ARRAYS:
        return script_arrays.sheet_of_arrays({name: iter(each) for name, each in arrays.items()})
    if all(isinstance(value, dict) for value in data.values()):
        return _sheet_of_list([{"word": word, **record} for word, record in data.items()])
    return Sheet(rows_of(data.items()), may_have_heading=False)


def _sheet_of_list(items: list[Any]) -> Sheet:
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for record in items[:SAMPLE_ROWS] for name in record))
        records = (map(record.get, names) for record in items)
        return Sheet(rows_of(records), names, may_have_heading=False)
    return Sheet(rows_of(item if isinstance(item, list) else [item] for item in items))
