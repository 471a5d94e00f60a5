"""`Position` holds what the player knows of a game, and finds the words still possible.

When the game says how many words are possible, it counts `Position.possible()`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from jotto_tui.base.errors import Refusal, RulesError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import count_of, has_repeat
from jotto_tui.game import entered_feedback
from jotto_tui.game.board import read_guess
from jotto_tui.game.feedback import Clue
from jotto_tui.game.notes import Nudge
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.game.words.pool import CandidatePool


@dataclass(frozen=True, repr=False)
class Position:
    """What the player knows of a game: its rules, word list, clues and nudges (revealed facts).

    Code that helps the player gets this instead of a `Board`, so that it cannot see the secret.
    """

    rules: Rules
    lexicon: Lexicon
    clues: tuple[Clue, ...] = ()
    chosen: bool = False
    """Whether a person chose the secret. If so, it may be any word that is accepted as a guess."""
    nudges: tuple[Nudge, ...] = ()
    # A cache of the words that fit each series of clues. Copies of this object share the cache, so
    # after a new guess only the newest clue has to be applied.
    _narrowed: dict[object, CandidatePool] = field(default_factory=dict, compare=False)

    @property
    def guesses_left(self) -> int | None:
        if self.rules.guesses is None:
            return None
        return self.rules.guesses - len(self.clues)

    @property
    def solved(self) -> bool:
        """Whether the last clue shows a win, and its guess fits the other clues and the rules."""
        if not self.clues or not self.is_found(self.clues[-1]):
            return False
        guess = self.clues[-1].guess
        return self.fits(guess) and (self.rules.repeats or not has_repeat(guess))

    def is_found(self, clue: Clue) -> bool:
        """Tell whether the clue shows a win: every letter of its guess is in the right place."""
        rules = self.rules
        shows_a_win = rules.has_standard_scoring and rules.style.tells_exact
        return shows_a_win and clue.feedback == rules.score(clue.guess, clue.guess)

    def with_clues(self, clues: Iterable[Clue]) -> "Position":
        return replace(self, clues=tuple(clues))

    def starting_candidates(self) -> Sequence[str]:
        """Return the words that could be the secret before any clue, the most familiar first."""
        return self.lexicon.starting_candidates(self.rules.repeats, self.chosen)

    def possible(self, pause: Pause = no_pause) -> Sequence[str]:
        """Return the words that could still be the secret, the most familiar first.

        Wrong guesses are left out, even if they fit every clue. A guess that is an anagram of the
        secret fits them all when feedback only counts shared letters.
        """
        pool = self._fitting_the_clues(pause)
        for nudge in self.nudges:
            pool = pool.allowed_by(nudge, pause)
        return pool.words

    def _fitting_the_clues(self, pause: Pause) -> CandidatePool:
        applied = len(self.clues)
        while applied and self._key(applied) not in self._narrowed:
            applied -= 1
        pool = self._narrowed.get(self._key(applied))
        if pool is None:
            pool = self.lexicon.pool(self.rules, self.chosen)
        for turn in range(applied + 1, len(self.clues) + 1):
            clue = self.clues[turn - 1]
            pool = pool.fitting(clue, pause)
            if not self.with_clues(self.clues[:turn]).solved:
                pool = pool.without(clue.guess)
            self._narrowed[self._key(turn)] = pool
        return pool

    def _key(self, turn: int) -> object:
        return self.clues[:turn], self.chosen

    def fits(self, word: str) -> bool:
        """Tell whether the word, as the secret, would have given every clue."""
        return all(self.rules.score(word, guess) == feedback for guess, feedback in self.clues)

    @property
    def withheld_words(self) -> frozenset[str]:
        """The offensive words to hide from the player, except any that the player has guessed."""
        return self.lexicon.offensive.difference(clue.guess for clue in self.clues)

    def read_word(self, typed: str) -> str:
        """Parse a guess or secret from a game played elsewhere. It need not be in the word list."""
        try:
            return read_guess(typed, self.rules, self.lexicon.alphabet)
        except Refusal as refusal:
            raise RulesError(str(refusal)) from None

    def read_clue(self, guess: str, feedback: str) -> Clue:
        """Parse a clue from a game played elsewhere. Raise `RulesError` if it is impossible."""
        rules, word = self.rules, self.read_word(guess)
        if rules.style.has_tiles:
            entered_feedback.refuse_ambiguous_y(feedback, word)
        feedback = entered_feedback.parse_feedback(
            feedback, rules.length, rules.style, rules.symbols
        )
        shown = rules.symbols.show(word)
        if rules.has_standard_scoring and (why := rules.style.why_impossible(shown, feedback)):
            raise RulesError(f"{shown} cannot score {feedback}: {why}.")
        return Clue(word, feedback)

    def read_grid(self, guesses: Sequence[str], pasted: str) -> tuple[Clue, ...]:
        """Parse a pasted grid of colored squares into clues. Each row is one guess's feedback."""
        rows = entered_feedback.parse_squares(pasted, self.rules.length, self.rules.style)
        if len(rows) != len(guesses):
            needed = count_of(len(rows), "guess", "guesses")
            raise RulesError(f"That grid takes {needed}, one for each row, not {len(guesses)}.")
        return tuple(map(self.read_clue, guesses, rows))
