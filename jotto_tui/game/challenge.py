"""Challenge codes: the rules and the secret in a few letters, with no need of a word list.

A code is its version, then one veiled number whose digits are the fields below. Codes are passed
between releases, so a change to the fields needs a new version.
"""

import re
from collections.abc import Sequence
from typing import Any

from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.errors import RulesError
from jotto_tui.game.feedback import STANDARD, STYLES, evaluator_named
from jotto_tui.game.lexicon import Codes
from jotto_tui.game.rules import DIFFICULTIES, ENGLISH, PRESETS, Rules
from jotto_tui.game.text import LATIN, is_letter
from jotto_tui.game.veil import unveil, veil

VERSION = "1"
FIELDS: dict[str, Sequence[Any]] = {
    "preset": (*PRESETS, *[None] * 16)[:16],  # Room for presets to come.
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
    extras = (
        rules.word_list,
        _runs(LATIN if rules.codes else board.alphabet),
        rules.evaluator.name,
    )
    unusual = (text * (text != usual) for text, usual in zip(extras, USUAL_EXTRAS, strict=True))
    extra = "\n".join(unusual).rstrip("\n").encode()
    if len(extra) >= EXTRA_BYTES:
        raise RulesError("This list has too many different letters for a challenge code.")
    digits += [(len(extra), EXTRA_BYTES), *((byte, 256) for byte in extra)]
    digits += [(board.alphabet.index(letter), len(board.alphabet)) for letter in board.secret]
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    text = VERSION + veil(number.to_bytes(max(8, -(-number.bit_length() // 8))))
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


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
    def take(values: Sequence[Any]) -> Any:
        nonlocal number
        number, digit = divmod(number, len(values))
        return values[digit]

    fields = {name: take(values) for name, values in FIELDS.items()}
    extra = bytes(take(range(256)) for _ in range(take(range(EXTRA_BYTES)))).decode()
    given = (extra + "\n\n").split("\n")
    word_list, runs, evaluator = (a or b for a, b in zip(given, USUAL_EXTRAS, strict=False))
    rules = Rules(**fields, word_list=word_list, evaluator=evaluator_named(evaluator))
    alphabet = Codes(rules.length, rules.colors).alphabet if rules.codes else _letters(runs)
    secret = "".join(take(alphabet) for _ in range(rules.length))
    return Board(rules, check_secret(secret, rules, alphabet, None), alphabet)


def _runs(alphabet: str) -> str:
    """The first and last letter of each unbroken run: `az` for English."""
    runs = ""
    for letter in alphabet:
        joins = bool(runs) and ord(letter) == ord(runs[-1]) + 1
        runs = runs[:-1] + letter if joins else runs + letter * 2
    return runs


def _letters(runs: str) -> str:
    spans = [range(ord(a), ord(b) + 1) for a, b in zip(runs[::2], runs[1::2], strict=True)]
    if not 0 < sum(map(len, spans)) <= 2000:
        raise ValueError("not an alphabet")
    alphabet = "".join(chr(point) for span in spans for point in span)
    if not all(map(is_letter, alphabet)):
        raise ValueError("not an alphabet")
    return alphabet
