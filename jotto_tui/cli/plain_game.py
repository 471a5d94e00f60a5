"""A whole game in sentences, with no cursor movement: fit for a screen reader."""

import sys
from collections.abc import Callable
from contextlib import suppress

import click

from jotto_tui.cli.line_game import LineGame
from jotto_tui.cli.output import is_terminal, tell
from jotto_tui.game.board import Board
from jotto_tui.game.deduction import TRIED, contradiction, told
from jotto_tui.game.errors import JottoError, PartError, Refusal
from jotto_tui.game.feedback import MARK_NAMES, Clue, in_words
from jotto_tui.game.record import Note
from jotto_tui.game.rules import COLORS
from jotto_tui.game.text import count_of, printable, run_together, upper
from jotto_tui.hints.hint import answer
from jotto_tui.play import wording
from jotto_tui.play.parts import Parts
from jotto_tui.play.session import Session
from jotto_tui.storage import history, settings

say = click.echo


class PlainGame(LineGame):
    def __init__(self, session: Session, parts: Parts) -> None:
        super().__init__(session)
        self.parts = parts
        self.settings, notices = settings.load()
        for notice in notices:
            tell(notice)
        self._warning: str | None = None
        self._giving_up = False
        # A colon starts each command, so that no word can be mistaken for one.
        self.commands: dict[str, tuple[Callable[[str], None], str]] = {
            "board": (self.read_board, "the guesses so far"),
            "letters": (self.read_letters, "what is known of each letter"),
            "count": (self.count, "how many secrets are still possible"),
            "hint": (self.hint, "words that fit; :hints lists the other kinds"),
            "hints": (self.list_hints, "the kinds of hint"),
            "suggest": (self.suggest, "the coach's best guesses"),
            "in": (lambda letters: self.mark(letters, "in"), "mark letters as in the secret"),
            "out": (lambda letters: self.mark(letters, "out"), "mark letters as not in it"),
            "unmark": (lambda letters: self.mark(letters, None), "take marks away"),
            "strict": (self.switch_strict, "switch the real-word check"),
            "giveup": (self.give_up, "end the game and hear the secret"),
            "quit": (self.quit, "leave, with the game saved"),
            "help": (self.help, "the rules and this list"),
        }

    @property
    def board(self) -> Board:
        return self.session.record.board

    def on_start(self) -> None:
        rules = wording.settings_of(self.session.record, has_list=not self.session.lacks)
        say(f"{', '.join(rules)}. Type :help for help.")
        if self.board.rules.codes:
            say(f"Colors: {', '.join(f'{upper(a)} {COLORS[a]}' for a in self.board.alphabet)}.")
        if self.session.lacks:
            say(self.session.lacks)
        if self.board.guesses:
            self.read_board("")

    def on_turn(self) -> None:
        self._warn()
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
                self.commands[name.lower()][0](argument.strip())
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
        if duel := self.session.record.duel:
            say(f"The computer guesses {self._clue(duel.board.clues[-1])}")

    def on_end(self) -> None:
        self._warn()
        record = self.session.record
        secret = wording.spell(self.board.secret, self.board.rules)
        say(f"{wording.verdict(record)} The secret was {secret}.")
        if meaning := wording.meaning_of(record):
            say(f"{secret}, {meaning}")
        with suppress(JottoError):  # The warning has told of a folder that cannot be read.
            if streak := wording.streak_move(history.everything(), self.session.id):
                say(f"{streak.replace('→', 'to')}.")

    def on_leave(self) -> None:
        if not self.session.unsaved:
            until = "" if self.board.guesses else " until you start another"
            command = f"jotto resume {printable(self.session.id)}"
            say(f"The game is saved{until}. Continue it with: {command}")

    def help(self, _: str) -> None:
        rules = self.board.rules
        secret, clue, meaning = wording.worked_example(rules)
        say("\n".join(wording.how_to_play(rules)))
        example = (wording.spell(word, rules) for word in (secret, clue.guess))
        say("If the secret were {}, then {} would score: ".format(*example) + meaning)
        say("Type a guess and press Enter, or one of these commands.")
        for name, (_action, about) in self.commands.items():
            say(f":{name}, {about}.")

    def read_board(self, _: str) -> None:
        duel = self.session.record.duel
        for who, board in (("Guess", self.board), ("Computer's guess", duel and duel.board)):
            for number, clue in enumerate(board.clues if board else (), 1):
                say(f"{who} {number}, {self._clue(clue)}")
        if not self.board.guesses:
            say("No guesses yet.")

    def read_letters(self, _: str) -> None:
        known, notes = told(self.board.clues, self.board.rules), self.session.record.notes
        names = {**MARK_NAMES, TRIED: "tried", "": "not tried"}
        groups = {
            name: [a for a in self.board.alphabet if known.get(a, "") == mark]
            for mark, name in names.items()
        }
        groups |= {f"marked {n}": [a for a in notes if notes[a] == n] for n in ("in", "out")}
        for name, letters in groups.items():
            if letters:
                say(f"{name.capitalize()}: {upper(' '.join(letters))}.")

    def count(self, _: str) -> None:
        self._need_words()
        remaining, noun = len(self.session.position.possible()), self.board.rules.noun
        say(f"{count_of(remaining, noun)} possible." if remaining else f"No known {noun} fits.")

    def list_hints(self, _: str) -> None:
        for hint in self.parts.hints.values():
            asks = "" if hint.asks == "nothing" else f", then {hint.asks}"
            say(f":hint {hint.name}{asks}. {printable(hint.description).rstrip(' …')}.")

    def hint(self, argument: str) -> None:
        self._need_words()
        kind, *given = argument.split() or ["consistent"]
        number = int(given.pop()[:9]) if given and given[-1].isdecimal() else None
        found = answer(
            self.parts.hint(kind),
            self.session.position,
            " ".join(given),
            number,
            limit=self.settings.hint_limit,
        )
        self.session.assist()
        shown = f", {len(found.words)} shown" if len(found.words) < found.total else ""
        words = f": {upper(', '.join(found.words))}" if found.words else ""
        say(f"{count_of(found.total, self.board.rules.noun)}{shown}{words}.")

    def suggest(self, _: str) -> None:
        from jotto_tui.cli.coach import advice_lines, final_advice

        self._need_words()
        self.session.assist()
        advice = final_advice(self.session.position)
        say("\n".join(advice_lines(advice)) or f"No known {self.board.rules.noun} fits.")

    def mark(self, typed: str, note: Note | None) -> None:
        board = self.board
        letters = run_together(typed)
        if not letters or letters.strip(board.alphabet):
            raise JottoError(f"Give letters of this game, as in :out {board.alphabet[:2]}")
        for letter in dict.fromkeys(letters):
            self.session.mark(letter, note)
        notes = self.session.record.notes
        say(contradiction(notes, board.clues, board.rules, board.alphabet) or "Noted.")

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
        return f"{wording.spell(clue.guess, self.board.rules)}: {in_words(clue)}."

    def _need_words(self) -> None:
        if self.session.lacks:
            raise PartError(self.session.lacks)

    def _warn(self) -> None:
        if self.session.warning != self._warning:
            self._warning = self.session.warning
            tell(self._warning or "The game is being saved again.")
