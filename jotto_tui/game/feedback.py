"""The three styles of feedback: tiles, pegs and jots.

Feedback is kept as text. Tiles give a result for each place, as in `-Y--G`: G is an "exact" match
(right place), Y is a "partial" match (wrong place), and - is "absent". Pegs count the exact and the
partial matches: `1/1`. Jots count the symbols in common: `2`.
"""

import re
import string
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple, Protocol

from jotto_tui.base.text import count_of

StyleName = Literal["tiles", "pegs", "jots"]
EXACT, PARTIAL, ABSENT = "G", "Y", "-"
TILE_NAMES = {EXACT: "exact", PARTIAL: "partial", ABSENT: "absent"}

TILE_DIGITS = str.maketrans("-YG", "012")
TILE_KEYS = {"G": EXACT, "Y": PARTIAL, **dict.fromkeys("-._ RBX", ABSENT)}
"""Maps each key that a person may type as feedback to its meaning: exact, partial or absent."""


class Clue(NamedTuple):
    """A guess and its feedback."""

    guess: str
    feedback: str


class Emoji(NamedTuple):
    """The emoji for sharing a result. Each field is three emoji: exact, partial, then absent."""

    squares: str
    circles: str


class Wording(Protocol):
    """How to write a game's guesses and match counts for the player. `Symbols` implements this."""

    def show(self, word: str) -> str: ...

    def describe_pegs(self, exact: int, partial: int) -> tuple[str, str]: ...


class FeedbackStyle(ABC):
    """A kind of feedback: tiles (a result for each place), or pegs or jots (only counts).

    `rules.style` gives the one that a game uses.
    """

    name: ClassVar[StyleName]
    has_tiles: ClassVar[bool] = False
    """Whether the feedback shows which symbols of the guess matched, and not just how many."""
    tells_exact: ClassVar[bool] = True
    """Whether the feedback distinguishes a symbol in the right place from one in the wrong place.

    If not, an anagram of the secret gets the same feedback as the secret itself.
    """

    # `summary`, `explanation` and `prompt` are shown to the player. They may contain `{symbol}`,
    # `{exact}` and `{partial}`, which `Symbols.format_sentence` fills in.
    summary: ClassVar[str]
    explanation: ClassVar[str]
    prompt: ClassVar[str]
    """Asks the player to type in feedback from a game played outside this program."""
    syntax: ClassVar[str]
    """How to type this feedback, for error messages. May contain `{length}`."""

    @abstractmethod
    def from_tiles(self, tiles: str) -> str:
        """Convert per-place results such as `-Y--G` to this style's feedback, such as `1/1`."""

    @abstractmethod
    def counts(self, feedback: str) -> tuple[int, int]:
        """Return two counts: the matches known to be in the right place, and all other matches.

        If the feedback says nothing about places, every match goes in the second count.
        """

    def matches(self, feedback: str) -> int:
        return sum(self.counts(feedback))

    def tiles(self, feedback: str) -> str:
        """Return each place's result, such as `-Y--G`, or "" if this style gives only counts."""
        return ""

    def rank(self, feedback: str) -> tuple[int, int, str]:
        """Return a sort key that puts the least encouraging feedback first."""
        return self.matches(feedback), self.counts(feedback)[0], feedback

    @abstractmethod
    def distance(self, one: str, other: str) -> int:
        """Measure how much two feedbacks differ. The closer they are, the likelier a mix-up."""

    @abstractmethod
    def number(self, feedback: str, length: int) -> int:
        """Encode the feedback as a number, from 1 up, for the solver's arrays."""

    @abstractmethod
    def numbers(self, length: int) -> Sequence[int]:
        """Return every value that `number()` can give for secrets of this length, in order."""

    @abstractmethod
    def parse(self, typed: str, length: int) -> str | None:
        """Parse typed feedback, given in capitals. Return None if it is not of this style."""

    @abstractmethod
    def after_key(self, typed: str, key: str, length: int) -> str:
        """Apply a key press to `typed`, the partly typed feedback, and return the new text."""

    def why_impossible(self, guess: str, feedback: str) -> str | None:
        """Return why no secret could give this feedback under standard scoring, or else None."""
        if self.matches(feedback) > len(guess):
            return f"there are only {len(guess)} places"
        return None

    @abstractmethod
    def describe(self, clue: Clue, wording: Wording) -> str:
        """Describe a clue's feedback in words, as a screen reader should say it."""

    @abstractmethod
    def explain(self, guess: str, tiles: str, wording: Wording) -> str:
        """Explain how an example guess is scored. `tiles` is its per-place result, like `-Y--G`."""

    @abstractmethod
    def emoji(self, clue: Clue, colors: Emoji, is_win: bool) -> str:
        """Return the clue as one row of emoji, for a shared result."""


