"""The public classes: `Game` plays one game from Python, and `App` runs the whole program."""

from collections.abc import Iterable
from typing import Any, Literal

from jotto_tui.front_end import run_game
from jotto_tui.game.board import Board, Status, check_secret, require_fixed_secret
from jotto_tui.game.board_factory import draw_secret
from jotto_tui.game.feedback import Clue, StyleName
from jotto_tui.game.position import Position
from jotto_tui.game.rules import DEFAULT_PRESET
from jotto_tui.game.scoring import STANDARD, Evaluator
from jotto_tui.game.words.lexicon import Difficulty
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.guard import PluginFailure
from jotto_tui.hints import Hint, run_hint
from jotto_tui.play.rule_choices import build_rules, nearest_playable_rules
from jotto_tui.plugins.loading import current_exports
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.plugins.word_lists import ListClass


class Game:
    """One game, played by calling its methods, with no user interface.

    Nothing is saved. `preset` names a standard game, such as "mastermind". That game's rules are
    used for any rule argument that you leave out.
    """

    def __init__(
        self,
        preset: str = DEFAULT_PRESET,
        *,
        secret: str | None = None,
        words: BaseWordList | ListClass | None = None,
        evaluator: Evaluator = STANDARD,
        length: int | None = None,
        colors: int | None = None,
        feedback: StyleName | None = None,
        guesses: int | Literal["unlimited"] | None = None,
        strict: bool | None = None,
        hard_mode: bool | None = None,
        keep_hints: bool | None = None,
        repeats: bool | None = None,
        difficulty: Difficulty | None = None,
        host: Literal["fair", "adversary"] | None = None,
    ) -> None:
        self._plugins = PluginRegistry()
        list_name = None
        if words is not None:
            self._plugins.add(words)
            list_name = words.name
        given = {
            "length": length,
            "colors": colors,
            "feedback": feedback,
            "guesses": guesses,
            "strict": strict,
            "hard_mode": hard_mode,
            "keep_hints": keep_hints,
            "repeats": repeats,
            "difficulty": difficulty,
            "host": host,
            "word_list": list_name,
            "evaluator": evaluator,
        }
        rules = build_rules(preset, given, self._plugins, secret)
        fixed = [name for name, value in given.items() if value is not None]
        if secret is not None:
            fixed.append("length")
        rules = nearest_playable_rules(rules, self._plugins, fixed)
        lexicon = self._plugins.lexicon(rules)
        self._opening = Position(rules, lexicon, chosen=secret is not None)
        if secret is None:
            secret = draw_secret(rules, lexicon)
        else:
            require_fixed_secret(rules)
        secret = check_secret(secret, rules, lexicon.alphabet, lexicon)
        self._board = Board.with_secret(rules, secret, lexicon.alphabet)

    @property
    def status(self) -> Status:
        """The state of the game: `playing`, `won` or `lost`."""
        return self._board.status

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Each guess so far, with its feedback."""
        return self._board.clues

    @property
    def secret(self) -> str | None:
        """The secret, or None until the game is over."""
        if self.status == "playing":
            return None
        return self._board.host.secret

    def guess(self, word: str) -> str:
        """Play a guess and return its feedback. A bad guess raises `Refusal` and costs no turn."""
        self._board = self._board.guess(word, self._opening.lexicon)
        return self.clues[-1].feedback

    def hint(
        self, hint: Hint | str = "consistent", letters: str = "", number: int | None = None
    ) -> list[str]:
        """Return the possible secrets that a hint selects, such as those that contain `letters`.

        `hint` is a `Hint`, or the name of a built-in one, such as "contains".
        """
        if isinstance(hint, str):
            hint = self._plugins.hint(hint)
        return list(run_hint(hint, self._opening.with_clues(self.clues), letters, number).words)


class App:
    """The full game, with your own words, evaluator or hints.

    The screen for setting up a new game opens with your words and evaluator already selected. An
    evaluator is the code that scores a guess against the secret.
    """

    def __init__(
        self,
        *,
        words: BaseWordList | ListClass | None = None,
        evaluator: Evaluator | None = None,
        hints: Iterable[Hint] = (),
        built_in_hints: bool = True,
    ) -> None:
        """Add your word list, evaluator and hints to the game.

        Each of `hints` replaces any built-in hint of the same name. `built_in_hints=False` removes
        all the built-in hints, and also the coach, which suggests guesses.
        """
        self._plugins = PluginRegistry()
        self._program_rules: dict[str, Any] = {}
        if exports := current_exports():
            exports.app_parts += [part for part in (words, evaluator) if part is not None]
            exports.app_parts += hints
            exports.built_in_hints = built_in_hints
            return
        if not built_in_hints:
            self._plugins.withdraw_built_in_hints()
        self._plugins.add(*hints, replacing_hints=True)
        if evaluator is not None:
            self._plugins.add(evaluator)
            self._program_rules["evaluator"] = evaluator
        if words is not None:
            self._add_list(words)

    def run(self) -> None:
        """Play until the player quits: full screen in a terminal, or else a line at a time."""
        if current_exports():
            return
        run_game(self._plugins, self._program_rules)

    def _add_list(self, words: BaseWordList | ListClass) -> None:
        try:
            self._plugins.add(words)
        except PluginFailure as failure:
            self._plugins.problems.append(f"{failure.full_message()} The game goes on without it.")
        else:
            self._program_rules["word_list"] = words.name
