"""The games that are ahead of their files, until a save works again."""

from threading import RLock
from typing import Generic, Protocol, TypeVar

from jotto_tui.game.record import Record


class OpenGame(Protocol):
    record: Record

    def catch_up(self, *, wait_for_lock: bool) -> None: ...


Game = TypeVar("Game", bound=OpenGame)


class UnsavedGames(Generic[Game]):
    def __init__(self, *, must_save: bool) -> None:
        self.must_save = must_save
        """A move that cannot be saved is then an error, and is not made."""
        self.turn = RLock()
        """Held while a game changes, as another thread may be retrying."""
        self.sessions: list[Game] = []

    def add(self, session: Game) -> None:
        if session not in self.sessions:
            self.sessions.append(session)

    def remove(self, session: Game) -> None:
        if session in self.sessions:
            self.sessions.remove(session)

    def of_game(self, identity: str) -> Game | None:
        for session in list(self.sessions):
            if session.record.identity == identity:
                return session
        return None

    def retry(self, *, wait_for_lock: bool) -> None:
        with self.turn:
            for session in list(self.sessions):
                session.catch_up(wait_for_lock=wait_for_lock)
