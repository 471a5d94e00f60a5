"""Jotto and Mastermind for the terminal.

The names below are the whole public API; docs/extending.md teaches them. Everything in the
submodules is private, and may change in any release.
"""

from typing import TYPE_CHECKING

from jotto_tui import lazy

if TYPE_CHECKING:
    from jotto_tui.api import (
        ENGLISH,
        HINTS,
        STANDARD,
        App,
        Clue,
        Evaluator,
        Game,
        Hint,
        JottoError,
        Query,
        Refusal,
        WordList,
    )
else:

    def __getattr__(name):
        """The `jotto` command does without the API, and so starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module 'jotto_tui' has no attribute '{name}'")
        return lazy.load(f"jotto_tui.api:{name}")

    def __dir__():
        return [*globals(), *__all__]


__version__ = "1.2.0"
__all__ = [
    "ENGLISH",
    "HINTS",
    "STANDARD",
    "App",
    "Clue",
    "Evaluator",
    "Game",
    "Hint",
    "JottoError",
    "Query",
    "Refusal",
    "WordList",
]
