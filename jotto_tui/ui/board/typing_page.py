"""The base class of the screens on which a guess or a secret is typed into a row of tiles."""

import unicodedata
from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.reactive import var

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import count_of
from jotto_tui.game.draft import BLANK_KEYS, Draft
from jotto_tui.game.rules import Rules
from jotto_tui.ui.actions import Action
from jotto_tui.ui.page import Page

LONGEST_PASTE = 5000


class TypingPage(Page):
    """A screen with a row of tiles to type in. Keys go to that row when no widget has the focus."""

    AUTO_FOCUS = ""
    ACTIONS: ClassVar[Sequence[Action]] = (
        Action("erase_back", "Erase", "backspace", when="accepts_typing", listed_in="help"),
        Action("erase_here", keys="delete", when="accepts_typing"),
        Action("erase_to_end", keys="ctrl+k", when="accepts_typing"),
        Action("clear_row", "Clear the row", "ctrl+u,ctrl+w", when="accepts_typing"),
        Action("move(-1)", keys="left", when="row_has_focus"),
        Action(
            "move(1)",
            "Move along the row",
            "right",
            when="row_has_focus",
            listed_in="help",
            key_label="←→",
        ),
        Action("to_start", keys="home,ctrl+a", when="row_has_focus"),
        Action("to_end", keys="end,ctrl+e", when="row_has_focus"),
    )

    draft: var[Draft] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._typing_rules = rules
        self.set_reactive(TypingPage.draft, Draft.empty(rules.length))
        self._rest_of_paste: events.Paste | None = None

    @property
    def rules_in_view(self) -> Rules:
        return self._typing_rules

    @property
    def accepts_typing(self) -> bool:
        return True

    @property
    def row_has_focus(self) -> bool:
        return self.accepts_typing and self.focused is None

    @property
    def has_error(self) -> bool:
        """Whether the last guess was refused. If so, the rest of a multi-line paste is dropped."""
        return False

    def show_error(self, why: str | None) -> None:
        """Show why the typed input was refused. If `why` is None, clear the message."""
        raise NotImplementedError

    def edit(self, draft: Draft) -> None:
        self.set_focus(None)
        self.show_error(None)
        self.draft = draft

    def on_key(self, event: events.Key) -> None:
        character = event.character if event.is_printable else None
        if character is None or not self.accepts_typing:
            return
        is_blank = character in BLANK_KEYS and self.focused is None
        if character.isalnum() or unicodedata.combining(character) or is_blank:
            event.stop()
            try:
                self.edit(self.draft.after_key(character, self._typing_rules.symbols))
            except JottoError as refusal:
                self.show_error(str(refusal))

    def on_paste(self, event: events.Paste) -> None:
        """Type the pasted text, treating each line break as Enter. Stop if a line is refused."""
        if not self.accepts_typing or (event is self._rest_of_paste and self.has_error):
            return
        text = event.text[:LONGEST_PASTE].replace("\r\n", "\n").replace("\r", "\n").lstrip()
        line, line_break, rest = text.partition("\n")
        try:
            self.edit(self._with_pasted(line))
        except JottoError as refusal:
            self.show_error(str(refusal))
            return
        if line_break:
            self._rest_of_paste = events.Paste(rest)
            self.app.put_first([events.Key("enter", None), self._rest_of_paste])

    def action_erase_back(self) -> None:
        self.edit(self.draft.erased_back())

    def action_erase_here(self) -> None:
        self.edit(self.draft.erased_here())

    def action_erase_to_end(self) -> None:
        self.edit(self.draft.filled_with(self.draft.cells[: self.draft.cursor]))

    def action_clear_row(self) -> None:
        self.edit(Draft.empty(self._typing_rules.length))

    def action_move(self, step: int) -> None:
        self.edit(self.draft.with_cursor_at(self.draft.cursor + step))

    def action_to_start(self) -> None:
        self.edit(self.draft.with_cursor_at(0))

    def action_to_end(self) -> None:
        self.edit(self.draft.with_cursor_at(len(self.draft.text)))

    def _with_pasted(self, line: str) -> Draft:
        rules = self._typing_rules
        symbols = rules.symbols
        word = symbols.read(line)
        is_typable = all(symbols.can_type(each) or each == "_" for each in word)
        if len(word) > rules.length or not is_typable:
            size = count_of(rules.length, symbols.unit)
            raise JottoError(f"What you pasted is not a {symbols.noun} of {size}.")
        if len(word) == rules.length:
            return self.draft.filled_with(word.replace("_", " "))
        draft = self.draft
        for symbol in word:
            draft = draft.after_key(symbol, symbols)
        return draft
