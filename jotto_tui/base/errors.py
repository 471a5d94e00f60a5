"""The errors that are reported to the player."""

from typing import Literal

Reason = Literal[
    "alphabet",
    "length",
    "no_repeats",
    "repeated",
    "not_a_word",
    "hard_mode",
    "clue",
    "not_the_answer",
    "over",
    "conflict",
    "evaluator",
]


class JottoError(Exception):
    """The base class of the errors whose message is shown to the player."""


class RulesError(JottoError):
    """A game's rules, a secret or a clue is invalid."""


class PluginError(JottoError):
    """A plug-in's word list, evaluator or hint is missing or has failed."""


class Refusal(JottoError):
    """A guess was not accepted. It costs no turn."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
