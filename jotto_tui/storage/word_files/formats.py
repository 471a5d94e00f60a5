"""Opening a file with the reader that fits it."""

from pathlib import Path
from typing import NamedTuple

from jotto_tui.storage.files import Unreadable
from jotto_tui.storage.word_files import (
    definitions,
    delimited,
    flash_cards,
    hunspell,
    json_data,
    spreadsheet,
)
from jotto_tui.storage.word_files.encoding import Detection, Encoding, detect
from jotto_tui.storage.word_files.languages import Language
from jotto_tui.storage.word_files.sheet import Sheet
from jotto_tui.storage.word_files.source import Source
from jotto_tui.storage.word_files.text import Text

# The first that fits is taken, and any other text is `delimited`.
TEXT_READERS = (
    (flash_cards.fits, flash_cards.read),
    (hunspell.fits, hunspell.read),
    (json_data.fits, json_data.read),
    (definitions.fits, definitions.read),
)


class OpenFile(NamedTuple):
    source: Source
    sheet: Sheet
    encoding: str | None = None
    """None for a workbook."""
    encodings: Detection = Detection(())


def open_file(path: Path, language: Language, encoding: str | None) -> OpenFile:
    source = Source(path)
    if spreadsheet.fits(source):
        return OpenFile(source, spreadsheet.read(source))
    try:
        detection = detect(source, language, hunspell.declared_encoding(source))
    except Unreadable:
        if encoding is None:
            raise
        detection = Detection((Encoding(encoding, ""),))
    if encoding is None:
        encoding = detection.likely[0].name
    else:
        detection = detection._replace(in_doubt=False)
    return OpenFile(source, _sheet_of(Text(source, encoding)), encoding, detection)


def _sheet_of(text: Text) -> Sheet:
    for fits, read in TEXT_READERS:
        if fits(text):
            return read(text)
    return delimited.read(text)
