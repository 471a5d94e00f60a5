"""Running a plug-in's code, and finding its parts: evaluators, hints and word lists."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FunctionType, ModuleType

from jotto_tui.base.errors import JottoError, PluginError
from jotto_tui.base.text import printable
from jotto_tui.game.scoring import STANDARD, Evaluator
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.guard import FailureCause, Guard, PluginFailure, location_of, log_scope, message_of
from jotto_tui.hints import BUILT_IN, Hint
from jotto_tui.plugins.word_lists import ENGLISH_LIST, as_word_list, has_words_method

Part = BaseWordList | Evaluator | Hint
BUILT_IN_PARTS = (STANDARD, ENGLISH_LIST, *BUILT_IN)


class PluginExports:
    """The parts (evaluators, hints and word lists) that a plug-in defines, not yet validated."""

    def __init__(self) -> None:
        self.parts: list[object] = []
        self.app_parts: list[object] = []
        """The parts passed to `App(...)`. Only a hint passed there can replace a built-in hint."""
        self.built_in_hints = True

    def own_parts(self) -> list[object]:
        """Return each part once, without the built-in ones that the plug-in only imported."""
        by_identity = {id(part): part for part in self.app_parts + self.parts}
        for sample in BUILT_IN_PARTS:
            by_identity.pop(id(sample), None)
        return list(by_identity.values())


_being_loaded: list[PluginExports] = []


def current_exports() -> PluginExports | None:
    """Return the collected parts of the plug-in that is now loading, or None if none is loading.

    An `App` created during loading adds its evaluators, hints and word lists to this object, and
    does not start a game.
    """
    return _being_loaded[-1] if _being_loaded else None


def load(source: str, run: Callable[[], object]) -> PluginExports:
    """Run a plug-in, and collect the evaluators, hints and word lists that it defines.

    Raises `PluginFailure` if its code fails, and `PluginError` if there is nothing to collect.
    """
    exports = PluginExports()
    guard = Guard(f"plug-in '{printable(source)}'", is_loading=True)
    _being_loaded.append(exports)
    try:
        with log_scope("as it loaded"):
            exports.parts = guard.call(partial(_parts_from, run))
    except PluginFailure:
        raise
    except JottoError as error:
        what = f"was refused: {message_of(error)}"
        raise guard.failure(FailureCause(what, what, location_of(error))) from error
    finally:
        _being_loaded.pop()
    if not exports.parts and not exports.app_parts and exports.built_in_hints:
        raise PluginError(
            "it defines no WordList, Evaluator or Hint. "
            "Wrap a function in one, as in mine = Evaluator('mine', evaluate)"
        )
    return exports


def run_file(path: Path, as_script: bool = False) -> ModuleType:
    module = ModuleType("__main__" if as_script else f"jotto_plugin_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # @dataclass needs to find the module in sys.modules.
    # Let the plug-in import the files beside it. Its folder goes last on the path, so that a
    # random.py there does not hide the standard module.
    folder = str(path.absolute().parent)
    if folder not in sys.path:
        sys.path.append(folder)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _parts_from(run: Callable[[], object]) -> list[object]:
    """Call `run`, and return the evaluators, hints and word lists in its result.

    The result may be one such object, a list of them, or a module that defines them.
    """
    loaded = run()
    if _is_part(loaded):
        return [loaded]
    if isinstance(loaded, list | tuple):
        return list(loaded)
    values: list[object] = []
    for name, value in vars(loaded).items():
        if name.startswith("_"):
            continue
        if isinstance(value, list | tuple):
            values.extend(value)
        else:
            values.append(value)
    list_names = [
        getattr(value, "name", None) for value in values if isinstance(value, BaseWordList)
    ]
    parts: list[object] = []
    for value in filter(_is_part, values):
        # A value that is not a `Part` is a plain object with a `words()` method. Skip it if a
        # `WordList` has the same name, since the two are probably the same list.
        if isinstance(value, Part) or getattr(value, "name", None) not in list_names:
            parts.append(value)
    return parts


def _is_part(value: object) -> bool:
    return isinstance(value, Part) or (has_words_method(value) and hasattr(value, "name"))


def checked(part: object) -> Part:
    """Return `part` as a word list, evaluator or hint. Raise `PluginError` if it is invalid."""
    if isinstance(part, type):
        raise PluginError(f"{part.__name__} is a class. Give an object of it: {part.__name__}()")
    if isinstance(part, FunctionType):
        raise PluginError(
            f"{part.__name__} is a bare function. Wrap it, as in "
            f"Evaluator('mine', {part.__name__}) or Hint('mine', 'What it lists', {part.__name__})"
        )
    if has_words_method(part):
        part = as_word_list(part)
    kind = type(part).__name__
    if not isinstance(part, Part):
        raise PluginError(
            f"a {kind} is not a WordList, Evaluator or Hint, and has no words() method"
        )
    if not (isinstance(part.name, str) and part.name.isprintable() and part.name):
        raise PluginError(f"a {kind} needs a name of plain text")
    if not isinstance(getattr(part, "description", ""), str):
        raise PluginError(f"the description of '{part.name}' is not text")
    return part
