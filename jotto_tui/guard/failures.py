"""What went wrong in a plug-in's code, told with and without what could give a secret away."""

import os
from collections.abc import Callable
from types import TracebackType
from typing import NamedTuple

from jotto_tui.base.errors import PluginError
from jotto_tui.base.text import printable

PACKAGE_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
LIBRARY_FOLDER = os.path.dirname(os.__file__) + os.sep
LONGEST_CAUSE = 200


class SourceLocation(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{printable(os.path.basename(self.file), 60)}, line {self.line}"


class FailureCause(NamedTuple):
    """What went wrong, as the end of a sentence that begins with the plug-in's name."""

    full: str
    brief: str
    """The same without any value, which could come from the secret."""
    location: SourceLocation | None
    is_hang: bool = False


class PluginFailure(PluginError):
    """A plug-in's code failed. The message is one line, and never gives a secret away."""

    def __init__(
        self, part: str, cause: FailureCause, inputs: str = "", saw_secret: bool = False
    ) -> None:
        self.part = part
        self.cause = cause
        self.inputs = inputs
        """The arguments of the call, in words. It may hold a live secret."""
        self.saw_secret = saw_secret
        super().__init__(self._sentence(cause.brief if saw_secret else cause.full))

    def full_message(self) -> str:
        """Everything, the inputs too: for a player who asks, or where no secret is live."""
        sentence = self._sentence(self.cause.full)
        if self.inputs:
            return f"{sentence} It was given {self.inputs}."
        return sentence

    def _sentence(self, cause: str) -> str:
        if self.cause.location is None:
            return f"The {self.part} {cause}."
        return f"The {self.part} {cause} ({self.cause.location})."


def cause_of(error: BaseException) -> FailureCause:
    kind = f"failed with {type(error).__name__}"
    message = message_of(error)
    return FailureCause(f"{kind}: {message}" if message else kind, kind, location_of(error))


def message_of(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        return printable(" ".join(message.split()).rstrip("."), LONGEST_CAUSE)
    except Exception:  # The error's class is the plug-in's code too.
        return ""


def location_of(error: BaseException) -> SourceLocation | None:
    """The innermost line of the plug-in's own, or else of a library that it called."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return SourceLocation(error.filename, error.lineno)
    locations = []
    for step in _steps(error):
        file = step.tb_frame.f_code.co_filename
        if not file.startswith((PACKAGE_FOLDER, "<frozen")):
            # The jump that closes a loop may have no line.
            locations.append(SourceLocation(file, step.tb_lineno or _last_line_before(step)))
    own_locations = [location for location in locations if not _is_in_library(location.file)]
    candidates = own_locations or locations
    return candidates[-1] if candidates else None


def location_of_function(function: Callable[..., object]) -> SourceLocation | None:
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    return SourceLocation(code.co_filename, code.co_firstlineno)


def _last_line_before(step: TracebackType) -> int:
    code = step.tb_frame.f_code
    lines = [line for start, _, line in code.co_lines() if line and start <= step.tb_lasti]
    return lines[-1] if lines else code.co_firstlineno


def _is_in_library(file: str) -> bool:
    return file.startswith(LIBRARY_FOLDER) or "site-packages" in file


def _steps(error: BaseException) -> list[TracebackType]:
    steps = []
    step = error.__traceback__
    while step is not None:
        steps.append(step)
        step = step.tb_next
    return steps
