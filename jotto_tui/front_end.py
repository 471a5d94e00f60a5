"""Choosing how a game is played: full screen, a line at a time, or as JSON.

Only the chosen front end is imported, since importing Textual doubles the start-up time.
"""

import os
import sys
from collections.abc import Mapping
from typing import Any

from jotto_tui.base.errors import JottoError
from jotto_tui.base.streams import has_screen, prepare_streams
from jotto_tui.console.progress_bar import progress_bar
from jotto_tui.game.modes import Setup, Solo
from jotto_tui.game.rules import Rules
from jotto_tui.guard import PluginFailure, failure_at_start, logging_plugins
from jotto_tui.play import dailies
from jotto_tui.play.lobby import Lobby
from jotto_tui.play.rule_choices import nearest_playable_rules
from jotto_tui.play.session import Session
from jotto_tui.play.shutdown import retrying, saving_on_exit
from jotto_tui.plugins.registry import PluginRegistry


class FrontEnd:
    """Plays games full screen, line by line or as JSON, to suit the terminal and the flags."""

    def __init__(self, plugins: PluginRegistry, plain: bool = False, as_json: bool = False) -> None:
        prepare_streams()
        self.as_json = as_json
        self.full_screen = not (plain or as_json) and has_screen()
        self.lobby = Lobby(plugins, must_save=as_json)
        self._notices: list[str] = []
        for problem in plugins.problems:
            self.notice(problem)
        try:
            with progress_bar("Reading saved games") as progress:
                self.lobby.games(progress)
        except JottoError as error:
            self.notice(str(error))

    def resume_or_start(self, program_rules: Mapping[str, Any] | None = None) -> None:
        """Continue the latest unfinished game. Otherwise open the home screen.

        Line-by-line play has no home screen, so it starts a new game instead.

        `program_rules` are the rules set by a script that runs the game through `App`. Only a saved
        game that matches them is continued.
        """
        program_rules = program_rules or {}
        games = [game for game in self.lobby.known_games() if game.status == "playing"]
        # Skip unplayed daily puzzles, so that an old one is not resumed in place of today's.
        games = [game for game in games if game.is_begun or not game.day]
        has_empty_boards = not all(game.is_begun for game in games)
        if (
            has_empty_boards
            and not program_rules
            and dailies.is_one_waiting(self.lobby.known_games())
        ):
            begun = [game for game in games if game.is_begun]
            # The home screen offers today's daily puzzle, so prefer that screen to an empty board.
            # Line-by-line play still resumes an empty board if no game is begun.
            games = begun if begun or self.full_screen else games
        for game in games:
            try:
                session = self.lobby.open_listed(game)
            except JottoError as error:
                # If a script set the rules, do not report the error. The save probably needs a word
                # list or evaluator that only another script defines.
                if not program_rules:
                    self.notice(str(error))
                continue
            rules = session.record.board.rules
            if all(getattr(rules, name) == value for name, value in program_rules.items()):
                self.play(session, program_rules)
                return
        if self.full_screen:
            self.show(None, program_rules)
        else:
            rules = nearest_playable_rules(Rules.of(**program_rules), self.lobby.plugins)
            self.play(self.lobby.start(Setup(rules, Solo)))

    def play(self, session: Session, program_rules: Mapping[str, Any] | None = None) -> None:
        if self.full_screen:
            self.show(session, program_rules)
        elif self.as_json:
            from jotto_tui.console.json_game import JsonGame

            with saving_on_exit(self._save_on_exit):
                JsonGame(session).play()
        else:
            from jotto_tui.console.plain_game import PlainGame

            with saving_on_exit(self._save_on_exit), retrying(self.lobby.retry_saving):
                PlainGame(session, self.lobby.plugins).play()

    def show(
        self, start: Session | Setup | None, program_rules: Mapping[str, Any] | None = None
    ) -> None:
        """Run the full-screen app. It opens on a game, a new game's setup, or the home screen."""
        # Raise Textual's frame rate. At its default of 60, a key press can take 33 ms to show.
        os.environ.setdefault("TEXTUAL_FPS", "240")
        from jotto_tui.ui import terminal
        from jotto_tui.ui.app import JottoApp

        app = JottoApp(self.lobby, start, self._notices, program_rules or {})
        with saving_on_exit(self._save_on_exit):
            status = terminal.run(app, self.lobby.close)
            if app.exit_messages:
                print("\n\n".join(app.exit_messages), flush=True)
        if status:
            sys.exit(status)

    def _save_on_exit(self) -> None:
        for loss in self.lobby.close():
            print(loss, file=sys.stderr, flush=True)

    def notice(self, message: str) -> None:
        """Tell the player something: on stderr now, or on the first screen when it opens."""
        if self.full_screen:
            self._notices.append(message)
        else:
            print(message, file=sys.stderr, flush=True)


def run_game(plugins: PluginRegistry, program_rules: Mapping[str, Any]) -> None:
    """Load the plug-ins, and continue or start a game. This is the body of `App.run`."""
    own_hints = None if plugins.offers_coach else dict(plugins.hints)
    try:
        with logging_plugins(secret_may_be_live=True):
            plugins.load()
            # If the calling script turned off the built-in hints, offer only the script's own.
            if own_hints is not None:
                plugins.hints = own_hints
            FrontEnd(plugins).resume_or_start(program_rules)
    except PluginFailure as failure:
        sys.exit(failure_at_start(failure))