class Tiles(FeedbackStyle):
    name = "tiles"
    has_tiles = True
    summary = "Each place shows as exact, partial or absent."
    explanation = (
        "Each {symbol} you try shows as exact (in the right place), partial (in the "
        "secret, but elsewhere) or absent (not in it, or one copy too many)."
    )
    prompt = "For each one, type G exact, Y partial or X absent. Or paste its squares."
    syntax = "{length} tiles: G for exact, Y for partial and - for absent"

    def from_tiles(self, tiles: str) -> str:
        return tiles

    def counts(self, feedback: str) -> tuple[int, int]:
        return feedback.count(EXACT), feedback.count(PARTIAL)

    def tiles(self, feedback: str) -> str:
        return feedback

    def distance(self, one: str, other: str) -> int:
        return sum(a != b for a, b in zip(one, other, strict=True))

    def number(self, feedback: str, length: int) -> int:
        return 1 + int(feedback[::-1].translate(TILE_DIGITS), 3)

    def numbers(self, length: int) -> Sequence[int]:
        return range(1, 3**length + 1)

    def parse(self, typed: str, length: int) -> str | None:
        keys = typed.replace(" ", "")
        if len(keys) == length and all(key in TILE_KEYS for key in keys):
            return "".join(TILE_KEYS[key] for key in keys)
        return None

    def after_key(self, typed: str, key: str, length: int) -> str:
        return (typed + TILE_KEYS.get(key.upper(), ""))[:length]

    def why_impossible(self, guess: str, feedback: str) -> str | None:
        tiles = list(zip(guess, feedback, strict=True))
        for place, (letter, tile) in enumerate(tiles):
            if tile != PARTIAL:
                continue
            if (letter, ABSENT) in tiles[:place]:
                return f"the first spare {letter} would be the partial one"
            room = sum(other != letter and its_tile != EXACT for other, its_tile in tiles)
            if tiles.count((letter, PARTIAL)) > room:
                return f"a partial {letter} has nowhere else to go"
        return None

    def describe(self, clue: Clue, wording: Wording) -> str:
        tiles = zip(wording.show(clue.guess), clue.feedback, strict=True)
        return ", ".join(f"{symbol} {TILE_NAMES[tile]}" for symbol, tile in tiles)

    def explain(self, guess: str, tiles: str, wording: Wording) -> str:
        return f"{self.describe(Clue(guess, tiles), wording)}."

    def emoji(self, clue: Clue, colors: Emoji, is_win: bool) -> str:
        return clue.feedback.translate(str.maketrans("GY-", colors.squares))


class CountStyle(FeedbackStyle):
    """A style that tells how many symbols match, but not which."""

    @abstractmethod
    def from_counts(self, exact: int, partial: int) -> str: ...

    def from_tiles(self, tiles: str) -> str:
        return self.from_counts(tiles.count(EXACT), tiles.count(PARTIAL))

    def distance(self, one: str, other: str) -> int:
        return sum(abs(a - b) for a, b in zip(self.counts(one), self.counts(other), strict=True))

    def after_key(self, typed: str, key: str, length: int) -> str:
        if key.isascii() and key.isdigit() and len(typed) < len("10/10"):
            return typed + key
        return typed


