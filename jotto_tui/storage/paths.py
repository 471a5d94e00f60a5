"""Where files live: under JOTTO_HOME if it is set, or else in the user's directories."""

import os
import sys
from pathlib import Path

import platformdirs

APP = "jotto-tui"
MAC_FOLDER = "~/Library/Application Support"


def _base(kind: str, under_home: str) -> Path:
    if home := os.environ.get("JOTTO_HOME"):
        return Path(os.path.expanduser(home), under_home).absolute()
    if sys.platform == "darwin" and kind in ("data", "config"):
        # On macOS, new versions of platformdirs obey the XDG variables, but old ones always use
        # ~/Library. Either may have made our folder, so use whichever folder exists.
        for parent in (os.environ.get(f"XDG_{kind.upper()}_HOME", ""), MAC_FOLDER):
            folder = Path(os.path.expanduser(parent), APP)
            if folder.is_absolute() and os.path.isdir(folder):
                return folder
    # Without appauthor=False, the path on Windows would have jotto-tui in it twice.
    return Path(getattr(platformdirs.PlatformDirs(APP, appauthor=False), f"user_{kind}_dir"))


def data() -> Path:
    return _base("data", "")


def games() -> Path:
    return data() / "games"


def archive() -> Path:
    """Return the folder of archived games.

    It is inside the games folder, so syncing the games between machines also syncs the archive.
    """
    return games() / "archive"


def deleted() -> Path:
    return games() / "deleted"


def lists() -> Path:
    return data() / "lists"


def wizard() -> Path:
    return data() / "wizard.toml"


def elsewhere() -> Path:
    return data() / "elsewhere.toml"


def solver() -> Path:
    return data() / "solver.toml"


def settings() -> Path:
    return _base("config", "") / "settings.toml"


def cache() -> Path:
    return _base("cache", "cache")


def logs() -> Path:
    return _base("log", "logs")


def everything() -> dict[str, Path]:
    places = (games, archive, lists, wizard, elsewhere, solver, settings, cache, logs)
    return {place.__name__: place() for place in places}
