"""Plays a whole game in sentences, with no cursor movement, to suit a screen reader."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from click import echo as say

from jotto_tui.base.errors import JottoError, PluginError, Refusal
from jotto_tui.base.streams import is_terminal
from jotto_tui.base.text import count_of, first_invalid, join_words, ordinal, printable
from jotto_tui.console.coach_report import advice_lines, final_advice
from jotto_tui.console.line_game import LineGame
from jotto_tui.console.output import print_message
from jotto_tui.game.board import Board
from jotto_tui.game.clue_wording import TRIED, best_tiles
from jotto_tui.game.feedback import TILE_NAMES, Clue
from jotto_tui.game.history import counting
from jotto_tui.game.history.stats import describe_streak_change
from jotto_tui.game.knowledge import known_in_words
from jotto_tui.game.mark_logic import count_fitting, mark_conflict, unmarked_steps, with_facts
from jotto_tui.game.modes import Slip
from jotto_tui.game.notes import LOOK, NOTES, REASON, TILE_NOTE_NAMES, TIPS, Cell, Note, Step, Tile
from jotto_tui.game.symbols import Symbols
from jotto_tui.guard import LOG
from jotto_tui.hints import Hint, make_query, pattern_hint, run_hint
from jotto_tui.play import wording
from jotto_tui.play.assistance import Help
from jotto_tui.play.session import Session
from jotto_tui.plugins.registry import PluginRegistry
from jotto_tui.storage import settings
from jotto_tui.storage.games import history
from jotto_tui.storage.settings import Settings

HELP_OF_COMMAND: dict[str, Help] = {
    "count": "count",
    "why": "why",
    "nudge": "nudge",
    "hint": "words",
    "hints": "words",
    "suggest": "suggest",
    "strict": "any_letters",
}
COMMAND_OF_HELP = {"words": ":hint", "suggest": ":suggest", "nudge": ":nudge"}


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
        # The player types these with a colon, as in `:board`, so they cannot clash with a guess.
        self.commands: dict[str, PlainCommand] = {
            "board": PlainCommand(self.read_board, "the guesses so far"),
            "letters": PlainCommand(notes.read_letters, f"what is known of each {symbol}"),
            "count": PlainCommand(hints.count, f"how many secrets are still possible{cost}"),
            "why": PlainCommand(
                notes.why, "the next step of logic, with more of it each time you ask"
            ),
            "mark": PlainCommand(
                notes.mark_step,
                "put that step in your notes; :mark clues notes what the clues show at a glance",
            ),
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
            "has": PlainCommand(
                notes.mark_copies, f"mark the fewest and most copies, as in :has {example} 1 2"
            ),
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
        if task := wording.terms_of(self.session.record).task:
            say(task)

    def on_turn(self) -> None:
        self._warn()
        if not LOG.is_empty and not self._has_told_of_log:
            self._has_told_of_log = True
            print_message("A plug-in has printed something, or failed. Type :log to read more.")
        if is_terminal(sys.stdin):
            turn = wording.turn(len(self.board.guesses) + 1, self.board.rules.guesses)
            if wording.terms_of(self.session.record).task:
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
            say(f"That makes {count_of(len(self.session.record.slips), 'slip')}.")
        if refusal.reason == "conflict":
            self.read_board("")

    def on_opponent_move(self) -> None:
        position = self.session.opponent_position
        assert position is not None
        say(f"The computer guesses {self._clue(position.clues[-1])}")
        if self.settings.show_count and not (
            self.session.record.over or self.session.missing_list_warning
        ):
            # Ignore a plug-in error here. It was already reported when the computer chose its move.
            with suppress(PluginError):
                say(f"It has {count_of(len(position.possible()), self.symbols.noun)} left.")

    def on_end(self) -> None:
        self._warn()
        record = self.session.record
        secret = self.symbols.spoken(wording.spelled_answer(record, self.session.lexicon))
        say(f"{wording.verdict(record)} The secret was {secret}.")
        if meaning := self.session.meaning:
            say(f"{secret}, {meaning}")
        if progress := wording.lesson_progress(record):
            say(f"{progress}.")
        if wording.terms_of(record).task:
            say(f"For the solution, step by step: jotto review {printable(self.session.id)}")
        # If the saved games cannot be read, say nothing about the winning streak. The call to
        # `_warn` above has already told the player about any trouble with saving.
        with suppress(JottoError):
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
        say("\n".join(wording.how_to_play(rules, self.session.record.mode)))
        secret = self.symbols.spoken(secret)
        guess = self.symbols.spoken(clue.guess)
        say(f"If the secret were {secret}, then {guess} would score: {meaning}")
        say("Type a guess and press Enter, or one of these commands.")
        for name, command in self.commands.items():
            if self._is_on_offer(name):
                say(f":{name}, {command.about}.")

    def read_board(self, _: str) -> None:
        record = self.session.record
        kind = wording.terms_of(record).row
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
        if command == "has":
            return self.board.rules.repeats
        return command not in HELP_OF_COMMAND or self.session.offers(HELP_OF_COMMAND[command])

    def _warn(self) -> None:
        if self.session.autosave.warning != self._warning:
            self._warning = self.session.autosave.warning
            print_message(self._warning or "The game is being saved again.")


class PlainHints:
    """The commands that help the player: `:count`, `:nudge`, `:hint`, `:hints` and `:suggest`."""

    def __init__(self, session: Session, plugins: PluginRegistry, settings: Settings) -> None:
        self.session = session
        self.plugins = plugins
        self.settings = settings
        self.symbols = session.record.board.rules.symbols

    def nudge(self, _: str) -> None:
        self.session.nudge()
        for nudge in self.session.record.nudges[-1:]:
            say(self.session.describe_nudge(nudge))

    def count(self, _: str) -> None:
        self.session.take_help("count")
        record, possible = self.session.record, self.session.position.possible()
        if not possible:
            say(f"No known {self.symbols.noun} fits.")
            return
        say(f"{count_of(len(possible), self.symbols.noun)} possible.")
        if any(record.marks):
            say(f"With your marks, {count_fitting(record, possible):,}.")

    def list_hints(self, _: str) -> None:
        if not self.plugins.hints:
            say("This program has no hints.")
        for hint in self.plugins.hints.values():
            asks = "" if hint.asks == "nothing" else f", then {hint.asks}"
            say(f":hint {hint.name}{asks}. {printable(hint.description).rstrip(' …')}.")
        if self._offers_pattern:
            say(f":hint pattern, then {self.symbols.symbol}s, with _ for any at that place.")

    def hint(self, argument: str) -> None:
        self.session.require_help("words")
        given = argument.split()
        kind = next(iter(self.plugins.hints), "consistent")
        if given:
            kind = given.pop(0)
        if kind == "pattern" and self._offers_pattern:
            hint, given = pattern_hint(self.session.position, "".join(given)), []
        else:
            hint = self.plugins.hint(kind)
        number = None
        if self._ends_in_number(hint, given):
            number = int(given.pop()[:9])
        make_query(hint, self.session.position, " ".join(given), number)
        # Mark the game as assisted first, since a plug-in's hint may reveal words and then fail.
        self.session.take_help("words")
        found = run_hint(
            hint,
            self.session.position,
            " ".join(given),
            number,
            limit=self.settings.hint_limit,
        )
        tally = found.describe_count(self.symbols.noun)
        if found.words:
            spelled = map(self.session.position.lexicon.spelling, found.words)
            say(f"{tally}: {self.symbols.show(', '.join(spelled))}.")
        else:
            say(f"{tally}.")
        if found.withheld_sentence:
            say(found.withheld_sentence)

    def suggest(self, _: str) -> None:
        self.session.take_help("suggest")
        advice = final_advice(self.session.position)
        say("\n".join(advice_lines(advice, self.symbols)) or f"No known {self.symbols.noun} fits.")

    @property
    def _offers_pattern(self) -> bool:
        """Tell whether the built-in `:hint pattern` command is available.

        It is unavailable if a plug-in has its own hint named "pattern", or if all hints are off.
        """
        return bool(self.plugins.hints) and "pattern" not in self.plugins.hints

    def _ends_in_number(self, hint: Hint, given: list[str]) -> bool:
        """Tell whether the last argument is the optional number N in `:hint KIND LETTERS N`.

        In a game of digits, the last argument could be either LETTERS or N. It is then N only if
        the hint takes a number and LETTERS is already given. In `:hint some 125 2`, N is 2.
        In `:hint some 125`, there is no N.
        """
        if not given or not given[-1].isdecimal():
            return False
        if first_invalid(self.symbols.read(given[-1]), self.session.record.board.alphabet):
            return True
        return hint.asks == "letters and a number" and len(given) > 1


class PlainNotes:
    """The commands for the player's notes, such as `:in` and `:out`, and for logic (`:why`)."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.symbols = session.record.board.rules.symbols
        self._told: Step | None = None
        self._stage = LOOK

    def why(self, _: str) -> None:
        """Explain the next deduction, revealing more each time the player types `:why`.

        First say where to look, then which technique to use, and then the whole reasoning.
        """
        session = self.session
        session.require_help("why")
        for step in unmarked_steps(session.record, may_search=session.offers("deduce")):
            if step.facts:
                session.take_step(step)
                self._stage = self._stage + 1 if step == self._told else LOOK
                self._told = step
                say(_at_stage(step, self._stage))
                return
            say(step.sentence)
            if kinds := session.help_beyond_logic(step):
                say(f"Try {join_words((COMMAND_OF_HELP[kind] for kind in kinds), 'or')}.")

    def mark_step(self, argument: str) -> None:
        if argument.lower() == "clues":
            self.session.mark_glance()
        elif self._told is None:
            raise JottoError("There is no step to mark. Type :why for one.")
        else:
            step, board = self._told, self.session.record.board
            self.session.change_marks(lambda marks: with_facts(marks, step.facts, board))
            if self._stage < REASON:
                say(step.sentence)
            self._told = None
        self._confirm()

    def mark_copies(self, typed: str) -> None:
        length = self.session.record.board.rules.length
        form = re.fullmatch(r"(\S+) +(\d{1,2})(?: +(\d{1,2}))?", typed)
        if form is None or len(symbol := self._read_symbols(form[1])) > 1:
            raise JottoError(f"Give a {self.symbols.symbol}, and its fewest and most copies.")
        fewest, most = int(form[2]), int(form[3] or form[2])
        if not fewest <= most <= length:
            raise JottoError(f"Give the fewest first, and no more than {length}.")
        self.session.change_marks(lambda marks: marks.with_copies(symbol, fewest, most, length))
        self._confirm()

    def undo(self, _: str) -> None:
        self.session.undo_mark()
        self._confirm("Undone.")

    def read_letters(self, _: str) -> None:
        record = self.session.record
        alphabet = record.board.alphabet
        results = best_tiles(record.board.clues, record.board.rules)
        names = {**TILE_NAMES, TRIED: "tried", "": "not tried"}
        groups = {}
        for result, name in names.items():
            groups[name] = [letter for letter in alphabet if results.get(letter, "") == result]
        for note in NOTES:
            marked = [letter for letter in record.notes if record.notes[letter] == note]
            groups[f"marked {note}"] = marked
        for name, letters in groups.items():
            if letters:
                say(f"{name.capitalize()}: {' '.join(map(self.symbols.spoken, letters))}.")
        for place in range(record.board.rules.length):
            ruled_out = [a for a in alphabet if record.place_notes.get(Cell(a, place)) is False]
            if ruled_out:
                say(f"Not {ordinal(place)}: {' '.join(map(self.symbols.spoken, ruled_out))}.")
        for letter, (fewest, most) in record.copy_notes.items():
            say(f"Copies of {self.symbols.spoken(letter)}: {fewest} to {most}.")
        if known := known_in_words(record):
            say(known)

    def mark(self, typed: str, note: Note | None) -> None:
        symbols = self._read_symbols(typed)
        self.session.change_marks(lambda marks: marks.with_symbols(symbols, note))
        self._confirm()

    def mark_place(self, typed: str) -> None:
        form = re.fullmatch(r"(\d{1,2}) +(is|not|clear) +(.+)", typed.lower())
        if form is None:
            raise JottoError(
                f"Give a place, then is, not or clear, and then {self.symbols.symbol}s."
            )
        place, is_there = int(form[1]) - 1, {"is": True, "not": False}.get(form[2])
        if place not in range(self.session.record.board.rules.length):
            raise JottoError(f"There is no place {form[1]}.")
        cells = [Cell(symbol, place) for symbol in self._read_symbols(form[3])]
        self.session.change_marks(lambda marks: marks.with_cells(cells, is_there))
        self._confirm()

    def mark_tile(self, typed: str) -> None:
        board = self.session.record.board
        if board.rules.style.has_tiles:
            raise JottoError("The feedback gives every tile's result already.")
        form = re.fullmatch(r"(\d{1,5}) +(\d{1,2}) +(exact|partial|out|clear)", typed.lower())
        if form is None:
            raise JottoError("Give a guess's number, a place, and exact, partial, out or clear.")
        tile = Tile(int(form[1]) - 1, int(form[2]) - 1)
        if tile.row not in range(len(board.guesses)) or tile.place not in range(board.rules.length):
            raise JottoError(f"There is no place {form[2]} of a guess {form[1]}.")
        mark = {name: mark for mark, name in TILE_NOTE_NAMES.items()}.get(form[3])
        self.session.change_marks(lambda marks: marks.with_tile(tile, mark))
        self._confirm()

    def _read_symbols(self, typed: str) -> str:
        alphabet = self.session.record.board.alphabet
        letters = self.symbols.read_each(typed)
        if not letters or first_invalid(letters, alphabet):
            kind = self.symbols.symbol
            raise JottoError(f"Give {kind}s of this game, as in :out {alphabet[:2]}")
        return letters

    def _confirm(self, done: str = "Noted.") -> None:
        conflict = mark_conflict(self.session.record, may_search=self.session.offers("deduce"))
        say(conflict.conclusion if conflict else done)


def _at_stage(step: Step, stage: int) -> str:
    if stage >= REASON:
        return f"{step.sentence}\nType :mark to put that in your notes."
    told = step.where_to_look
    if stage > LOOK:
        told = " ".join(
            [f"{step.technique.capitalize()}.", *step.lines_at(stage), TIPS[step.technique]]
        )
    return f"{told}\nType :why again for more."
