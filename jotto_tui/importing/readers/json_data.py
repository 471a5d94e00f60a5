"""JSON, and the arrays and objects that JavaScript holds. Nothing in the file is run."""

import io
import json
import re
from itertools import zip_longest
from typing import Any

import pyjson5

from jotto_tui.base.text import printable
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.headings import WORD_HEADING, as_heading
from jotto_tui.importing.readers.source import Text
from jotto_tui.importing.sheet import MAX_COLUMNS, Note, Sheet, rows_of
from jotto_tui.storage.files import ReadError

SUFFIXES = (".json", ".js", ".mjs", ".cjs", ".ts")
PREAMBLE = re.compile(r"(\s+|(//|#|```|.use strict).*|/\*(?s:.*?)\*/)*+")
OPENING = re.compile(
    r"""\[\s*(["'{\[/]|$)|\{\s*(["'/]|\w+:|$)|export default\b|(\w+ ){0,2}[\w.$]+(: ?\S+)? *= *\["""
)
STRING_OR_COMMENT = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?|//.*|/\*(?s:.*?)(?:\*/|\Z)"""
UP_TO_BRACKET = re.compile(rf"""(?:{STRING_OR_COMMENT}|[^\[{{])*+(?=[\[{{])""")
BACKTICKS = re.compile(rf"{STRING_OR_COMMENT}|```.*|`([^`]*)`")
NAME_BEFORE = re.compile(r"""([\w$]+)["']?\s*(:[^=]*=|=|:)[^=:]*\Z""")
ABOUT_THE_FILE = re.compile(
    r"title|name|version|description|lang\w*|source|author|license|count|id"
)
MAX_VALUES = 4_000_000
MAX_BRACKETS = 200_000


def read(text: Text) -> Sheet | None:
    code = PREAMBLE.sub("", text.start, count=1)
    if not OPENING.match(code[:200]) and not (text.suffix in SUFFIXES and re.search("[{[]", code)):
        return None
    if sum(map(text.whole.count, ",[{")) > MAX_VALUES:
        raise ReadError(f"it has over {MAX_VALUES:,} values; save its words one to a line")
    values = _values(text.whole, is_json=code.startswith(("[", "{")))
    if len(values) == 1:
        [only] = values.values()
        return _sheet_of(only)
    return _sheet_of_candidates(values, [])


def _values(script: str, is_json: bool) -> dict[str, Any]:
    """The arrays and objects that hold any text, each by the name before it."""
    if "`" in script:  # Of JavaScript's three kinds of string, JSON5 lacks this one.
        script = BACKTICKS.sub(lambda it: it[0] if it[1] is None else json.dumps(it[1]), script)
    values: dict[str, Any] = {}
    stream = io.StringIO(script)
    for _ in range(MAX_BRACKETS):
        before = UP_TO_BRACKET.match(script, stream.tell())
        if before is None:
            return values
        start = stream.seek(before.end())
        try:
            value = pyjson5.decode_io(stream, some=True)
        except pyjson5.Json5NestingTooDeep:
            raise ReadError("it is nested too deeply") from None
        except pyjson5.Json5DecoderException as error:
            if is_json or (script[start] == "[" and _has_text(error.result)):
                line = script.count("\n", 0, stream.tell()) + 1
                raise ReadError(f"it is cut short or is not valid JSON, at line {line}") from None
            stream.seek(start + 1)  # It is code, within which there may be data.
            continue
        if _has_text(value):
            named = NAME_BEFORE.search(script, max(before.start(), start - 80), start)
            name = named[1] if named else "array"
            values[f"{name} {len(values) + 1}" if name in values else name] = value
    raise ReadError("it has too much code to look through; save its words one to a line")


def _has_text(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_has_text, value))
    return isinstance(value, str | dict) and bool(value)


def _sheet_of(data: list[Any] | dict[str, Any]) -> Sheet:
    if isinstance(data, list):
        return _sheet_of_list(data)
    if candidates := _candidates(data):
        return _sheet_of_candidates(candidates, [name for name in data if name not in candidates])
    if all(isinstance(value, dict) for value in data.values()):
        return _sheet_of_list([{"word": word, **record} for word, record in data.items()])
    return Sheet(rows_of(data.items()), [])


def _sheet_of_list(items: list[Any]) -> Sheet:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        rows = (item if isinstance(item, list) else [item] for item in items if item != {})
        return Sheet(rows_of(rows))
    names = list(keys)[:MAX_COLUMNS]
    word_key = next(filter(_names_words, names), names[0])
    records = (item if isinstance(item, dict) else {word_key: item} for item in items)
    return Sheet(rows_of(map(record.get, names) for record in records), names)


def _candidates(data: dict[str, Any]) -> dict[str, Any]:
    """The members that could hold the words. There are none if the keys are the words."""
    members = {
        key: value for key, value in data.items() if isinstance(value, list | dict) and value
    }
    arrays = {key: value for key, value in members.items() if isinstance(value, list)}
    longest = max(map(len, arrays.values()), default=0)
    if len(data) > max(100, longest):
        return {}
    records = [set(value) for value in members.values() if isinstance(value, dict)]
    if (
        len(records) == len(data)
        and set.intersection(*records)
        and not any(map(_names_words, data))
    ):
        return {}
    plain_keys = data.keys() - members.keys()
    is_described = any(ABOUT_THE_FILE.fullmatch(key.lower()) for key in plain_keys)
    if plain_keys and longest <= 5 and not is_described and not any(map(_names_words, members)):
        return {}
    return {
        key: value
        for key, value in members.items()
        if key in arrays or _names_words(key) or len(value) > longest
    }


def _sheet_of_candidates(candidates: dict[str, Any], left_out: list[str]) -> Sheet:
    """Several stand side by side as columns, unless they are named for difficulties."""
    if candidates and all(name.lower() in DIFFICULTIES for name in candidates):
        graded = ((word, name) for name, words in candidates.items() for word in words)
        sheet = Sheet(rows_of(graded), ["word", "difficulty"])
    elif len(candidates) == 1:
        [only] = candidates.values()
        sheet = _sheet_of(only)
    else:
        columns = {}
        for name, value in list(candidates.items())[:MAX_COLUMNS]:
            part = _sheet_of(value)
            for place, cells in enumerate(zip_longest(*(row.cells for row in part.rows))):
                key = part.names[place] if part.names else place + 1
                columns[f"{name} {key}" if place else name] = cells
        sheet = Sheet(rows_of(zip_longest(*columns.values())), list(columns), has_ragged_end=True)
    if left_out:
        sheet.notes.append(Note(f"Left out {printable(', '.join(left_out), 60)}."))
    return sheet


def _names_words(key: str) -> bool:
    return bool(WORD_HEADING.fullmatch(as_heading(key)))
