"""Finding a saved game's word list, which may have been removed or replaced during the game."""

import zlib

from jotto_tui.base.errors import JottoError
from jotto_tui.base.text import first_invalid, printable
from jotto_tui.game.modes import Challenge
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import ENGLISH
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.plugins.registry import PluginRegistry


def lexicon_of(record: Record, plugins: PluginRegistry) -> Lexicon | None:
    """Return the game's word list, or None if it was removed or replaced by an incompatible one.

    The game can still be played without its list.
    """
    board, rules = record.board, record.board.rules
    try:
        lexicon = plugins.lexicon(rules)
    except JottoError:
        return None
    if not lexicon.orthography.plays_like(rules.orthography):
        return None
    secret = board.host.secret
    if not lexicon.secrets() or first_invalid(secret, lexicon.alphabet):
        return None
    # A game shared as a challenge code names the sender's word list, but our list of that name may
    # differ. If the game allows only real words (`strict`), the secret was on the sender's list.
    # So if our list lacks the secret, it is a different list.
    may_be_from_a_code = isinstance(record.mode, Challenge) or board.given
    was_on_their_list = may_be_from_a_code and rules.strict
    if was_on_their_list and rules.word_list != ENGLISH and secret not in lexicon:
        return None
    return lexicon


def list_checksum(lexicon: Lexicon | None, rules: Rules) -> str:
    """Return a checksum of the accepted words, or "" for English, which cannot be replaced."""
    if lexicon is None or rules.word_list == ENGLISH:
        return ""
    words = "\n".join(sorted(lexicon.accepted))
    return f"{zlib.crc32(words.encode()):08x}"


def replaced_list_notice(record: Record, lexicon: Lexicon | None) -> str | None:
    if record.over or lexicon is None or not _was_replaced(record, lexicon):
        return None
    name = printable(record.board.rules.word_list, 32)
    kept = "The secret is the same"
    if not record.board.host.has_fixed_secret:
        kept = "The clues still hold"
    return (
        f"The list '{name}' has changed since this game began. {kept}, "
        "but guesses and hints now go by the new words."
    )


def _was_replaced(record: Record, lexicon: Lexicon) -> bool:
    board = record.board
    if board.rules.word_list == ENGLISH:
        return False
    if record.list_checksum:
        return record.list_checksum != list_checksum(lexicon, board.rules)
    # Saves in format 1 have no checksum. Instead, collect the words that must have been on the list
    # when the game was played, and see whether any is missing now.
    was_always_strict = board.rules.strict and not record.strict_switched
    were_listed: list[str] = []
    if was_always_strict:
        were_listed += board.guesses
    if was_always_strict or not record.chosen:
        were_listed.append(board.host.secret)
    return not all(word in lexicon for word in were_listed)
