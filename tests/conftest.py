import errno
import os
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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own JOTTO_HOME, so none touches the real user directories."""
    path = tmp_path / "home"
    monkeypatch.setenv("JOTTO_HOME", str(path))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    return path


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
