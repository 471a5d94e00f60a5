"""The ways to play. Opening a game loads only its own."""

from jotto_tui import lazy
from jotto_tui.game.modes.base import Mode

MODES = {
    "solo": "jotto_tui.game.modes.solo:Solo",
    "daily": "jotto_tui.game.modes.daily:Daily",
    "puzzle": "jotto_tui.game.modes.puzzle:Puzzle",
    "duel": "jotto_tui.game.modes.duel:Duel",
    "friend": "jotto_tui.game.modes.solo:Friend",
    "challenge": "jotto_tui.game.modes.solo:Challenge",
    "elsewhere": "jotto_tui.game.modes.solo:Elsewhere",
    "practice": "jotto_tui.game.modes.practice:Practice",
    "lesson": "jotto_tui.game.modes.lesson:Lesson",
}
"""By name, in the order of the home screen."""


def mode_named(name: str) -> type[Mode]:
    mode: type[Mode] = lazy.load(MODES[name])
    return mode
