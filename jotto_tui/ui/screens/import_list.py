"""The screen for importing a word list. It previews the result as the player changes options."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widgets import Label, Static

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of, printable
from jotto_tui.importing.columns import EVERY_COLUMN, NO_COLUMN, ColumnLayout
from jotto_tui.importing.importer import (
    ImportChoices,
    ImportPreview,
    ImportReport,
    import_list,
    preview,
)
from jotto_tui.importing.languages import LANGUAGES, NO_LANGUAGE
from jotto_tui.play.wizard_options import FormOption
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.borrowing import lender_named
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog, TextDialog, confirm
from jotto_tui.ui.dialogs.list_dialog import ListDialog
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import SlimButton, TextField
from jotto_tui.ui.widgets.long_list import LongList
from jotto_tui.ui.widgets.stepper import Form, Stepper

TOO_SHORT = "In so short a list, most real words would be refused as guesses."
IS_IT_A_HEADING = "Choose whether the first row is a heading or an entry."

AUTOMATIC = "automatic"
FIRST_ROW = {AUTOMATIC: None, "a heading": True, "an entry": False}
WINDOWS_ENCODINGS = [f"cp{number}" for number in range(1250, 1258)]
ENCODINGS = ["utf-8", "utf-16", *WINDOWS_ENCODINGS, "iso8859-2", "koi8-u", "mac-roman", "cp850"]
LANGUAGE_NAMES = sorted(language.name for language in LANGUAGES.values())


class ImportScreen(Page):
    CSS_PATH = "lists.tcss"
    ACTIONS = (
        Action("import", "Import", "enter", footer="Import", priority=True),
        Action("skipped", "List the skipped entries", listed_in="menu"),
        Action("app.menu", keys="f2", footer="Menu"),
    )
    AUTO_FOCUS = "TextField"

    form = getters.query_one(Form)

    def __init__(self, path: Path, imported: Callable[[str], object]) -> None:
        """Make the screen. `imported` is called with the list's name whenever the list is saved."""
        super().__init__()
        self.heading = ("Import", printable(path.name))
        self._path = path
        self._imported = imported
        self._choices = ImportChoices()
        self._columns: ColumnLayout | None = None
        self._is_reading = False
        self._list_name = TextField(re.sub(r"[\W_]+", "-", path.stem.lower()).strip("-")[:32])
        self._shown = Static()

    def compose_body(self) -> ComposeResult:
        with Vertical(id="import"):
            with Form():
                yield HorizontalGroup(Label("Name"), self._list_name, id="name")
                yield from map(Stepper, options_for(None, self._choices))
            with VerticalScroll(id="preview", classes="card", can_focus=False) as card:
                card.border_title = "Preview"
                yield self._shown
            yield Center(SlimButton("Import", "screen.import"))

    def on_mount(self) -> None:
        self._list_name.action_end()
        self._read_preview()

    def ready_for_input(self, event: events.Event) -> bool:
        """Delay Enter, ← and → while the file is being read, since the preview is out of date."""
        acts_on_it = isinstance(event, events.Key) and event.key in ("enter", "left", "right")
        return not (acts_on_it and self._is_reading)

    @on(Stepper.Stepped)
    def change_choice(self, step: Stepper.Stepped) -> None:
        self._choices = with_option(self._choices, step.name, step.value)
        self.form.show(options_for(self._columns, self._choices))
        self._read_preview()

    def action_import(self) -> None:
        if self._columns is None or self._is_reading:
            return
        if self._columns.headings.doubtful_row:
            self.query(Stepper).last().focus()
            raise JottoError(IS_IT_A_HEADING)
        name = lists.plain_name(self._list_name.value)
        store = partial(self._store, name, self._choices)
        if name in lists.imported_names():
            text = f"There is a list '{name}' already."
            confirm(self.app, "Replace the list?", text, "replace it", store)
        else:
            store()

    def action_skipped(self) -> None:
        def read(job: Job) -> ImportPreview:
            return preview(self._path, self._choices, max_rows=None)

        def show(found: ImportPreview) -> None:
            if found.skipped:
                entries = LongList(_draw_skipped, item_height=2)
                self.app.push_screen(ListDialog("Skipped entries", entries, found.skipped.listed()))
            else:
                self.app.show_notice("Nothing is skipped.")

        self.app.jobs.run(self, "skipped", read, show, self._show_refusal)

    def _read_preview(self) -> None:
        def read(job: Job) -> ImportPreview:
            return preview(self._path, self._choices)

        def show(found: ImportPreview) -> None:
            self._is_reading = False
            self._columns = found.layout
            self._choices = settled(self._choices, found.layout)
            self.form.show(options_for(found.layout, self._choices))
            self._shown.update(_preview_text(found))

        self._is_reading = True
        self.app.jobs.run(self, "preview", read, show, self._show_refusal)

    def _show_refusal(self, why: str) -> None:
        self._is_reading = False
        self.status = Content()
        self._shown.update(Content.styled(printable(why, 1000), "$warn"))

    def _store(self, name: str, choices: ImportChoices, lender: str | None = None) -> None:
        def show_progress(done: int, total: int) -> None:
            self.status = Content.styled(f"Importing, {100 * done // max(1, total)}%", "$accent")

        def store(job: Job) -> ImportReport:
            accept = None
            if lender:
                accept = lender_named(lender, name) or self.app.lobby.plugins.word_list(lender)
            progress = job.progress(show_progress)
            return import_list(self._path, name, accept, choices=choices, progress=progress)

        self._is_reading = True
        stored = partial(self._report, choices)
        self.app.jobs.run(self, "import", store, stored, self._show_refusal)

    def _report(self, choices: ImportChoices, report: ImportReport) -> None:
        self._is_reading = False
        self.status = Content()
        self._imported(report.name)
        if report.is_short:
            self.app.push_screen(
                TextDialog("Imported", report.lines()),
                lambda _: self._offer_to_borrow(choices, report),
            )
        else:
            paragraphs = [
                *report.lines(),
                "Play it from the word lists, or choose it for any game.",
            ]
            self.app.push_screen(TextDialog("Imported", paragraphs), lambda _: self.action_back())

    def _offer_to_borrow(self, choices: ImportChoices, report: ImportReport) -> None:
        others = [name for name in self.app.lobby.plugins.list_names() if name != report.name]
        offers = [Choice(f"Borrow the guesses of '{name}'") for name in report.lenders]
        lenders: list[str | None] = [*report.lenders, None]
        offers.append(Choice("Accept only the list's words"))
        for name in others:
            if name not in report.lenders:
                lenders.append(name)
                offers.append(Choice(f"Borrow the guesses of '{name}'"))

        def chosen(index: int | None) -> None:
            if index is not None and lenders[index]:
                self._store(report.name, choices, lenders[index])
            else:
                self.action_back()

        self.app.push_screen(ChoiceDialog("A short list", offers, TOO_SHORT), chosen)


