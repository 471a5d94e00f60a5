"""Starting, finding and putting away games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from jotto_tui.game import challenge
from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.daily import daily_secret
from jotto_tui.game.errors import JottoError, RulesError
from jotto_tui.game.lexicon import draw_secret, eligible_secrets
from jotto_tui.game.position import Progress, no_progress
from jotto_tui.game.record import Duel, Level, Mode, Record, now
from jotto_tui.game.rules import Rules
from jotto_tui.game.stats import Summary
from jotto_tui.game.text import printable
from jotto_tui.play.parts import Parts
from jotto_tui.play.session import Session, catch_up, given_up
from jotto_tui.storage import history, lists, saves
from jotto_tui.storage.files import Unreadable, locked


class Lobby:
    def __init__(self, parts: Parts, *, must_save: bool = False) -> None:
        """With `must_save`, a move that cannot be saved is an error, and is not made."""
        self.parts = parts
        self._backlog: list[Session] | None = None if must_save else []

    def new(self, rules: Rules, secret: str | None = None, mode: Mode = "solo") -> Session:
        recent = _recent()
        board = self._drawn(rules, recent) if secret is None else self.chosen(rules, secret)
        return self._start(Record(board, mode, chosen=secret is not None), recent)

    def duel(self, rules: Rules, secret: str, level: Level) -> Session:
        recent = _recent()
        duel = Duel(level, self.chosen(rules, secret, for_computer=True))
        return self._start(Record(self._drawn(rules, recent), "duel", duel=duel), recent)

    def challenge(self, code: str) -> Session:
        return self._start(Record(challenge.decode(code), "challenge", chosen=True), _recent())

    def daily(self, preset: str, day: date | None = None) -> Session:
        today = now().date()
        day = day or today
        if day > today:
            raise JottoError(f"The puzzle of {day} is not out yet. Today is {today}.")
        game_id = saves.daily_id(preset, day)
        if self._waiting(game_id) or os.path.exists(saves.path_of(game_id)):
            return self.open(game_id)
        if (played := saves.read_archived(game_id)) and played.over:
            return Session(game_id, played, self.parts, on_disk=True, backlog=self._backlog)
        rules = Rules.of(preset)
        lexicon = self.parts.lexicon(rules)
        pool = lists.daily_pool(preset) or eligible_secrets(rules, lexicon)
        board = Board(rules, daily_secret(preset, day, pool), lexicon.alphabet)
        return self._start(Record(board, "daily", day=day), _recent(), game_id)

    def chosen(self, rules: Rules, secret: str, *, for_computer: bool = False) -> Board:
        """A board for a secret that a person chose, if it obeys the rules."""
        lexicon = self.parts.lexicon(rules)
        word = check_secret(secret, rules, lexicon.alphabet, lexicon)
        if for_computer and (word not in lexicon or word in lexicon.unspoken):
            raise RulesError("The computer would never guess that word. Choose another.")
        return Board(rules, word, lexicon.alphabet)

    def open(self, game_id: str) -> Session:
        if waiting := self._waiting(game_id):
            return waiting
        try:
            record = saves.read(game_id)
        except Unreadable as error:
            path = printable(str(saves.path_of(game_id)))
            raise JottoError(f"Cannot open {path}: {error}.") from error
        return Session(game_id, record, self.parts, on_disk=True, backlog=self._backlog)

    def bring_forward(self, game_id: str) -> Session:
        """Open a game, and make it the one that a bare `jotto` comes back to."""
        session = self.open(game_id)
        session.save()
        return session

    def discard(self, game: Summary) -> None:
        """Delete a game. An unfinished one with guesses is given up instead, so that it counts."""
        if game.finished and game.day:
            saves.move_aside([game.id])  # Where `daily` finds it, so there is no second attempt.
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

    def _waiting(self, game_id: str) -> Session | None:
        """A game that is ahead of its file."""
        return next((session for session in self._backlog or () if session.id == game_id), None)

    def _drawn(self, rules: Rules, recent: Sequence[Summary]) -> Board:
        lexicon = self.parts.lexicon(rules)
        secrets = [game.secret for game in recent if game.length == rules.length]
        return Board(rules, draw_secret(rules, lexicon, secrets), lexicon.alphabet)

    def _start(self, record: Record, recent: Sequence[Summary], game_id: str = "") -> Session:
        session = Session(
            game_id or saves.new_id(), record, self.parts, on_disk=False, backlog=self._backlog
        )
        session.save()
        for game in recent:
            if game.mode == record.mode and not game.tries:
                _drop_if_unplayed(game.id)
        return session


def unfinished(progress: Progress = no_progress) -> list[Summary]:
    """The games in progress, the latest first."""
    return [game for game in history.recent(progress) if game.status == "playing"]


def _recent() -> list[Summary]:
    try:
        return history.recent(most_new=history.RECENT)
    except JottoError:  # A new game can do without, and its first save tells what is wrong.
        return []


def _drop_if_unplayed(game_id: str) -> None:
    with suppress(JottoError), locked():
        # Read again, under the lock: another terminal may be playing it.
        if not _is_begun(saves.read(game_id)):
            saves.remove(game_id)


def _is_begun(record: Record) -> bool:
    """A daily puzzle has one attempt, so even a look at its hints or its secret begins it."""
    return bool(record.board.guesses or (record.day and (record.assisted or record.over)))
