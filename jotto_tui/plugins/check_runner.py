"""Testing the evaluators, hints and word lists in a student's file, in a separate process."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import join_words, printable
from jotto_tui.guard import LIBRARY_FOLDER, LOAD_SECONDS, PACKAGE_FOLDER, SourceLocation, time_limit
from jotto_tui.hints import HINTS

SPARE_SECONDS = 4
"""Seconds that the worker process may run past a plug-in's time limit before it is killed."""
LONGEST_RUN = 600


@dataclass(frozen=True)
class CheckResult:
    name: str
    kind: str
    """One of `evaluator`, `hint`, `word list`, `unknown`, or `file` if the file failed to load."""
    exemption: str
    """The student's argument that limits comparison with the built-in version, or "" if none.

    An evaluator with "differs=True" is not compared. A hint with "fitting_only=True" is compared
    only on words that fit the clues.
    """
    faults: list[str]

    @property
    def passed(self) -> bool:
        return not self.faults


@dataclass(frozen=True)
class WorkerRun:
    steps: list[dict[str, Any]]
    ending: str
    """Why the worker process ended. This is shown only if it ended before finishing its tests."""

    @property
    def loading(self) -> dict[str, Any]:
        return self.steps[0] if self.steps else {"load_fault": self.ending}


def check_file(path: Path) -> list[CheckResult]:
    """Test each evaluator, hint and word list in a file, in a worker process.

    If a test crashes or hangs the worker, it counts as failed, and a new worker runs the rest.
    """
    results: list[CheckResult] = []
    while True:
        run = _run_worker(path, already_checked=len(results))
        loading = run.loading
        if "load_fault" in loading:
            return [
                *results,
                CheckResult(printable(path.name), "file", "", [loading["load_fault"]]),
            ]
        waiting = loading["parts"][len(results) :]
        for step in run.steps[1:]:
            name, kind, exemption = waiting.pop(0)
            results.append(CheckResult(name, kind, exemption, step["faults"]))
        if waiting:
            name, kind, exemption = waiting.pop(0)
            results.append(CheckResult(name, kind, exemption, [run.ending]))
        if not waiting:
            return results


def held_to_starter(results: list[CheckResult], starter: Path) -> list[CheckResult]:
    """Compare a student's results with `starter`, the file that the teacher handed out.

    Add a fault if the student removed an evaluator, hint or word list. Also add one if the student
    added an argument such as `differs=True`, which turns off comparison with the built-in version.
    """
    loading = _run_worker(starter, already_checked=sys.maxsize).loading
    if "load_fault" in loading:
        raise JottoError(
            f"The starter {printable(str(starter))} cannot be used. {loading['load_fault']}"
        )
    if results[-1].kind == "file":
        return results
    wanted = {(name, kind): exemption for name, kind, exemption in loading["parts"]}
    held = []
    for result in results:
        allowed = wanted.pop((result.name, result.kind), result.exemption)
        if result.exemption and not allowed:
            fault = f"It has {result.exemption}, and the starter's does not."
            result = replace(result, faults=[*result.faults, fault])
        held.append(result)
    missing = "It is missing. The starter has one of this name."
    return held + [CheckResult(name, kind, "", [missing]) for name, kind in wanted]


def skipped_comparisons(results: list[CheckResult]) -> list[str]:
    """Describe each evaluator or hint that was not compared with a built-in version."""
    if results[-1].kind == "file":
        return []
    skipped = []
    for result in results:
        if result.exemption:
            skipped.append(f"the {result.kind} '{result.name}', which has {result.exemption}")
        elif result.kind == "hint" and result.name not in HINTS:
            skipped.append(f"the hint '{result.name}', as no built-in hint has its name")
    if all(result.kind != "evaluator" for result in results):
        skipped.append("scoring, as the file has no evaluator")
    own_hints = [result.name for result in results if result.kind == "hint"]
    if absent := [f"'{name}'" for name in HINTS if name not in own_hints]:
        skipped.append(f"{join_words(absent)}, as the file has no such hint")
    return skipped


def _run_worker(path: Path, already_checked: int) -> WorkerRun:
    step_seconds = (time_limit(LOAD_SECONDS) or LOAD_SECONDS) + SPARE_SECONDS
    with tempfile.TemporaryDirectory(prefix="jotto-", ignore_cleanup_errors=True) as folder:
        report = Path(folder, "report")
        stack = Path(folder, "stack")
        report.touch()
        stack.touch()
        arguments = [path.absolute(), report, stack, already_checked, step_seconds]
        status = _run_to_end([str(argument) for argument in arguments], home=Path(folder, "home"))
        whole_lines = report.read_text("utf-8").split("\n")[:-1]
        steps = [json.loads(line) for line in whole_lines]
        return WorkerRun(steps, _why_it_ended(status, stack.read_text("utf-8", "replace")))


def _run_to_end(arguments: list[str], home: Path) -> int | None:
    """Run the `check_worker` process. Returns its exit status, or None if it had to be killed."""
    search_path = [str(Path(PACKAGE_FOLDER).parent), os.environ.get("PYTHONPATH", "")]
    environment = os.environ | {
        "JOTTO_HOME": str(home),
        "PYTHONPATH": os.pathsep.join(filter(None, search_path)),
    }
    # -P keeps the current folder off the import path, so that a student's random.py cannot replace
    # the standard module. -B stops Python from writing __pycache__ folders.
    worker = subprocess.Popen(
        [sys.executable, "-P", "-B", "-m", "jotto_tui.plugins.check_worker", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    )
    try:
        return worker.wait(LONGEST_RUN)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if sys.platform != "win32":
            with suppress(OSError):
                # Also kill any process that the student's code started.
                os.killpg(worker.pid, signal.SIGKILL)
        worker.kill()
        worker.wait()


def _why_it_ended(status: int | None, stack: str) -> str:
    if status is not None and not stack:
        return f"It ended the whole program, with status {status}, as os._exit() or a crash does."
    sentence = "It ran too long, as in an endless loop, and was stopped"
    for file, line in re.findall(r'File "(.*)", line (\d+)', stack):
        if not file.startswith((PACKAGE_FOLDER, LIBRARY_FOLDER, "<")):
            return f"{sentence} ({SourceLocation(file, int(line))})."
    return f"{sentence}."
