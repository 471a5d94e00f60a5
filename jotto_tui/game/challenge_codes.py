"""Challenge codes: short strings that hold a game's rules and secret, and need no word list.

A code is a version digit, then one obfuscated number that packs the whole game. Old codes must keep
working. To add a value to a rule, see `padded`. To add a rule, see `PUZZLE_LEVELS`.
`encode` writes a version 1 code whenever the game fits in one, because every release can read it.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from jotto_tui.base.errors import JottoError, RulesError
from jotto_tui.base.obfuscation import deobfuscate, obfuscate
from jotto_tui.base.text import LATIN, is_letter
from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.feedback import STYLES
from jotto_tui.game.rules import HOSTS, PRESETS, Rules
from jotto_tui.game.scoring import STANDARD, evaluator_named
from jotto_tui.game.words.lexicon import DIFFICULTIES
from jotto_tui.game.words.orthography import AS_WRITTEN


def padded(values: Iterable[Any], places: int) -> list[Any]:
    """Pad a field's values with None to length `places`, reserving slots for later releases.

    If a newer code uses a reserved slot, this release reads None, and `Rules` rejects it.
    """
    taken = list(values)
    return taken + [None] * (places - len(taken))


Fields = Mapping[str, Sequence[Any]]
FIELDS_1: Fields = {
    "preset": padded(PRESETS, 16),
    "length": range(2, 13),
    "colors": range(2, 9),
    "feedback": ("tiles", "pegs", "jots"),
    "guesses": (None, *range(1, 100)),
    "strict": (False, True),
    "hard_mode": (False, True),
    "repeats": (False, True),
    "difficulty": DIFFICULTIES,
}
FIELDS_2: Fields = {
    **FIELDS_1,
    "length": range(2, 18),
    "colors": range(2, 18),
    "feedback": padded(STYLES, 8),
}
ADDED_RULES: Fields = {
    "fold_accents": (False, True),
    "host": padded(HOSTS, 4),
    "keep_hints": (False, True),
}
"""The rules that only version 2 codes hold, with their values. List each rule's default first."""
PUZZLE_LEVELS = (None, "easy", "medium", "hard")
"""The puzzle levels that a code can hold. None means that the game is not a puzzle.

A code stores the level right after `ADDED_RULES`. So do not add a rule to `ADDED_RULES`: the level
would move, and old codes would be misread. Store a new rule after the level instead.
"""
ROOM_FOR_ADDED_RULES = range(2**12)


class TextFields(NamedTuple):
    """The fields that a challenge code stores as lines of text. This module calls them "extras"."""

    word_list: str
    letter_runs: str
    evaluator: str
    language: str


# Default text fields, with one entry for each built-in word list. To keep a code short, a field
# that equals its default is stored empty. A version 1 code always uses the English defaults. A
# version 2 code stores an index into this tuple to say which defaults it uses.
USUAL_EXTRAS = (
    TextFields("english", "az", STANDARD.name, ""),
    TextFields("spanish", "anññoz", STANDARD.name, "es"),
    TextFields("french", "az", STANDARD.name, "fr"),
)
ROOM_FOR_USUAL_EXTRAS = range(32)
EXTRA_SIZES = range(512)
BYTES = range(256)
MAX_LETTERS = 2000
LOOK_ALIKES = str.maketrans("OIL", "011")


class MixedRadixNumber:
    """Packs several values into one integer, as digits that each have their own base.

    A digit is a value's index in its list of possible values, and its base is that list's length.
    The first value written is the lowest digit, and is the first to be read back.
    """

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._place = 1

    def write(self, value: Any, values: Sequence[Any]) -> None:
        self.number += values.index(value) * self._place
        self._place *= len(values)

    def read(self, values: Sequence[Any]) -> Any:
        self.number, digit = divmod(self.number, len(values))
        return values[digit]

    def write_rules(self, rules: Rules, fields: Fields) -> None:
        for name, values in fields.items():
            self.write(getattr(rules, name), values)

    def read_rules(self, fields: Fields) -> dict[str, Any]:
        return {name: self.read(values) for name, values in fields.items()}

    def obfuscated(self) -> str:
        size = max(8, math.ceil(self.number.bit_length() / 8))
        return obfuscate(self.number.to_bytes(size))


def encode(board: Board, puzzle_level: str | None = None) -> str:
    if puzzle_level is None and _fits_version_1(board.rules):
        text = "1" + _pack_1(board).obfuscated()
    else:
        # Only version 2 reverses its text. So a code whose "2" is mistyped as "1" fails its
        # checksum, instead of starting the wrong game.
        text = "2" + _pack_2(board, puzzle_level).obfuscated()[::-1]
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


def decode(code: str) -> tuple[Board, Any]:
    """Return a challenge code's board, and its puzzle level (None if the game is not a puzzle)."""
    text = re.sub(r"[\s\-‐-―]", "", code).upper().translate(LOOK_ALIKES)
    version, obfuscated = text[:1], text[1:]
    try:
        if version == "1" and (data := deobfuscate(obfuscated)):
            return _unpack_1(MixedRadixNumber(int.from_bytes(data))), None
        if version == "2" and (data := deobfuscate(obfuscated[::-1])):
            return _unpack_2(MixedRadixNumber(int.from_bytes(data)))
    except (JottoError, ValueError) as error:
        raise RulesError("That challenge code holds a game that this jotto cannot play.") from error
    cause = "mistyped"
    if version in tuple("23456789"):
        cause += ", or made by a newer jotto"
    raise RulesError(f"That challenge code is {cause}. Check it and try again.")


