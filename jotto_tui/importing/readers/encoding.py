"""Telling a file's encoding, or that it is in doubt."""

import codecs
import re
from collections.abc import Iterable
from typing import NamedTuple

from jotto_tui import lazy
from jotto_tui.base.decoding import BYTE_ORDER_MARKS
from jotto_tui.base.errors import RulesError
from jotto_tui.base.text import printable
from jotto_tui.importing.readers.languages import LANGUAGES, Language
from jotto_tui.importing.readers.source import Source
from jotto_tui.storage.files import ReadError
from jotto_tui.storage.words import lists

WESTERN = "cp1252"
CONTROL_BYTE = re.compile(rb"[\x00-\x08]")
RUN_OF_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
PUNCTUATION = re.compile("[’‘“”„«»–—…•€°\u00a0]")
EVIDENCE_WORDS = 200
WORDS_LOOKED_UP = 10
MAX_OFFERED = 6


class Encoding(NamedTuple):
    name: str
    sample: str
    """A few of the file's accented words, as this encoding reads them."""


class Detection(NamedTuple):
    likely: tuple[Encoding, ...]
    """The likeliest first."""
    in_doubt: bool = False


def checked_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise RulesError(
            f"There is no encoding '{printable(name, 30)}'. Give one such as utf-8 or cp1250."
        ) from None
    return name


def detect(source: Source, language: Language, declared: str | None = None) -> Detection:
    if name := _unicode_encoding(source):
        return Detection((Encoding(name, ""),))
    evidence = _accented_words(source)
    readings = _readings(evidence, language, declared)
    if not readings:
        raise ReadError("it is not a text file")
    plausible = [name for name, words in readings.items() if _fits_a_language(words, name)]
    certain = _certain(readings, plausible, language, declared)
    ranked = [name for name in dict.fromkeys([certain, *plausible, *readings]) if name]
    likely = [Encoding(name, printable(", ".join(readings[name][:3]), 48)) for name in ranked]
    return Detection(tuple(likely[:MAX_OFFERED]), in_doubt=certain is None)


def _unicode_encoding(source: Source) -> str | None:
    start = source.start[:4096]
    for mark, name in BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return name
    if b"\0" in start:  # UTF-16 without its mark, or no text at all.
        name = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        for separator in "\n\r, ":
            if start.count(separator.encode(name)) * 2 > start.count(separator.encode()):
                return name
    if CONTROL_BYTE.search(start):
        raise ReadError("it is not a text file")
    try:
        for _ in codecs.iterdecode(source.blocks(), "utf-8"):
            pass
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _accented_words(source: Source) -> list[bytes]:
    found: dict[bytes, None] = {}
    for block in source.blocks():
        if not block.isascii():
            found.update((word, None) for word in RUN_OF_LETTERS.findall(block) if max(word) > 127)
        if len(found) >= EVIDENCE_WORDS:
            break
    return list(found)[:EVIDENCE_WORDS]


def _readings(
    evidence: list[bytes], language: Language, declared: str | None
) -> dict[str, list[str]]:
    """The words in each encoding that reads them differently from those before it."""
    data = b" ".join(evidence)
    detected = [match.encoding for match in lazy.charset_normalizer.from_bytes(data)]
    known = [name for each in LANGUAGES.values() for name in each.encodings]
    # The detector knows more encodings, but has little to go on in a few bare words.
    known.sort(key=lambda name: _rank(name, detected))
    readings: dict[str, list[str]] = {}
    for name in filter(None, [declared, *language.encodings, WESTERN, *known, *detected[:1]]):
        try:
            words = data.decode(name).split(" ")
        except (UnicodeError, LookupError):
            continue
        if words not in readings.values():
            readings[name] = words
    return readings


def _rank(name: str, detected: list[str]) -> int:
    detector_name = name.replace("-", "_")
    return detected.index(detector_name) if detector_name in detected else len(detected)


def _certain(
    readings: dict[str, list[str]], plausible: list[str], language: Language, declared: str | None
) -> str | None:
    if declared in readings:
        return declared
    for name in language.encodings:
        if name in readings and _fits(readings[name], language):
            return name
    # Of the rest, only the encoding of most old files is taken without asking.
    if WESTERN in readings and (plausible == [WESTERN] or _are_known(readings[WESTERN])):
        return WESTERN
    return None


def _fits_a_language(words: list[str], encoding: str) -> bool:
    return any(_fits(words, each) for each in LANGUAGES.values() if encoding in each.encodings)


def _fits(words: list[str], language: Language) -> bool:
    """Whether nearly every word could be of this language."""
    pieces = _without_punctuation(words)
    misfits = [piece for piece in pieces if not _could_be(piece, language)]
    return len(misfits) * 20 <= len(pieces)


def _could_be(word: str, language: Language) -> bool:
    letters = language.letters + language.letters.upper()
    beyond_ascii = [letter for letter in word if not letter.isascii()]
    has_usual_case = word.isupper() or word[1:] == word[1:].lower()
    is_latin = language.letters < "\u0370"
    if is_latin:
        has_usual_mix = len(beyond_ascii) < len(word) or len(word) <= 3
    else:
        has_usual_mix = len(beyond_ascii) == len(word)
    return has_usual_case and has_usual_mix and all(letter in letters for letter in beyond_ascii)


def _are_known(words: list[str]) -> bool:
    """Whether the built-in lists have nearly all of them."""
    sample = [word for word in _without_punctuation(words) if len(word) > 3][:WORDS_LOOKED_UP]
    known = [word for word in sample if _is_known(word)]
    return bool(sample) and len(known) * 5 >= len(sample) * 4


def _is_known(word: str) -> bool:
    for name in ("spanish", "french"):
        word_list = lists.built_in(name)
        played = word_list.orthography.read(word)
        language = LANGUAGES[word_list.orthography.language]
        if _could_be(word, language) and played in word_list.of_length(len(played)):
            return True
    return False


def _without_punctuation(words: Iterable[str]) -> list[str]:
    pieces = PUNCTUATION.sub(" ", " ".join(words)).split(" ")
    return [piece for piece in pieces if not piece.isascii()]
