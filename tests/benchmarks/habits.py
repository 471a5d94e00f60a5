"""Whether the stats name the habit of players who follow the coach in all but one thing.

python -m tests.benchmarks.habits [GAMES]

It fails if a player's largest loss is of another kind, or if the coach is said to have a habit.
"""

import os
import random
import sys
import tempfile
from dataclasses import replace
from functools import cache

from jotto_tui.game.board import Board
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.modes import Elsewhere, Solo
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.play.grading import grade_games
from jotto_tui.play.habits import KINDS, Habits, latest_games
from jotto_tui.play.judging_rule import JudgingRule
from jotto_tui.solver.coach import advise
from jotto_tui.storage.games import history, saves
from tests.support import lexicon_for, lobby, position

POOR_OPENERS = {"jotto2020": "adieu", "mastermind": "rrrr"}


@cache
def coachs_guess(rules, secret, guesses):
    board = Board.with_secret(rules, secret, lexicon_for(rules).alphabet)
    for guess in guesses:
        board = board.after(guess)
    *_, advice = advise(position(board))
    return advice.suggestions[0].guess


def next_guess(habit, board, poor_opener, rng):
    if not board.guesses and habit == "opener":
        return poor_opener
    # The opening is the same whatever the secret, and slow to find.
    secret = board.host.secret if board.guesses else poor_opener
    best, now = coachs_guess(board.rules, secret, board.guesses), position(board)
    if not board.guesses:
        return best
    if habit == "ignored_clue" and len(board.guesses) == 1:
        unplayed = [word for word in now.lexicon.secrets() if word not in board.guesses]
        return rng.choice([word for word in unplayed if not now.fits(word)])
    if habit == "unlikely_word" and now.fits(best):
        return replace(now, chosen=True).possible()[-1]  # The rarest word that fits.
    if habit == ("other" if now.fits(best) else "missed_probe"):
        return rng.choice([word for word in now.possible() if now.lexicon.is_familiar(word)])
    return best


def habits_of(habit, rules, poor_opener, games):
    """Plays and grades that many games, in an empty JOTTO_HOME."""
    rng, lexicon = random.Random(1), lexicon_for(rules)
    for number, secret in enumerate(rng.sample(list(lexicon.secrets()), games)):
        board = Board.with_secret(rules, secret, lexicon.alphabet)
        while board.status == "playing":
            board = board.after(next_guess(habit, board, poor_opener, rng))
        # Where a person chose the secret, some words are likelier than others.
        game = (
            Record(board, Elsewhere(), chosen=True)
            if habit == "unlikely_word"
            else Record(board, Solo())
        )
        saves.write(f"game-{number}", game)
    played = latest_games(Stats.of(history.everything()))
    return Habits.of(played, grade_games(played, JudgingRule(), lobby()))


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 40
    faults = []
    for preset, poor_opener in POOR_OPENERS.items():
        for habit in (*KINDS, None):
            if habit == "unlikely_word" and preset == "mastermind":
                continue  # Every code is as likely as any other.
            with tempfile.TemporaryDirectory() as os.environ["JOTTO_HOME"]:
                habits = habits_of(habit, Rules.of(preset), poor_opener, games)
            mistakes = ", ".join(
                f"{mistake.kind} {mistake.guesses_a_game:.2f}" for mistake in habits.mistake_kinds
            )
            print(f"{preset}, {habit or 'no habit'}: {mistakes}", flush=True)
            named = next((mistake.kind for mistake in habits.habitual_mistakes), None)
            if named != habit:
                faults.append(f"In {preset}, {habit} was taken for {named}.")
    sys.exit("\n".join(faults) or None)
