"""The word lists: importing the player's own, and removing them."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from jotto_tui.game.errors import JottoError
from jotto_tui.game.text import count_of, printable
from jotto_tui.storage import lists
from jotto_tui.storage.importing import Report, import_list
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.keys import Command
from jotto_tui.ui.lines import Line, Span, centered, progress_line, prose
from jotto_tui.ui.screens.dialog import Choose, Entry, Read, confirm
from jotto_tui.ui.screens.page import Page, Places, column
from jotto_tui.ui.screens.prompt import Prompt
from jotto_tui.ui.widgets.canvas import Sketch
from jotto_tui.ui.widgets.menu import Menu

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class ListsScreen(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self.menu = Menu(
            jotto.lobby.parts.list_names(), self._draw_list, self._browse, click_selects=True
        )
        self._foot = Sketch(self._draw_foot)
        self._importing: tuple[int, int] | None = None

    def widgets(self) -> Iterable[Widget]:
        return (self.menu, self._foot)

    def heading(self) -> Sequence[str]:
        return ["Word lists"]

    def commands(self) -> list[Command]:
        if self._importing:
            return [Command("escape", "Cancel", self.close)]
        name = self.menu.items[self.menu.index]
        commands = [*super().commands(), Command("i", "Import", self._ask_for_file)]
        if name in lists.imported_names():
            commands.append(Command("delete", "Remove", partial(self._ask_to_remove, name)))
        return [*commands, Command("enter", "Show words", partial(self._browse, name))]

    def take(self, key: str) -> None:
        if not self._importing:
            self.menu.press(key)

    def lay_out(self, room: Region) -> Places:
        rows = min(len(self.menu.items) * 3, room.height - 7)
        return column(room, 56, [(self.menu, rows), (self._foot, 6)])

    def _browse(self, name: str) -> None:
        def show(length: int) -> None:
            words = sorted(word_list.of_length(length).secrets())

            def write(width: int) -> list[Line]:
                across = max(1, (width + 1) // (length + 1))
                return [
                    [Span(" ".join(words[n : n + across]))] for n in range(0, len(words), across)
                ]

            self.jotto.push_screen(Read(self.jotto, f"{length}-letter secrets", write))

        word_list = self.jotto.lobby.parts.word_list(name)
        counts = word_list.secret_counts.items()
        entries = [
            Entry(f"{n:>2} letters: {count_of(count, 'secret')}", partial(show, n))
            for n, count in counts
        ]
        self.jotto.push_screen(Choose(self.jotto, name, entries))

    def _ask_for_file(self) -> None:
        text = "The path of a text, CSV or TSV file of words. You can drop the file on this window."
        self.jotto.push_screen(Prompt(self.jotto, "Import a list", text, self._ask_for_name))

    def _ask_for_name(self, typed: str) -> None:
        # A terminal quotes or escapes the path of a dropped file.
        forms = (typed, typed.strip("'\""), re.sub(r"\\(.)", r"\1", typed))
        path = next((Path(p) for p in map(os.path.expanduser, forms) if os.path.isfile(p)), None)
        if path is None:
            raise JottoError(f"There is no file at '{printable(typed, 100)}'.")
        name = re.sub(r"[\W_]+", "-", path.stem.lower()).strip("-")[:32]
        self.jotto.pop_screen()
        text = "What should the list be called?"
        self.jotto.push_screen(
            Prompt(self.jotto, "Import a list", text, partial(self._named, path), name)
        )

    def _named(self, path: Path, typed: str) -> None:
        name = lists.plain_name(typed)
        self.jotto.pop_screen()
        run = partial(self._import, path, name)
        if name in lists.imported_names():
            confirm(
                self.jotto,
                "Replace the list?",
                f"There is a list '{name}' already.",
                "replace it",
                run,
            )
        else:
            run()

    def _import(self, path: Path, name: str, borrow: bool = False) -> None:
        def work(job: Job) -> list[Report]:
            progress = job.progress(lambda *done: setattr(self, "_importing", done))
            return [import_list(path, name, lists.english() if borrow else None, progress=progress)]

        self._importing = (0, 1)
        self.jotto.jobs.start(self, "import", work, partial(self._imported, path), self._refused)

    def _imported(self, path: Path, report: Report) -> None:
        self._importing = None
        self._reread(report.name)
        if report.could_borrow:
            text = "In so short a list, most real words would be refused as guesses."
            entries = [
                Entry("Borrow the English guesses", partial(self._import, path, report.name, True)),
                Entry("Accept only the list's words"),
            ]
            self.jotto.push_screen(Choose(self.jotto, "A short list", entries, text))
        self._tell("Imported", [*report.lines(), "Choose it under Word list, in the wizard."])

    def _refused(self, why: str) -> None:
        self._importing = None
        self._tell("Not imported", [why])

    def _tell(self, title: str, paragraphs: list[str]) -> None:
        def write(width: int) -> list[Line]:
            return [line for text in paragraphs for line in [[], *prose(text, width)]][1:]

        self.jotto.push_screen(Read(self.jotto, title, write))

    def _ask_to_remove(self, name: str) -> None:
        def remove() -> None:
            lists.remove(name)
            self._reread("")

        text = f"Games that use '{name}' can still be finished, without the real-word check."
        confirm(self.jotto, "Remove the list?", text, "remove it", remove)

    def _reread(self, select: str) -> None:
        names = self.jotto.lobby.parts.list_names()
        self.menu.show(names, names.index(select) if select in names else 0)

    def _draw_list(self, name: str, width: int) -> list[Line]:
        try:
            found = self.jotto.lobby.parts.word_list(name)
            secrets = count_of(sum(found.secret_counts.values()), "secret")
            about = f"{secrets}, {found.accepted_count:,} accepted"
        except JottoError:
            about = "Damaged. Import it again."
        return [[Span(name, "bold")], [Span(about)], []]

    def _draw_foot(self, width: int, height: int) -> list[Line]:
        if self._importing:
            return [[], centered(progress_line("Importing", *self._importing, width), width)]
        text = "One word a line, or a table with an optional column of easy, medium and hard."
        lines = [
            [Span("  Import a list  ", "button bold", "i")],
            [],
            *prose(text, width - 2, "dim"),
        ]
        return [centered(line, width) for line in [[], *lines]]
