"""The solver, which players know as the coach: suggestions, reviews, odds and the computer player.

Only this package uses NumPy, which is slow to load. So other packages write `from jotto_tui import
solver`, and then `solver.coach.advise(...)`. Each module is imported the first time that it is
accessed in this way.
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
