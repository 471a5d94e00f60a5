"""Keeping a game that was played elsewhere, from one typed line."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from jotto_tui.game.modes.base import Setup
from jotto_tui.game.modes.elsewhere import Elsewhere
from jotto_tui.game.rules import Rules
from jotto_tui.play import game_log
from jotto_tui.ui.dialogs.prompt import Prompt
from jotto_tui.ui.messages import AskQuestion


class LogPrompt(Prompt[bool | None]):
    """Dismisses with True once the game is kept."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "solver", "Solver")]

    def __init__(self, rules: Rules) -> None:
        text = (
            f"Type your guesses in {rules.title}, in order. After a loss, add = and the answer. "
            "Still playing? Tab opens the solver."
        )
        super().__init__("A game played elsewhere", text, self._keep)
        self._setup = Setup(rules, Elsewhere)
        secret, guess = map(rules.symbols.show, rules.symbols.example(rules.length))
        self._field.placeholder = f"{guess} {secret}"

    def action_solver(self) -> None:
        self.dismiss(None)
        self.app.post_message(AskQuestion("clues", self._setup))

    def _keep(self, line: str) -> bool:
        reader = game_log.GameReader(self._setup.rules, self.app.lobby.plugins)
        self.app.show_notice(game_log.keep(reader.read_line(line)))
        return True
