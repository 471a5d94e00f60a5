"""`TomlReader`, which reads type-checked values from a TOML table that may be damaged."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any, Self, TypeVar

from jotto_tui.base.text import printable
from jotto_tui.storage.files import ReadError, parse_toml

FORMAT = 4
"""The version number of the file format that we write. formats.md describes every version."""
KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "a table",
    date: "a date",
    datetime: "a date and time",
}
T = TypeVar("T")


class TomlReader:
    """A TOML table. Each method raises `ReadError` if its value is missing or of the wrong type."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values

    @classmethod
    def parse(cls, text: str, kind_of_file: str) -> Self:
        """Parse a whole file. Raise `ReadError` if its format version is missing or too new."""
        values = parse_toml(text)
        version = values.get("format")
        if type(version) is not int or version < 1:
            raise ReadError(f"it is not {kind_of_file}")
        if version > FORMAT:
            raise ReadError("it is from a newer format; upgrade jotto to open it")
        return cls(values)

    def field(self, key: str, kind: type[T]) -> T:
        if key not in self.values:
            raise ReadError(f"it is cut short or lacks '{key}'")
        value = self.values[key]
        if type(value) is not kind:
            raise ReadError(f"its '{key}' is not {KINDS[kind]}")
        return value

    def optional(self, key: str, default: T) -> T:
        """Return the key's value, or `default` if absent. The value must be of `default`'s type."""
        if key not in self.values:
            return default
        return self.field(key, type(default))

    def choice(self, key: str, choices: tuple[T, ...]) -> T:
        value = self.field(key, str)
        if value not in choices:
            raise ReadError(f"its '{key}' is unknown: '{printable(value, 30)}'")
        return choices[choices.index(value)]

    def texts(self, key: str) -> list[str]:
        values = self.field(key, list)
        if not all(type(value) is str for value in values):
            raise ReadError(f"its '{key}' are not all text")
        return values

    def optional_texts(self, key: str) -> list[str]:
        return self.texts(key) if key in self.values else []

    def table(self, key: str) -> Self:
        return type(self)(self.field(key, dict))
