"""Jotto and Mastermind for the terminal.

The names below are the whole public API; docs/extending.md teaches them. Everything in the
submodules is private, and may change in any release.
"""

from jotto_tui.api import App, Game
from jotto_tui.base.errors import JottoError, Refusal
from jotto_tui.base.version import __version__ as __version__
from jotto_tui.game.feedback import Clue
from jotto_tui.game.scoring import STANDARD, Evaluator
from jotto_tui.hints import HINTS, Hint, Query
from jotto_tui.plugins.word_lists import ENGLISH_LIST as ENGLISH
from jotto_tui.plugins.word_lists import WordList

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
