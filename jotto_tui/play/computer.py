"""The computer's side of a game against it. It is given its clues, and not the secret."""

import random
from contextlib import suppress
from typing import NamedTuple

from jotto_tui import lazy
from jotto_tui.base.errors import PluginError, Refusal
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board, check_shape
from jotto_tui.play.session import Session

BLIND_TRIES = 1000


class ComputerMove(NamedTuple):
    guess: str
    warning: str | None = None
    """Why the computer had to guess blindly, if it did."""


def choose_move(session: Session, pause: Pause = no_pause) -> ComputerMove:
    opponent, position = session.record.opponent, session.opponent_position
    assert opponent is not None and position is not None
    # Seeded, so that quitting and resuming does not deal the computer another guess.
    rng = random.Random(f"{session.record.started.timestamp()} {len(position.clues)}")
    try:
        return ComputerMove(lazy.choose_guess(position, opponent.level, rng, pause))
    except PluginError as failure:
        return ComputerMove(_blind_guess(opponent.board), str(failure))


def _blind_guess(board: Board) -> str:
    """Any guess that the evaluator can score, so that the game goes on."""
    for _ in range(BLIND_TRIES):
        guess = "".join(random.choices(board.alphabet, k=board.rules.length))
        with suppress(PluginError, Refusal):
            check_shape(guess, board.rules, board.alphabet)
            board.after(guess)
            if guess not in board.guesses:
                return guess
    raise PluginError(f"The evaluator '{board.rules.evaluator.name}' fails on every guess.")
