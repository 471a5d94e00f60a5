"""Starting, finding and putting away games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from jotto_tui.game.dealing import Dealer
from jotto_tui.game.errors import JottoError
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.modes.base import Setup
from jotto_tui.game.position import Progress, no_progress
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.stats import Summary
from jotto_tui.game.text import printable
from jotto_tui.play.parts import Parts
from jotto_tui.play.session import Session, catch_up, given_up
from jotto_tui.storage import history, lists, saves
from jotto_tui.storage.files import Unreadable, locked


class HouseDealer(Dealer):
    """Deals from the player's lists and history. It reads the history once, for one game."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    @cached_property
    def recent_games(self) -> list[Summary]:
        try:
            return history.recent(most_new=history.RECENT)
        except JottoError:  # A new game can do without, and its first save tells what is wrong.
            return []

    def lexicon(self, rules: Rules) -> Lexicon:
        return self._parts.lexicon(rules)

    def recent_secrets(self, length: int) -> Sequence[str]:
        return [game.secret for game in self.recent_games if game.length == length]

    def daily_pool(self, preset: str) -> Sequence[str]:
        return lists.daily_pool(preset)


class Lobby:
    def __init__(self, parts: Parts, *, must_save: bool = False) -> None:
        """With `must_save`, a move that cannot be saved is an error, and is not made."""
        self.parts = parts
        self._backlog: list[Session] | None = None if must_save else []

    def start(self, setup: Setup) -> Session:
        """A new game, or for a mode with one attempt, the game that was begun before."""
        dealer = HouseDealer(self.parts)
        board, mode, chosen = setup.mode.start(setup, dealer)
        fixed_id = mode.fixed_id(board.rules)
        if fixed_id and (begun := self._begun(fixed_id)):
            return begun
        earlier_games = dealer.recent_games
        record = Record(board, mode, chosen=chosen)
        session = self._session(fixed_id or saves.new_id(), record, on_disk=False)
        session.save()
        for game in earlier_games:
            if game.mode == mode.name and not game.tries:
                _drop_if_unplayed(game.id)
        return session

    def open(self, game_id: str) -> Session:
        if waiting := self._waiting(game_id):
            return waiting
        try:
            record = saves.read(game_id)
        except Unreadable as error:
            path = printable(str(saves.path_of(game_id)))
            raise JottoError(f"Cannot open {path}: {error}.") from error
        return self._session(game_id, record, on_disk=True)

    def bring_forward(self, game_id: str) -> Session:
        """Open a game, and make it the one that a bare `jotto` comes back to."""
        session = self.open(game_id)
        session.save()
        return session

    def discard(self, game: Summary) -> None:
        """Delete a game. An unfinished one with guesses is given up instead, so that it counts."""
        if game.finished and game.day:
            saves.move_aside([game.id])  # Where `start` finds it, so there is no second attempt.
            return
        with locked():
            record = saves.read(game.id) if game.status == "playing" else None
            if record and record.over:
                raise JottoError("That game has just ended in another terminal.")
            if record and _is_begun(record):
                saves.write(game.id, given_up(record))
            else:
                saves.remove(game.id)

    def close(self) -> list[str]:
        """A last try at saving, and a sentence for each game that is lost."""
        catch_up(self._backlog or [])
        return [f"The game was not saved. {session.unsaved}" for session in self._backlog or ()]

    def _session(self, game_id: str, record: Record, on_disk: bool) -> Session:
        return Session(game_id, record, self.parts, on_disk=on_disk, backlog=self._backlog)

    def _begun(self, game_id: str) -> Session | None:
        if self._waiting(game_id) or os.path.exists(saves.path_of(game_id)):
            return self.open(game_id)
        archived = saves.read_archived(game_id)
        if archived and archived.over:
            return self._session(game_id, archived, on_disk=True)
        return None

    def _waiting(self, game_id: str) -> Session | None:
        """A game that is ahead of its file."""
        return next((session for session in self._backlog or () if session.id == game_id), None)


def unfinished(progress: Progress = no_progress) -> list[Summary]:
    """The games in progress, the latest first."""
    return [game for game in history.recent(progress) if game.status == "playing"]


def _drop_if_unplayed(game_id: str) -> None:
    with suppress(JottoError), locked():
        # Read again, under the lock: another terminal may be playing it.
        if not _is_begun(saves.read(game_id)):
            saves.remove(game_id)


def _is_begun(record: Record) -> bool:
    """Where there is one attempt, even a look at the hints or the secret begins it."""
    has_looked = record.assisted or record.over
    return bool(record.board.guesses) or (record.mode.one_attempt and has_looked)
