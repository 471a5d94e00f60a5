"""Where files live: under JOTTO_HOME if it is set, or else in the user's directories."""

import os
from pathlib import Path

from jotto_tui import lazy

APP = "jotto-tui"


def _base(kind: str, under_home: str) -> Path:
    if home := os.environ.get("JOTTO_HOME"):
        return Path(os.path.expanduser(home), under_home).absolute()
    # Without appauthor=False, Windows doubles the folder name.
    return Path(getattr(lazy.platformdirs.PlatformDirs(APP, appauthor=False), f"user_{kind}_dir"))


def data() -> Path:
    return _base("data", "")


def games() -> Path:
    return data() / "games"


def archive() -> Path:
    return data() / "archive"


def lists() -> Path:
    return data() / "lists"


def wizard() -> Path:
    return data() / "wizard.toml"


def solver() -> Path:
    return data() / "solver.toml"


def settings() -> Path:
    return _base("config", "") / "settings.toml"


def cache() -> Path:
    return _base("cache", "cache")


def logs() -> Path:
    return _base("log", "logs")


def everything() -> dict[str, Path]:
    places = (games, archive, lists, wizard, solver, settings, cache, logs)
    return {place.__name__: place() for place in places}
