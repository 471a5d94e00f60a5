"""Asking for a challenge code."""

from dataclasses import replace

from jotto_tui.game.modes.base import Setup
from jotto_tui.ui.screens.prompt import Prompt
from jotto_tui.ui.wishes import Play


class CodePrompt(Prompt[None]):
    def __init__(self, setup: Setup) -> None:
        super().__init__("Challenge code", "Paste or type the code that a friend sent.", self._play)
        self._setup = setup

    def _play(self, code: str) -> None:
        session = self.app.lobby.start(replace(self._setup, entered=code))
        self.app.post_message(Play(session))
