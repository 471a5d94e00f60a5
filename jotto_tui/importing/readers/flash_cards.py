"""Anki's text export: lines such as `#separator:tab`, and then a card to a row."""

import html
import re
from collections.abc import Iterator

from jotto_tui.importing.readers.delimited import split
from jotto_tui.importing.readers.sheet import Row, Sheet
from jotto_tui.importing.readers.text import Text

SETTING = re.compile(r"#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>")
MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


def fits(text: Text) -> bool:
    return bool(_settings(text))


def read(text: Text) -> Sheet:
    settings = _settings(text)
    named = settings.get("separator", "tab")
    separator = SEPARATORS.get(named.lower().strip(), named[0])
    bookkeeping = {number.strip() for name, number in settings.items() if name.endswith(" column")}

    def fields(line: str) -> list[str]:
        numbered = enumerate(split(line, separator), 1)
        return [_plain(cell) for number, cell in numbered if str(number) not in bookkeeping]

    def cards() -> Iterator[Row]:
        for line, times in text.lines():
            if line.strip() and not line.startswith("#"):
                yield Row(fields(line), times)

    names = fields(settings["columns"]) if "columns" in settings else []
    return Sheet(cards(), names, may_have_heading=False)


def _settings(text: Text) -> dict[str, str]:
    matches = map(SETTING.fullmatch, text.first_lines[:10])
    return {match[1]: match[2] for match in matches if match}


def _plain(cell: str) -> str:
    text = MARKUP.sub("", LINE_BREAK.sub(" ", cell))
    return " ".join(html.unescape(text).split())
