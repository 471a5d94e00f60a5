"""The coach: suggestions, reviews, odds and the computer player. The only user of NumPy.

NumPy is slow to load, so other packages write `from jotto_tui import solver`, and then
`solver.coach.advise(...)`. A module is imported the first time that it is named in this way.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["chances", "coach", "judging", "odds", "opponent", "review", "strategy"]

if TYPE_CHECKING:
    from jotto_tui.solver import chances, coach, judging, odds, opponent, review, strategy
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