def _fits_version_1(rules: Rules) -> bool:
    has_room = all(getattr(rules, name) in values for name, values in FIELDS_1.items())
    adds_nothing = all(getattr(rules, name) == values[0] for name, values in ADDED_RULES.items())
    return has_room and adds_nothing and rules.orthography.plays_like(AS_WRITTEN)


def _pack_1(board: Board) -> MixedRadixNumber:
    digits = MixedRadixNumber()
    digits.write_rules(board.rules, FIELDS_1)
    _write_extras(digits, _extras_of(board)._replace(language=""), USUAL_EXTRAS[0])
    _write_secret(digits, board)
    return digits


def _unpack_1(digits: MixedRadixNumber) -> Board:
    fields = digits.read_rules(FIELDS_1)
    extras = _read_extras(digits, USUAL_EXTRAS[0])
    return _read_board(digits, fields, extras)


def _pack_2(board: Board, puzzle_level: str | None) -> MixedRadixNumber:
    digits, added = MixedRadixNumber(), MixedRadixNumber()
    digits.write_rules(board.rules, FIELDS_2)
    added.write_rules(board.rules, ADDED_RULES)
    added.write(puzzle_level, PUZZLE_LEVELS)
    digits.write(added.number, ROOM_FOR_ADDED_RULES)
    extras = _extras_of(board)
    usual = extras if extras in USUAL_EXTRAS else USUAL_EXTRAS[0]
    digits.write(USUAL_EXTRAS.index(usual), ROOM_FOR_USUAL_EXTRAS)
    _write_extras(digits, extras, usual)
    _write_secret(digits, board)
    if puzzle_level:
        for letter in "".join(board.guesses[: board.given]):
            digits.write(letter, board.alphabet)
    return digits


def _unpack_2(digits: MixedRadixNumber) -> tuple[Board, Any]:
    fields = digits.read_rules(FIELDS_2)
    added = MixedRadixNumber(digits.read(ROOM_FOR_ADDED_RULES))
    fields.update(added.read_rules(ADDED_RULES))
    puzzle_level = added.read(PUZZLE_LEVELS)
    usual = digits.read(ROOM_FOR_USUAL_EXTRAS)
    if added.number or usual >= len(USUAL_EXTRAS):
        raise ValueError("a rule or a list of a later release")
    board = _read_board(digits, fields, _read_extras(digits, USUAL_EXTRAS[usual]))
    if puzzle_level:
        board = _with_clues(digits, board)
    return board, puzzle_level


def _with_clues(digits: MixedRadixNumber, board: Board) -> Board:
    """Read a puzzle's given guesses from `digits`, and put them on the board.

    They are stored after the secret. They fill every row of the board but the last.
    """
    rules = board.rules
    for _ in range((rules.guesses or 0) - 1):
        board = board.guess(_read_word(digits, board.alphabet, rules.length), None)
    if not board.guesses or board.status != "playing":
        raise ValueError("not a puzzle")
    return board.with_given(board.guesses)


def _extras_of(board: Board) -> TextFields:
    rules = board.rules
    letters = board.alphabet if rules.uses("word_list") else LATIN
    return TextFields(rules.word_list, _runs(letters), rules.evaluator.name, rules.language)


def _write_extras(digits: MixedRadixNumber, extras: TextFields, usual: TextFields) -> None:
    lines = []
    for line, usual_line in zip(extras, usual, strict=True):
        lines.append("" if line == usual_line else line)
    text = "\n".join(lines).rstrip("\n").encode()
    if len(text) not in EXTRA_SIZES:
        raise RulesError("This list has too many different letters for a challenge code.")
    digits.write(len(text), EXTRA_SIZES)
    for byte in text:
        digits.write(byte, BYTES)


def _read_extras(digits: MixedRadixNumber, usual: TextFields) -> TextFields:
    size = digits.read(EXTRA_SIZES)
    text = bytes(digits.read(BYTES) for _ in range(size)).decode()
    lines = dict(zip(TextFields._fields, text.split("\n"), strict=False))
    return usual._replace(**{name: line for name, line in lines.items() if line})


def _write_secret(digits: MixedRadixNumber, board: Board) -> None:
    for letter in board.host.secret:
        digits.write(letter, board.alphabet)


def _read_word(digits: MixedRadixNumber, alphabet: str, length: int) -> str:
    return "".join(digits.read(alphabet) for _ in range(length))


def _read_board(digits: MixedRadixNumber, fields: dict[str, Any], extras: TextFields) -> Board:
    rules = Rules(
        **fields,
        word_list=extras.word_list,
        language=extras.language,
        evaluator=evaluator_named(extras.evaluator),
    )
    alphabet = rules.symbols.alphabet(_letters(extras.letter_runs))
    secret = _read_word(digits, alphabet, rules.length)
    return Board.with_secret(rules, check_secret(secret, rules, alphabet, None), alphabet)


def _runs(alphabet: str) -> str:
    """Shorten each run of consecutive letters to its first and last: `abcxyz` becomes `acxz`."""
    runs = ""
    for letter in alphabet:
        if runs and ord(letter) == ord(runs[-1]) + 1:
            runs = runs[:-1] + letter
        else:
            runs += letter + letter
    return runs


def _letters(runs: str) -> str:
    ends = zip(runs[::2], runs[1::2], strict=True)
    spans = [range(ord(first), ord(last) + 1) for first, last in ends]
    if not 0 < sum(map(len, spans)) <= MAX_LETTERS:
        raise ValueError("not an alphabet")
    alphabet = "".join(chr(point) for span in spans for point in span)
    if not all(map(is_letter, alphabet)):
        raise ValueError("not an alphabet")
    return alphabet
