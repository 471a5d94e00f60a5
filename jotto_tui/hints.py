"""The hint API and the built-in hints. A hint lists words that pass a test, like "contains E"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple, cast, get_args

from jotto_tui.base.errors import PluginError, RulesError
from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.base.text import count_of, first_invalid, join_words
from jotto_tui.game.feedback import Clue
from jotto_tui.game.notes import Note
from jotto_tui.game.position import Position
from jotto_tui.game.words.lexicon import Difficulty, Lexicon
from jotto_tui.guard import Guard, log_scope

Asks = Literal["nothing", "letter", "letters", "letters and a number"]
AT_LEAST = 3
WILDCARDS = "_.?"
GOLDEN_RATIO = (5**0.5 - 1) / 2


class Word(str):
    """A word that is passed to a hint: a string that also has its difficulty."""

    __slots__ = ("difficulty",)
    difficulty: Difficulty | None
    """The word's difficulty: `easy`, `medium`, `hard`, or None if its list gives it none."""


def with_difficulty(text: str, lexicon: Lexicon) -> Word:
    word = Word(text)
    word.difficulty = lexicon.difficulty(text)
    return word


@dataclass(frozen=True)
class Query:
    """What the player typed for a hint, and the game's clues so far."""

    letters: str
    """The typed letters, in lower case, each once, in the order given."""
    number: int
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class Hint:
    """A filter that the player can run, which lists each word that passes `test(word, query)`."""

    name: str
    description: str
    test: Callable[[Word, Query], bool]
    asks: Asks = "nothing"
    fitting_only: bool = field(default=False, kw_only=True)
    """Whether to always skip words that break a clue. If False, the player may include them."""
    marks: Note | None = field(default=None, kw_only=True)
    """Which letters the hint's text box starts with, or None to leave it empty.

    "in" means the letters known to be in the secret, and "out" means those known not to be.
    Both the player's marks and what the clues prove count as known.
    """

    def __post_init__(self) -> None:
        if self.asks not in get_args(Asks):
            choices = join_words(map(repr, get_args(Asks)), "or")
            raise PluginError(f"The hint '{self.name}' must ask for {choices}.")

    @property
    def is_built_in(self) -> bool:
        return getattr(self.test, "__module__", None) == __name__

    def passes(self, word: Word, query: Query) -> bool:
        return self._guard.call(self._test_as_bool, word, query)

    @cached_property
    def _guard(self) -> Guard:
        return Guard(f"hint '{self.name}'", self.say_inputs)

    def _test_as_bool(self, word: Word, query: Query) -> bool:
        return bool(self.test(word, query))

    def say_inputs(self, word: Word, query: Query) -> str:
        inputs = [f"the word '{word}'"]
        if query.letters:
            inputs.append(f"the letters '{query.letters}'")
        if self.asks == "letters and a number":
            inputs.append(f"the number {query.number}")
        if query.clues:
            clues = " ".join(f"{clue.guess}={clue.feedback}" for clue in query.clues)
            inputs.append(f"the clues {clues}")
        return join_words(inputs)


class HintResult(NamedTuple):
    total: int
    words: Sequence[str]
    """The words or codes to show, sorted so that their order gives nothing away."""
    withheld: int = 0
    """How many of the `total` words are kept from the player because they are rare or offensive."""
    withheld_sentence: str | None = None

    def describe_count(self, noun: str) -> str:
        """Write the count, as in "120 words, 10 shown"."""
        if len(self.words) < self.total:
            return f"{count_of(self.total, noun)}, {len(self.words):,} shown"
        return count_of(self.total, noun)


def run_hint(
    hint: Hint,
    position: Position,
    letters: str = "",
    number: int | None = None,
    *,
    fitting: bool = True,
    limit: int | None = None,
    pause: Pause = no_pause,
) -> HintResult:
    query = make_query(hint, position, letters, number)
    lexicon = position.lexicon
    words = with_pauses(_words_to_test(hint, position, fitting, pause), pause)
    # Call a built-in hint directly on plain strings: it is trusted, and ignores `Word.difficulty`.
    if hint.is_built_in:
        passed = [word for word in words if hint.test(cast("Word", word), query)]
    else:
        with log_scope("when you asked for it"):
            passed = [word for word in words if hint.passes(with_difficulty(word, lexicon), query)]
    displayable = lexicon.displayable(passed)
    shown = _spread(lexicon.worth_listing(passed, limit), limit)
    return HintResult(len(passed), shown, displayable.withheld, displayable.sentence)


def _words_to_test(hint: Hint, position: Position, fitting: bool, pause: Pause) -> Sequence[str]:
    if hint.fitting_only:
        return position.possible(pause)
    # The hint named "consistent" lists the words that fit the clues. Students write their own
    # version as an exercise, and giving it only words that already fit would hide its bugs.
    if fitting and hint.name != "consistent":
        return position.possible(pause)
    return position.starting_candidates()


