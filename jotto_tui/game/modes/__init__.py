"""The ways to play. `MODES` lists them, in the order of the home screen."""

from jotto_tui.game.modes.base import Mode
from jotto_tui.game.modes.daily import Daily
from jotto_tui.game.modes.duel import Duel
from jotto_tui.game.modes.elsewhere import Elsewhere
from jotto_tui.game.modes.lesson import Lesson
from jotto_tui.game.modes.practice import Practice
from jotto_tui.game.modes.puzzle import Puzzle
from jotto_tui.game.modes.solo import Challenge, Friend, Solo

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (Solo, Daily, Puzzle, Duel, Friend, Challenge, Elsewhere, Practice, Lesson)
}
