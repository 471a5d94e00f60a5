"""Bringing the saves of earlier formats up to date as they are read. Their files stay unchanged."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from jotto_tui.game.symbols import ENGLISH
from jotto_tui.storage.toml_reader import FORMAT, TomlReader
from jotto_tui.storage.words import lists


def upgraded(save: TomlReader) -> Mapping[str, Any]:
    """Return the save's values as the newest format would have them."""
    values = dict(save.values)
    if not save.optional("token", ""):
        values["token"] = _token_of_format_1(save)
    if save.field("format", int) == FORMAT:
        return values
    mode = save.field("mode", str)
    if mode == "puzzle":  # In older formats, the given clues were every row but the last.
        values["given"] = save.table("rules").field("guesses", int) - 1
    if mode == "daily":
        values["rules"] = _rules_of_daily(save)
    return values


def _token_of_format_1(save: TomlReader) -> str:
    """Derive a token for a format 1 save from what never changes: start time, mode and rules."""
    started, rules = save.field("started", datetime).isoformat(), save.table("rules")
    game = f"{rules.field('preset', str)} {rules.field('length', int)}"
    return f"{started} {save.field('mode', str)} {game}"


def _rules_of_daily(save: TomlReader) -> Mapping[str, Any]:
    """Return the rules table of an old daily puzzle, pointed back at its built-in list.

    Release 1.2.0 took the alphabet from the player's own list of the same name, if there was one.
    That alphabet could lack a letter of the secret, which made the save unreadable.
    """
    rules = save.table("rules")
    name = rules.field("list", str)
    if name == ENGLISH or name not in lists.BUILT_IN_NAMES:
        return rules.values
    built_in, guesses = lists.built_in(name), "".join(save.table("player").texts("guesses"))
    recorded = rules.field("alphabet", str)
    alphabet = built_in.alphabet + "".join(a for a in recorded if a not in built_in.alphabet)
    values = {**rules.values, "built_in_list": True, "alphabet": alphabet}
    # Ignore accents only if doing so would not change a guess that was played.
    if set(guesses) <= set(built_in.alphabet):
        values.update(language=built_in.orthography.language, fold_accents=True)
    return values
