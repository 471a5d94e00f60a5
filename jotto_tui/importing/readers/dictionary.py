"""A Hunspell dictionary: a count, and then base forms such as `apple/SM`."""

import re
from collections.abc import Iterator
from pathlib import Path

from jotto_tui.base.decoding import text_of
from jotto_tui.importing.hunspell import Affixes
from jotto_tui.importing.readers.source import Text, unpacked
from jotto_tui.importing.sheet import Note, Row, Sheet, counted

FLAGGED_LINE = re.compile(r"^[^\s/,;]+/\S+$", re.MULTILINE)
COUNT_LINE = re.compile(r"\s*[0-9]+[ \t]*(#.*)?$", re.MULTILINE)
DECLARED_ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", re.MULTILINE)
NO_WORD_ALONE = "that the dictionary does not allow as words by themselves"


def affixes_beside(path: Path) -> bytes:
    """Those of the .aff file that belongs to a .dic, if there is one. Either may be packed."""
    name = Path(path.name.removesuffix(".gz"))
    if name.suffix.lower() == ".dic":
        for suffix in (".aff", ".aff.gz", ".AFF"):
            if (affix_path := path.with_name(name.stem + suffix)).is_file():
                return unpacked(affix_path)
    return b""


def declared_encoding(affixes: bytes) -> str | None:
    match = DECLARED_ENCODING.search(affixes)
    return match[1].decode().lower() if match else None


def read(text: Text, affixes: bytes, encoding: str) -> Sheet | None:
    signs = [COUNT_LINE.match(text.start), FLAGGED_LINE.search(text.start), text.suffix == ".dic"]
    if sum(map(bool, signs)) < 2:
        return None
    # Its flags are bytes, which need not be letters of the encoding.
    affix_text = text_of(affixes, declared_encoding(affixes) or encoding, "surrogateescape")
    notes = [Note("Read as a Hunspell dictionary, which has base forms and not their endings.")]
    if not affixes:
        notes.append(Note("No .aff file lies beside it, so some stems may be no words."))
    return Sheet(_rows(text, Affixes(affix_text)), [], notes, is_dictionary=True)


def _rows(text: Text, affixes: Affixes) -> Iterator[Row]:
    lines = text.lines()
    if COUNT_LINE.match(text.start):
        next(filter(str.strip, lines))
    for line, times in counted(lines):
        if entry := affixes.entry_on(line.rstrip()):
            why_skipped = "" if affixes.stands_alone(entry) else NO_WORD_ALONE
            yield Row([affixes.spelling(entry)], times, why_skipped)
