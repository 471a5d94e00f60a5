"""The host: the side of the table that gives the clues. `rules.HOSTS` lists the kinds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from jotto_tui.game.feedback import Clue
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.pool import Pool, Scoring


@dataclass(frozen=True)
class Host:
    """The usual host, who settles on a secret before the first guess."""

    name: ClassVar[str] = "fair"
    about: ClassVar[str] = "The secret is drawn before your first guess."
    explanation: ClassVar[str] = ""
    """For the help, where a player would not expect how it plays."""
    is_settled: ClassVar[bool] = True
    """Whether its secret stays the same. If not, nobody can choose it, and there is no luck."""
    limits_guesses: ClassVar[bool] = True
    """Whether the preset's guess limit is the default."""
    unused_rules: ClassVar[tuple[str, ...]] = ()
    ledger: ClassVar[str] = ""
    """Where the stats count its games, if apart from their mode's."""

    secret: str = field(repr=False)
    """It fits every clue and nudge given, so a save needs nothing more to give them again."""

    @classmethod
    def check(cls, rules: Scoring, lexicon: Lexicon) -> None:
        """Refuse a game that it cannot host."""

    def facing(self, guess: str, still_possible: Callable[[], Pool]) -> "Host":
        """The host as it stands once it has heard the guess, and is about to answer."""
        return self

    def clue_for(self, guess: str, rules: Scoring) -> Clue:
        return Clue(guess, rules.score(self.secret, guess))

    def yields_to(self, guess: str) -> bool:
        return guess == self.secret
