"""The word lists: browsing them, importing the player's own, and removing them."""

import os
from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.modes import lesson_setup
from jotto_tui.game.rules import Rules
from jotto_tui.storage.words import lists
from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog, confirm
from jotto_tui.ui.dialogs.list_dialog import ListDialog
from jotto_tui.ui.dialogs.prompt import PathPrompt, PathSuggester, Prompt
from jotto_tui.ui.messages import StartGame
from jotto_tui.ui.page import Page
from jotto_tui.ui.screens.import_list import ImportScreen
from jotto_tui.ui.widgets.controls import SlimButton
from jotto_tui.ui.widgets.long_list import LongList

FORMATS = "A text file, a table, a spreadsheet, flash cards, JSON or a Hunspell dictionary."


class ListsScreen(Page):
    CSS_PATH = "lists.tcss"
    ACTIONS = (
        Action("browse", "Show this list's words", "enter", footer="Words", priority=True),
        Action("practice", "Practice this list", "p,P", footer="Practice"),
        Action("import", "Import a list", "i,I", footer="Import"),
        Action("export", "Export this list", when="is_imported", listed_in="menu"),
        Action("app.menu", keys="f2", footer="Menu"),
        Action("remove_list", "Remove this list", "delete", footer="Remove", when="is_imported"),
    )
    AUTO_FOCUS = "OptionList"
    opened_by = "lists"

    def __init__(self) -> None:
        super().__init__()
        self.heading = ("Word lists",)
        self._list = OptionList()

    @property
    def _highlighted(self) -> str:
        option = self._list.highlighted_option
        return (option.id or "") if option else ""

    def compose_body(self) -> ComposeResult:
        with VerticalGroup(id="lists"):
            yield self._list
            with HorizontalGroup(id="buttons"):
                yield SlimButton("Practice it", "screen.practice")
                yield SlimButton("Import a list", "screen.import")
            yield Static(FORMATS, id="formats", classes="muted centered")

    def on_mount(self) -> None:
        self._reread(None)

    @property
    def is_imported(self) -> bool:
        return self._highlighted in lists.imported_names()

    @on(OptionList.OptionHighlighted)
    def update_footer(self) -> None:
        self.refresh_bindings()

    @on(OptionList.OptionSelected)
    async def browse(self) -> None:
        await self.run_action("browse")

    def action_browse(self) -> None:
        word_list = self.app.lobby.plugins.word_list(self._highlighted)
        counts = word_list.secret_counts

        def show(index: int) -> None:
            length = list(counts)[index]
            lexicon = word_list.of_length(length)
            words = LongList[str](
                lambda word, width: [Content(lexicon.spelling(word))], item_width=length + 3
            )
            secrets = sorted(lexicon.secrets())
            self.app.push_screen(ListDialog(f"{length}-letter secrets", words, secrets))

        choices = [Choice(f"{n:>2} letters: {count_of(counts[n], 'secret')}") for n in counts]
        self.app.ask(ChoiceDialog(word_list.name, choices), show)

    def action_import(self) -> None:
        def preview(path: Path) -> None:
            self.app.push_screen(ImportScreen(path, imported=self._reread))

        text = "The path of a file of words. You can drop the file on this window."
        self.app.ask(PathPrompt("Import a list", text, wants_folder=False), preview)

    def action_practice(self) -> None:
        word_list = self.app.lobby.plugins.word_list(self._highlighted)
        rules = Rules.of(word_list=word_list.name).with_orthography(word_list.orthography)
        self.post_message(StartGame(lesson_setup(word_list, rules)))

    def action_export(self) -> None:
        name = self._highlighted

        def write(typed: str) -> Path:
            path = Path(os.path.abspath(os.path.expanduser(typed)))
            if os.path.lexists(path):
                raise JottoError("That is there already. Give a new file's name.")
            lists.export(self.app.lobby.plugins.word_list(name), path)
            return path

        text = "One file with all of the list, for another player to import."
        prompt = Prompt("Export the list", text, write, f"~/{name}.zip", PathSuggester())
        self.app.ask(prompt, lambda path: self.app.show_notice(f"Exported to {path}."))

    def action_remove_list(self) -> None:
        name = self._highlighted
        text = f"Games that use '{name}' can still be finished, without the real-word check."
        confirm(self.app, "Remove the list?", text, "remove it", partial(self._remove_list, name))

    def _remove_list(self, name: str) -> None:
        lists.remove(name)
        self._reread(None)

    def _reread(self, highlight: str | None) -> None:
        names = self.app.lobby.plugins.list_names()
        self._list.clear_options()
        for name in names:
            self._list.add_options([Option(self._prompt(name), name), None])
        self._list.highlighted = names.index(highlight) if highlight in names else 0

    def _prompt(self, name: str) -> Content:
        try:
            found = self.app.lobby.plugins.word_list(name)
            secrets = count_of(sum(found.secret_counts.values()), "secret")
            about = f"{secrets}, {found.accepted_count:,} accepted"
        except JottoError:
            about = "Damaged. Import it again."
        return Content.assemble((f" {name}\n", "bold"), (f" {about}", "$muted"))
