"""Finding a player's habits in their graded games: repeated mistakes, and usual first guesses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, mode
from typing import NamedTuple

from jotto_tui.base.text import count_of, upper
from jotto_tui.game.history.stats import Stats
from jotto_tui.game.history.summary import GameSummary
from jotto_tui.play.grading import GradedGame, GradedTurn

LATEST = 300
ENOUGH_GAMES = 10
"""The player is told of no habits until this many of their games have been graded."""
ENOUGH_TIMES = 3
"""A mistake is a habit once it has been made in this many games."""
NOTICEABLE_COST = 0.02
KINDS = {
    "opener": "Opening with",
    "ignored_clue": "Ignoring a clue that you had",
    "missed_probe": "Gambling instead of probing",
    "unlikely_word": "Guessing unlikely words",
    "other": "Guesses that told too little",
}
USUAL_OPENERS = 3
"""The most words that can count as the player's usual first guesses.

The most used words count, but only if together they start at least half of the games.
"""
ENOUGH_FOR_A_RECORD = 5
"""Show a first guess's wins and tries only if the player used it in at least this many games."""


class Example(NamedTuple):
    game: GameSummary
    turn: GradedTurn

    @property
    def sentence(self) -> str:
        guess, best = upper(self.turn.guess), upper(self.turn.best)
        if self.turn.kind != "unlikely_word":
            return f"{guess} on turn {self.turn.number + 1} (coach: {best})"
        times = self.turn.times_likelier
        if 0 < times < 100:
            return f"{guess}, where {best} was {times:.0f} times likelier"
        return f"{guess}, where {best} was far likelier"


class MistakeKind(NamedTuple):
    """One kind of mistake, and how many extra guesses it costs the player per game."""

    kind: str
    guesses_a_game: float
    examples: Sequence[Example]
    """The turns with this mistake, the costliest first."""

    @property
    def example(self) -> Example:
        """The turn on which this mistake cost the player the most guesses.

        For a poor first guess, first find the opening word that cost the most over all games. Then
        take the costliest turn with that word.
        """
        if self.kind != "opener":
            return self.examples[0]
        totals: dict[str, float] = defaultdict(float)
        for _, turn in self.examples:
            totals[turn.guess] += turn.cost
        return max(self.examples, key=lambda each: totals[each.turn.guess])

    @property
    def title(self) -> str:
        if self.kind != "opener":
            return KINDS[self.kind]
        others = " and others" if len({each.turn.guess for each in self.examples}) > 1 else ""
        return f"{KINDS[self.kind]} {upper(self.example.turn.guess)}{others}"


class Opener(NamedTuple):
    example: Example
    """The first turn of the latest game that the player opened with this word."""
    stats: Stats
    cost: float


def latest_games(stats: Stats) -> list[GameSummary]:
    """Return the latest games, played here or elsewhere, in which to look for habits."""
    return list(stats.here_and_elsewhere.games[-LATEST:])


def games_to_grade(stats: Stats) -> list[GameSummary]:
    """List the games that must be graded for the stats, without duplicates.

    Take the latest ordinary games, the latest games played elsewhere, and the latest daily puzzles
    for each preset and word list.
    """
    kinds = [stats.games, stats.logged_games, *(own.games for own in stats.each_daily.values())]
    return list({game.id: game for games in kinds for game in games[-LATEST:]}.values())


