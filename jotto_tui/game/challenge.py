"""Challenge codes: the rules and the secret in a few letters, with no need of a word list.

A code is its version, then one veiled number whose digits are the fields below. Codes are passed
between releases, so a change to the fields needs a new version.
"""

import math
import re
from collections.abc import Sequence
from typing import Any

from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, evaluator_named
from jotto_tui.game.lexicon import DIFFICULTIES
from jotto_tui.game.rules import PRESETS, Rules
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.text import LATIN, is_letter
from jotto_tui.game.veil import unveil, veil

VERSION = "1"
PRESET_PLACES = 16
"""The code keeps room for this many presets."""
FIELDS: dict[str, Sequence[Any]] = {
    "preset": list(PRESETS) + [None] * (PRESET_PLACES - len(PRESETS)),
    "length": range(2, 13),
    "colors": range(2, 9),
    "feedback": STYLES,
    "guesses": (None, *range(1, 100)),
    "strict": (False, True),
    "hard_mode": (False, True),
    "repeats": (False, True),
    "difficulty": DIFFICULTIES,
}
EXTRA_BYTES = 512
USUAL_EXTRAS = (ENGLISH, "az", STANDARD.name)


def encode(board: Board) -> str:
    rules = board.rules
    digits = [(values.index(getattr(rules, name)), len(values)) for name, values in FIELDS.items()]
    extra = _extra_text(board).encode()
    if len(extra) >= EXTRA_BYTES:
        raise RulesError("This list has too many different letters for a challenge code.")
    digits.append((len(extra), EXTRA_BYTES))
    digits += [(byte, 256) for byte in extra]
    digits += [(board.alphabet.index(letter), len(board.alphabet)) for letter in board.host.secret]
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    size = max(8, math.ceil(number.bit_length() / 8))
    text = VERSION + veil(number.to_bytes(size))
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


def _extra_text(board: Board) -> str:
    """A line each for the list, its letters and the evaluator, left empty where it is usual."""
    rules = board.rules
    letters = board.alphabet if rules.uses("word_list") else LATIN
    extras = (rules.word_list, _runs(letters), rules.evaluator.name)
    lines = []
    for text, usual in zip(extras, USUAL_EXTRAS, strict=True):
        lines.append("" if text == usual else text)
    return "\n".join(lines).rstrip("\n")


def decode(code: str) -> Board:
    text = re.sub(r"[\s\-‐-―]", "", code).upper().translate(str.maketrans("OIL", "011"))
    data = unveil(text[1:]) if text.startswith(VERSION) else None
    if data is None:
        newer = ", or made by a newer jotto" if text[:1] in tuple("23456789") else ""
        raise RulesError(f"That challenge code is mistyped{newer}. Check it and try again.")
    try:
        return _unpack(int.from_bytes(data))
    except (RulesError, ValueError) as error:
        raise RulesError("That challenge code holds a game that this jotto cannot play.") from error


def _unpack(number: int) -> Board:
    def next_digit(values: Sequence[Any]) -> Any:
        nonlocal number
        number, digit = divmod(number, len(values))
        return values[digit]

    fields = {name: next_digit(values) for name, values in FIELDS.items()}
    extra_size = next_digit(range(EXTRA_BYTES))
    extra = bytes(next_digit(range(256)) for _ in range(extra_size)).decode()
    lines = (extra + "\n\n").split("\n")
    extras = [line or usual for line, usual in zip(lines, USUAL_EXTRAS, strict=False)]
    word_list, runs, evaluator = extras
    rules = Rules(**fields, word_list=word_list, evaluator=evaluator_named(evaluator))
    alphabet = rules.symbols.alphabet(_letters(runs))
    secret = "".join(next_digit(alphabet) for _ in range(rules.length))
    return Board.hiding(rules, check_secret(secret, rules, alphabet, None), alphabet)


def _runs(alphabet: str) -> str:
    """The first and last letter of each unbroken run: `az` for English."""
    runs = ""
    for letter in alphabet:
        if runs and ord(letter) == ord(runs[-1]) + 1:
            runs = runs[:-1] + letter
        else:
            runs += letter + letter
    return runs


def _letters(runs: str) -> str:
    spans = [range(ord(a), ord(b) + 1) for a, b in zip(runs[::2], runs[1::2], strict=True)]
    if not 0 < sum(map(len, spans)) <= 2000:
        raise ValueError("not an alphabet")
    alphabet = "".join(chr(point) for span in spans for point in span)
    if not all(map(is_letter, alphabet)):
        raise ValueError("not an alphabet")
    return alphabet
