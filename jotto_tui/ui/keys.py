"""Key presses as plain strings: a printable character is itself, and any other key its name."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events

# Enter typed before start-up arrives as a line feed, and terminals disagree about Backspace.
ALIASES = {
    "ctrl+j": "enter",
    "ctrl+m": "enter",
    "ctrl+h": "backspace",
    "shift+escape": "escape",
    "shift+enter": "enter",
}
SHOWN = {
    "escape": "Esc",
    "enter": "Enter",
    "tab": "Tab",
    "delete": "Del",
    "right": "←→",
    "down": "↑↓",
}


class Command(NamedTuple):
    key: str
    label: str
    """For the footer. Without one, the key works but is not shown."""
    run: Callable[[], object]

    @property
    def shown(self) -> str:
        return SHOWN.get(self.key, self.key.replace("ctrl+", "^").upper())


def key_of(event: events.Key) -> str:
    *modifiers, name = event.key.split("+")
    if name == "backspace":
        return name
    # Alt+A and Caps Lock can both come with a printable character.
    is_text = set(modifiers) <= {"shift"} and not name.endswith("_lock")
    if is_text and event.character and event.character.isprintable():
        return event.character
    return ALIASES.get(event.key, event.key)