def _spread(words: Sequence[str], limit: int | None) -> Sequence[str]:
    """Sample up to `limit` words from across the sorted list, so they do not all start alike."""
    if limit is None or len(words) <= limit:
        return words
    shown = []
    for share in range(limit):
        start, end = share * len(words) // limit, (share + 1) * len(words) // limit
        # Take one word from each slice, at a varying offset. With a fixed offset, the codes picked
        # from a sorted Mastermind list would all end in the same pegs.
        how_far = (0.5 + share * GOLDEN_RATIO) % 1
        shown.append(words[start + int(how_far * (end - start))])
    return shown


def make_query(hint: Hint, position: Position, typed: str, number: int | None) -> Query:
    """Make a query from what the player typed. Raises `RulesError` if it makes no sense."""
    rules = position.rules
    alphabet = position.lexicon.alphabet
    unit = rules.symbols.symbol
    letters = rules.symbols.read_each(typed)
    if number is not None and hint.asks != "letters and a number":
        raise RulesError("This hint takes no number.")
    if number is None:
        number = AT_LEAST
    if hint.asks == "nothing":
        if letters:
            raise RulesError(f"This hint takes no {unit}s.")
    elif not letters:
        how_many = "one" if hint.asks == "letter" else "at least one"
        raise RulesError(f"Give {how_many} {unit}.")
    elif invalid := first_invalid(letters, alphabet):
        raise RulesError(rules.symbols.why_invalid(invalid))
    elif hint.asks == "letter" and len(letters) > 1:
        raise RulesError(f"Give just one {unit}.")
    elif hint.asks == "letters and a number":
        if not 1 <= number <= rules.length:
            raise RulesError(f"The number must be from 1 to {rules.length}.")
        if number > len(letters):
            given = count_of(len(letters), f"different {unit}")
            raise RulesError(f"You gave {given}, fewer than {number}.")
    return Query(letters, number, position.clues)


def word_search(
    position: Position,
    pattern: str = "",
    wanted: str = "",
    at_least: int | None = None,
    unwanted: str = "",
) -> Hint:
    """Make a hint that finds words by a pattern, and by letters that they must have or lack.

    `pattern` is like `e___y`, and a shorter one matches the start of a word. A word must have all
    of the `wanted` letters and none of the `unwanted`. If `at_least` is given, that many of the
    `wanted` letters are enough.
    """
    symbols, length = position.rules.symbols, position.rules.length
    places = symbols.read(re.sub(f"[{WILDCARDS} ]", "_", pattern))
    with_letters, without = set(symbols.read_each(wanted)), set(symbols.read_each(unwanted))
    given = places.replace("_", "") + "".join(sorted(with_letters | without))
    if invalid := first_invalid(given, position.lexicon.alphabet):
        raise RulesError(symbols.why_invalid(invalid))
    if len(places) > length:
        raise RulesError(f"The pattern is longer than {count_of(length, symbols.unit)}.")
    matches = re.compile(re.escape(places).replace("_", ".")).match
    needed = min(at_least or len(with_letters), len(with_letters))

    def test(word: Word, query: Query) -> bool:
        has_wanted = len(with_letters.intersection(word)) >= needed
        return has_wanted and without.isdisjoint(word) and bool(matches(word))

    return Hint("pattern", "Find words", test)


def pattern_hint(position: Position, pattern: str) -> Hint:
    """Make a hint that finds the words matching a pattern such as `e___y`.

    The pattern must be as long as the secret, since any other length is probably a typo.
    """
    rules = position.rules
    if len(rules.symbols.read(re.sub(f"[{WILDCARDS}]", "_", pattern))) != rules.length:
        size = count_of(rules.length, rules.symbols.unit)
        raise RulesError(f"Give a pattern of {size}, with _ for any {rules.symbols.symbol}.")
    return word_search(position, pattern)


BUILT_IN = (
    Hint("consistent", "Words that fit my guesses", lambda word, query: True, fitting_only=True),
    Hint(
        "contains",
        "Words with a letter",
        lambda word, query: query.letters in word,
        "letter",
        marks="in",
    ),
    Hint(
        "without",
        "Words without a letter",
        lambda word, query: set(query.letters).isdisjoint(word),
        "letters",
        marks="out",
    ),
    Hint(
        "all",
        "Words with all of …",
        lambda word, query: set(query.letters).issubset(word),
        "letters",
        marks="in",
    ),
    Hint(
        "some",
        "Words with some of …",
        lambda word, query: len(set(query.letters).intersection(word)) >= query.number,
        "letters and a number",
        marks="in",
    ),
)
HINTS = MappingProxyType({hint.name: hint for hint in BUILT_IN})
