"""The screen that asks each question of a mode."""

from typing import Any

from textual.screen import Screen

from jotto_tui.game.modes.base import Question, Setup


def screen_for(question: Question, setup: Setup) -> Screen[Any]:
    match question:
        case "rules":
            from jotto_tui.ui.home.rules import RulesScreen

            return RulesScreen(setup)
        case "day":
            from jotto_tui.ui.home.day import DayScreen

            return DayScreen(setup)
        case "secret":
            from jotto_tui.ui.home.secret import SecretScreen

            return SecretScreen(setup)
        case "code":
            from jotto_tui.ui.home.screen import CodePrompt

            return CodePrompt(setup)
        case "clues":
            from jotto_tui.ui.solver.screen import SolverScreen

            return SolverScreen(setup.rules)
