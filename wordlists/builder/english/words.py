"""What counts as an English word."""

import re

from wordlists.builder.language import LENGTHS

ALPHABET = "abcdefghijklmnopqrstuvwxyz"

_PLAYABLE = re.compile(f"[{ALPHABET}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")


def is_playable(word: str) -> bool:
    return _PLAYABLE.fullmatch(word) is not None
