"""A game to and from the text of its TOML file. docs/files.md describes the format."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from typing import Any, TypeVar

from jotto_tui.game.board import Board, check_secret, check_shape
from jotto_tui.game.errors import Refusal, RulesError
from jotto_tui.game.explain import broken_clue
from jotto_tui.game.feedback import evaluator_named
from jotto_tui.game.lexicon import Codes
from jotto_tui.game.record import LEVELS, MODES, Duel, Note, Record
from jotto_tui.game.rules import GUESS_LIMITS, UNLIMITED, Rules
from jotto_tui.game.text import is_letter, normalize, printable
from jotto_tui.game.veil import unveil, veil
from jotto_tui.storage.files import Unreadable, parse_toml

FORMAT = 1
NOTES: tuple[Note, ...] = ("in", "out")
KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "a table",
    date: "a date",
    datetime: "a date and time",
}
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
T = TypeVar("T")
Table = Mapping[str, Any]


def dumps(record: Record) -> str:
    import tomli_w

    board = record.board
    document: dict[str, Any] = {
        "format": FORMAT,
        "mode": record.mode,
        "started": record.started,
        "updated": record.updated,
    }
    if record.day:
        document["day"] = record.day
    document["rules"] = {**rules_table(board.rules), "alphabet": board.alphabet}
    document["notes"] = {
        note: "".join(sorted(letter for letter in record.notes if record.notes[letter] == note))
        for note in NOTES
    }
    if record.duel:
        document["computer"] = {"level": record.duel.level, **_side(record.duel.board)}
    document["player"] = {
        "chosen": record.chosen,
        "assisted": record.assisted,
        "strict_switched": record.strict_switched,
        "gave_up": board.gave_up,
        **_side(board),
    }
    # The file ends with the bracket of a required key, so a cut at any byte is noticed.
    return tomli_w.dumps(document).rstrip()


def loads(text: str) -> Record:
    """The game in the text, replayed and checked. Raises `Unreadable` with the reason."""
    if not text.strip():
        raise Unreadable("it is empty")
    document = parse_toml(text)
    check_format(document, "a jotto save")
    try:
        return _record(document)
    except (Refusal, RulesError) as error:
        cause = str(error).rstrip(".")
        raise Unreadable(f"it could not have been played: {cause[0].lower()}{cause[1:]}") from error


def check_format(document: Table, kind: str) -> None:
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise Unreadable(f"it is not {kind}")
    if version > FORMAT:
        raise Unreadable("it is from a newer format; upgrade jotto to open it")


def rules_table(rules: Rules) -> dict[str, Any]:
    return {
        **{name: getattr(rules, name) for name in PLAIN_RULES},
        "guesses": rules.guesses or UNLIMITED,
        "list": rules.word_list,
        "evaluator": rules.evaluator.name,
    }


def read_rules(table: Table) -> Rules:
    return Rules(
        **{name: field(table, name, kind) for name, kind in PLAIN_RULES.items()},
        guesses=None if table.get("guesses") == UNLIMITED else field(table, "guesses", int),
        word_list=field(table, "list", str),
        evaluator=evaluator_named(field(table, "evaluator", str)),
    )


def field(table: Table, key: str, kind: type[T]) -> T:
    if key not in table:
        raise Unreadable(f"it is cut short or lacks '{key}'")
    value = table[key]
    if type(value) is not kind:
        raise Unreadable(f"its '{key}' is not {KINDS[kind]}")
    return value


def choice(table: Table, key: str, choices: tuple[T, ...]) -> T:
    if (value := field(table, key, str)) not in choices:
        raise Unreadable(f"its '{key}' is unknown: '{printable(value, 30)}'")
    return choices[choices.index(value)]


def _side(board: Board) -> dict[str, Any]:
    return {"secret": veil(board.secret.encode()), "guesses": list(board.guesses)}


def _record(document: Table) -> Record:
    rules = read_rules(field(document, "rules", dict))
    alphabet = _alphabet(document["rules"], rules)
    player, marks = field(document, "player", dict), field(document, "notes", dict)
    mode = choice(document, "mode", MODES)
    board = _board(player, rules, alphabet)
    _check_hard_mode(board)
    if field(player, "gave_up", bool):
        if board.status != "playing":
            raise RulesError("It was given up after it had ended.")
        board = replace(board, gave_up=True)
    notes = {letter: note for note in NOTES for letter in normalize(field(marks, note, str))}
    if not set(notes) <= set(alphabet):
        raise RulesError("Its notes mark a letter that is not in the game.")
    return Record(
        board,
        mode,
        _moment(document, "started"),
        _moment(document, "updated"),
        chosen=field(player, "chosen", bool),
        assisted=field(player, "assisted", bool),
        strict_switched=field(player, "strict_switched", bool),
        notes=notes,
        day=field(document, "day", date) if mode == "daily" else None,
        duel=_duel(field(document, "computer", dict), board) if mode == "duel" else None,
    )


def _alphabet(table: Table, rules: Rules) -> str:
    alphabet = normalize(field(table, "alphabet", str))
    if rules.codes and alphabet != Codes(rules.length, rules.colors).alphabet:
        raise RulesError("Its alphabet is not its colors.")
    if len(set(alphabet)) < len(alphabet) or not all(map(is_letter, alphabet)):
        raise RulesError("Its alphabet is not a set of letters.")
    return alphabet


def _moment(document: Table, key: str) -> datetime:
    moment = field(document, key, datetime)
    if not 1971 <= moment.year <= 2999:  # Beyond these, some platforms have no timestamp.
        raise Unreadable(f"its '{key}' is not a believable time")
    return moment if moment.tzinfo else moment.astimezone()


def _board(side: Table, rules: Rules, alphabet: str) -> Board:
    """Replay one side without a dictionary, which may have changed since."""
    secret = unveil(field(side, "secret", str))
    if secret is None:
        raise Unreadable("its secret is garbled")
    if not all(type(guess) is str for guess in field(side, "guesses", list)):
        raise Unreadable("its 'guesses' are not all text")
    guesses = tuple(map(normalize, side["guesses"]))
    for guess in guesses:
        check_shape(guess, rules, alphabet)
    word = check_secret(secret.decode(errors="replace"), rules, alphabet, None)
    if len(set(guesses)) < len(guesses):
        raise RulesError("A guess was played twice.")
    if word in guesses[:-1] or len(guesses) > (rules.guesses or len(guesses)):
        raise RulesError("A guess came after the end of the game.")
    return Board(rules, word, alphabet, guesses)


def _check_hard_mode(board: Board) -> None:
    if board.rules.hard_mode and board.rules.standard:
        # Each guess is checked against all before it, so an endless game is checked in part.
        for turn, guess in enumerate(board.guesses[: GUESS_LIMITS[-1]]):
            if broken_clue(guess, board.clues[:turn], board.rules):
                raise RulesError(f"Guess {turn + 1} breaks hard mode.")


def _duel(computer: Table, player: Board) -> Duel:
    board = _board(computer, player.rules, player.alphabet)
    lead = len(player.guesses) - len(board.guesses)
    if lead not in (0, 1) or (lead and board.status == "won"):
        raise RulesError("The two sides did not take turns.")
    return Duel(choice(computer, "level", LEVELS), board)
