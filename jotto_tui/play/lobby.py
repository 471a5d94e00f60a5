"""The `Lobby`, which starts, opens, lists and deletes games."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from weakref import WeakSet

from jotto_tui.base.errors import JottoError
from jotto_tui.base.progress import Progress, no_progress
from jotto_tui.base.text import printable
from jotto_tui.game.board_factory import BoardFactory
from jotto_tui.game.history import counting
from jotto_tui.game.history.copies import authoritative_copy
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.game.modes import Lesson, Setup
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.play.autosave import Autosave, UnsavedGames
from jotto_tui.play.game_words import lexicon_of, list_checksum
from jotto_tui.play.session import Session, given_up
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage.files import ReadError, WriteError, locked
from jotto_tui.storage.games import history, saves
from jotto_tui.storage.words import lists

RECENT_SECRETS = 200
"""A new game avoids the secrets of this many of the latest games."""


class Lobby:
    def __init__(self, plugins: PluginRegistry, *, must_save: bool = False) -> None:
        """Make a lobby. With `must_save`, a move that cannot be saved fails with an error."""
        self.plugins = plugins
        self._unsaved = UnsavedGames(must_save=must_save)
        self._open_games = WeakSet[Autosave]()
        self._listed: list[GameSummary] | None = None

    def start(self, setup: Setup) -> Session:
        """Start a new game. If it is a daily puzzle that was already begun, open that game."""
        earlier_games: list[GameSummary] = []
        with suppress(JottoError):  # If the games folder is unreadable, saving will say so.
            earlier_games = history.everything(unsaved=self.unsaved_games(), with_archived=True)
        board, mode, chosen = setup.mode.start(setup, self.board_factory(earlier_games))
        record = Record(board, mode, chosen=chosen)
        if record.daily_id and (existing := self._existing(record.daily_id)):
            _change_hard_mode(existing, board.rules)
            return existing
        if replay_key := GameSummary.of("", record).replay_key:
            for game in earlier_games:
                if game.replay_key == replay_key and not game.finished:
                    # The same logic puzzle was left unfinished. Resume it, so that starting over
                    # cannot erase the player's wrong answers and the help that they took.
                    return self.resume(game.id)
        checksum = list_checksum(lexicon_of(record, self.plugins), board.rules)
        record = replace(record, list_checksum=checksum)
        session = self._session(saves.new_id(record.daily_id), record, on_disk=False)
        session.save()
        for game in earlier_games:
            if game.mode == mode.name and not (game.is_begun or game.archived):
                _drop_if_unplayed(game.id)
        return session

    def board_factory(self, earlier_games: Sequence[GameSummary] = ()) -> BoardFactory:
        """Make a `BoardFactory` that avoids recent secrets and resumes lessons where they stopped.

        A lesson goes through a list word by word, so the factory is told which words were played.
        `earlier_games` must be newest first, and include the archive.
        """
        lessons = defaultdict(list)
        for game in reversed(earlier_games):
            if game.mode == Lesson.name and (game.is_played or game.finished):
                lessons[game.word_list].append((game.secret, game.status == "won"))
        recent = [game.secret for game in earlier_games[:RECENT_SECRETS]]
        return BoardFactory(self.plugins.lexicon, lists.daily_pool, recent, lessons)

    def open(self, game_id: str) -> Session:
        """Open a game by its ID. If it has several save files, open the one that the stats use."""
        for unsaved in self._unsaved.games:
            if unsaved.id == game_id:
                return Session(unsaved, self.plugins)
        record = _read(game_id)
        return self._existing(record.identity) or self._session(game_id, record)

    def open_listed(self, game: GameSummary) -> Session:
        """Open a game from the list that `games()` returned.

        Unlike `open`, this need not search for duplicate saves, as `game` says whether it has any.
        """
        if unsaved := self._unsaved.find(game.identity):
            return Session(unsaved, self.plugins)
        return self._session(game.id, _read(game.id), has_copies=game.has_copies)

    def resume(self, game_id: str) -> Session:
        """Open a game, and make it the one that `jotto` continues when run with no arguments."""
        session = self.open(game_id)
        session.save()
        return session

    def games(self, progress: Progress = no_progress) -> list[GameSummary]:
        """List every game once, newest first. If a save failed, use the game's in-memory state."""
        self._listed = history.everything(progress, self.unsaved_games())
        return self._listed

    def known_games(self) -> list[GameSummary]:
        """Return the list cached by `games()`, so that a screen need not wait for the disk."""
        if self._listed is None:
            with suppress(JottoError):
                self.games()
        return self._listed or []

    def unsaved_games(self) -> list[GameSummary]:
        return [GameSummary.of(each.id, each.record) for each in self._unsaved.games]

    def record_of(self, game: GameSummary) -> Record:
        """Return a listed game's record, for a preview."""
        if unsaved := self._unsaved.find(game.identity):
            return unsaved.record
        record = saves.read(game.id)
        if record.over:
            return record
        # A scoring plug-in might print the secret, and the player can read what plug-ins print.
        # Creating an `Autosave` hides that output until the game is over.
        return Autosave(game.id, record, self.plugins, self._unsaved, on_disk=True).record

    def discard(self, game: GameSummary) -> None:
        """Delete a game. If it is in progress, give it up instead, so that it counts as a loss.

        A finished daily puzzle, logic puzzle or lesson is only archived.
        """
        if game.status == "damaged":
            with locked():
                saves.remove(game.id)
            return
        self._require_saved(game.identity)
        copies = history.copies_of(game.identity)
        copy_ids = [copy.id for copy in copies if not copy.archived]
        if game.finished and game.is_remembered:
            saves.move_to_archive(copy_ids)
            return
        with locked():
            if copies and not game.finished:
                furthest = authoritative_copy(copies)
                record = saves.read(furthest.id)
                if record.over:
                    raise JottoError("That game has just ended, so it was not deleted.")
                if counting.is_begun(record):
                    saves.write(furthest.id, given_up(record))
                    return
            saves.delete(game, copy_ids)

    def reset_stats(self, games: Sequence[GameSummary]) -> Path:
        """Move all save files of the finished `games` to a new archive folder. Return its path."""
        finished = [game for game in games if game.finished]
        for game in finished:
            self._require_saved(game.identity)
        return saves.move_to_archive(history.with_copies(game.id for game in finished))

    def retry_saving(self) -> bool:
        """Retry any failed saves. Return whether all games are now saved.

        This does not wait if another process has locked the saves. It does no work when no save has
        failed, so a timer can call it often.
        """
        self._unsaved.retry(wait_for_lock=False)
        return not self._unsaved.games

    def close(self) -> list[str]:
        """Try once more to save every game. Return an error message for each one that fails."""
        for game in list(self._open_games):
            with suppress(JottoError):
                game.reload()  # Reloading also re-saves the game if its file is out of date.
        self._unsaved.retry(wait_for_lock=True)
        return [f"The game was not saved. {game.error}" for game in self._unsaved.games]

    def _session(
        self, game_id: str, record: Record, on_disk: bool = True, has_copies: bool = False
    ) -> Session:
        autosave = Autosave(game_id, record, self.plugins, self._unsaved, on_disk=on_disk)
        if has_copies:
            autosave.load_furthest()
        self._open_games.add(autosave)
        return Session(autosave, self.plugins)

    def _existing(self, identity: str) -> Session | None:
        if unsaved := self._unsaved.find(identity):
            return Session(unsaved, self.plugins)
        try:
            copies = history.copies_of(identity)
        except JottoError:
            return None
        if not copies:
            return None
        return self.open_listed(authoritative_copy(copies)._replace(has_copies=len(copies) > 1))

    def _require_saved(self, identity: str) -> None:
        """Retry the game's save if the last one failed, and raise `WriteError` if it fails again.

        Callers go on to delete or move the game's file, which must not be out of date.
        """
        if unsaved := self._unsaved.find(identity):
            unsaved.retry(wait_for_lock=True)
            if unsaved.error:
                raise WriteError(f"A game is not saved yet, so nothing was done. {unsaved.error}")


def _read(game_id: str) -> Record:
    try:
        return saves.read(game_id)
    except ReadError as error:
        path = printable(str(saves.path_of(game_id)))
        raise JottoError(f"Cannot open {path}: {error}.") from error


def _change_hard_mode(session: Session, rules: Rules) -> None:
    """Set a daily puzzle's hard mode to the one in `rules`, unless a guess has been made."""

    def change(record: Record) -> Record:
        if record.board.guesses:
            return record
        changed = replace(
            record.board.rules, hard_mode=rules.hard_mode, keep_hints=rules.keep_hints
        )
        return replace(record, board=replace(record.board, rules=changed))

    board = session.record.board
    if board.rules.hard_rule != rules.hard_rule and not board.guesses:
        session.autosave.change(change)


def _drop_if_unplayed(game_id: str) -> None:
    with suppress(JottoError), locked():
        # Read the game again under the lock, since another terminal may have begun to play it.
        if not counting.is_begun(saves.read(game_id)):
            saves.remove(game_id)
