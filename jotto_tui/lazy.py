"""Everything that is imported on first use, so that the game starts quickly.

Write `lazy.StatsScreen()`, with `from jotto_tui import lazy` at the top of the file. A new name
goes in both lists: the first is for type checkers, and the second for the running program.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import ctypes
    import hashlib
    import json
    import tomllib
    import zipfile
    from importlib import metadata

    import chardet
    import click
    import filelock
    import openpyxl
    import platformdirs
    import pyperclip
    import tomli_w
    import tomlkit
    from openpyxl.utils.escape import unescape as unescape_cell

    from jotto_tui import hints
    from jotto_tui.cli import commands
    from jotto_tui.console import review_report
    from jotto_tui.console.json_game import JsonGame
    from jotto_tui.console.plain_game import PlainGame
    from jotto_tui.front_end import FrontEnd, run_game
    from jotto_tui.game import challenge_codes, entered_feedback
    from jotto_tui.game.logic import puzzles
    from jotto_tui.game.logic.steps import proven
    from jotto_tui.game.modes.puzzle import Puzzle
    from jotto_tui.game.notepad import mark_logic, nudges
    from jotto_tui.game.words import codes
    from jotto_tui.importing import importer
    from jotto_tui.importing.reading import ImportChoices
    from jotto_tui.play import dailies, wizard_options
    from jotto_tui.play.review import Review
    from jotto_tui.plugins import loading
    from jotto_tui.plugins.registry import PluginRegistry
    from jotto_tui.solver.chances import Candidate
    from jotto_tui.solver.coach import advise, candidates, recounted
    from jotto_tui.solver.odds import odds
    from jotto_tui.solver.opponent import choose_guess
    from jotto_tui.solver.strategy import play_every_secret
    from jotto_tui.storage import crash_log
    from jotto_tui.storage.words import borrowing
    from jotto_tui.storage.words.new_list import NewList
    from jotto_tui.ui import terminal
    from jotto_tui.ui.app import JottoApp
    from jotto_tui.ui.board.notes_grid import NotesGrid
    from jotto_tui.ui.dialogs.dialog import confirm
    from jotto_tui.ui.dialogs.menu import MenuDialog, ThemedCommandPalette
    from jotto_tui.ui.dialogs.played_elsewhere import LogPrompt
    from jotto_tui.ui.game import hint_pages, hint_panel
    from jotto_tui.ui.game.duel_boards import DuelBoards
    from jotto_tui.ui.game.page import GamePage
    from jotto_tui.ui.game.result import ResultScreen
    from jotto_tui.ui.game.screen import GameScreen
    from jotto_tui.ui.help.plugin_log import PluginLogScreen
    from jotto_tui.ui.help.screen import HelpScreen
    from jotto_tui.ui.home.day import DayScreen
    from jotto_tui.ui.home.rules import RulesScreen
    from jotto_tui.ui.home.screen import HomeScreen
    from jotto_tui.ui.home.secret import CodePrompt, SecretScreen
    from jotto_tui.ui.lists.import_screen import ImportScreen
    from jotto_tui.ui.lists.screen import ListsScreen
    from jotto_tui.ui.logic.screen import StepsScreen
    from jotto_tui.ui.review.screen import ReviewScreen
    from jotto_tui.ui.saves.screen import SavesScreen
    from jotto_tui.ui.settings.screen import SettingsScreen
    from jotto_tui.ui.solver.screen import SolverScreen
    from jotto_tui.ui.stats.screen import StatsScreen

SOURCES = {
    # Libraries.
    "chardet": "chardet",
    "openpyxl": "openpyxl",
    "unescape_cell": "openpyxl.utils.escape:unescape",
    "click": "click",
    "ctypes": "ctypes",
    "filelock": "filelock",
    "hashlib": "hashlib",
    "json": "json",
    "metadata": "importlib.metadata",
    "platformdirs": "platformdirs",
    "pyperclip": "pyperclip",
    "tomli_w": "tomli_w",
    "tomlkit": "tomlkit",
    "tomllib": "tomllib",
    "zipfile": "zipfile",
    # The solver, which loads NumPy.
    "Candidate": "jotto_tui.solver.chances:Candidate",
    "advise": "jotto_tui.solver.coach:advise",
    "candidates": "jotto_tui.solver.coach:candidates",
    "recounted": "jotto_tui.solver.coach:recounted",
    "odds": "jotto_tui.solver.odds:odds",
    "choose_guess": "jotto_tui.solver.opponent:choose_guess",
    "play_every_secret": "jotto_tui.solver.strategy:play_every_secret",
    "Review": "jotto_tui.play.review:Review",
    "review_report": "jotto_tui.console.review_report",
    # Work that most runs never do.
    "importer": "jotto_tui.importing.importer",
    "ImportChoices": "jotto_tui.importing.reading:ImportChoices",
    "crash_log": "jotto_tui.storage.crash_log",
    "borrowing": "jotto_tui.storage.words.borrowing",
    "NewList": "jotto_tui.storage.words.new_list:NewList",
    "mark_logic": "jotto_tui.game.notepad.mark_logic",
    "proven": "jotto_tui.game.logic.steps:proven",
    "Puzzle": "jotto_tui.game.modes.puzzle:Puzzle",
    "puzzles": "jotto_tui.game.logic.puzzles",
    "codes": "jotto_tui.game.words.codes",
    "entered_feedback": "jotto_tui.game.entered_feedback",
    "nudges": "jotto_tui.game.notepad.nudges",
    "challenge_codes": "jotto_tui.game.challenge_codes",
    "hints": "jotto_tui.hints",
    "loading": "jotto_tui.plugins.loading",
    "dailies": "jotto_tui.play.dailies",
    "wizard_options": "jotto_tui.play.wizard_options",
    # The front ends.
    "commands": "jotto_tui.cli.commands",
    "FrontEnd": "jotto_tui.front_end:FrontEnd",
    "run_game": "jotto_tui.front_end:run_game",
    "PluginRegistry": "jotto_tui.plugins.registry:PluginRegistry",
    "JsonGame": "jotto_tui.console.json_game:JsonGame",
    "PlainGame": "jotto_tui.console.plain_game:PlainGame",
    "JottoApp": "jotto_tui.ui.app:JottoApp",
    "terminal": "jotto_tui.ui.terminal",
    # Screens, and what is not in the first frame.
    "confirm": "jotto_tui.ui.dialogs.dialog:confirm",
    "MenuDialog": "jotto_tui.ui.dialogs.menu:MenuDialog",
    "ThemedCommandPalette": "jotto_tui.ui.dialogs.menu:ThemedCommandPalette",
    "hint_pages": "jotto_tui.ui.game.hint_pages",
    "hint_panel": "jotto_tui.ui.game.hint_panel",
    "NotesGrid": "jotto_tui.ui.board.notes_grid:NotesGrid",
    "DuelBoards": "jotto_tui.ui.game.duel_boards:DuelBoards",
    "GameScreen": "jotto_tui.ui.game.screen:GameScreen",
    "GamePage": "jotto_tui.ui.game.page:GamePage",
    "ResultScreen": "jotto_tui.ui.game.result:ResultScreen",
    "PluginLogScreen": "jotto_tui.ui.help.plugin_log:PluginLogScreen",
    "HelpScreen": "jotto_tui.ui.help.screen:HelpScreen",
    "DayScreen": "jotto_tui.ui.home.day:DayScreen",
    "RulesScreen": "jotto_tui.ui.home.rules:RulesScreen",
    "CodePrompt": "jotto_tui.ui.home.secret:CodePrompt",
    "HomeScreen": "jotto_tui.ui.home.screen:HomeScreen",
    "SecretScreen": "jotto_tui.ui.home.secret:SecretScreen",
    "ImportScreen": "jotto_tui.ui.lists.import_screen:ImportScreen",
    "ListsScreen": "jotto_tui.ui.lists.screen:ListsScreen",
    "StepsScreen": "jotto_tui.ui.logic.screen:StepsScreen",
    "ReviewScreen": "jotto_tui.ui.review.screen:ReviewScreen",
    "SavesScreen": "jotto_tui.ui.saves.screen:SavesScreen",
    "SettingsScreen": "jotto_tui.ui.settings.screen:SettingsScreen",
    "SolverScreen": "jotto_tui.ui.solver.screen:SolverScreen",
    "LogPrompt": "jotto_tui.ui.dialogs.played_elsewhere:LogPrompt",
    "StatsScreen": "jotto_tui.ui.stats.screen:StatsScreen",
}


def load(source: str) -> Any:
    """A module by its name, or something in it by `module:name`."""
    module_name, _, attribute = source.partition(":")
    module = import_module(module_name)
    return getattr(module, attribute) if attribute else module


if not TYPE_CHECKING:  # A type checker would take any misspelled name for granted.

    def __getattr__(name):
        if name not in SOURCES:
            raise AttributeError(name)
        return load(SOURCES[name])
