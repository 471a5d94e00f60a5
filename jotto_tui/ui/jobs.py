"""Slow work, done in background threads without holding up typing or quitting.

Textual's own thread workers keep running when canceled, and quitting waits for them. Our jobs have
neither problem. A canceled job stops at its next call to `Job.pause`, which jobs call often, and
the app can quit while a job is still running.
"""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress

T = TypeVar("T")
HOLD = 0.03
"""Seconds that background jobs sleep after a key press, to leave the GIL free for drawing."""
PROGRESS_EVERY = 0.1


class Canceled(BaseException):
    """Raised by `Job.pause` to stop work that is no longer wanted.

    It derives from `BaseException` so that `except Exception` around a plug-in does not swallow it.
    """


class Job:
    """Lets background work pause, report its progress, and run code on the UI thread."""

    def __init__(self, jobs: "Jobs") -> None:
        self._jobs = jobs
        self.canceled = False

    def pause(self) -> None:
        while not self.canceled and (wait := self._jobs.held_until - time.monotonic()) > 0:
            time.sleep(min(wait, HOLD))
        if self.canceled:
            raise Canceled

    def call_on_ui_thread(self, action: Callable[[], object]) -> None:
        """Run `action` on the UI thread, unless the job has been canceled by then."""

        def run_unless_stale() -> None:
            if not self.canceled:
                action()

        self._jobs.call(run_unless_stale)

    def progress(self, show: Progress) -> Progress:
        shown = time.monotonic()

        def report(done: int, total: int) -> None:
            nonlocal shown
            self.pause()
            if time.monotonic() > shown + PROGRESS_EVERY:
                shown = time.monotonic()
                self.call_on_ui_thread(partial(show, done, total))

        return report


class Jobs:
    def __init__(
        self, call: Callable[[Callable[[], object]], object], show_notice: Callable[[str], object]
    ) -> None:
        """Make a runner for background jobs.

        `call` schedules a function on the UI thread. `show_notice` shows a job's error.
        """
        self.call = call
        self._show_notice = show_notice
        self.held_until = 0.0
        self._running: dict[tuple[object, str], Job] = {}

    @property
    def running(self) -> list[str]:
        return [name for _, name in self._running]

    def hold(self, seconds: float = HOLD) -> None:
        self.held_until = max(self.held_until, time.monotonic() + seconds)

    def release(self) -> None:
        """End a long `hold` early, so that background jobs resume after `HOLD` seconds."""
        self.held_until = time.monotonic() + HOLD

    def run(
        self,
        owner: object,
        name: str,
        work: Callable[[Job], T],
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Run `work` in a thread, and pass its result to `then` on the UI thread.

        Any job with the same owner and name is canceled first.
        """
        self.stream(owner, name, lambda job: [work(job)], then, failed)

    def stream(
        self,
        owner: object,
        name: str,
        work: Callable[[Job], Iterable[T]],
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Like `run`, for work with several results. Each is given to `then` as it comes."""
        self.cancel(owner, name)
        job = self._running[owner, name] = Job(self)

        def work_through() -> None:
            try:
                job.pause()
                for result in work(job):
                    job.call_on_ui_thread(partial(then, result))
            except Canceled:
                return
            except JottoError as error:
                job.call_on_ui_thread(partial(failed or self._show_notice, str(error)))
            except Exception as error:
                job.call_on_ui_thread(partial(_raise, error))
            job.call_on_ui_thread(partial(self.cancel, owner, name))

        threading.Thread(target=work_through, name=name, daemon=True).start()

    def cancel(self, owner: object = None, name: str | None = None) -> None:
        """Cancel the jobs with this `owner` and `name`. An argument that is None matches all."""
        for key in list(self._running):
            if owner in (None, key[0]) and name in (None, key[1]):
                self._running.pop(key).canceled = True


def _raise(error: Exception) -> None:
    raise error
