import errno
import gc
import os
import random
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")

WITH_FAILING_DISK = """
import errno, os, sys
from jotto_tui.cli import main
from jotto_tui.play import shutdown

flag, fsync = sys.argv.pop(1), os.fsync
shutdown.RETRY_SECONDS = float(sys.argv.pop(1))

def failing(descriptor):
    if os.path.exists(flag):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    fsync(descriptor)

os.fsync = failing
main()
"""


def pytest_collection_finish():
    # As the game does at its start. Without it, an eighth of a UI test is garbage collection.
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own JOTTO_HOME, so none touches the real user directories."""
    path = tmp_path / "home"
    monkeypatch.setenv("JOTTO_HOME", str(path))
    for name in ("NO_COLOR", "STY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    return path


@pytest.fixture(autouse=True)
def same_deals():
    """A test that lets the game draw a secret gets the same one in every run."""
    random.seed(0)


@pytest.fixture
def full_disk(monkeypatch):
    """Set `full` to make every write fail as on a full disk."""
    disk = SimpleNamespace(full=False)
    fsync = os.fsync

    def failing(descriptor):
        if disk.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", failing)
    return disk


@pytest.fixture
def failing_disk(tmp_path):
    """For another process: `jotto(...)` is a command whose writes fail until `mend()`."""
    flag = tmp_path / "disk is full"
    flag.touch()

    def jotto(retry_seconds):
        return [sys.executable, "-c", WITH_FAILING_DISK, str(flag), str(retry_seconds)]

    return SimpleNamespace(jotto=jotto, mend=flag.unlink)
