"""Upgrading saves in older formats as they are read. The files on disk are not changed."""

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
    # Older formats lack `given`, the number of clues that a logic puzzle starts with. Their puzzles
    # always filled every row but the last with a clue, so `given` is the guess limit minus one.
    if mode == "puzzle":
        values["given"] = save.table("rules").field("guesses", int) - 1
    if mode == "daily":
        values["rules"] = _rules_of_daily(save)
    return values


def _token_of_format_1(save: TomlReader) -> str:
    """Make up the token (the game's permanent identifier) that a format 1 save lacks.

    It is built from values that never change: the start time, mode, preset and length.
    """
    started, rules = save.field("started", datetime).isoformat(), save.table("rules")
    game = f"{rules.field('preset', str)} {rules.field('length', int)}"
    return f"{started} {save.field('mode', str)} {game}"


def _rules_of_daily(save: TomlReader) -> Mapping[str, Any]:
    """Return the rules table of an old daily puzzle, repaired to use the built-in word list.

    A daily's secret always comes from the built-in list. But if the player had imported a list of
    the same name, such as "french", release 1.2.0 saved the imported list's alphabet. If that
    alphabet lacks a letter of the secret, the save cannot load without this repair.
    """
    rules = save.table("rules")
    name = rules.field("list", str)
    if name == ENGLISH or name not in lists.BUILT_IN_NAMES:
        return rules.values
    built_in, guesses = lists.built_in(name), "".join(save.table("player").texts("guesses"))
    recorded = rules.field("alphabet", str)
    alphabet = built_in.alphabet + "".join(a for a in recorded if a not in built_in.alphabet)
    values = {**rules.values, "built_in_list": True, "alphabet": alphabet}
    # Turn on `fold_accents` (é plays as e) only if it would change none of the saved guesses.
    if set(guesses) <= set(built_in.alphabet):
        values.update(language=built_in.orthography.language, fold_accents=True)
    return values