def _draw_skipped(skipped: tuple[str, str], width: int) -> list[Content]:
    entry, reason = skipped
    return [Content.styled(printable(entry), "bold"), Content.styled(f"  {reason}", "$muted")]


def _preview_text(found: ImportPreview) -> Content:
    """Return the preview's text. Warnings come first, since a small window shows only the top."""
    taken = count_of(found.word_count, f"{found.language} word".strip())
    skipped = Content(f"{found.skipped.total():,} skipped")
    if found.skipped:
        skipped = skipped.stylize(Style.from_meta({"@click": "screen.skipped"}))
    lines = [
        Content.assemble(f"{taken}, ", skipped).stylize_before(
            "$accent" if found.words else "$warn"
        )
    ]
    if found.layout.headings.doubtful_row:
        lines.append(Content.styled(IS_IT_A_HEADING, "$caution"))
    if found.layout.in_doubt:
        lines.append(Content.styled("Choose the column that has the words to play.", "$caution"))
    lines += [Content.styled(note.text, "$caution") for note in found.notes if note.is_warning]
    width = max((len(word) for word, _ in found.words), default=0) + 2
    for word, meaning in found.words:
        lines.append(Content.assemble((word.ljust(width), "bold"), printable(meaning, 60)))
    remarks = [*found.skipped.lines(), *(note.text for note in found.notes if not note.is_warning)]
    lines += [Content.styled(remark, "$muted") for remark in remarks]
    return Content("\n").join(lines)


def settled(choices: ImportChoices, layout: ColumnLayout) -> ImportChoices:
    """Return `choices`, filling in any unchosen column with the one that `layout` detected.

    This stops the next preview from detecting the columns again. Otherwise, changing the word
    column could also change the meaning column, or vice versa.
    """
    column = str(layout.words.number) if layout.words else EVERY_COLUMN
    meanings = str(layout.meanings.number) if layout.meanings else NO_COLUMN
    return replace(choices, column=choices.column or column, meanings=choices.meanings or meanings)


def options_for(layout: ColumnLayout | None, choices: ImportChoices) -> Sequence[FormOption]:
    """Return the options of the import form.

    `layout` is None if the file has not been read, and then there are no columns to choose from.
    """
    labels = {str(column.number): column.label for column in layout.columns} if layout else {}
    column = labels.get(choices.column or "", EVERY_COLUMN)
    meanings = labels.get(choices.meanings or "", NO_COLUMN)
    languages = [AUTOMATIC, *LANGUAGE_NAMES, NO_LANGUAGE]
    first_row = next(label for label, value in FIRST_ROW.items() if value is choices.heading)
    return (
        FormOption("column", "Words in column", column, [*labels.values(), EVERY_COLUMN], ""),
        FormOption("meanings", "Meanings in", meanings, [NO_COLUMN, *labels.values()], ""),
        FormOption(
            "encoding", "Encoding", choices.encoding or AUTOMATIC, [AUTOMATIC, *ENCODINGS], ""
        ),
        FormOption("language", "Language", choices.language or AUTOMATIC, languages, ""),
        FormOption("fold_accents", "Ignore accents", choices.fold_accents, (False, True), ""),
        FormOption("heading", "First row", first_row, list(FIRST_ROW), ""),
    )


def with_option(choices: ImportChoices, name: str, value: Any) -> ImportChoices:
    if name in ("column", "meanings"):
        # The value is a column's label. Keep only its first word, which is the column's number.
        value = value.split()[0]
    elif name == "heading":
        value = FIRST_ROW[value]
    elif value == AUTOMATIC:
        value = getattr(ImportChoices, name)
    return replace(choices, **{name: value})
