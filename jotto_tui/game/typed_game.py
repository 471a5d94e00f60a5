"""A finished game, rebuilt from the guesses that a player made somewhere else."""

from collections.abc import Sequence
from dataclasses import replace

from jotto_tui.game.board import Board, check_secret
from jotto_tui.game.errors import RulesError
from jotto_tui.game.hard_modes import why_barred
from jotto_tui.game.modes.elsewhere import Elsewhere
from jotto_tui.game.position import Position
from jotto_tui.game.record import Record
from jotto_tui.game.rules import GUESS_LIMITS


def played_elsewhere(start: Position, typed: Sequence[str], secret: str | None = None) -> Record:
    """A finished game from its guesses. Without a secret, the last guess won.

    The other game had its own word list, so no word need be on ours.
    """
    rules, alphabet = start.rules, start.lexicon.alphabet
    if not typed:
        raise RulesError("There is no guess to review.")
    limit = rules.guesses or GUESS_LIMITS[-1]
    if len(typed) > limit:
        raise RulesError(f"That is {len(typed):,} guesses, but the guess limit is {limit}.")
    guesses = [_read_guess(start, guess, number) for number, guess in enumerate(typed, 1)]
    if secret is None:
        secret = guesses[-1]
    board = Board.hiding(rules, check_secret(secret, rules, alphabet, None), alphabet)
    for number, guess in enumerate(guesses, 1):
        if board.status == "won":
            raise RulesError(f"Guess {number - 1} was the secret, so the game ended there.")
        if why := why_barred(guess, board.clues, rules):
            raise RulesError(f"Guess {number} breaks hard mode: {why}.")
        board = board.after(guess)
    if board.status == "playing":
        board = replace(board, gave_up=True)
    return Record(board, Elsewhere(), chosen=True)


def _read_guess(start: Position, typed: str, number: int) -> str:
    try:
        return start.read_word(typed)
    except RulesError as error:
        raise RulesError(f"Guess {number}: {error}") from None
