"""A Hunspell dictionary: a count, and then base forms such as `apple/SM`."""

import re
from collections.abc import Iterator

from jotto_tui.importing.readers.sheet import Row, Sheet
from jotto_tui.importing.readers.source import MAX_MEGABYTES, Source
from jotto_tui.importing.readers.text import Text
from jotto_tui.storage.files import ReadError, read_bytes

ENTRY = re.compile(r"([^\s/#][^\t/]*?)(?:/(\S*).*|\t.*| +\w\w:.*| *)")
FLAGGED = re.compile(r"[^\s/,;]+/\S+")
AFFIX_SETTING = re.compile(rb"(SET|FLAG|FORBIDDENWORD|NEEDAFFIX|ONLYINCOMPOUND)[ \t]+(\S+)")
NO_WORD_ALONE = ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND")
LONGEST_ENTRY = 400
NOTE = "Read as a Hunspell dictionary, which has base forms and not their endings."


def fits(text: Text) -> bool:
    lines = [line.strip() for line in text.first_lines if line.strip()]
    if not lines:
        return False
    has_count = lines[0].isdecimal()
    flagged = sum(bool(FLAGGED.fullmatch(line)) for line in lines)
    if text.source.suffix == ".dic":
        return has_count or flagged > 0
    return has_count and flagged > 0


def declared_encoding(source: Source) -> str | None:
    name = _affix_settings(source).get("SET")
    return name and name.lower().removeprefix("microsoft-")


def read(text: Text) -> Sheet:
    return Sheet(_rows(text), may_have_heading=False, is_dictionary=True, notes=[NOTE])


def _rows(text: Text) -> Iterator[Row]:
    settings = _affix_settings(text.source)
    barred = {settings[name] for name in NO_WORD_ALONE if name in settings}
    for line, times in text.lines():
        entry = ENTRY.fullmatch(line[:LONGEST_ENTRY])
        is_count = line.strip().isdecimal()
        if (
            entry
            and not is_count
            and barred.isdisjoint(_flags(entry[2] or "", settings.get("FLAG")))
        ):
            yield Row([entry[1]], times)


def _flags(written: str, form: str | None) -> list[str]:
    if form == "long":
        return re.findall("..", written)
    if form == "num":
        return written.split(",")
    return list(written)


def _affix_settings(source: Source) -> dict[str, str]:
    """From the .aff file beside the dictionary, if there is one."""
    if source.suffix != ".dic":
        return {}
    try:
        affixes = read_bytes(source.path.with_suffix(".aff"), MAX_MEGABYTES)
    except ReadError:
        return {}
    matches = map(AFFIX_SETTING.match, affixes.splitlines())
    return {match[1].decode(): match[2].decode(errors="replace") for match in matches if match}
