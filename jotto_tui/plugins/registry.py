"""The registry of available word lists, evaluators and hints, whether built in or added."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from jotto_tui.base.errors import JottoError, PluginError, RulesError
from jotto_tui.base.text import join_words, printable
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import STANDARD, Evaluator
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.game.words.orthography import Orthography
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.guard import Guard, PluginFailure, message_of
from jotto_tui.hints import BUILT_IN, HINTS, Hint
from jotto_tui.plugins import loading
from jotto_tui.storage.words import lists

ENTRY_POINTS = "jotto_tui.parts"


class PluginRegistry:
    def __init__(self) -> None:
        self.evaluators: dict[str, Evaluator] = {STANDARD.name: STANDARD}
        self.hints: dict[str, Hint] = dict(HINTS)
        self.offers_coach = True
        """Whether the player may ask for suggested guesses and for nudges (small hints)."""
        self.problems: list[str] = []
        """An error message for each plug-in, evaluator, hint or word list that failed to load."""
        self._lists: dict[str, BaseWordList] = {}

    def add(self, *parts: object, replacing_hints: bool = False) -> None:
        """Add evaluators, hints and word lists.

        With `replacing_hints`, a new hint may replace the built-in hint of the same name.
        """
        for offered in parts:
            part = loading.checked(offered)
            if isinstance(part, BaseWordList):
                self._add_list(part)
            elif isinstance(part, Evaluator):
                if self.evaluators.setdefault(part.name, part) is not part:
                    raise PluginError(f"the name '{part.name}' is taken")
            else:
                self._add_hint(part, replacing_hints)

    def withdraw_built_in_hints(self) -> None:
        self.hints = {name: hint for name, hint in self.hints.items() if not _is_built_in(hint)}
        self.offers_coach = False

    def load(self, files: Iterable[Path] = ()) -> None:
        """Run the installed plug-ins, and then these files. No other code is ever loaded."""
        for name, run in _installed():
            self._load(name, run)
        for path in files:
            self._load(str(path), partial(loading.run_file, path))

    def list_names(self) -> list[str]:
        names = [ENGLISH, *self._lists, *lists.imported_names(), *lists.BUILT_IN_NAMES]
        return list(dict.fromkeys(names))

    def word_list(self, name: str, played_with: Orthography | None = None) -> BaseWordList:
        """Find a list by name. Try plug-in lists first, then the player's, then the built-ins."""
        if found := self._lists.get(name) or lists.find(name, played_with):
            return found
        names = join_words(self.list_names(), "or")
        raise RulesError(f"There is no word list '{printable(name, 40)}'. Choose {names}.")

    def evaluator(self, name: str) -> Evaluator:
        if name not in self.evaluators:
            names = join_words(self.evaluators, "or")
            raise RulesError(f"There is no evaluator '{printable(name, 40)}'. Choose {names}.")
        return self.evaluators[name]

    def hint(self, name: str) -> Hint:
        if not self.hints:
            raise RulesError("This program has no hints.")
        if name not in self.hints:
            names = join_words(self.hints, "or")
            raise RulesError(f"There is no hint '{printable(name, 40)}'. Choose {names}.")
        return self.hints[name]

    def lexicon(self, rules: Rules) -> Lexicon:
        return rules.symbols.lexicon(rules.length, partial(self._open_list, rules))

    def bind(self, rules: Rules) -> Rules:
        """Return `rules` with its evaluator replaced by the loaded one of the same name, if any.

        Rules read from a save or a challenge code have the evaluator's name, but not its code.
        """
        return replace(rules, evaluator=self.evaluators.get(rules.evaluator.name, rules.evaluator))

    def _add_list(self, word_list: BaseWordList) -> None:
        if word_list.name == ENGLISH:
            is_taken = word_list is not lists.english()
        else:
            is_taken = self._lists.setdefault(word_list.name, word_list) is not word_list
        if is_taken:
            raise PluginError(f"the name '{word_list.name}' is taken")

    def _add_hint(self, hint: Hint, replacing: bool) -> None:
        holder = self.hints.get(hint.name, hint)
        if holder is not hint:
            if not _is_built_in(holder):
                raise PluginError(f"the name '{hint.name}' is taken")
            if not replacing:
                raise PluginError(
                    f"the name '{hint.name}' is taken. "
                    "To replace a built-in hint, give yours to App(hints=[...])"
                )
        self.hints[hint.name] = hint

    def _open_list(self, rules: Rules, name: str, length: int) -> Lexicon:
        if rules.built_in_list and name in lists.BUILT_IN_NAMES:
            return lists.built_in(name).of_length(length)
        word_list = self.word_list(name, rules.orthography)
        if name not in self._lists:
            return word_list.of_length(length)
        guard = Guard(f"word list '{name}'", lambda length: f"the length {length}")
        return guard.call(word_list.of_length, length)

    def _load(self, source: str, run: Callable[[], object]) -> None:
        try:
            exports = loading.load(source, run)
        except JottoError as error:
            self.problems.append(load_problem(source, error))
            return
        if not exports.built_in_hints:
            self.withdraw_built_in_hints()
        given_to_app = {id(part): part for part in exports.app_parts}
        others = [part for part in exports.own_parts() if id(part) not in given_to_app]
        for part in [*given_to_app.values(), *others]:
            try:
                self.add(part, replacing_hints=id(part) in given_to_app)
            except JottoError as error:
                self.problems.append(load_problem(source, error, "A part of the plug-in"))


def load_problem(source: str, error: JottoError, subject: str = "The plug-in") -> str:
    opening = f"{subject} '{printable(source)}' failed to load"
    if not isinstance(error, PluginFailure):
        return f"{opening}: {message_of(error)}."
    # The full message shows the call's arguments. That is safe here, as no game has a secret yet.
    details = error.full_message()
    if error.part.startswith("plug-in"):
        details = details.replace(f"The {error.part}", "It", 1)
    return f"{opening}. {details}"


def _is_built_in(hint: Hint) -> bool:
    return any(hint is sample for sample in BUILT_IN)


def _installed() -> Iterator[tuple[str, Callable[[], object]]]:
    """Yield the name of each installed plug-in, and a function that runs it."""
    if _any_installed():
        from importlib import metadata

        for entry in metadata.entry_points(group=ENTRY_POINTS):
            yield entry.name, entry.load


def _any_installed() -> bool:
    """Check for installed plug-ins without importlib.metadata, which adds 10% to start-up time."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):
                if not name.endswith("-info"):
                    continue
                declared = os.path.join(folder, name, "entry_points.txt")
                if os.path.isfile(declared):
                    with open(declared, "rb") as file:
                        if ENTRY_POINTS.encode() in file.read():
                            return True
    return False
