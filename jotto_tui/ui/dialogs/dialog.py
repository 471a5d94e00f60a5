"""The `Dialog` base class, and simple dialogs for choosing, confirming and showing text."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from textual import events, getters, on
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from jotto_tui.base.text import printable
from jotto_tui.ui.base_app import BaseApp
from jotto_tui.ui.widgets.bars import KeyBar
from jotto_tui.ui.widgets.drawing import justify

T = TypeVar("T")


class Dialog(ModalScreen[T]):
    """A titled box with some text. Esc or a click outside closes it, with the result None."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 72%;
        &:ansi { background: transparent; }
        #box {
            width: 56;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 0 1;
            background: $background;
            border: round $accent;
            border-title-color: $foreground;
            border-title-style: bold;
            overflow: hidden auto;
        }
        #text { margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Back")]

    app = getters.app(BaseApp)

    def __init__(self, title: str, text: str = "") -> None:
        super().__init__()
        self._box_title = title
        self._text = text

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(printable(self._box_title))
            if self._text:
                yield Static(Content(printable(self._text, 2000)), id="text")
            yield from self.compose_body()
        yield KeyBar()

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        # Textual's `dismiss` closes whichever screen is on top. If that is not this dialog, do
        # nothing, or the wrong screen would close.
        if self.app.screen is not self:
            return AwaitComplete()
        return super().dismiss(result)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss(None)

    def on_unmount(self) -> None:
        self.app.jobs.cancel(self)


class Choice(NamedTuple):
    label: str | Content
    key: str = ""
    """A shortcut key that picks this choice at once."""
    key_label: str = ""


class ChoiceList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "Choose"),
        Binding("tab,right", "cursor_down", "Down", show=False),
        Binding("left", "cursor_up", "Up", show=False),
    ]


class ChoiceDialog(Dialog[int | None]):
    """A dialog with a list of choices. Its result is the index of the one that is picked."""

    inner_width: ClassVar[int] = 52

    def __init__(self, title: str, choices: Sequence[Choice], text: str = "") -> None:
        super().__init__(title, text)
        self._choices = choices

    def compose_body(self) -> ComposeResult:
        width = min(self.inner_width, self.app.size.width - 4) - 3
        prompts = []
        for label, _, key_label in self._choices:
            shown = label if isinstance(label, Content) else Content(printable(label))
            line = justify(shown, Content.styled(key_label, "$muted"), width)
            prompts.append(line.pad_left(1))
        yield ChoiceList(*prompts)

    def on_key(self, event: events.Key) -> None:
        for index, choice in enumerate(self._choices):
            if choice.key == event.key.lower():
                event.stop()
                self.dismiss(index)
                return

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


def confirm(app: BaseApp, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """Ask a yes-or-no question, and call `then` on yes.

    "No" starts out selected, so that a stray Enter does no harm.
    """

    def answered(index: int) -> None:
        if index == 1:
            then()

    choices = [Choice("No, go back", "n", "N"), Choice(f"Yes, {yes}", "y", "Y")]
    app.ask(ChoiceDialog(title, choices, text), answered)


class TextDialog(Dialog[None]):
    DEFAULT_CSS = """
    TextDialog VerticalScroll { height: auto; max-height: 70vh; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "dismiss", "Close", show=False)]

    def __init__(self, title: str, paragraphs: Sequence[str]) -> None:
        super().__init__(title)
        self._paragraphs = paragraphs

    def compose_body(self) -> ComposeResult:
        text = "\n\n".join(printable(paragraph, 2000) for paragraph in self._paragraphs)
        yield VerticalScroll(Static(Content(text)))
