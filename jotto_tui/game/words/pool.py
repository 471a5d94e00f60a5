"""The secrets that are still possible, and the ways in which clues narrow them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Protocol

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.game.feedback import Clue, FeedbackStyle
from jotto_tui.game.notes import Nudge


class ScoringRules(Protocol):
    """The part of `Rules` needed to score a guess, or to filter words by a clue."""

    @property
    def style(self) -> FeedbackStyle: ...
    @property
    def repeats(self) -> bool: ...
    @property
    def has_standard_scoring(self) -> bool: ...
    def score(self, secret: str, guess: str) -> str: ...


class CandidatePool(ABC):
    """The secrets that are still possible. Each filter returns a new pool in the same order."""

    @property
    @abstractmethod
    def words(self) -> Sequence[str]: ...

    @abstractmethod
    def fitting(self, clue: Clue, pause: Pause = no_pause) -> "CandidatePool":
        """Return a pool of the words that, as the secret, would have given this clue."""

    @abstractmethod
    def allowed_by(self, nudge: Nudge, pause: Pause = no_pause) -> "CandidatePool": ...

    @abstractmethod
    def without(self, word: str) -> "CandidatePool": ...

    @abstractmethod
    def group_sizes(self, guess: str) -> Mapping[str, int]:
        """Count the possible secrets by the feedback that they would give `guess`."""


class WordPool(CandidatePool):
    """A pool that scores one word at a time, so it works with any word list and scoring rule."""

    def __init__(self, listed: Sequence[str], rules: ScoringRules) -> None:
        self.listed = listed
        self.rules = rules

    @property
    def words(self) -> Sequence[str]:
        return self.listed

    def fitting(self, clue: Clue, pause: Pause = no_pause) -> CandidatePool:
        score = self.rules.score
        guess, feedback = clue
        fits = [word for word in with_pauses(self.listed, pause) if score(word, guess) == feedback]
        return WordPool(fits, self.rules)

    def allowed_by(self, nudge: Nudge, pause: Pause = no_pause) -> CandidatePool:
        allowed = [word for word in with_pauses(self.listed, pause) if nudge.allows(word)]
        return WordPool(allowed, self.rules)

    def without(self, word: str) -> CandidatePool:
        if word not in self.listed:
            return self
        return WordPool([other for other in self.listed if other != word], self.rules)

    def group_sizes(self, guess: str) -> Mapping[str, int]:
        return Counter(self.rules.score(word, guess) for word in self.listed)
