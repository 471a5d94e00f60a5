"""A whole game in sentences, with no cursor movement: fit for a screen reader."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import click

from jotto_tui.base.errors import JottoError, PluginError, Refusal
from jotto_tui.base.streams import is_terminal
from jotto_tui.base.text import count_of, printable
from jotto_tui.console.line_game import LineGame
from jotto_tui.console.output import print_message
from jotto_tui.console.plain_hints import PlainHints
from jotto_tui.console.plain_notes import PlainNotes
from jotto_tui.game.board import Board
from jotto_tui.game.feedback import Clue
from jotto_tui.game.history import counting
from jotto_tui.game.history.stats import describe_streak_change
from jotto_tui.game.modes.base import Slip
from jotto_tui.game.symbols.base import Symbols
from jotto_tui.guard.log import LOG
from jotto_tui.play import wording
from jotto_tui.play.assistance import Help
from jotto_tui.play.session import Session
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import settings
from jotto_tui.storage.games import history

say = click.echo
HELP_OF_COMMAND: dict[str, Help] = {
    "count": "count",
    "why": "why",
    "mark": "why",
    "nudge": "nudge",
    "hint": "words",
    "hints": "words",
    "suggest": "suggest",
    "strict": "any_letters",
}


class PlainCommand(NamedTuple):
    run: Callable[[str], None]
    about: str


class PlainGame(LineGame):
    def __init__(self, session: Session, plugins: PluginRegistry) -> None:
        super().__init__(session)
        self.plugins = plugins
        self.settings, notices = settings.load()
        for notice in notices:
            print_message(notice)
        self._warning: str | None = None
        self._giving_up = False
        self._has_told_of_log = False
        symbol, noun = self.symbols.symbol, self.symbols.noun
        example = self.board.alphabet[0]
        hints = PlainHints(session, plugins, self.settings)
        notes = PlainNotes(session)
        cost = "" if session.shows_count else ", which here is assistance"
        # A colon starts each command, so that no word can be mistaken for one.
        self.commands: dict[str, PlainCommand] = {
            "board": PlainCommand(self.read_board, "the guesses so far"),
            "letters": PlainCommand(notes.read_letters, f"what is known of each {symbol}"),
            "count": PlainCommand(hints.count, f"how many secrets are still possible{cost}"),
            "why": PlainCommand(notes.why, "the next step of logic, with its reason"),
            "mark": PlainCommand(notes.mark_step, "put that step in your notes"),
            "nudge": PlainCommand(hints.nudge, f"one small step, such as a {symbol} that is in"),
            "hint": PlainCommand(hints.hint, f"{noun}s that fit; :hints lists the other kinds"),
            "hints": PlainCommand(hints.list_hints, "the kinds of hint"),
            "suggest": PlainCommand(hints.suggest, "the coach's best guesses"),
            "in": PlainCommand(
                lambda letters: notes.mark(letters, "in"), f"mark {symbol}s as in the secret"
            ),
            "out": PlainCommand(
                lambda letters: notes.mark(letters, "out"), f"mark {symbol}s as not in it"
            ),
            "tile": PlainCommand(
                notes.mark_tile, "mark one tile of a guess, as in :tile 2 5 exact"
            ),
            "place": PlainCommand(notes.mark_place, f"mark a place, as in :place 2 not {example}"),
            "undo": PlainCommand(notes.undo, "undo the last mark"),
            "unmark": PlainCommand(lambda letters: notes.mark(letters, None), "take marks away"),
            "log": PlainCommand(self.read_log, "what plug-ins printed, and how they failed"),
            "giveup": PlainCommand(self.give_up, "end the game and hear the secret"),
            "quit": PlainCommand(self.quit, "leave, with the game saved"),
            "help": PlainCommand(self.help, "the rules and this list"),
            "strict": PlainCommand(self.switch_strict, "switch the real-word check"),
        }

    @property
    def board(self) -> Board:
        return self.session.record.board

    @property
    def symbols(self) -> Symbols:
        return self.board.rules.symbols

    def on_start(self) -> None:
        rules = wording.settings_of(
            self.session.record, has_list=not self.session.missing_list_warning
        )
        say(f"{', '.join(rules)}. Type :help for help.")
        if legend := self.symbols.legend():
            say(legend)
        if self.session.missing_list_warning:
            say(self.session.missing_list_warning)
        if self.board.guesses or self.session.record.nudges:
            self.read_board("")
        if self.session.record.mode.has_one_answer:
            say(wording.puzzle_task(self.board.rules))

    def on_turn(self) -> None:
        self._warn()
        if not LOG.is_empty and not self._has_told_of_log:
            self._has_told_of_log = True
            print_message("A plug-in has printed something, or failed. Type :log to read more.")
        if is_terminal(sys.stdin):
            turn = wording.turn(len(self.board.guesses) + 1, self.board.rules.guesses)
            if self.session.record.mode.has_one_answer:
                turn = "Answer"
            say("Yes or no: " if self._giving_up else f"{turn}: ", nl=False)

    def on_line(self, line: str) -> None:
        name, _, argument = line[1:].strip().partition(" ")
        try:
            if self._giving_up:
                self._giving_up = False
                self.give_up(line.lstrip(":"))
            elif line == "?":
                self.help("")
            elif not line.startswith(":"):
                super().on_line(line)
            elif name.lower() in self.commands:
                self.commands[name.lower()].run(argument.strip())
            else:
                say(f"There is no command :{printable(name, 20)}. Type :help for the list.")
        except JottoError as error:
            say(str(error))

    def on_guess(self) -> None:
        say(self._clue(self.board.clues[-1]))
        if remark := wording.explain_last_clue(self.session.record):
            say(remark)

    def on_refusal(self, line: str, refusal: Refusal) -> None:
        say(str(refusal))
        if isinstance(refusal, Slip):
            say(f"That makes {count_of(self.session.record.mode.slips, 'slip')}.")
        if refusal.reason == "conflict":
            self.read_board("")

    def on_opponent_move(self) -> None:
        position = self.session.opponent_position
        assert position is not None
        say(f"The computer guesses {self._clue(position.clues[-1])}")
        if self.settings.show_count and not (
            self.session.record.over or self.session.missing_list_warning
        ):
            with suppress(PluginError):  # The computer's move has told of the failure.
                say(f"It has {count_of(len(position.possible()), self.symbols.noun)} left.")

    def on_end(self) -> None:
        self._warn()
        record = self.session.record
        secret = self.symbols.spoken(wording.spelled_answer(record, self.session.lexicon))
        say(f"{record.verdict} The secret was {secret}.")
        if meaning := self.session.meaning:
            say(f"{secret}, {meaning}")
        if progress := record.mode.progress(record.board):
            say(f"{progress}.")
        if record.mode.has_one_answer:
            say(f"For the solution, step by step: jotto review {printable(self.session.id)}")
        with suppress(JottoError):  # The warning has told of a folder that cannot be read.
            if streak := describe_streak_change(history.everything(), self.session.id):
                say(f"{streak.replace('→', 'to')}.")

    def on_leave(self) -> None:
        if not self.session.autosave.error:
            until = "" if counting.is_begun(self.session.record) else " until you start another"
            command = f"jotto resume {printable(self.session.id)}"
            say(f"The game is saved{until}. Continue it with: {command}")

    def help(self, _: str) -> None:
        rules = wording.rules_to_explain(self.session.record)
        secret, clue, meaning = wording.worked_example(rules, self.session.position.lexicon)
        say("\n".join(wording.how_to_play(rules, self.session.record.mode.has_one_answer)))
        secret = self.symbols.spoken(secret)
        guess = self.symbols.spoken(clue.guess)
        say(f"If the secret were {secret}, then {guess} would score: {meaning}")
        say("Type a guess and press Enter, or one of these commands.")
        for name, command in self.commands.items():
            if self._is_on_offer(name):
                say(f":{name}, {command.about}.")

    def read_board(self, _: str) -> None:
        record = self.session.record
        kind = "Clue" if record.mode.has_one_answer else "Guess"
        for number, clue in enumerate(self.board.clues, 1):
            say(f"{kind} {number}, {self._clue(clue)}")
        if not self.board.guesses:
            say("No guesses yet.")
        if record.opponent:
            say(f"Your secret is {self.symbols.spoken(record.opponent.target)}.")
            for number, clue in enumerate(record.opponent.board.clues, 1):
                say(f"Computer's guess {number}, {self._clue(clue)}")
        for nudge in record.nudges:
            say(f"Nudge: {self.session.describe_nudge(nudge)}")

    def read_log(self, argument: str) -> None:
        if LOG.is_empty:
            say("No plug-in has printed anything, or failed.")
        elif argument.lower() == "all":
            say("\n".join(LOG.reveal()))
        else:
            say("\n".join(LOG.report()))
            if LOG.has_hidden:
                say("Type :log all to see it now. The game then counts as assisted.")

    def switch_strict(self, _: str) -> None:
        self.session.switch_strict()
        say(f"The real-word check is {'on' if self.board.rules.strict else 'off'}.")

    def give_up(self, reply: str) -> None:
        if not reply:
            self._giving_up = True
            say(f"Give up? {wording.cost_of_giving_up(self.session.summary())} Type yes or no.")
        elif reply.lower() in ("y", "yes"):
            self.session.give_up()
        else:
            say("The game goes on.")

    def quit(self, _: str) -> None:
        self.leaving = True

    def _clue(self, clue: Clue) -> str:
        return f"{self.symbols.spoken(clue.guess)}: {self.board.rules.describe_feedback(clue)}."

    def _is_on_offer(self, command: str) -> bool:
        if command == "log":
            return not LOG.is_empty
        return command not in HELP_OF_COMMAND or self.session.offers(HELP_OF_COMMAND[command])

    def _warn(self) -> None:
        if self.session.autosave.warning != self._warning:
            self._warning = self.session.autosave.warning
            print_message(self._warning or "The game is being saved again.")
