"""Asking for a game that was played elsewhere, to review it or to keep it."""

from functools import partial

from jotto_tui.base.errors import JottoError
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.play import charts, logged_games
from jotto_tui.play.review import Review
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.dialogs.prompt import Prompt
from jotto_tui.ui.screens.review import ReviewScreen

TITLE = "Review a game"


def ask_for_game(app: BaseApp, position: Position, secret: str | None) -> None:
    """With clues, only the answer may be missing. With none, the guesses are asked for too."""

    def show(review: "Review") -> None:
        app.push_screen(ReviewScreen(review))

    def read_guesses(typed: str) -> list[str]:
        guesses = split_guesses(typed, position.rules.symbols)
        if not guesses:
            raise JottoError("Type at least one guess.")
        return [position.read_word(guess) for guess in guesses]

    def ask_for_answer(guesses: list[str]) -> None:
        read = partial(Review.of_typed, position.rules, position.lexicon, " ".join(guesses))
        text = "What was the answer? If your last guess won, just press Enter."
        app.ask(Prompt(TITLE, text, read, position.rules.symbols.show(guesses[-1])), show)

    if not position.clues:
        text = "Type the guesses that you played, in order, with spaces between them."
        app.ask(Prompt(TITLE, text, read_guesses), ask_for_answer)
    elif secret is None:
        read = partial(Review.of_clues, position)
        app.ask(Prompt(TITLE, "What was the answer?", read), show)
    else:
        show(Review.of_clues(position, secret))


class LogPrompt(Prompt[bool]):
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
