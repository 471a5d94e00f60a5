"""Making keys mean the same in every terminal and on every keyboard layout."""

from collections.abc import Mapping

from textual import events
from textual.binding import Binding

# Other names under which a key can arrive. For example, an Enter typed before start-up arrives as
# Ctrl+J, and some terminals send Ctrl+H for Backspace.
ALIASES = {
    "ctrl+j": "enter",
    "ctrl+m": "enter",
    "shift+enter": "enter",
    "ctrl+h": "backspace",
    "shift+backspace": "backspace",
    "shift+escape": "escape",
}
# Maps each Russian, Greek or Hebrew letter to the Latin letter on the same key, so that shortcuts
# work on those layouts. On Windows, Textual always uses the kitty keyboard protocol, which reports
# the layout's own letter: Ctrl+S on a Russian layout arrives as Ctrl+Ы.
LATIN_KEYS = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip(";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm", strict=True)),
    "і": "s",
}
NAMES = {
    "escape": "Esc",
    "delete": "Del",
    "backspace": "Bksp",
    "pageup": "PgUp",
    "question_mark": "?",
    "equals_sign": "=",
    "up": "↑",
    "down": "↓",
}
FOOTER_RANKS = {
    "escape": -3,
    "enter": -2,
    "f3": -1,
    "ctrl+f": -1,
    "pagedown": -1,
    "question_mark": 1,
    "f1": 1,
    "ctrl+c": 2,
}
ALWAYS_IN_FOOTER = ("question_mark", "f1", "ctrl+c")
ARROWS_IN_ASCII = {"←→": "Left/Right", "↑↓": "Up/Down", "↑": "Up", "↓": "Down"}


def normalize_key(event: events.Key) -> events.Key:
    """Return the event that a US keyboard in an ordinary terminal would have sent."""
    *modifiers, name = event.key.split("+")
    key, character = event.key, event.character
    if modifiers == ["ctrl"] and name.lower() in LATIN_KEYS:
        key = f"ctrl+{LATIN_KEYS[name.lower()]}"
    key = ALIASES.get(key, key)
    # Keys such as Alt+A and Caps Lock may carry a character. Drop it, so that nothing is typed.
    if not set(modifiers) <= {"shift"} or name.endswith("_lock"):
        character = None
    if (key, character) == (event.key, event.character):
        return event
    return events.Key(key, character)


def key_label(binding: Binding, ascii_only: bool) -> str:
    """Return a key's name for display in footers and menus, such as "^T" for Ctrl+T."""
    label = binding.key_display or NAMES.get(binding.key)
    if label is None:
        label = binding.key.title().replace("Ctrl+", "^")
    if ascii_only:
        return ARROWS_IN_ASCII.get(label, label)
    return label


def keys_for_footer(widths: Mapping[str, int], room: int) -> list[str]:
    """Return the keys that fit in a footer `room` columns wide, from left to right.

    `widths` gives the width of each key with its description. `FOOTER_RANKS` sets the order.
    """
    in_order = sorted(widths, key=lambda key: FOOTER_RANKS.get(key, 0))
    if {"question_mark", "f1"} <= widths.keys():  # Both keys open the help, so show only "?".
        in_order.remove("f1")
    room += 1  # The last key needs no space after it.
    fitting = []
    for key in sorted(in_order, key=lambda key: key not in ALWAYS_IN_FOOTER):
        if widths[key] <= room:
            room -= widths[key]
            fitting.append(key)
    return [key for key in in_order if key in fitting]
