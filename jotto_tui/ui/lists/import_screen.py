"""Importing a file of words, with a preview in which every choice can be changed first."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Label, Static

from jotto_tui.base.text import printable
from jotto_tui.game.modes.base import FormOption
from jotto_tui.importing.importer import ImportPreview, ImportReport, import_list, preview
from jotto_tui.importing.readers.languages import LANGUAGES
from jotto_tui.importing.reading import ImportChoices
from jotto_tui.storage.words import lists
from jotto_tui.storage.words.borrowing import lender_named
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog, TextDialog, confirm
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.page import Page
from jotto_tui.ui.widgets.controls import SlimButton, TextField
from jotto_tui.ui.widgets.stepper import Form, Options, Stepper

TOO_SHORT = "In so short a list, most real words would be refused as guesses."

EVERY_COLUMN, NO_MEANINGS, ANY_LANGUAGE, AS_DETECTED = "all", "none", "any", "as detected"
OTHER_ENCODINGS = ("utf-8", "utf-16", *(f"cp{number}" for number in range(1250, 1258)), "mac_roman")


class ImportScreen(Page):
    CSS_PATH = "lists.tcss"
    ACTIONS = (Action("import", "Import", "enter", footer="Import", priority=True),)
    AUTO_FOCUS = "TextField"

    options: var[Options] = var(dict, init=False)

    def __init__(self, path: Path, imported: Callable[[str], object]) -> None:
        """`imported` is told the name of the list, each time that it is stored."""
        super().__init__()
        self.heading = ("Import", printable(path.name))
        self._path = path
        self._imported = imported
        self._choices = ImportChoices()
        self._preview: ImportPreview | None = None
        self._is_reading = False
        self._list_name = TextField(re.sub(r"[\W_]+", "-", path.stem.lower()).strip("-")[:32])
        self._shown = Static()
        self.set_reactive(ImportScreen.options, options_for(None, self._choices))

    def compose_body(self) -> ComposeResult:
        importing = SlimButton("Import", "screen.import")
        importing.can_focus = False  # Enter imports from any field.
        with Vertical(id="import"):
            with Form():
                yield HorizontalGroup(Label("Name"), self._list_name, id="name")
                for option in self.options.values():
                    yield Stepper(option).data_bind(ImportScreen.options)
            with VerticalScroll(id="preview", classes="card", can_focus=False) as card:
                card.border_title = "Preview"
                yield self._shown
            yield Center(importing)

    def on_mount(self) -> None:
        self._list_name.action_end()
        self._read_preview()

    def ready_for_input(self, event: events.Event) -> bool:
        """What is imported must be what the preview shows."""
        acts_on_it = isinstance(event, events.Key) and event.key in ("enter", "left", "right")
        return not (acts_on_it and self._is_reading)

    @on(Stepper.Stepped)
    def change_choice(self, step: Stepper.Stepped) -> None:
        self._choices = with_option(self._choices, step.name, step.value)
        self.options = options_for(self._preview, self._choices)
        self._read_preview()

    def action_import(self) -> None:
        if self._preview is None or self._is_reading:
            return
        with self.app.showing_errors():
            name = lists.plain_name(self._list_name.value)
            store = partial(self._store, name, self._preview.settled(self._choices))
            if name in lists.imported_names():
                text = f"There is a list '{name}' already."
                confirm(self.app, "Replace the list?", text, "replace it", store)
            else:
                store()

    def _read_preview(self) -> None:
        def read(job: Job) -> Iterator[ImportPreview]:
            yield preview(self._path, self._choices)

        def show(found: ImportPreview) -> None:
            self._is_reading = False
            self._preview = found
            self.options = options_for(found, self._choices)
            self._shown.update(_written(found))

        self._is_reading = True
        self.app.jobs.start(self, "preview", read, show, self._show_refusal)

    def _show_refusal(self, why: str) -> None:
        self._is_reading = False
        self.status = Content()
        self._shown.update(Content.styled(printable(why, 1000), "$warn"))

    def _store(self, name: str, choices: ImportChoices, lender: str | None = None) -> None:
        def show_progress(done: int, total: int) -> None:
            self.status = Content.styled(f"Importing, {100 * done // max(1, total)}%", "$accent")

        def store(job: Job) -> Iterator[ImportReport]:
            accept = None
            if lender:
                accept = lender_named(lender, name) or self.app.lobby.plugins.word_list(lender)
            progress = job.progress(show_progress)
            yield import_list(self._path, name, accept, choices=choices, progress=progress)

        self._is_reading = True
        stored = partial(self._report, choices)
        self.app.jobs.start(self, "import", store, stored, self._show_refusal)

    def _report(self, choices: ImportChoices, report: ImportReport) -> None:
        self._is_reading = False
        self.status = Content()
        self._imported(report.name)
        if report.is_short:
            self.app.push_screen(
                TextDialog("Imported", report.lines()), lambda _: self._lend(choices, report)
            )
        else:
            paragraphs = [*report.lines(), "Choose it under Word list, in the wizard."]
            self.app.push_screen(TextDialog("Imported", paragraphs), lambda _: self.action_back())

    def _lend(self, choices: ImportChoices, report: ImportReport) -> None:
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


def _written(found: ImportPreview) -> Content:
    lines = [Content.styled(found.doubt, "$caution")] if found.doubt else []
    width = max((len(word) for word, _ in found.words), default=0) + 2
    for word, meaning in found.words:
        lines.append(
            Content.assemble((printable(word).ljust(width), "bold"), printable(meaning, 60))
        )
    if not found.words:
        lines.append(Content.styled("No usable word, with these choices.", "$warn"))
    lines += [Content.styled(printable(note), "$muted") for note in found.notes]
    return Content("\n").join(lines)


def options_for(found: ImportPreview | None, choices: ImportChoices) -> dict[str, FormOption]:
    """Without a preview, as when the file could not be read, little is known to choose from."""
    columns = [column.label for column in found.columns] if found else []
    column = found.column.label if found and found.column else EVERY_COLUMN
    meanings = found.meanings.label if found and found.meanings else NO_MEANINGS
    likely = [encoding.name for encoding in found.encodings] if found else []
    encoding = choices.encoding or (found and found.encoding) or AS_DETECTED
    encodings = list(dict.fromkeys([AS_DETECTED, *likely, *OTHER_ENCODINGS]))
    language = choices.language or ANY_LANGUAGE
    options = (
        FormOption("column", "Words in column", column, [*columns, EVERY_COLUMN], ""),
        FormOption("meanings", "Meanings in", meanings, [NO_MEANINGS, *columns], ""),
        FormOption("encoding", "Encoding", encoding, encodings, ""),
        FormOption("language", "Language", language, [ANY_LANGUAGE, *LANGUAGES], ""),
        FormOption("fold_accents", "Ignore accents", choices.fold_accents, (False, True), ""),
    )
    return {option.name: option for option in options}


def with_option(choices: ImportChoices, name: str, value: Any) -> ImportChoices:
    if name in ("column", "meanings"):
        value = value.split()[0]  # A column's label begins with its number.
    elif value == ANY_LANGUAGE:
        value = ""
    elif value == AS_DETECTED:
        value = None
    return replace(choices, **{name: value})
