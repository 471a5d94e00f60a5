"""The skill of the latest finished games, in a cache that can be deleted at any time."""

import json
import zlib
from contextlib import suppress
from pathlib import Path

from jotto_tui.base.errors import JottoError
from jotto_tui.game.history.stats import GameSummary
from jotto_tui.storage import paths
from jotto_tui.storage.files import ReadError, locked, read_bytes, write_atomically
from jotto_tui.version import __version__

MAX_GAMES = 2000


def path() -> Path:
    return paths.cache() / "skills"


def key_of(game: GameSummary) -> str:
    """Differs for another game that is saved under the same ID."""
    played = f"{game.updated} {game.obfuscated} {game.tries} {game.about}"
    return f"{game.id} {zlib.crc32(played.encode(errors='replace')):08x}"


def load() -> dict[str, int]:
    """Skills by `key_of`. A cache that is damaged, or from another release, is an empty one."""
    try:
        checksum, _, body = read_bytes(path(), 1).partition(b"\n")
    except ReadError:
        return {}
    if checksum != _checksum(body):
        return {}
    skills: dict[str, int] = json.loads(body)
    return skills


def add(game: GameSummary, skill: int) -> None:
    """It can be worked out again, so trouble with the disk is passed over."""
    with suppress(JottoError), locked():
        skills = load()
        skills[key_of(game)] = skill
        latest = dict(list(skills.items())[-MAX_GAMES:])
        body = json.dumps(latest).encode()
        write_atomically(path(), _checksum(body) + b"\n" + body)


def _checksum(body: bytes) -> bytes:
    # Another release may have other words or another coach, and so give other skills.
    return f"{__version__} {zlib.crc32(body):08x}".encode()
