"""What counts as a word, and the names of a list's sections."""

import re

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LENGTHS = range(2, 13)
TIERS = ("easy", "medium", "hard")
SECTIONS = (*TIERS, "accepted", "unspoken")

_PLAYABLE = re.compile(f"[{ALPHABET}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")


def is_playable(word: str) -> bool:
    return _PLAYABLE.fullmatch(word) is not None
