"""Looking back on a game: how good each guess was, apart from how well it turned out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from jotto_tui.game.explain import broken_clue
from jotto_tui.game.position import Pause, Position, no_pause
from jotto_tui.solver.arrays import Counts
from jotto_tui.solver.coach import advise_among
from jotto_tui.solver.groups import group_costs, group_sizes
from jotto_tui.solver.narrowing import universe
from jotto_tui.solver.scoring import WIN, scorer_for

SKILL_MEANS = (
    "Skill is how much nearer a guess was expected to bring the win, "
    "from 0 for a wasted turn to 100 for as much as the coach's choice."
)
LUCK_MEANS = (
    "Luck is the share of possible secrets that would have left you worse off, "
    "with ties counting half, so 50 is ordinary."
)
ORDINARY_LUCK = 50


@dataclass(frozen=True)
class Turn:
    guess: str
    before: int
    after: int
    best: str
    """The coach's choice, or "" if it had none."""
    skill: int
    luck: int
    remark: str | None
    sampled: bool


def review(position: Position, won: bool, pause: Pause = no_pause) -> Iterator[Turn]:
    """A turn for each of the position's clues. `won` says that the last guess was the secret."""
    rules, clues = position.rules, position.clues
    scorer = scorer_for(rules, position.lexicon, pause)
    remaining = universe(position, scorer)
    for turn, (guess, feedback) in enumerate(clues):
        earlier = position.with_clues(clues[:turn])
        winning = won and turn == len(clues) - 1
        outcome = WIN if winning else scorer.number_of(feedback)
        column = scorer.column(remaining, guess)
        sizes = group_sizes(column, pause)

        *_, advice = advise_among(remaining, earlier, scorer, 1)
        if advice.suggestions:
            best = advice.suggestions[0].guess
            best_sizes = group_sizes(scorer.column(remaining, best), pause)
            skill = _skill(sizes, best_sizes, earlier)
        else:
            # With no word to aim at, all that can be asked of a guess is that it fits the clues.
            best, skill = "", 100 if earlier.fits(guess) else 0

        remaining = remaining[column == outcome]
        why = broken_clue(guess, earlier.clues, rules)
        yield Turn(
            guess,
            before=len(column),
            after=1 if winning else len(remaining),
            best=best,
            skill=skill,
            luck=_luck(sizes, outcome),
            remark=why
            and f"{rules.symbols.show(guess)} could not be the {rules.symbols.noun}: {why}.",
            sampled=advice.sampled,
        )


def _skill(sizes: Counts, best_sizes: Counts, position: Position) -> int:
    def cost(groups: Counts) -> int:
        return int(group_costs(groups[groups > 0], position.rules, position.guesses_left).sum())

    wasted = cost(sizes.sum(keepdims=True))
    gain, best_gain = wasted - cost(sizes[WIN + 1 :]), wasted - cost(best_sizes[WIN + 1 :])
    return 100 if gain >= best_gain else round(100 * gain / best_gain)


def _luck(sizes: Counts, outcome: int) -> int:
    if outcome >= len(sizes) or not sizes[outcome]:
        return ORDINARY_LUCK  # The secret is not on the list, so there is nothing to compare.
    leaves = np.concatenate(([0], sizes[WIN + 1 :]))
    worse, same = sizes[leaves > leaves[outcome]].sum(), sizes[leaves == leaves[outcome]].sum()
    return round(100 * float(worse + same / 2) / int(sizes.sum()))
