"""Two dialogs for sharing a game: one copies its result as emoji, the other a challenge code."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from jotto_tui.game.modes import challenge_code_of
from jotto_tui.game.record import Record
from jotto_tui.play.share import share_text
from jotto_tui.ui.dialogs.dialog import Dialog
from jotto_tui.ui.messages import PrintOnExit

COPIED = "Copied. It is also printed when you quit."
MAYBE_COPIED = (
    "Sent to your terminal, which may not allow copying. It is also printed when you quit."
)


class CopyingDialog(Dialog[None]):
    DEFAULT_CSS = """
    CopyingDialog #outcome { height: auto; margin-top: 1; color: $muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "dismiss", "Close", show=False)]

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.outcome = Static(id="outcome")

    def copy(self, text: str) -> None:
        def show_outcome(is_known: bool) -> None:
            self.outcome.update(COPIED if is_known else MAYBE_COPIED)

        self.app.copy(text, show_outcome)


class ShareDialog(CopyingDialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,S", "switch_skill", "With skill", key_display="S"),
        Binding("c,C", "make_code", "Make a code", key_display="C"),
    ]

    def __init__(self, record: Record, get_skill: Callable[[], int | None] | None) -> None:
        """Make the dialog for sharing a finished game's result.

        `get_skill` returns a score for how well the player guessed, or None while the guesses are
        still being graded. For a game that cannot be graded, pass None instead of a function.
        """
        super().__init__("Share")
        self._record = record
        self._get_skill = get_skill
        self._with_skill = False
        self._shared = Static()
        self._shared_text = ""

    def compose_body(self) -> ComposeResult:
        yield self._shared
        yield self.outcome

    def on_mount(self) -> None:
        self._share()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "switch_skill" or self._get_skill is not None

    def action_switch_skill(self) -> None:
        if self._get_skill is None or self._get_skill() is None:
            self.app.show_notice("The coach has no skill for this game yet.")
            return
        self._with_skill = not self._with_skill
        self._share()

    def action_make_code(self) -> None:
        self.app.switch_screen(CodeDialog(challenge_code_of(self._record.board, self._record.mode)))

    def _share(self) -> None:
        skill = self._get_skill() if self._get_skill and self._with_skill else None
        text = share_text(self._record, self.app.appearance.settings.palette, skill)
        self._shared.update(Content(text).stylize("bold", 0, text.index("\n")))
        self.copy(text)
        self.post_message(PrintOnExit(text, instead_of=self._shared_text))
        self._shared_text = text


class CodeDialog(CopyingDialog):
    def __init__(self, code: str) -> None:
        super().__init__("Challenge code")
        self._code = code

    def compose_body(self) -> ComposeResult:
        yield Static(self._code, classes="heading")
        yield Static("\nA friend enters it on the home screen, or after `jotto new --code`.")
        yield self.outcome

    def on_mount(self) -> None:
        self.copy(self._code)
        self.post_message(PrintOnExit(f"jotto new --code {self._code}"))
