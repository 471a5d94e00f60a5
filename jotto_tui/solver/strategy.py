"""Playing the coach against every secret, to measure how strong it is."""

from typing import Literal

from jotto_tui.game.position import Position, Progress, no_pause, no_progress
from jotto_tui.solver.narrowing import playable, universe
from jotto_tui.solver.sampling import rank
from jotto_tui.solver.scoring import WIN, scorer_for

Effort = Literal["quick", "deep"]


def play_every_secret(
    position: Position, effort: Effort, progress: Progress = no_progress
) -> dict[str, list[str]]:
    """Each secret's guesses, the winning one included. The guess limit is ignored."""
    scorer = scorer_for(position.rules, position.lexicon, no_pause)
    everything = universe(position, scorer)
    games: dict[str, list[str]] = {}
    open_games = [(everything, playable(position, scorer), list[str]())]
    while open_games:
        secrets, guesses, said = open_games.pop()
        best = secrets if len(secrets) <= 2 else rank(scorer, secrets, guesses, 4_000_000).guesses
        word = scorer.words[best[0]]
        column = scorer.column(secrets, word)
        for feedback in set(column.tolist()):
            if feedback == WIN:
                games[word] = [*said, word]
                progress(len(games), len(everything))
                continue
            allowed = guesses
            if position.rules.hard_mode:
                allowed = guesses[scorer.column(guesses, word) == feedback]
            open_games.append((secrets[column == feedback], allowed, [*said, word]))
    return games
