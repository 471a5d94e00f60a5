"""The choices of an import, as the options of a form."""

from dataclasses import replace
from typing import Any

from jotto_tui.game.modes.base import Option
from jotto_tui.storage.import_preview import Preview
from jotto_tui.storage.word_files.languages import LANGUAGES
from jotto_tui.storage.word_files.reading import ImportChoices

EVERY_COLUMN, NO_MEANINGS, ANY_LANGUAGE, AS_DETECTED = "all", "none", "any", "as detected"
OTHER_ENCODINGS = ("utf-8", "utf-16", *(f"cp{number}" for number in range(1250, 1258)), "mac_roman")


def options_for(found: Preview | None, choices: ImportChoices) -> dict[str, Option]:
    """Without a preview, as when the file could not be read, little is known to choose from."""
    columns = [column.label for column in found.columns] if found else []
    column = found.column.label if found and found.column else EVERY_COLUMN
    meanings = found.meanings.label if found and found.meanings else NO_MEANINGS
    likely = [encoding.name for encoding in found.encodings] if found else []
    encoding = choices.encoding or (found and found.encoding) or AS_DETECTED
    encodings = list(dict.fromkeys([AS_DETECTED, *likely, *OTHER_ENCODINGS]))
    language = choices.language or ANY_LANGUAGE
    options = (
        Option("column", "Words in column", column, [*columns, EVERY_COLUMN], ""),
        Option("meanings", "Meanings in", meanings, [NO_MEANINGS, *columns], ""),
        Option("encoding", "Encoding", encoding, encodings, ""),
        Option("language", "Language", language, [ANY_LANGUAGE, *LANGUAGES], ""),
        Option("fold_accents", "Ignore accents", choices.fold_accents, (False, True), ""),
    )
    return {option.name: option for option in options}


def with_option(choices: ImportChoices, name: str, value: Any) -> ImportChoices:
    if name in ("column", "meanings"):
        value = value.split()[0]  # A column's label begins with its number.
    elif value == ANY_LANGUAGE:
        value = ""
    elif value == AS_DETECTED:
        value = None
    return replace(choices, **{name: value})
