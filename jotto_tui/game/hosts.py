"""Hosts hold the secret and score guesses. The adversary is a host that changes its secret."""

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
"""The limit on the number of possible secrets when the adversary uses a plug-in for scoring.

The plug-in has to score every secret at each guess, while the player waits.
"""


@dataclass(frozen=True)
class Host:
    """Holds the secret and scores each guess. This default host never changes the secret."""

    name: ClassVar[str] = "fair"
    about: ClassVar[str] = "The secret is drawn before your first guess."
    explanation: ClassVar[str] = ""
    """Text for the help screen, if the host plays in a way that a player would not expect."""
    has_fixed_secret: ClassVar[bool] = True
    """Whether the secret stays the same all game.

    If not, a person cannot choose the secret, and the game's review gives no score for luck.
    """
    limits_guesses: ClassVar[bool] = True
    """Whether games with this host default to the preset's guess limit, rather than to no limit."""
    unused_rules: ClassVar[tuple[str, ...]] = ()

    secret: str = field(repr=False)
    """The secret. A host may change it, but only to a word that fits every clue and hint so far.

    So a save need not store the clues. Scoring the guesses against this word rebuilds them.
    """

    @classmethod
    def check(cls, rules: ScoringRules, lexicon: Lexicon) -> None:
        """Raise `RulesError` if this host cannot run a game with these rules and words."""

    def before_answering(
        self, guess: str, style: FeedbackStyle, still_possible: Callable[[], CandidatePool]
    ) -> "Host":
        """Return the host that will score this guess. The adversary switches its secret here."""
        return self

    def clue_for(self, guess: str, rules: ScoringRules) -> Clue:
        return Clue(guess, rules.score(self.secret, guess))

    def is_won_by(self, guess: str) -> bool:
        return guess == self.secret

    def obfuscated_secret(self) -> str:
        """Return the secret in the form that files store, so that a glance does not reveal it."""
        return obfuscate(self.secret.encode())

    def true_nudges(self) -> list[Nudge]:
        nudges = [Nudge("meaning")]
        for place, letter in enumerate(self.secret):
            nudges += [Nudge("letter", letter), Nudge("place", letter, place)]
        return nudges


class Adversary(Host):
    """A host that gives each guess the feedback that leaves the most possible secrets.

    Its `secret` is a stand-in: one of the words that still fit, replaced at each guess.
    """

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
        # No other word is left. If the guess is in the pool, the player wins. If the pool is
        # empty, keep the current secret, which always fits the clues.
        if not sizes:
            return Adversary(guess) if guess in pool.words else self
        feedback = min(sizes, key=lambda each: (-sizes[each], style.rank(each)))
        kept = others.fitting(Clue(guess, feedback)).words
        # Pick the new secret by a hash, because a nudge may reveal its letters. Always taking the
        # first word of `kept` would bias those letters toward the start of the alphabet.
        return Adversary(kept[zlib.crc32(guess.encode()) % len(kept)])
