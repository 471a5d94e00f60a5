"""The host, who gives the clues: the fair one, or the adversary."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from jotto_tui.base.errors import RulesError
from jotto_tui.base.obfuscation import obfuscate
from jotto_tui.game.feedback import Clue, FeedbackStyle
from jotto_tui.game.notes import Nudge
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.game.words.pool import CandidatePool, ScoringRules

MAX_SECRETS_WITH_PLUGIN = 50_000
"""A plug-in scores every secret at each guess, while the player waits."""


@dataclass(frozen=True)
class Host:
    """The usual host, who settles on a secret before the first guess."""

    name: ClassVar[str] = "fair"
    about: ClassVar[str] = "The secret is drawn before your first guess."
    explanation: ClassVar[str] = ""
    """For the help, where a player would not expect how it plays."""
    has_fixed_secret: ClassVar[bool] = True
    """Whether its secret stays the same. If not, nobody can choose it, and there is no luck."""
    limits_guesses: ClassVar[bool] = True
    """Whether the preset's guess limit is the default."""
    unused_rules: ClassVar[tuple[str, ...]] = ()

    secret: str = field(repr=False)
    """It fits every clue and nudge given, so a save needs nothing more to give them again."""

    @classmethod
    def check(cls, rules: ScoringRules, lexicon: Lexicon) -> None:
        """Refuse a game that it cannot host."""

    def before_answering(
        self, guess: str, style: FeedbackStyle, still_possible: Callable[[], CandidatePool]
    ) -> "Host":
        """The host that will score this guess. Here the adversary switches its secret."""
        return self

    def clue_for(self, guess: str, rules: ScoringRules) -> Clue:
        return Clue(guess, rules.score(self.secret, guess))

    def is_won_by(self, guess: str) -> bool:
        return guess == self.secret

    def obfuscated_secret(self) -> str:
        """For files."""
        return obfuscate(self.secret.encode())

    def true_nudges(self) -> list[Nudge]:
        nudges = [Nudge("meaning")]
        for place, letter in enumerate(self.secret):
            nudges += [Nudge("letter", letter), Nudge("place", letter, place)]
        return nudges


class Adversary(Host):
    """Its `secret` is a stand-in: one of those that are left, replaced at each guess."""

    name = "adversary"
    about = "It has no secret, and dodges until only one is left."
    explanation = (
        "The adversary has no secret. It answers each guess so as to keep as many possible as "
        "it can, and yields only when you guess the last one left."
    )
    has_fixed_secret = False
    limits_guesses = False
    unused_rules = ("difficulty",)

    @classmethod
    def check(cls, rules: ScoringRules, lexicon: Lexicon) -> None:
        if (
            not rules.has_standard_scoring
            and len(lexicon.secrets("any", rules.repeats)) > MAX_SECRETS_WITH_PLUGIN
        ):
            raise RulesError(
                f"With a plug-in's scoring, the adversary takes at most "
                f"{MAX_SECRETS_WITH_PLUGIN:,} secrets. Choose a smaller game."
            )

    def before_answering(
        self, guess: str, style: FeedbackStyle, still_possible: Callable[[], CandidatePool]
    ) -> Host:
        pool = still_possible()
        others = pool.without(guess)
        sizes = others.group_sizes(guess)
        if not sizes:  # If the list has nothing left that fits, only the stand-in is known to.
            return Adversary(guess) if guess in pool.words else self
        feedback = min(sizes, key=lambda each: (-sizes[each], style.rank(each)))
        kept = others.fitting(Clue(guess, feedback)).words
        # Not the first, or a nudge would always name the start of the alphabet.
        return Adversary(kept[zlib.crc32(guess.encode()) % len(kept)])
