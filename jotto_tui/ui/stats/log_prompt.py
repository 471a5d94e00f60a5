"""Keeping a game that was played elsewhere, from one typed line."""

from jotto_tui.game.rules import Rules
from jotto_tui.play import charts, logged_games
from jotto_tui.ui.dialogs.prompt import Prompt


class LogPrompt(Prompt[bool | None]):
    """Dismisses with True once the game is kept."""

    def __init__(self, rules: Rules) -> None:
        game = charts.game_title(rules.preset, rules.word_list)
        text = f"{game}. Type your guesses in order. After a loss, add = and the answer."
        super().__init__("Log a finished game", text, self._keep)
        self._rules = rules
        secret, guess = map(rules.symbols.show, rules.symbols.example(rules.length))
        self._field.placeholder = f"{guess} {secret}"

    def _keep(self, line: str) -> bool:
        rules = logged_games.with_usual_length(self._rules, line)
        lexicon = self.app.lobby.plugins.lexicon(rules)
        game = logged_games.read_game(line, rules, lexicon)
        unknown = logged_games.unknown_words([game], lexicon)
        self.app.show_notice(f"{logged_games.keep(game)} {unknown}".strip())
        return True
