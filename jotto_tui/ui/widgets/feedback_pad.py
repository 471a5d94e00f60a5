"""Entering feedback from a game played elsewhere, by key or by click."""

from dataclasses import dataclass

from textual.geometry import Size

from jotto_tui.game.feedback import MARK_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.ui.lines import Line, Span
from jotto_tui.ui.look import Look
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.keyboard import BACKSPACE, ENTER, draw_keys
from jotto_tui.ui.widgets.tiles import Face, Scale

TILE_KEYS = {"G": "G", "Y": "Y", **dict.fromkeys("-._ RBX", "-")}
PROMPTS = {
    "tiles": "Marks: G exact, Y partial, - absent",
    "pegs": "Type how many exact, then partial",
    "jots": "Type how many jots it scored",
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

    def lines(self, look: Look) -> list[Line]:
        prompt = [Span(PROMPTS[self.rules.feedback], "accent")]
        if self.rules.feedback != "tiles":
            return [prompt, [Span(f" {self.text}▁ ", "plain bold")]]
        faces = [
            tiles.marked(a, MARK_NAMES[t], look)
            for a, t in zip(self.guess, self.text, strict=False)
        ]
        faces += [Face(letter, "plain") for letter in self.guess[len(faces) :]]
        return [prompt, *tiles.tile_row(faces, Scale(3, gap=0), look)]

    def pad(self, room: Size, look: Look) -> list[Line]:
        def face(key: str) -> Face:
            return Face(key, MARK_NAMES.get(key, "key"), click=key)

        digits = "0123456789"[: self.rules.length + 1]
        keys = {"tiles": "GY-", "pegs": digits + "/", "jots": digits}[self.rules.feedback]
        return draw_keys((keys, ENTER + BACKSPACE), room, look, face)
