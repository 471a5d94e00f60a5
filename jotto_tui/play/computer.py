"""The computer's side of a game against it. It is given its clues, and not the secret."""

import random
from contextlib import suppress
from typing import NamedTuple

from jotto_tui.base.errors import PartError, Refusal
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board, check_shape
from jotto_tui.play.session import Session

BLIND_TRIES = 1000


class Move(NamedTuple):
    guess: str
    trouble: str | None = None
    """Why the computer had to guess blindly, if it did."""


def choose_move(session: Session, pause: Pause = no_pause) -> Move:
    from jotto_tui.solver.opponent import choose_guess

    rival, position = session.record.rival, session.rival_position
    assert rival is not None and position is not None
    # Seeded, so that quitting and resuming does not deal the computer another guess.
    rng = random.Random(f"{session.record.started.timestamp()} {len(position.clues)}")
    try:
        return Move(choose_guess(position, rival.level, rng, pause))
    except PartError as failure:
        return Move(_blind_guess(rival.board), str(failure))


def _blind_guess(board: Board) -> str:
    """Any guess that the evaluator can score, so that the game goes on."""
    for _ in range(BLIND_TRIES):
        guess = "".join(random.choices(board.alphabet, k=board.rules.length))
        with suppress(PartError, Refusal):
            check_shape(guess, board.rules, board.alphabet)
            board.after(guess)
            if guess not in board.guesses:
                return guess
    raise PartError(f"The evaluator '{board.rules.evaluator.name}' fails on every guess.")