class Pegs(CountStyle):
    name = "pegs"
    summary = "Only how many are {exact}, and how many {partial}."
    explanation = (
        "You learn how many {symbol}s are {exact} (in the right place) and how many are "
        "{partial} (in the secret, but elsewhere), but not which."
    )
    prompt = "Type how many were {exact} and how many {partial}, as in 1/2. Then press Enter."
    syntax = "exact/partial, such as 1/2"

    def from_counts(self, exact: int, partial: int) -> str:
        return f"{exact}/{partial}"

    def counts(self, feedback: str) -> tuple[int, int]:
        exact, partial = feedback.split("/")
        return int(exact), int(partial)

    def number(self, feedback: str, length: int) -> int:
        exact, partial = self.counts(feedback)
        return 1 + (exact + partial) * (length + 1) + exact

    def numbers(self, length: int) -> Sequence[int]:
        counts = range(length + 1)
        return [1 + jots * len(counts) + exact for jots in counts for exact in range(jots + 1)]

    def parse(self, typed: str, length: int) -> str | None:
        match = re.fullmatch(r"([0-9]{1,2}) *[/, ] *([0-9]{1,2})", typed)
        return self.from_counts(int(match[1]), int(match[2])) if match else None

    def after_key(self, typed: str, key: str, length: int) -> str:
        if key in "/ ," and typed.isdigit():
            return typed + "/"
        # With fewer than ten places, each count is one digit, so insert the slash automatically.
        if key in string.digits and len(typed) == 1 and length < 10:
            typed += "/"
        return super().after_key(typed, key, length)

    def why_impossible(self, guess: str, feedback: str) -> str | None:
        if too_many := super().why_impossible(guess, feedback):
            return too_many
        exact, partial = self.counts(feedback)
        if exact == len(guess) - 1 and partial == 1:
            return "with all the others exact, the last has nowhere else to go"
        # Repeats limit the partial matches. The guess AAAB can have only two: the B, and an A that
        # belongs in B's place. So each letter other than the commonest allows two partial matches.
        # First remove the exact matches. Pegs do not say which letters those are, so remove the
        # commonest letter each time. That gives the highest limit.
        unplaced = Counter(guess)
        for _ in range(exact):
            commonest, _ = unplaced.most_common(1)[0]
            unplaced[commonest] -= 1
        if partial > 2 * (unplaced.total() - max(unplaced.values())):
            return "so many of the same have too few other places to go"
        return None

    def describe(self, clue: Clue, wording: Wording) -> str:
        return ", ".join(wording.describe_pegs(*self.counts(clue.feedback)))

    def explain(self, guess: str, tiles: str, wording: Wording) -> str:
        exact, partial = wording.describe_pegs(tiles.count(EXACT), tiles.count(PARTIAL))
        exact += _symbols_with(EXACT, wording.show(guess), tiles)
        partial += _symbols_with(PARTIAL, wording.show(guess), tiles)
        return f"{exact} and {partial}. In play you get only the count."

    def emoji(self, clue: Clue, colors: Emoji, is_win: bool) -> str:
        exact, partial = self.counts(clue.feedback)
        exact_peg, partial_peg, no_peg = list(colors.circles)
        return (exact_peg * exact + partial_peg * partial).ljust(len(clue.guess), no_peg)


class Jots(CountStyle):
    name = "jots"
    tells_exact = False
    summary = "Only how many are in common with the secret."
    explanation = (
        "You learn only the jots: how many {symbol}s your guess shares with the secret, "
        "wherever they stand. An anagram gets full jots, but only the secret wins."
    )
    prompt = "Type how many jots it scored, then press Enter."
    syntax = "the number of jots, such as 2"

    def from_counts(self, exact: int, partial: int) -> str:
        return str(exact + partial)

    def counts(self, feedback: str) -> tuple[int, int]:
        return 0, int(feedback)

    def number(self, feedback: str, length: int) -> int:
        return 1 + int(feedback)

    def numbers(self, length: int) -> Sequence[int]:
        return range(1, length + 2)

    def parse(self, typed: str, length: int) -> str | None:
        return str(int(typed)) if re.fullmatch(r"[0-9]{1,2}", typed) else None

    def describe(self, clue: Clue, wording: Wording) -> str:
        return count_of(int(clue.feedback), "jot")

    def explain(self, guess: str, tiles: str, wording: Wording) -> str:
        jots = self.describe(Clue(guess, self.from_tiles(tiles)), wording)
        jots += _symbols_with(EXACT + PARTIAL, wording.show(guess), tiles)
        return f"{jots}. In play you get only the count."

    def emoji(self, clue: Clue, colors: Emoji, is_win: bool) -> str:
        jots = ("🔷" * int(clue.feedback)).ljust(len(clue.guess), "➖")
        return f"{jots} {'🎯' if is_win else clue.feedback}"


def _symbols_with(kinds: str, guess: str, tiles: str) -> str:
    """List the symbols of `guess` whose result in `tiles` is one of `kinds`, or return "" if none.

    For example, the guess CRANE with tiles `-YY-G` and kinds "Y" gives " (R A)".
    """
    found = " ".join(symbol for symbol, tile in zip(guess, tiles, strict=True) if tile in kinds)
    return f" ({found})" if found else ""


TILES, PEGS, JOTS = Tiles(), Pegs(), Jots()
# Add new styles at the end: a challenge code stores a style as its index in this order.
STYLES: dict[StyleName, FeedbackStyle] = {style.name: style for style in (TILES, PEGS, JOTS)}
