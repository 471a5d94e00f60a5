"""JSON, and the arrays and objects that JavaScript holds. Nothing in the file is run."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import pyjson5

from jotto_tui.base.text import printable
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.headings import WORD_HEADING, as_heading, is_heading
from jotto_tui.importing.readers.source import Text
from jotto_tui.importing.sheet import MAX_COLUMNS, Note, Row, Sheet, rows_of
from jotto_tui.storage.files import ReadError

SUFFIXES = (".json", ".js", ".mjs", ".cjs", ".ts")
PREAMBLE = re.compile(r"(\s+|(//|#|```|.use strict).*|/\*(?s:.*?)\*/)*+")
OPENING = re.compile(
    r"""\[\s*(["'{\[/]|$)|\{\s*(["'/]|\w+:|$)|export default\b|(\w+ ){0,2}[\w.$]+(: ?\S+)? *= *\["""
)
STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
COMMENT = r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
UP_TO_BRACKET = re.compile(rf"(?:{STRING}|{COMMENT}|[^\[{{])*+(?=[\[{{])")
NOT_JSON5 = re.compile(
    rf"""(?:{STRING}) (?P<missing_comma> (?=\s*+["']) )?
    | {COMMENT}
    | (?P<comment> ```.* | (?<!\S)\#.* )
    | `(?P<template> [^`]* )`
    | (?P<before_name> [\[,]\s*+ ) (?: [A-Za-z_$.][\w$.]*+ (?=\s*+[,\]]) | (?=,) )""",
    re.VERBOSE,
)
KEY = re.compile(rf"({STRING}|[\w$]++)(\s*+:)?|{COMMENT}")
NAME_BEFORE = re.compile(r"""([\w$]+)["']?\s*(:[^=]*=|=|:)[^=:]*\Z""")
ABOUT_THE_FILE = re.compile(
    r"title|name|version|description|lang\w*|source|author|license|id|meta\w*"
)
KEY_GIVEN_AGAIN = "whose key comes again in the same object, where the last is read"
MOST_SENSES = 5
MAX_VALUES = 4_000_000
MAX_BRACKETS = 200_000


def read(text: Text) -> Sheet | None:
    code = PREAMBLE.sub("", text.start, count=1)
    if not OPENING.match(code[:200]) and not (text.suffix in SUFFIXES and re.search("[{[]", code)):
        return None
    separators = sum(map(text.whole.count, ",[{"))
    quotes = sum(map(text.whole.count, "\"'`#"))  # A value and its key take four.
    if max(separators, quotes // 4) > MAX_VALUES:
        raise ReadError(f"it has over {MAX_VALUES:,} values; save its words one to a line")
    is_json = code.startswith(("[", "{"))
    values: dict[str, Any] = {}
    repeated_keys: Counter[str] = Counter()
    for name, value, source in _values(NOT_JSON5.sub(_as_json5, text.whole), is_json):
        values[f"{name} {len(values) + 1}" if name in values else name] = value
        repeated_keys += _lost_keys(source, json.dumps(value))
    if is_json and len(values) > 1 and code.startswith("{"):  # A record to a line.
        sheet = _sheet_of_list(list(values.values()))
    else:
        sheet = _sheet_of_members(values)
    sheet.skipped = [Row([key], times, KEY_GIVEN_AGAIN) for key, times in repeated_keys.items()]
    return sheet


def _values(script: str, is_json: bool) -> Iterator[tuple[str, Any, str]]:
    """Each array and object that holds any text, between its name and its source."""
    stream = io.StringIO(script)
    for _ in range(MAX_BRACKETS):
        before = UP_TO_BRACKET.match(script, stream.tell())
        if before is None:
            return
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
            yield named[1] if named else "array", value, script[start : stream.tell()]
    raise ReadError("it has too much code to look through; save its words one to a line")


def _as_json5(token: re.Match[str]) -> str:
    """Arrays are also pasted from other languages, or typed with a comma too few or too many."""
    match token.lastgroup:
        case "comment":
            return ""
        case "template":
            return json.dumps(token["template"])
        case "missing_comma":
            return token[0] + ","
        case "before_name":  # Such as None or ...others, which is no word.
            return token["before_name"] + "null"
    return token[0]


def _lost_keys(source: str, parsed: str) -> Counter[str]:
    """The parser keeps only the last value of a key."""
    if source.count(":") == parsed.count(":"):
        return Counter()
    return _keys(source) - _keys(parsed)


def _keys(source: str) -> Counter[str]:
    written = Counter(match[1] for match in KEY.finditer(source) if match[2])
    keys: Counter[str] = Counter()
    for key, times in written.items():
        keys[pyjson5.decode(key) if key[0] in "\"'" else key] += times
    return keys


def _has_text(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_has_text, value))
    return isinstance(value, str | dict) and bool(value)


def _sheet_of(data: list[Any] | dict[str, Any]) -> Sheet:
    if isinstance(data, list):
        return _sheet_of_list(data)
    if not _has_words_as_keys(data):
        return _sheet_of_members(data)
    if all(isinstance(value, dict) for value in data.values()):
        return _sheet_of_list([{"word": word, **record} for word, record in data.items()])
    return Sheet(rows_of(data.items()), [])


def _sheet_of_list(items: list[Any]) -> Sheet:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        rows = (item if isinstance(item, list) else [item] for item in items if item != {})
        has_rows = any(isinstance(item, list) for item in items)
        return Sheet(rows_of(rows), None if has_rows else [])
    names = list(keys)[:MAX_COLUMNS]
    word_key = next(filter(_names_words, names), names[0])
    records = (item if isinstance(item, dict) else {word_key: item} for item in items)
    return Sheet(rows_of(map(record.get, names) for record in records), names)


def _has_words_as_keys(data: dict[str, Any]) -> bool:
    """As in a glossary. Otherwise the keys name parts of the file, one of which has the words."""
    parts = {key: value for key, value in data.items() if value and isinstance(value, list | dict)}
    longest = max(map(len, parts.values()), default=0)
    if not parts or len(data) > max(100, longest):
        return True
    records = [set(value) for value in parts.values() if isinstance(value, dict)]
    if len(records) == len(data) > 1 and set.intersection(*records):
        return True  # Each key has a record of the same shape.
    senses = [value[0] for value in parts.values() if isinstance(value, list)]
    if sum(isinstance(sense, str) and sense.count(" ") > 1 for sense in senses) * 2 > len(data) > 1:
        return True  # Each has a list of definitions.
    if any(map(_names_words, parts)) or longest > max(MOST_SENSES, len(data)):
        return False
    if len(records) == len(data):
        return any(is_heading(key) and not _names_words(key) for key in set.union(*records))
    is_described = any(ABOUT_THE_FILE.fullmatch(key.lower()) for key in data)
    return len(data) > 2 * len(parts) and not is_described


def _sheet_of_members(members: dict[str, Any]) -> Sheet:
    """Those that could hold the words become columns, unless they are named for difficulties."""
    longest = max((len(each) for each in members.values() if isinstance(each, list)), default=0)
    candidates = {}
    for name, value in members.items():
        is_likely = isinstance(value, list)
        if isinstance(value, dict) and not ABOUT_THE_FILE.fullmatch(name):
            is_likely = _names_words(name) or len(value) > longest
        if value and is_likely:
            candidates[name] = value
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
    if left_out := [name for name in members if name not in candidates]:
        sheet.notes.append(Note(f"Left out {printable(', '.join(left_out), 60)}."))
    return sheet


def _names_words(key: str) -> bool:
    return bool(WORD_HEADING.fullmatch(as_heading(key)))
