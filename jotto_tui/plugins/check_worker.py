"""The subprocess that runs a student's file for `jotto check`, so that a crash is contained.

It writes a report in JSON lines. The first line lists the file's parts (evaluators, hints and word
lists). Each later line lists the faults of one part.
"""

import ast
import faulthandler
import json
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import printable
from jotto_tui.game.scoring import Evaluator
from jotto_tui.game.words.word_list import BaseWordList
from jotto_tui.guard import PluginFailure, capturing, forbid_input, message_of
from jotto_tui.hints import HINTS, Hint
from jotto_tui.plugins import loading
from jotto_tui.plugins.check_faults import evaluator_faults, hint_faults
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.plugins.word_lists import has_words_method

if sys.platform != "win32":
    import resource

MAX_MEMORY = 2 << 30


def main() -> None:
    submission, report_path, stack_path = map(Path, sys.argv[1:4])
    already_checked = int(sys.argv[4])
    step_seconds = float(sys.argv[5])
    _limit_memory()
    os.chdir(submission.parent)  # The student's code may open a word file in its own folder.
    sys.argv = [str(submission)]
    forbid_input()
    with report_path.open("w", encoding="utf-8") as report, stack_path.open("w") as stack:
        # Exit if loading the file or testing one part hangs. The timeout in guard.py cannot
        # interrupt C code, such as `time.sleep(600)`, but faulthandler can.
        start_step = partial(faulthandler.dump_traceback_later, step_seconds, exit=True, file=stack)

        def write(**step: object) -> None:
            report.write(json.dumps(step) + "\n")
            report.flush()

        with capturing():
            start_step()
            try:
                parts = _parts_of(submission)
            except JottoError as error:
                write(load_fault=_sentence(error))
                return
            write(parts=[[_name_of(part), _kind_of(part), _exemption_of(part)] for part in parts])
            for place in range(already_checked, len(parts)):
                start_step()
                write(faults=_faults_of(parts[place], parts[:place]))


def _parts_of(submission: Path) -> list[object]:
    # A file may pass its parts to our `App(...)` under `if __name__ == "__main__"`. So run it as
    # __main__ if it calls `App`.
    is_program = _makes_an_app(submission)
    exports = loading.load(submission.name, partial(loading.run_file, submission, is_program))
    parts = exports.own_parts()
    if not parts:
        raise JottoError("It has only the built-in parts, and none of its own.")
    return parts


def _makes_an_app(submission: Path) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(submission.read_bytes())))
    except (SyntaxError, ValueError):  # Loading the file will report the error, with its line.
        return False
    names = {node.asname for node in nodes if isinstance(node, ast.alias) and node.name == "App"}
    called = {ast.unparse(node.func).split(".")[-1] for node in nodes if isinstance(node, ast.Call)}
    return not called.isdisjoint({"App", *names})


def _exemption_of(part: object) -> str:
    """Return the argument that lets `part` give other results than the built-in version, or ""."""
    if isinstance(part, Evaluator) and part.differs:
        return "differs=True"
    if isinstance(part, Hint) and part.fitting_only and part.name in HINTS:
        return "fitting_only=True"
    return ""


def _faults_of(part: object, earlier_parts: list[object]) -> list[str]:
    identity = (_name_of(part), _kind_of(part))
    if any((_name_of(earlier), _kind_of(earlier)) == identity for earlier in earlier_parts):
        return [f"Another {_kind_of(part)} has this name."]
    try:
        # A throwaway registry validates the part. If the part is a word list, that is all the
        # checking it needs, since the registry reads every word.
        PluginRegistry().add(part, replacing_hints=True)
    except JottoError as error:
        return [_sentence(error)]
    if isinstance(part, Evaluator):
        return evaluator_faults(part)
    if isinstance(part, Hint):
        return hint_faults(part)
    return []


def _kind_of(part: object) -> str:
    if isinstance(part, Evaluator):
        return "evaluator"
    if isinstance(part, Hint):
        return "hint"
    if isinstance(part, BaseWordList) or has_words_method(part):
        return "word list"
    return "unknown"


def _name_of(part: object) -> str:
    name = getattr(part, "name", None) or getattr(part, "__name__", type(part).__name__)
    return printable(str(name), 60)


def _sentence(error: JottoError) -> str:
    if isinstance(error, PluginFailure):
        return error.full_message()
    message = message_of(error)
    return f"{message[:1].upper()}{message[1:]}."


def _limit_memory() -> None:
    """Cap the memory, so that an endless loop of appends cannot freeze the teacher's machine."""
    if sys.platform != "win32":
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


if __name__ == "__main__":
    main()
    os._exit(0)  # A normal exit would wait for any threads that the student's code started.
