"""Text that is no table: bare words, or a word and its definition on each line."""

import re
from collections.abc import Callable, Iterator

from jotto_tui.importing.languages import has_article
from jotto_tui.importing.readers.source import Text
from jotto_tui.importing.sheet import COMMENT, NUMBERING, Row, Sheet, counted

# A comment, a ruled line, a fence of Markdown, or Excel's line that names the delimiter.
NO_ENTRY = re.compile(r"""\s*(["']?(#(?![,;\t])|//|;[^;\n]|sep=.$|```)|[-=_*~|:+,;"\s]*$)""")
AT_MARK = re.compile(r"([^,;|\t:=]{1,40}?(?:, ?[-–]\w{1,5})?)(?: +[-–—] +|: +| *[=—] *)(.+)")
AT_SPACE = re.compile(r"([^\W\d_]{1,40}) +(.+)")
OPENS_A_DEFINITION = re.compile(r"(an?|the|to|n\.|v\.|adj\.) |[(\[]")


def sample_lines(start: str) -> list[str]:
    return [line.strip(" ") for line in start.split("\n") if not NO_ENTRY.match(line)][:200]


def is_first_apart(text: Text) -> bool:
    lines = enumerate(text.start.split("\n")[:50])
    filled = [number for number, line in lines if not NO_ENTRY.match(line)]
    return len(filled) > 2 and filled[1:3] == [filled[0] + 2, filled[0] + 3]


def definitions(text: Text) -> Sheet | None:
    lines = [_content(line) for line in sample_lines(text.start)]
    if sum(bool(AT_MARK.fullmatch(line)) for line in lines) * 2 > len(lines):
        form = AT_MARK
    elif sum(map(_is_defined_after_space, lines)) * 2 > len(lines) > 1:
        form = AT_SPACE
    else:
        return None

    def cells(line: str) -> list[str]:
        match = form.fullmatch(NUMBERING.sub("", line))
        return [match[1].strip(), match[2].strip()] if match else [line]

    # After a dash may come a translation, and then either side may be the one to play.
    return Sheet(_rows(text, cells), has_definitions=form is AT_SPACE)


def bare_words(text: Text, articles_apart: bool) -> Sheet:
    """One to a line, or several with spaces between. An article stays with its word."""
    phrases = [words for line in sample_lines(text.start) if (words := _words(line))]
    spaced = [words for words in phrases if len(words) > 1]
    with_article = [words for words in spaced if has_article(" ".join(words))]
    has_articles = len(with_article) * 2 > len(spaced) and not articles_apart
    if len(spaced) * 2 > len(phrases) and not has_articles:
        return Sheet(_rows(text, _words), split_at_spaces=True)
    return Sheet(_rows(text, lambda line: [line]))


def _rows(text: Text, cells: Callable[[str], list[str]]) -> Iterator[Row]:
    for line, times in counted(text.lines()):
        line = line.strip()
        if line.isalpha():
            yield Row([line], times)
        elif not NO_ENTRY.match(line):
            yield Row(cells(line), times)


def _content(line: str) -> str:
    return NUMBERING.sub("", COMMENT.sub("", line)).strip()


def _words(line: str) -> list[str]:
    return _content(line).split()


def _is_defined_after_space(line: str) -> bool:
    match = AT_SPACE.fullmatch(line)
    if match is None or "\t" in line:
        return False
    word, rest = match.groups()
    stands_out = word.isupper() and " " in rest and rest != rest.upper()
    return stands_out or bool(OPENS_A_DEFINITION.match(rest))
