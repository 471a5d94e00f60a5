"""A word and its definition on each line, as in tournament lists and glossaries."""

import re

from jotto_tui.importing.readers.delimited import content_lines, sample_lines
from jotto_tui.importing.readers.sheet import NUMBERING, Row, Sheet, bare
from jotto_tui.importing.readers.text import Text

AT_MARK = re.compile(r"([^,;|\t:=]{1,40}?)(?: +[-–—] +|: +| *[=—] *)(.+)")
AT_SPACE = re.compile(r"([^\W\d_]{1,40}) +(.+)")
OPENS_A_DEFINITION = re.compile(r"(an?|the|to|n\.|v\.|adj\.) |[(\[]")


def fits(text: Text) -> bool:
    return _form(text) is not None


def read(text: Text) -> Sheet:
    form = _form(text) or AT_SPACE
    rows = (Row(_cells(line, form), times) for line, times in content_lines(text))
    # After a dash may come a translation, and then either side may be the one to play.
    return Sheet(rows, has_definitions=form is AT_SPACE)


def _form(text: Text) -> re.Pattern[str] | None:
    lines = [NUMBERING.sub("", line) for line in sample_lines(text)]
    if sum(bool(AT_MARK.fullmatch(line)) for line in lines) * 2 > len(lines):
        return AT_MARK
    if sum(map(_is_defined_after_space, lines)) * 2 > len(lines) > 1:
        return AT_SPACE
    return None


def _is_defined_after_space(line: str) -> bool:
    match = AT_SPACE.fullmatch(line)
    if match is None or "\t" in line:
        return False
    word, rest = match.groups()
    stands_out = word.isupper() and " " in rest and not rest.isupper()
    return stands_out or bool(OPENS_A_DEFINITION.match(rest))


def _cells(line: str, form: re.Pattern[str]) -> list[str]:
    match = form.fullmatch(NUMBERING.sub("", line))
    if match is None:
        return [bare(line)]
    return [bare(match[1]), match[2].strip()]
