"""The game and the app, as Python programs use them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from jotto_tui.game.board import Board, Status, check_secret
from jotto_tui.game.dealing import draw_secret
from jotto_tui.game.feedback import STANDARD, Clue, Evaluator, Style
from jotto_tui.game.lexicon import Difficulty
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET, Rules
from jotto_tui.game.wordlist import WordList
from jotto_tui.hints.hint import Hint, answer


class Game:
    """One game with no screen. Nothing is saved, and an argument left out is the preset's."""

    def __init__(
        self,
        preset: str = DEFAULT_PRESET,
        *,
        secret: str | None = None,
        words: WordList | None = None,
        evaluator: Evaluator = STANDARD,
        length: int | None = None,
        colors: int | None = None,
        feedback: Style | None = None,
        guesses: int | Literal["unlimited"] | None = None,
        strict: bool | None = None,
        hard_mode: bool | None = None,
        repeats: bool | None = None,
        difficulty: Difficulty | None = None,
    ) -> None:
        from jotto_tui.play.options import fitted
        from jotto_tui.play.parts import Parts

        self._parts = Parts()
        self._parts.add(*filter(None, [words]))
        if secret is not None and length is None:
            length = len(Rules.of(preset).symbols.read(secret))
        given = {
            "length": length,
            "colors": colors,
            "feedback": feedback,
            "guesses": guesses,
            "strict": strict,
            "hard_mode": hard_mode,
            "repeats": repeats,
            "difficulty": difficulty,
            "word_list": words and words.name,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        rules = Rules.of(preset, evaluator=evaluator, **changes)
        # What the list calls for, with all that was asked for put back.
        rules = replace(
            fitted(rules, self._parts), **{name: getattr(rules, name) for name in changes}
        )
        lexicon = self._parts.lexicon(rules)
        self._opening = Position(rules, lexicon, chosen=secret is not None)
        if secret is None:
            secret = draw_secret(rules, lexicon)
        secret = check_secret(secret, rules, lexicon.alphabet, lexicon)
        self._board = Board.hiding(rules, secret, lexicon.alphabet)

    @property
    def status(self) -> Status:
        """`playing`, `won` or `lost`."""
        return self._board.status

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Each guess so far, with its feedback."""
        return self._board.clues

    @property
    def secret(self) -> str | None:
        """None until the game is over."""
        return None if self.status == "playing" else self._board.host.secret

    def guess(self, word: str) -> str:
        """Play a guess and give its feedback, or raise `Refusal` and cost no turn."""
        self._board = self._board.guess(word, self._opening.lexicon)
        return self.clues[-1].feedback

    def hint(
        self, hint: Hint | str = "consistent", letters: str = "", number: int | None = None
    ) -> list[str]:
        """The possible secrets that pass a hint, given as itself or by a built-in's name."""
        hint = self._parts.hint(hint) if isinstance(hint, str) else hint
        return list(answer(hint, self._opening.with_clues(self.clues), letters, number).words)


class App:
    """The full game with parts of your own. Its wizard starts on your words and evaluator."""

    def __init__(
        self,
        *,
        words: WordList | None = None,
        evaluator: Evaluator | None = None,
        hints: Iterable[Hint] = (),
    ) -> None:
        from jotto_tui.play.parts import Parts

        self._parts = Parts()
        self._parts.add(*filter(None, [words, evaluator]), *hints)
        own = {"word_list": words and words.name, "evaluator": evaluator}
        self._own_rules: dict[str, Any] = {name: part for name, part in own.items() if part}

    def run(self) -> None:
        """Play until the player quits: full screen in a terminal, or else a line at a time."""
        from jotto_tui.front_end import FrontEnd

        self._parts.load()
        FrontEnd(self._parts).carry_on(self._own_rules)
