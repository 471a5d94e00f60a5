"""The solver: the computer proposes guesses, and the player enters the feedback."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size
from textual.widget import Widget

from jotto_tui.game.errors import JottoError
from jotto_tui.game.feedback import Clue
from jotto_tui.game.position import Position
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import upper
from jotto_tui.game.wrong_clues import check_against
from jotto_tui.play.finding import Finding, weigh_clues
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, caption, framed, prose
from jotto_tui.ui.screens import game_layout
from jotto_tui.ui.screens.dialog import Choose, Entry, Read, confirm
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.views import BoardView, with_key
from jotto_tui.ui.widgets import grid, keyboard
from jotto_tui.ui.widgets.advice import advice_lines
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.feedback_pad import FeedbackEntry

if TYPE_CHECKING:
    from jotto_tui.solver.coach import Advice
    from jotto_tui.ui.app import JottoApp


class SolverScreen(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        assert jotto.setup is not None
        rules = jotto.setup.rules
        self._position = Position(rules, jotto.lobby.parts.lexicon(rules))
        self._typed = self._error = ""
        self._entry: FeedbackEntry | None = None
        """The feedback being entered, once a guess is made."""
        self._telling = self._found = False
        self._finding: Finding | None = None
        self._advice: Advice | None = None
        self._index = 0
        self._waiting: list[str] = []
        """Keys from an Enter onward that came before the coach had a guess to take."""
        self.grid, self._keyboard = grid.GuessGrid(), keyboard.Keyboard()
        self._pad, self._coach = Sketch(self._draw_pad), Sketch(self._draw_coach)
        self._message = Sketch(self._draw_message)
        self._use_clues(())
        self._show_board()

    def widgets(self) -> Iterable[Widget]:
        return (self.grid, self._keyboard, self._pad, self._coach, self._message)

    def rules(self) -> Rules:
        return self._position.rules

    def heading(self) -> Sequence[str]:
        return ["Solver", *self.rules().describe()]

    def commands(self) -> list[Command]:
        if self._entry:
            entering = [Command("escape", "Back", self._undo), Command("ctrl+z", "", self._undo)]
            is_jots = self.rules().feedback == "jots"
            return [*entering, *[Command("=", "It is the secret", self._confirm_found)] * is_jots]
        if self._telling:
            return [Command("escape", "Back", self._switch_telling)]
        return [
            Command("escape", "Back", self._ask_to_leave),
            Command("ctrl+z", "Undo", self._undo),
            Command("ctrl+d", "Drop", self._ask_to_drop),
            Command(
                "ctrl+t",
                "Tell" if self.jotto.size.width < 60 else "Tell the secret",
                self._switch_telling,
            ),
            Command("ctrl+n", "Start over", partial(self._use_clues, ())),
            Command("?", "Help", self.jotto.opener("help")),
        ]

    def take(self, key: str) -> None:
        unready = not (self._typed or self._telling or self._found or self._advice)
        if self._waiting or (key == "enter" and unready):
            self._waiting.append(key)
            return
        self._error = ""
        try:
            if self._entry:
                self._enter_feedback(self._entry, key)
            elif key in ("up", "down"):
                self._index += 1 if key == "down" else -1
            elif self._found and not self._telling:
                return
            elif key == "enter":
                self._submit()
            else:
                self._typed = with_key(
                    self._typed, key, self.rules(), self._position.lexicon.alphabet
                )
        except JottoError as error:
            self._error = str(error)

    def paste(self, text: str) -> None:
        for key in text.strip()[:30]:
            self.take(key)

    def sync(self) -> None:
        self._show_board()
        super().sync()

    def lay_out(self, room: Region) -> Places:
        keys = self._pad if self._entry else self._keyboard
        if room.width >= game_layout.WIDE:
            layout = game_layout.beside(room, self.rules(), self._keyboard.rows, panel=True)
            assert layout.board
            assert layout.panel
            at = layout.keyboard
            return {
                self.grid: layout.board,
                self._message: layout.message,
                self._coach: layout.panel,
                keys: at,
            }
        key_lines = max(3, keyboard.measure(self._keyboard.rows, Size(room.width, 3)))
        coach = min(11, room.height - key_lines - 9)
        board = grid.measure(
            self.rules(), Size(room.width, room.height - key_lines - coach - 3)
        ).height
        return column(
            room,
            room.width,
            [(self.grid, board), (self._message, 3), (self._coach, coach), (keys, key_lines)],
        )

    def _show_board(self) -> None:
        position = self._position
        typed = None if self._found and not self._telling else self._typed
        entering = self._entry.text if self._entry else None
        board = BoardView(self.rules(), position.lexicon.alphabet, position.clues, typed, entering)
        self.grid.board = self._keyboard.board = board

    def _use_clues(self, clues: Sequence[Clue], found: bool = False) -> None:
        position = self._position = self._position.with_clues(clues)
        self._found = found or position.solved
        self._typed = self._error = ""
        self._entry = self._finding = self._advice = None
        self._index = 0

        def work(job: Job) -> "Iterator[tuple[Finding, Advice | None]]":
            from jotto_tui.solver.coach import advise

            finding = weigh_clues(position, job.pause)
            yield finding, None
            for advice in advise(finding.position, pause=job.pause):
                yield finding, advice

        def show(result: "tuple[Finding, Advice | None]") -> None:
            self._finding, self._advice = result
            if self._advice:
                keys, self._waiting = self._waiting, []
                for key in keys:
                    self.take(key)

        def fail(why: str) -> None:
            self._error, self._waiting = why, []

        self.jotto.jobs.cancel(self)
        if not self._found:
            self.jotto.jobs.start(self, "solve", work, show, fail)

    def _submit(self) -> None:
        if self._telling:
            findings = check_against(self._position, self._typed)
            self._switch_telling()

            def write(width: int) -> list[Line]:
                return [line for finding in findings for line in prose(finding, width)]

            self.jotto.push_screen(Read(self.jotto, "Your clues", write))
        elif self._typed:
            self._entry = FeedbackEntry(self._position.read_word(self._typed), self.rules())
        else:
            self._take_suggestion(self._index)

    def _take_suggestion(self, index: int) -> None:
        if self._advice and (suggestions := self._advice.suggestions) and not self._telling:
            self._typed = suggestions[index % len(suggestions)].guess
            self._entry = FeedbackEntry(self._typed, self.rules())

    def _enter_feedback(self, entry: FeedbackEntry, key: str) -> None:
        if key == "enter":
            clue = self._position.read_clue(entry.guess, entry.text)
            self._use_clues([*self._position.clues, clue])
        else:
            entry.press(key)

    def _confirm_found(self) -> None:
        clue = Clue(self._typed, str(self.rules().length))
        self._use_clues([*self._position.clues, clue], found=True)

    def _undo(self) -> None:
        if self._entry:
            self._entry, self._typed, self._error = None, "", ""
        else:
            self._use_clues(self._position.clues[:-1])

    def _ask_to_leave(self) -> None:
        if self._position.clues and not self._found:
            confirm(
                self.jotto, "Leave the solver?", "Your clues are not kept.", "leave", self.close
            )
        else:
            self.close()

    def _ask_to_drop(self) -> None:
        clues = self._position.clues
        entries = [
            Entry(
                f"{n + 1:>2}  {upper(clue.guess)}  {clue.feedback}",
                partial(self._use_clues, clues[:n] + clues[n + 1 :]),
            )
            for n, clue in enumerate(clues)
        ]
        if entries:
            self.jotto.push_screen(Choose(self.jotto, "Drop which clue?", entries))

    def _switch_telling(self) -> None:
        self._telling, self._typed, self._error = not self._telling, "", ""

    def _draw_pad(self, width: int, height: int) -> list[Line]:
        return self._entry.pad(Size(width, height), self.jotto.look) if self._entry else []

    def _draw_message(self, width: int, height: int) -> list[Line]:
        if self._error:
            lines = prose(self._error, width - 2, "warn", most=height)
        elif self._entry:
            lines = prose(self._entry.prompt, width - 2, "accent")
        elif self._telling:
            lines = prose(
                "Type the true secret, to check the clues against it.", width - 2, "accent"
            )
        elif self._found:
            lines = [[Span(f"The secret is {upper(self._position.clues[-1].guess)}.", "good bold")]]
        else:
            lines = prose("Enter takes this guess. Or type one.", width - 2, "dim")
        return caption(lines, width, height)

    def _draw_coach(self, width: int, height: int) -> list[Line]:
        inner, advice = width - 4, self._advice
        waiting = "Solved. ^N starts over." if self._found else "Thinking…"
        first, *rest = self._finding.lines if self._finding else (waiting,)
        tight = height < 10 and advice is not None and bool(advice.suggestions)
        lines = [] if tight else prose(first, inner, "bold")
        lines += [line for text in rest if not tight for line in prose(text, inner, "near")]
        if advice and advice.suggestions:
            selected = self._index % len(advice.suggestions)
            lines += [[]] * (height > 12) + advice_lines(
                advice, inner, selected, self._take_suggestion
            )
        return framed(lines, first if tight else "Coach", width, height, "faint")
