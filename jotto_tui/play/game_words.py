"""Whether the word list that is here now is the one that a game began with."""

import zlib

from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols.letters import ENGLISH
from jotto_tui.game.words.lexicon import Lexicon


def list_checksum(lexicon: Lexicon | None, rules: Rules) -> str:
    """Of the words that a game can use. Empty for the one list that nobody can replace."""
    if lexicon is None or rules.word_list == ENGLISH:
        return ""
    words = "\n".join(sorted(lexicon.accepted))
    return f"{zlib.crc32(words.encode()):08x}"


def list_was_replaced(record: Record, lexicon: Lexicon) -> bool:
    board = record.board
    if board.rules.word_list == ENGLISH:
        return False
    if record.list_checksum:
        return record.list_checksum != list_checksum(lexicon, board.rules)
    # Format 1 has no checksum, but some of its words must have been on the list.
    was_always_strict = board.rules.strict and not record.strict_switched
    were_listed: list[str] = []
    if was_always_strict:
        were_listed += board.guesses
    if was_always_strict or not record.chosen:
        were_listed.append(board.host.secret)
    return not all(word in lexicon for word in were_listed)
