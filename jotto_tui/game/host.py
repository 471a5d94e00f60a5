"""The host: the side of the table that gives the clues."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from jotto_tui.game.feedback import Clue
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.rules import Rules


@dataclass(frozen=True)
class Host:
    """The usual host, who settles on a secret before the first guess."""

    secret: str = field(repr=False)
    """It fits every clue given, so a save needs nothing more to give them again."""

    def facing(
        self, guess: str, clues: Sequence[Clue], rules: Rules, lexicon: Lexicon | None
    ) -> "Host":
        """The host as it stands once it has heard the guess, and is about to answer."""
        return self

    def clue_for(self, guess: str, rules: Rules) -> Clue:
        return Clue(guess, rules.score(self.secret, guess))

    def yields_to(self, guess: str) -> bool:
        return guess == self.secret
