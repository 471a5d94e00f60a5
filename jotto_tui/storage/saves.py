"""The games folder: one TOML file a game, whose name is the game's ID."""

import os
from contextlib import suppress
from pathlib import Path

from jotto_tui.game.clock import now
from jotto_tui.game.errors import JottoError
from jotto_tui.game.record import Record
from jotto_tui.game.text import printable
from jotto_tui.storage import paths, save_format
from jotto_tui.storage.files import cause_of, changing, locked, read_text, write_atomically

SUFFIX = ".toml"


def path_of(game_id: str) -> Path:
    return paths.games() / f"{game_id}{SUFFIX}"


def ids() -> list[str]:
    try:
        names = os.listdir(paths.games())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise JottoError(
            f"Cannot read {printable(str(paths.games()))}: {cause_of(error)}."
        ) from error
    # macOS leaves hidden ._NAME files beside those that it copies.
    return [name[: -len(SUFFIX)] for name in names if name.endswith(SUFFIX) and name[0] != "."]


def new_id() -> str:
    """IDs sort by time, and the random part keeps those of two machines apart."""
    while os.path.lexists(path_of(game_id := f"{now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}")):
        pass
    return game_id


def find(prefix: str) -> str:
    """The one ID that starts this way."""
    prefix = prefix.strip().removesuffix(SUFFIX)
    matches = [game_id for game_id in ids() if game_id.startswith(prefix)]
    if prefix in matches:
        return prefix
    if len(matches) == 1:
        return matches[0]
    found = f"{len(matches):,} games have" if matches else "No game has"
    raise JottoError(
        f"{found} an ID that starts with '{printable(prefix, 60)}'. See `jotto saves --all`."
    )


def read(game_id: str) -> Record:
    return save_format.loads(read_text(path_of(game_id)))


def read_archived(game_id: str) -> Record | None:
    """A game that was moved aside, if it was."""
    with suppress(OSError, JottoError):
        for path in paths.archive().glob(f"*/{game_id}{SUFFIX}"):
            return save_format.loads(read_text(path))
    return None


def write(game_id: str, record: Record) -> None:
    """Call it while `locked`."""
    write_atomically(path_of(game_id), save_format.dumps(record).encode())


def remove(game_id: str) -> None:
    """Call it while `locked`."""
    with changing(paths.games()):
        path_of(game_id).unlink(missing_ok=True)


def move_aside(game_ids: list[str]) -> Path:
    """Move games into a new folder of the archive, from which they can be copied back."""
    folder = paths.archive() / new_id()
    with locked(), changing(folder):
        folder.mkdir(parents=True)
        for game_id in game_ids:
            path = path_of(game_id)
            path.rename(folder / path.name)
    return folder
