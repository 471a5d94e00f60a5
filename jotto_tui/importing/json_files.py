"""Reading JSON, and the arrays and objects in a JavaScript file. Nothing in the file is run."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import Any

from jotto_tui.base.text import printable
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.importing.columns import is_column_name, names_words
from jotto_tui.importing.sheet import MAX_COLUMNS, Remark, Row, Sheet, Text, rows_of
from jotto_tui.storage.files import ReadError

SUFFIXES = (".json", ".js", ".mjs", ".cjs", ".ts")
PREAMBLE = re.compile(r"(\s+|(//|#|```|.use strict).*|/\*(?s:.*?)\*/)*+")
OPENING = re.compile(
    r"""\[\s*(["'{\[/]|$)|\{\s*(["'/]|\w+:|$)|export default\b"""
    r"""|(\w+ ){0,2}[\w.$]+(: ?\S+)? *= *(\[|\{\s*["'])"""
)
STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
COMMENT = r"//.*|```.*|(?<!\S)#.*|/\*(?s:.*?)(?:\*/|\Z)"
UP_TO_BRACKET = re.compile(rf"(?:{STRING}|{COMMENT}|[^\[{{])*+(?=[\[{{])")
# Matches a bracket that probably starts data, not code: `[` soon followed by a quote or another
# bracket, or `{` followed by a key.
OPENS_DATA = re.compile(r"""\[[^\]]{0,200}?["'`{\[/#]|\{\s*(["'/#]|[\w$]+\s*:)""")
OPENS_STRINGS = re.compile(r"""\[(?:[^\]"'`]{0,200}+["'`]){4}""")
# The JSON5 parser rejects `#` comments and `backquoted` strings, so we find and rewrite them first.
# Ordinary strings match too, and are left unchanged. Otherwise a `#` inside one would be mistaken
# for a comment.
NOT_JSON5 = re.compile(rf"{STRING}|(?P<comment>{COMMENT})|`(?P<backquoted>[^`]*)`")
NAME_BEFORE = re.compile(r"""([\w$]+)["']?\s*(:[^=]*=|=|:)[^=:]*\Z""")
ABOUT_THE_FILE = re.compile(
    r"title|name|version|description|lang\w*|source|author|license|id|meta\w*"
)
KEY_GIVEN_AGAIN = "whose key comes again in the same object, where the last is read"
MOST_SENSES = 5
MAX_VALUES = 4_000_000
MAX_SCRIPT_KB = 500
"""The size limit for a file that is not strict JSON, since json5 parses only 200 KB/s."""
MAX_FAILURES = 1000
"""Refuse a script if more than this many of its `[...]` or `{...}` blocks fail to parse as data."""
ObjectMaker = Callable[[Iterable[tuple[str, Any]]], dict[str, Any]]


def read(text: Text) -> Sheet | None:
    """Read the arrays and objects in a JSON or JavaScript file. Returns None for other text."""
    code = PREAMBLE.sub("", text.start, count=1)
    if not OPENING.match(code[:200]) and not (text.suffix in SUFFIXES and re.search("[{[]", code)):
        return None
    separators = sum(map(text.whole.count, ",[{"))
    # Refuse a huge file before parsing it. Estimate one value per separator, or per four quotes.
    quotes = sum(map(text.whole.count, "\"'`#"))
    if max(separators, quotes // 4) > MAX_VALUES:
        raise ReadError(f"it has over {MAX_VALUES:,} values; save its words one to a line")
    repeated_keys: Counter[str] = Counter()

    def make_object(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs := list(pairs))
        if len(members) < len(pairs):
            repeated_keys.update(Counter(key for key, _ in pairs) - Counter(members.keys()))
        return members

    values: dict[str, Any] = {}
    try:
        for name, value in _values(text.whole, code.startswith(("[", "{")), make_object):
            values[f"{name} {len(values) + 1}" if name in values else name] = value
        if len(values) > 1 and code.startswith("{"):  # The file has one object per line.
            sheet = _sheet_of_list(list(values.values()))
        else:
            sheet = _sheet_of_members(values)
    except RecursionError:
        raise ReadError("it is nested too deeply") from None
    sheet.skipped = [Row([key], times, KEY_GIVEN_AGAIN) for key, times in repeated_keys.items()]
    return sheet


def _values(script: str, is_data: bool, make_object: ObjectMaker) -> Iterator[tuple[str, Any]]:
    """Find the script's arrays and objects. Yield (name, value) for each one that contains text.

    For `pets = ["cat"]`, the name is "pets". A block that fails to parse is usually skipped as
    code. If `is_data` is true, the file has no code, so such a block raises an error.
    """
    import json5  # Imported here so that the commands that do not need json5 start faster.

    if "#" in script or "`" in script:
        script = NOT_JSON5.sub(_as_json5, script)
    decoder = json.JSONDecoder(object_pairs_hook=make_object)
    end = failures = 0
    while before := UP_TO_BRACKET.match(script, end):
        start = before.end()
        value, end = None, start + 1  # If parsing fails, resume just inside this bracket.
        if not (is_data or OPENS_DATA.match(script, start)):
            continue
        try:
            value, end = decoder.raw_decode(script, start)
        except json.JSONDecodeError as error:
            if len(script) - start > MAX_SCRIPT_KB * 1024:
                raise ReadError(
                    f"it is cut short or is not strict JSON, at line {error.lineno}, "
                    f"and other JavaScript may have only {MAX_SCRIPT_KB} KB; "
                    "save its words one to a line"
                ) from None
            value, fault, length = json5.parse(
                script[start:], consume_trailing=False, object_pairs_hook=make_object
            )
            if not fault:
                end = start + length
            elif is_data or OPENS_STRINGS.match(script, start):
                line = script.count("\n", 0, start + length) + 1
                raise ReadError(
                    f"at line {line} it is cut short, lacks a comma or a quotation mark, "
                    "or has code among its values"
                ) from None
            elif (failures := failures + 1) > MAX_FAILURES:
                raise ReadError("it has too much code; save its words one to a line") from None
        if _has_text(value):
            named = NAME_BEFORE.search(script, max(before.start(), start - 80), start)
            yield named[1] if named else "array", value


def _as_json5(token: re.Match[str]) -> str:
    if token["comment"]:
        # Keep the comment's line breaks, so that errors give the right line number.
        return "\n" * token[0].count("\n")
    return token[0] if token["backquoted"] is None else json.dumps(token["backquoted"])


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
    """Make a row of each item in an array. If items are objects, their keys name the columns."""
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        rows = (item if isinstance(item, list) else [item] for item in items if item != {})
        has_rows = any(isinstance(item, list) for item in items)
        return Sheet(rows_of(rows), None if has_rows else [])
    names = list(keys)[:MAX_COLUMNS]
    word_key = next(filter(names_words, names), names[0])
    records = (item if isinstance(item, dict) else {word_key: item} for item in items)
    return Sheet(rows_of(map(record.get, names) for record in records), names)


def _has_words_as_keys(data: dict[str, Any]) -> bool:
    """Whether a JSON object's keys are the words, as in {"cat": "a feline"}.

    If not, the words are inside one of its values, as in {"title": "Pets", "words": ["cat"]}.
    """
    parts = {key: value for key, value in data.items() if value and isinstance(value, list | dict)}
    longest = max(map(len, parts.values()), default=0)
    if not parts or len(data) > max(100, longest):
        return True
    records = [set(value) for value in parts.values() if isinstance(value, dict)]
    if len(records) == len(data) > 1 and set.intersection(*records):
        return True  # The values share a field, as in {"cat": {"level": 1}, "dog": {"level": 2}}.
    senses = [value[0] for value in parts.values() if isinstance(value, list)]
    if sum(isinstance(sense, str) and sense.count(" ") > 1 for sense in senses) * 2 > len(data) > 1:
        return True  # Most values are lists of definitions.
    if any(map(names_words, parts)) or longest > max(MOST_SENSES, len(data)):
        return False
    if len(records) == len(data):
        return any(is_column_name(key) and not names_words(key) for key in set.union(*records))
    is_described = any(ABOUT_THE_FILE.fullmatch(key.lower()) for key in data)
    return len(data) > 2 * len(parts) and not is_described


def _sheet_of_members(members: dict[str, Any]) -> Sheet:
    """Make a sheet from a JSON object, with a column for each value that could hold the words.

    For example, {"en": [...], "fr": [...]} gives the columns "en" and "fr". But if the keys are
    difficulties, as in {"easy": [...], "hard": [...]}, the columns are "word" and "difficulty".
    """
    longest = max((len(each) for each in members.values() if isinstance(each, list)), default=0)
    candidates = {}
    for name, value in members.items():
        is_likely = isinstance(value, list)
        if isinstance(value, dict) and not ABOUT_THE_FILE.fullmatch(name):
            is_likely = names_words(name) or len(value) > longest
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
        sheet.notes.append(Remark(f"Left out {printable(', '.join(left_out), 60)}."))
    return sheet
