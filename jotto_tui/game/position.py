"""What a helper may know of a game: the rules and the clues, never the secret."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from jotto_tui.game.board import check_shape
from jotto_tui.game.errors import Refusal, RulesError
from jotto_tui.game.feedback import Clue, parse_feedback, why_impossible
from jotto_tui.game.lexicon import Lexicon, without_repeats
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import has_repeat, upper

Pause = Callable[[], None]
"""Long work calls this every millisecond or two. It may sleep, or raise to cancel the work."""
Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def no_pause() -> None:
    """For work that has the process to itself."""


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


@dataclass(frozen=True)
class Position:
    rules: Rules
    lexicon: Lexicon
    clues: tuple[Clue, ...] = ()
    chosen: bool = False
    """A person chose the secret, so it may be any accepted word."""
    # Shared by the positions of one game, so that each clue is applied only once.
    _narrowed: dict[object, Sequence[str]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def guesses_left(self) -> int | None:
        return None if self.rules.guesses is None else self.rules.guesses - len(self.clues)

    @property
    def solved(self) -> bool:
        """Whether the last clue says that its guess is the secret, and nothing says otherwise."""
        if not self.clues or not self.is_found(self.clues[-1]):
            return False
        guess = self.clues[-1].guess
        return self.fits(guess) and (self.rules.repeats or not has_repeat(guess))

    def is_found(self, clue: Clue) -> bool:
        """Whether the clue is all exact, which only the secret can be."""
        rules = self.rules
        telling = rules.standard and rules.feedback != "jots"
        return telling and clue.feedback == rules.score(clue.guess, clue.guess)

    def with_clues(self, clues: Iterable[Clue]) -> "Position":
        return replace(self, clues=tuple(clues))

    def universe(self) -> Sequence[str]:
        """What could be the secret before any clue, the most familiar first."""
        if self.rules.codes or not self.chosen:
            return self.lexicon.secrets("any", self.rules.repeats)
        words = self.lexicon.accepted
        return words if self.rules.repeats else without_repeats(words)

    def possible(self, pause: Pause = no_pause) -> Sequence[str]:
        """What fits every clue, in the order of `universe`.

        A guess with full jots is taken for an anagram: the game went on, so it was not the secret.
        """
        if not self.clues:
            return self.universe()
        key = (self.clues, self.chosen)
        if key not in self._narrowed:
            guess, feedback = self.clues[-1]
            score = self.rules.score
            earlier = paced(self.with_clues(self.clues[:-1]).possible(pause), pause)
            ruled_out = None if self.solved else guess
            self._narrowed[key] = [
                word for word in earlier if score(word, guess) == feedback and word != ruled_out
            ]
        return self._narrowed[key]

    def fits(self, word: str) -> bool:
        """Whether the word would have earned every clue."""
        return all(self.rules.score(word, guess) == feedback for guess, feedback in self.clues)

    def read_word(self, typed: str) -> str:
        """A guess or secret from a game played elsewhere. It need not be on the list."""
        word = self.rules.clean(typed)
        try:
            check_shape(word, self.rules, self.lexicon.alphabet)
        except Refusal as refusal:
            raise RulesError(str(refusal)) from None
        return word

    def read_clue(self, guess: str, feedback: str) -> Clue:
        """A clue from a game played elsewhere, refused if no secret could give it."""
        word = self.read_word(guess)
        clue = Clue(word, parse_feedback(feedback, self.rules.length, self.rules.feedback))
        if self.rules.standard and (why := why_impossible(clue)):
            raise RulesError(f"{upper(word)} cannot score {clue.feedback}: {why}.")
        return clue


def paced(words: Iterable[str], pause: Pause, batch: int = 500) -> Iterator[str]:
    """The words, with a pause between batches."""
    remaining = iter(words)
    while words := list(islice(remaining, batch)):
        pause()
        yield from words
