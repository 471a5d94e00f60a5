"""What a hint is, and how one is answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from jotto_tui.game.errors import PartError, RulesError, blaming
from jotto_tui.game.feedback import Clue
from jotto_tui.game.notes import Note
from jotto_tui.game.position import Pause, Position, no_pause, paced
from jotto_tui.game.text import count_of, first_stray, listing

Asks = Literal["nothing", "letter", "letters", "letters and a number"]
AT_LEAST = 3


@dataclass(frozen=True)
class Query:
    """What the player gave a hint, and what the game has told so far."""

    letters: str
    """In lower case, each once, in the order given."""
    number: int
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class Hint:
    """A question that `test(word, query)` answers for one word at a time."""

    name: str
    description: str
    test: Callable[[str, Query], bool]
    asks: Asks = "nothing"
    fitting_only: bool = field(default=False, kw_only=True)
    """Test only the words that fit every guess. Otherwise the player may choose."""
    marks: Note | None = field(default=None, kw_only=True)
    """Which of the notepad's marks fill in the letters."""

    def __post_init__(self) -> None:
        if self.asks not in get_args(Asks):
            choices = listing(map(repr, get_args(Asks)), "or")
            raise PartError(f"The hint '{self.name}' must ask for {choices}.")


@dataclass(frozen=True)
class Answer:
    total: int
    words: Sequence[str]
    """Words by the alphabet and codes by the palette, which says nothing of the secret."""


def answer(
    hint: Hint,
    position: Position,
    letters: str = "",
    number: int | None = None,
    *,
    fitting: bool = True,
    limit: int | None = None,
    pause: Pause = no_pause,
) -> Answer:
    query = make_query(hint, position, letters, number)
    pool = position.possible(pause) if fitting or hint.fitting_only else position.universe()
    with blaming(f"hint '{hint.name}'"):
        passed = [word for word in paced(pool, pause) if hint.test(word, query)]
    return Answer(len(passed), _spread(position.lexicon.worth_listing(passed, limit), limit))


def _spread(words: Sequence[str], limit: int | None) -> Sequence[str]:
    """Evenly from first to last, since the first few would all begin alike."""
    if limit is None or len(words) <= limit:
        return words
    return [words[(2 * n + 1) * len(words) // (2 * limit)] for n in range(limit)]


def make_query(hint: Hint, position: Position, typed: str, number: int | None) -> Query:
    """Check what the player gave, and explain input that makes no sense."""
    rules, alphabet = position.rules, position.lexicon.alphabet
    unit = rules.symbols.symbol
    letters = rules.symbols.read_each(typed)
    if number is not None and hint.asks != "letters and a number":
        raise RulesError("This hint takes no number.")
    number = AT_LEAST if number is None else number
    if hint.asks == "nothing":
        if letters:
            raise RulesError(f"This hint takes no {unit}s.")
    elif not letters:
        how_many = "one" if hint.asks == "letter" else "at least one"
        raise RulesError(f"Give {how_many} {unit}.")
    elif stray := first_stray(letters, alphabet):
        raise RulesError(rules.symbols.why_stray(stray))
    elif hint.asks == "letter" and len(letters) > 1:
        raise RulesError(f"Give just one {unit}.")
    elif hint.asks == "letters and a number":
        if not 1 <= number <= rules.length:
            raise RulesError(f"The number must be from 1 to {rules.length}.")
        if number > len(letters):
            given = count_of(len(letters), f"different {unit}")
            raise RulesError(f"You gave {given}, fewer than {number}.")
    return Query(letters, number, position.clues)
