"""Asking for what a game played elsewhere still lacks, and then reviewing it."""

from typing import TYPE_CHECKING

from jotto_tui import lazy
from jotto_tui.base.errors import JottoError
from jotto_tui.game.entered_feedback import split_guesses
from jotto_tui.game.position import Position
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.dialogs.prompt import Prompt

if TYPE_CHECKING:
    from jotto_tui.play.review import Review

TITLE = "Review a game"


def ask_for_game(app: BaseApp, position: Position, secret: str | None) -> None:
    """With clues, only the answer may be missing. With none, the guesses are asked for too."""

    def show(review: "Review | None") -> None:
        if review:
            app.push_screen(lazy.ReviewScreen(review))

    def read_guesses(typed: str) -> list[str]:
        guesses = split_guesses(typed, position.rules.symbols)
        if not guesses:
            raise JottoError("Type at least one guess.")
        return [position.read_word(guess) for guess in guesses]

    def ask_for_answer(guesses: list[str] | None) -> None:
        def read(answer: str) -> "Review":
            return lazy.Review.of_typed(
                position.rules, position.lexicon, " ".join(guesses or ()), answer
            )

        if guesses:
            last = position.rules.symbols.show(guesses[-1])
            text = "What was the answer? If your last guess won, just press Enter."
            app.push_screen(Prompt(TITLE, text, read, last), show)

    if not position.clues:
        text = "Type the guesses that you played, in order, with spaces between them."
        app.push_screen(Prompt(TITLE, text, read_guesses), ask_for_answer)
    elif secret is None:
        text = "What was the answer?"
        app.push_screen(
            Prompt(TITLE, text, lambda typed: lazy.Review.of_clues(position, typed)), show
        )
    else:
        show(lazy.Review.of_clues(position, secret))
