"""Jotto and Mastermind for the terminal.

The names below are the whole public API; docs/extending.md teaches them. Everything in the
submodules is private, and may change in any release.
"""

from jotto_tui.api import App, Game
from jotto_tui.game.errors import JottoError, Refusal
from jotto_tui.game.feedback import STANDARD, Clue, Evaluator
from jotto_tui.hints.builtin import HINTS
from jotto_tui.hints.hint import Hint, Query
from jotto_tui.play.own_lists import ENGLISH_LIST as ENGLISH
from jotto_tui.play.own_lists import WordList
from jotto_tui.version import __version__ as __version__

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
