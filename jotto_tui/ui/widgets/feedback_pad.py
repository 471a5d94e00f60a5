"""Entering feedback from a game played elsewhere, by key or by click."""

from dataclasses import dataclass

from textual.geometry import Size

from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.ui.lines import Line
from jotto_tui.ui.look import Look
from jotto_tui.ui.widgets.keyboard import BACKSPACE, ENTER, draw_keys
from jotto_tui.ui.widgets.tiles import Face

TILE_KEYS = {"G": "G", "Y": "Y", **dict.fromkeys("-._ RBX", "-")}
PROMPTS = {
    "tiles": "Mark each one: G exact, Y partial or X absent. Then press Enter.",
    "pegs": "Type how many were exact and how many partial, as in 1/2. Then press Enter.",
    "jots": "Type how many jots it scored, then press Enter.",
}


@dataclass
class FeedbackEntry:
    guess: str
    rules: Rules
    text: str = ""

    def press(self, key: str) -> None:
        text, style = self.text, self.rules.feedback
        if key == "backspace":
            text = text[:-1]
        elif style == "tiles":
            text = (text + TILE_KEYS.get(key.upper(), ""))[: self.rules.length]
        elif key in "0123456789" and len(key) == 1 and len(text) < 5:
            # Below ten places a count is one digit, so the slash need not be typed.
            second = style == "pegs" and self.rules.length < 10 and len(text) == 1
            text += "/" * second + key
        elif key in ("/", " ", ",") and style == "pegs" and text.isdigit():
            text += "/"
        self.text = text

    @property
    def prompt(self) -> str:
        return PROMPTS[self.rules.feedback]

    def pad(self, room: Size, look: Look) -> list[Line]:
        def face(key: str) -> Face:
            return Face(key, MARK_NAMES.get(TILE_KEYS.get(key, ""), "key"), click=key)

        digits = "0123456789"[: self.rules.length + 1]
        keys = {"tiles": "GYX", "pegs": digits + "/", "jots": digits}[self.rules.feedback]
        return draw_keys((keys, ENTER + BACKSPACE), room, look, face)
