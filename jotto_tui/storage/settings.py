"""The player's settings, in a TOML file that they may edit."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from jotto_tui.base.text import join_words, printable
from jotto_tui.storage import paths
from jotto_tui.storage.files import (
    MissingFileError,
    ReadError,
    WriteError,
    locked,
    parse_toml,
    read_text,
    write_atomically,
)

Value = str | int | bool


class Setting(NamedTuple):
    label: str
    about: str
    choices: tuple[Value, ...]


def _setting(
    default: Value, label: str, about: str, choices: tuple[Value, ...] = (False, True)
) -> Any:
    return field(default=default, metadata={"setting": Setting(label, about, choices)})


@dataclass(frozen=True)
class Settings:
    """The player's settings. A field added here appears in the file and on the settings screen."""

    theme: str = _setting("dark", "Theme", "A dark or a light background.", ("dark", "light"))
    palette: str = _setting(
        "traffic-light",
        "Colors",
        "Absent is red or gray. Color-blind is blue and orange, with symbols.",
        choices=("traffic-light", "gray", "color-blind"),
    )
    symbols: bool = _setting(False, "Always symbols", "Brackets tell the tiles apart: [A] (B) -C-.")
    ascii: bool = _setting(False, "ASCII only", "For fonts without block characters.")
    keyboard: str = _setting(
        "auto",
        "Keyboard",
        "The keys on screen. Auto is AZERTY in French, and QWERTY otherwise.",
        choices=("auto", "qwerty", "azerty", "qwertz", "dvorak", "colemak", "alphabetical"),
    )
    animations: bool = _setting(True, "Animations", "A brief reveal, and a small celebration.")
    show_panel: bool = _setting(True, "Hint panel", "Keep it beside the board where there is room.")
    show_count: bool = _setting(True, "Show count", "How many secrets are still possible.")
    hint_results: int | str = _setting(
        10, "Hint results", "How many words a hint lists.", (1, 3, 10, 25, "all")
    )
    auto_notes: bool = _setting(False, "Deduce for me", "Mark the letters that the clues prove.")
    hard_mode_elsewhere: str = _setting(
        "auto",
        "Logged hard mode",
        "How the coach judges games played elsewhere. Auto goes by how you play them.",
        choices=("auto", "off", "keep hints", "on"),
    )

    @property
    def hint_limit(self) -> int | None:
        return self.hint_results if isinstance(self.hint_results, int) else None


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}


def load() -> tuple[Settings, list[str]]:
    """Return the settings, and a notice for anything in the file that could not be used."""
    try:
        table = parse_toml(read_text(paths.settings()))
    except MissingFileError:
        return Settings(), []
    except ReadError as error:
        return Settings(), [f"Using the default settings, because of settings.toml: {error}."]
    values: dict[str, Any] = {}
    notices = []
    for key, value in table.items():
        if key not in SETTINGS:
            notices.append(f"settings.toml: '{printable(key, 30)}' is not a setting.")
            continue
        choice = _matching_choice(key, value)
        if choice is None:
            notices.append(
                f"settings.toml: '{key}' must be {_choices(key)}. Using {_default(key)}."
            )
        else:
            values[key] = choice
    return Settings(**values), notices


def store(key: str, value: Value) -> None:
    """Change one setting in settings.toml, and keep the rest of the file as the player wrote it."""
    with locked():
        try:
            text = _edited(_current_text(), key, value)
        except ReadError as error:
            raise WriteError(f"settings.toml was left as it is, because {error}.") from error
        write_atomically(paths.settings(), text.encode())


def _matching_choice(key: str, value: object) -> Value | None:
    choices = SETTINGS[key].choices
    if not isinstance(value, str | bool) and value not in choices:
        return None
    for choice in choices:
        # Compare as lowercase text, so that "Dark" matches "dark" and "10" matches 10. This also
        # keeps 1 from matching True, which it would with a plain `==`.
        if _loosely(choice) == _loosely(value):
            return choice
    return None


def _default(key: str) -> str:
    return _toml(getattr(Settings(), key))


def _current_text() -> str:
    try:
        return read_text(paths.settings())
    except MissingFileError:
        return "\n".join(
            f"# {setting.about} Either {_choices(key)}.\n{key} = {_default(key)}\n"
            for key, setting in SETTINGS.items()
        )


def _edited(text: str, key: str, value: Value) -> str:
    # Imported here because it is slow to load. Unlike tomli_w, it keeps the file's comments.
    import tomlkit

    if isinstance(parse_toml(text).get(key), dict):
        raise ReadError(f"its '{key}' is a table")
    try:
        document = tomlkit.parse(text)
    except ValueError as error:
        raise ReadError(f"it cannot be edited: {printable(str(error), 100)}") from error
    document[key] = value
    return document.as_string()


def _loosely(value: object) -> str:
    return str(value).strip().lower().replace("_", " ")


def _toml(value: Value) -> str:
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _choices(key: str) -> str:
    return join_words(map(_toml, SETTINGS[key].choices), "or")
