"""Rules as a TOML table, for a game's file and for the wizard's."""

from typing import Any

from jotto_tui.game.feedback import evaluator_named
from jotto_tui.game.rules import UNLIMITED, Rules
from jotto_tui.storage.tables import Table

PLAIN_RULES: dict[str, type] = {
    "preset": str,
    "length": int,
    "colors": int,
    "feedback": str,
    "strict": bool,
    "hard_mode": bool,
    "repeats": bool,
    "difficulty": str,
}


def rules_table(rules: Rules) -> dict[str, Any]:
    table = {name: getattr(rules, name) for name in PLAIN_RULES}
    table["guesses"] = rules.guesses or UNLIMITED
    table["list"] = rules.word_list
    table["evaluator"] = rules.evaluator.name
    return table


def read_rules(table: Table) -> Rules:
    fields: dict[str, Any] = {name: table.field(name, kind) for name, kind in PLAIN_RULES.items()}
    is_unlimited = table.values.get("guesses") == UNLIMITED
    return Rules(
        **fields,
        guesses=None if is_unlimited else table.field("guesses", int),
        word_list=table.field("list", str),
        evaluator=evaluator_named(table.field("evaluator", str)),
    )
