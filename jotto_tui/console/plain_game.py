"""A whole game in sentences, with no cursor movement: fit for a screen reader."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import click

from jotto_tui.console.advice import advice_lines, final_advice
from jotto_tui.console.line_game import LineGame
from jotto_tui.console.output import is_terminal, tell
from jotto_tui.console.part_report import WHY_HIDDEN
from jotto_tui.game.board import Board
from jotto_tui.game.deduction import TRIED, told
from jotto_tui.game.errors import JottoError, PartError, Refusal
from jotto_tui.game.feedback import MARK_NAMES, Clue
from jotto_tui.game.notes import NOTES, Note, Tile
from jotto_tui.game.part_log import LOG
from jotto_tui.game.symbols.base import Symbols
from jotto_tui.game.text import count_of, first_stray, printable
from jotto_tui.game.tile_logic import TILE_NOTE_NAMES
from jotto_tui.hints.hint import Hint, answer
from jotto_tui.play import wording
from jotto_tui.play.notepad import known_in_words, wrong_mark
from jotto_tui.play.parts import NO_COACH, Parts
from jotto_tui.play.session import Session
from jotto_tui.play.streaks import streak_move
from jotto_tui.storage import history, settings

say = click.echo
COACH_COMMANDS = ("nudge", "suggest")


class Command(NamedTuple):
    run: Callable[[str], None]
    about: str


class PlainGame(LineGame):
    def __init__(self, session: Session, parts: Parts) -> None:
        super().__init__(session)
        self.parts = parts
        self.settings, notices = settings.load()
        for notice in notices:
            tell(notice)
        self._warning: str | None = None
        self._giving_up = False
        self._has_told_of_log = False
        symbol, noun = self.symbols.symbol, self.symbols.noun
        # A colon starts each command, so that no word can be mistaken for one.
        self.commands: dict[str, Command] = {
            "board": Command(self.read_board, "the guesses so far"),
            "letters": Command(self.read_letters, f"what is known of each {symbol}"),
            "count": Command(self.count, "how many secrets are still possible"),
            "nudge": Command(self.nudge, f"one small step, such as a {symbol} that is in"),
            "hint": Command(self.hint, f"{noun}s that fit; :hints lists the other kinds"),
            "hints": Command(self.list_hints, "the kinds of hint"),
            "suggest": Command(self.suggest, "the coach's best guesses"),
            "in": Command(
                lambda letters: self.mark(letters, "in"), f"mark {symbol}s as in the secret"
            ),
            "out": Command(
                lambda letters: self.mark(letters, "out"), f"mark {symbol}s as not in it"
            ),
            "tile": Command(self.mark_tile, "mark one tile of a guess, as in :tile 2 5 exact"),
            "unmark": Command(lambda letters: self.mark(letters, None), "take marks away"),
            "log": Command(self.read_log, "what plug-ins printed, and how they failed"),
            "giveup": Command(self.give_up, "end the game and hear the secret"),
            "quit": Command(self.quit, "leave, with the game saved"),
            "help": Command(self.help, "the rules and this list"),
            "strict": Command(self.switch_strict, "switch the real-word check"),
        }

    @property
    def board(self) -> Board:
        return self.session.record.board

    @property
    def symbols(self) -> Symbols:
        return self.board.rules.symbols

    def on_start(self) -> None:
        rules = wording.settings_of(self.session.record, has_list=not self.session.lacks)
        say(f"{', '.join(rules)}. Type :help for help.")
        if legend := self.symbols.legend():
            say(legend)
        if self.session.lacks:
            say(self.session.lacks)
        if self.board.guesses or self.session.record.nudges:
            self.read_board("")

    def on_turn(self) -> None:
        self._warn()
        if not LOG.is_empty and not self._has_told_of_log:
            self._has_told_of_log = True
            tell("A plug-in has printed something, or failed. Type :log to read more.")
        if is_terminal(sys.stdin):
            turn = wording.turn(len(self.board.guesses) + 1, self.board.rules.guesses)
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
        if remark := wording.last_remark(self.session.record):
            say(remark)

    def on_refusal(self, line: str, refusal: Refusal) -> None:
        say(str(refusal))
        if refusal.reason == "conflict":
            self.read_board("")

    def on_rival(self) -> None:
        position = self.session.rival_position
        assert position is not None
        say(f"The computer guesses {self._clue(position.clues[-1])}")
        if self.settings.show_count and not (self.session.record.over or self.session.lacks):
            with suppress(PartError):  # The computer's move has told of the failure.
                say(f"It has {count_of(len(position.possible()), self.symbols.noun)} left.")

    def on_end(self) -> None:
        self._warn()
        record = self.session.record
        secret = self.symbols.say(wording.spelled_answer(record, self.session.lexicon))
        say(f"{record.verdict} The secret was {secret}.")
        if meaning := self.session.meaning:
            say(f"{secret}, {meaning}")
        with suppress(JottoError):  # The warning has told of a folder that cannot be read.
            if streak := streak_move(history.everything(), self.session.id):
                say(f"{streak.replace('→', 'to')}.")

    def on_leave(self) -> None:
        if not self.session.unsaved:
            until = "" if self.board.guesses else " until you start another"
            command = f"jotto resume {printable(self.session.id)}"
            say(f"The game is saved{until}. Continue it with: {command}")

    def help(self, _: str) -> None:
        rules = self.board.rules
        secret, clue, meaning = wording.worked_example(rules, self.session.position.lexicon)
        say("\n".join(wording.how_to_play(rules)))
        secret = self.symbols.say(secret)
        guess = self.symbols.say(clue.guess)
        say(f"If the secret were {secret}, then {guess} would score: {meaning}")
        say("Type a guess and press Enter, or one of these commands.")
        for name, command in self.commands.items():
            if self._is_on_offer(name):
                say(f":{name}, {command.about}.")

    def read_board(self, _: str) -> None:
        record = self.session.record
        for number, clue in enumerate(self.board.clues, 1):
            say(f"Guess {number}, {self._clue(clue)}")
        if not self.board.guesses:
            say("No guesses yet.")
        if record.rival:
            say(f"Your secret is {self.symbols.say(record.rival.board.host.secret)}.")
            for number, clue in enumerate(record.rival.board.clues, 1):
                say(f"Computer's guess {number}, {self._clue(clue)}")
        for nudge in record.nudges:
            say(f"Nudge: {self.session.say_nudge(nudge)}")

    def read_letters(self, _: str) -> None:
        record = self.session.record
        alphabet = self.board.alphabet
        marks = told(self.board.clues, self.board.rules)
        names = {**MARK_NAMES, TRIED: "tried", "": "not tried"}
        groups = {}
        for mark, name in names.items():
            groups[name] = [letter for letter in alphabet if marks.get(letter, "") == mark]
        for note in NOTES:
            marked = [letter for letter in record.notes if record.notes[letter] == note]
            groups[f"marked {note}"] = marked
        for name, letters in groups.items():
            if letters:
                say(f"{name.capitalize()}: {' '.join(map(self.symbols.say, letters))}.")
        if known := known_in_words(record):
            say(known)

    def read_log(self, argument: str) -> None:
        if LOG.is_empty:
            say("No plug-in has printed anything, or failed.")
        elif argument.lower() == "all":
            if LOG.has_hidden:
                self.session.assist()
            say("\n".join(LOG.report(reveal=True)))
        else:
            say("\n".join(LOG.report()))
            if LOG.has_hidden:
                say(f"{WHY_HIDDEN} Type :log all to see them. The game then counts as assisted.")

    def nudge(self, _: str) -> None:
        self._need_coach()
        self.session.nudge()
        for nudge in self.session.record.nudges[-1:]:
            say(self.session.say_nudge(nudge))

    def count(self, _: str) -> None:
        self._need_words()
        if remaining := len(self.session.position.possible()):
            say(f"{count_of(remaining, self.symbols.noun)} possible.")
        else:
            say(f"No known {self.symbols.noun} fits.")

    def list_hints(self, _: str) -> None:
        if not self.parts.hints:
            say("This program has no hints.")
        for hint in self.parts.hints.values():
            asks = "" if hint.asks == "nothing" else f", then {hint.asks}"
            say(f":hint {hint.name}{asks}. {printable(hint.description).rstrip(' …')}.")

    def hint(self, argument: str) -> None:
        self._need_words()
        given = argument.split()
        kind = next(iter(self.parts.hints), "consistent")
        if given:
            kind = given.pop(0)
        hint = self.parts.hint(kind)
        number = None
        if self._ends_in_number(hint, given):
            number = int(given.pop()[:9])
        found = answer(
            hint,
            self.session.position,
            " ".join(given),
            number,
            limit=self.settings.hint_limit,
        )
        self.session.assist()
        tally = found.tally(self.symbols.noun)
        if found.words:
            say(f"{tally}: {self.symbols.show(', '.join(found.words))}.")
        else:
            say(f"{tally}.")
        if found.withheld_sentence:
            say(found.withheld_sentence)

    def suggest(self, _: str) -> None:
        self._need_coach()
        self._need_words()
        self.session.assist()
        advice = final_advice(self.session.position)
        say("\n".join(advice_lines(advice, self.symbols)) or f"No known {self.symbols.noun} fits.")

    def mark(self, typed: str, note: Note | None) -> None:
        alphabet = self.board.alphabet
        letters = self.symbols.read_each(typed)
        if not letters or first_stray(letters, alphabet):
            kind = self.symbols.symbol
            raise JottoError(f"Give {kind}s of this game, as in :out {alphabet[:2]}")
        for letter in letters:
            self.session.mark(letter, note)
        say(wrong_mark(self.session.record) or "Noted.")

    def mark_tile(self, typed: str) -> None:
        board = self.board
        if board.rules.feedback == "tiles":
            raise JottoError("The feedback marks every tile already.")
        form = re.fullmatch(r"(\d{1,5}) +(\d{1,2}) +(exact|partial|out|clear)", typed.lower())
        if form is None:
            raise JottoError("Give a guess's number, a place, and exact, partial, out or clear.")
        tile = Tile(int(form[1]) - 1, int(form[2]) - 1)
        if tile.row not in range(len(board.guesses)) or tile.place not in range(board.rules.length):
            raise JottoError(f"There is no place {form[2]} of a guess {form[1]}.")
        marks = {name: mark for mark, name in TILE_NOTE_NAMES.items()}
        self.session.mark_tile(tile, marks.get(form[3]))
        say(wrong_mark(self.session.record) or "Noted.")

    def switch_strict(self, _: str) -> None:
        self.session.switch_strict()
        say(f"The real-word check is {'on' if self.board.rules.strict else 'off'}.")

    def give_up(self, reply: str) -> None:
        if not reply:
            self._giving_up = True
            say("Give up? It counts as a loss. Type yes or no.")
        elif reply.lower() in ("y", "yes"):
            self.session.give_up()
        else:
            say("The game goes on.")

    def quit(self, _: str) -> None:
        self.leaving = True

    def _clue(self, clue: Clue) -> str:
        return f"{self.symbols.say(clue.guess)}: {self.symbols.say_feedback(clue)}."

    def _ends_in_number(self, hint: Hint, given: list[str]) -> bool:
        """Where digits type symbols, they are the number only for a hint that asks for one."""
        if not given or not given[-1].isdecimal():
            return False
        if first_stray(self.symbols.read(given[-1]), self.board.alphabet):
            return True
        return hint.asks == "letters and a number" and len(given) > 1

    def _is_on_offer(self, command: str) -> bool:
        if command == "strict":
            return self.board.rules.uses("strict")
        if command == "log":
            return not LOG.is_empty
        return self.parts.offers_coach or command not in COACH_COMMANDS

    def _need_coach(self) -> None:
        if not self.parts.offers_coach:
            raise JottoError(NO_COACH)

    def _need_words(self) -> None:
        if self.session.lacks:
            raise PartError(self.session.lacks)

    def _warn(self) -> None:
        if self.session.warning != self._warning:
            self._warning = self.session.warning
            tell(self._warning or "The game is being saved again.")