@dataclass(frozen=True)
class Habits:
    games: Sequence[GradedGame]
    """The graded games, oldest first."""

    @classmethod
    def of(cls, games: Sequence[GameSummary], grades: Iterable[GradedGame]) -> "Habits":
        """Find the habits in the latest of these games, leaving out any game that has no grade."""
        by_id = {graded.game.id: graded for graded in grades}
        return cls([by_id[game.id] for game in games[-LATEST:] if game.id in by_id])

    @property
    def for_records(self) -> "Habits":
        return Habits([graded for graded in self.games if graded.game.sets_records])

    def series(self, figure: str) -> list[int]:
        """List one field (`skill`, `luck` or `to_coach`) from every game, skipping None values."""
        values = (getattr(graded, figure) for graded in self.games)
        return [value for value in values if value is not None]

    def mean(self, figure: str) -> float | None:
        values = self.series(figure)
        return fmean(values) if values else None

    @cached_property
    def costly_turns(self) -> list[Example]:
        """The turns where the player did worse than the coach, worst first (newest if tied)."""
        games = reversed(self.for_records.games)
        turns = [Example(each.game, turn) for each in games for turn in each.turns]
        return sorted((each for each in turns if each.turn.cost), key=lambda each: -each.turn.cost)

    @cached_property
    def mistake_kinds(self) -> list[MistakeKind]:
        """Every kind of mistake, the costliest first. Empty until there are enough games."""
        games = self.for_records.games
        if len(games) < ENOUGH_GAMES:
            return []
        mistakes = []
        for kind in KINDS:
            examples = [each for each in self.costly_turns if each.turn.kind == kind]
            total = sum(each.turn.cost for each in examples)
            mistakes.append(MistakeKind(kind, total / len(games), examples))
        return sorted(mistakes, key=lambda mistake: -mistake.guesses_a_game)

    @property
    def habitual_mistakes(self) -> list[MistakeKind]:
        return [
            mistake
            for mistake in self.mistake_kinds
            if mistake.guesses_a_game >= NOTICEABLE_COST
            and not (mistake.kind == "opener" and self.varied_opener)
            and len({each.game.id for each in mistake.examples}) >= ENOUGH_TIMES
        ]

    @property
    def why_no_mistakes(self) -> str:
        graded = len(self.for_records.games)
        if graded < ENOUGH_GAMES:
            return f"It takes {ENOUGH_GAMES} graded games to tell. You have {graded}."
        return "No kind of mistake keeps coming back."

    @cached_property
    def openers(self) -> list[Opener]:
        """The player's opening guesses, the most used first."""
        uses = defaultdict(list)
        for each in self.games:
            uses[each.game.preset, each.turns[0].guess].append(Example(each.game, each.turns[0]))
        openers = []
        for examples in sorted(uses.values(), key=len, reverse=True):
            stats = Stats([each.game for each in examples])
            openers.append(Opener(examples[-1], stats, fmean(each.turn.cost for each in examples)))
        return openers

    @property
    def usual_openers(self) -> list[Opener]:
        """The player's favorite first guesses, leaving out any used too rarely to show stats."""
        if self.varied_opener:
            return []
        most_used = self.openers[:USUAL_OPENERS]
        return [each for each in most_used if len(each.stats.games) >= ENOUGH_FOR_A_RECORD]

    @cached_property
    def varied_opener(self) -> str:
        """A sentence on how many guesses the player would save by always opening as the coach does.

        It is "" if the player has favorite first guesses, or has too few games to tell.
        """
        usual = sum(len(each.stats.games) for each in self.openers[:USUAL_OPENERS])
        if len(self.games) < ENOUGH_GAMES or 2 * usual >= len(self.games):
            return ""
        openings = [each.turns[0] for each in self.games]
        cost = fmean(turn.cost for turn in openings)
        if cost < NOTICEABLE_COST:
            return "You vary your opener, and that costs you nothing."
        best = upper(mode(turn.best for turn in openings))
        return f"You vary your opener. {best} every time would save {cost:.2f} guesses a game."

    @property
    def beside_the_coach(self) -> str | None:
        """A sentence that compares the player's tries with the coach's on the same secrets."""
        games = [each for each in self.for_records.games if each.to_coach is not None]
        if len(games) < ENOUGH_GAMES:
            return None
        yours = round(fmean(each.game.tries + (each.game.status == "lost") for each in games), 2)
        coach = yours - round(fmean(Habits(games).series("to_coach")), 2)
        secrets = count_of(len(games), "secret")
        sentence = f"You take {yours:.2f} tries, and the coach {coach:.2f} on the same {secrets}."
        if any(each.game.status == "lost" for each in games):
            sentence += " A loss adds one try."
        return sentence
