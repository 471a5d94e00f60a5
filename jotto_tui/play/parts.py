"""The word lists, evaluators and hints on offer: built in, imported, installed or plugged in."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from jotto_tui.game.errors import JottoError, PartError, RulesError, blaming
from jotto_tui.game.feedback import STANDARD, Evaluator
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.text import listing, printable
from jotto_tui.game.wordlist import WordList
from jotto_tui.hints.builtin import BUILT_IN
from jotto_tui.hints.hint import Hint
from jotto_tui.storage import lists

ENTRY_POINTS = "jotto_tui.parts"
Part = WordList | Evaluator | Hint


class Parts:
    def __init__(self) -> None:
        self.hints: dict[str, Hint] = {}
        self.evaluators: dict[str, Evaluator] = {}
        self.problems: list[str] = []
        """A sentence for each part that could not be loaded."""
        self._lists: dict[str, WordList] = {}
        self.add(STANDARD, *BUILT_IN)

    def add(self, *parts: Part) -> None:
        for part in parts:
            if not isinstance(part, Part):
                raise PartError(f"a {type(part).__name__} is not a WordList, Evaluator or Hint")
            if not (isinstance(part.name, str) and part.name.isprintable() and part.name):
                raise PartError(f"a {type(part).__name__} needs a name of plain text")
            if not isinstance(getattr(part, "description", ""), str):
                raise PartError(f"the description of '{part.name}' is not text")
            if isinstance(part, WordList):
                taken = part.name == ENGLISH or self._lists.setdefault(part.name, part) is not part
            elif isinstance(part, Evaluator):
                taken = self.evaluators.setdefault(part.name, part) is not part
            else:
                taken = self.hints.setdefault(part.name, part) is not part
            if taken:
                raise PartError(f"the name '{part.name}' is taken")

    def load(self, files: Iterable[Path] = ()) -> None:
        """Run the installed plug-ins, and then these files. No other code is ever loaded."""
        if _any_installed():
            from importlib.metadata import entry_points

            for entry in entry_points(group=ENTRY_POINTS):
                self._load(entry.name, entry.load)
        for path in files:
            self._load(str(path), partial(_run_file, path))

    def list_names(self) -> list[str]:
        return list(dict.fromkeys([ENGLISH, *self._lists, *lists.imported_names()]))

    def word_list(self, name: str) -> WordList:
        if found := self._lists.get(name) or lists.find(name):
            return found
        names = listing(self.list_names(), "or")
        raise RulesError(f"There is no word list '{printable(name, 40)}'. Choose {names}.")

    def evaluator(self, name: str) -> Evaluator:
        if name not in self.evaluators:
            names = listing(self.evaluators, "or")
            raise RulesError(f"There is no evaluator '{printable(name, 40)}'. Choose {names}.")
        return self.evaluators[name]

    def hint(self, name: str) -> Hint:
        if name not in self.hints:
            names = listing(self.hints, "or")
            raise RulesError(f"There is no hint '{printable(name, 40)}'. Choose {names}.")
        return self.hints[name]

    def lexicon(self, rules: Rules) -> Lexicon:
        return rules.symbols.lexicon(rules.length, self._open_list)

    def bind(self, rules: Rules) -> Rules:
        """Rules from a file or a code, with the evaluator that they name, if it is loaded."""
        return replace(rules, evaluator=self.evaluators.get(rules.evaluator.name, rules.evaluator))

    def _open_list(self, name: str, length: int) -> Lexicon:
        word_list = self.word_list(name)
        with blaming(f"word list '{word_list.name}'"):
            return word_list.of_length(length)

    def _load(self, source: str, load: Callable[[], object]) -> None:
        with self._noting(source):
            for part in _parts_in(load()):
                with self._noting(source):
                    self.add(part)

    @contextmanager
    def _noting(self, source: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            kind = "" if isinstance(error, JottoError) else f"{type(error).__name__}: "
            cause = printable(f"{kind}{error}".rstrip("."), 160)
            self.problems.append(f"The plug-in '{printable(source)}' failed to load: {cause}.")


def _any_installed() -> bool:
    """A quick look first, because importlib.metadata would add a tenth to every launch."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):
                declared = os.path.join(folder, name, "entry_points.txt")
                if name.endswith("-info") and os.path.isfile(declared):
                    with open(declared, "rb") as file:
                        if ENTRY_POINTS.encode() in file.read():
                            return True
    return False


def _run_file(path: Path) -> object:
    from types import ModuleType

    module = ModuleType(f"jotto_plugin_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _parts_in(loaded: object) -> list[Part]:
    """A part, a list of parts, or a module with parts among its public names."""
    if isinstance(loaded, Part):
        return [loaded]
    if isinstance(loaded, list | tuple):
        return list(loaded)
    values = [value for name, value in vars(loaded).items() if not name.startswith("_")]
    groups = (value if isinstance(value, list | tuple) else [value] for value in values)
    if parts := [part for group in groups for part in group if isinstance(part, Part)]:
        return parts
    raise PartError("it defines no WordList, Evaluator or Hint")
