"""Making a logic puzzle, and solving it step by step.

Clues are drawn until one secret fits, and the needless ones are dropped. The puzzle is kept if the
engine needs just the reasoning of the level that was asked for.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, reduce
from math import comb, prod
from operator import and_

from jotto_tui.base.errors import RulesError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import draw_secret
from jotto_tui.game.feedback import EXACT, Clue
from jotto_tui.game.logic.claims import Count, Grid, claims_of
from jotto_tui.game.logic.patterns import Pattern
from jotto_tui.game.logic.reasoner import LAST_RESORTS, Reasoner
from jotto_tui.game.logic.search import Search
from jotto_tui.game.logic.steps import ALL_KNOWN, steps
from jotto_tui.game.modes.base import LEVELS, Level
from jotto_tui.game.notes import Fact, PlaceFact, Step
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.code_set import CodeSpace
from jotto_tui.game.words.codes import CodePool
from jotto_tui.game.words.lexicon import Lexicon

MOST_CLUES = 10
FAMILIAR_WORDS = 1500
"""Clues are drawn from so many of the most familiar words."""
ATTEMPTS = 300
PATIENCE = 30
"""After so many attempts, a puzzle will do that leaves more to the player's vocabulary."""
MOST_SUPPOSITIONS = 2
CHOICES = (60, 15, 4)
"""A clue is the most telling of so many. Attempts take these in turn."""


def make_puzzle(
    rules: Rules, lexicon: Lexicon, level: Level, rng: random.Random, recent: Sequence[str] = ()
) -> Board:
    if not rules.has_standard_scoring:
        raise RulesError("A puzzle needs standard scoring: a plug-in's may mean anything.")
    maker = PuzzleMaker(rules, lexicon, rng)
    if not maker.is_of_words and not rules.style.tells_exact:
        noun = rules.symbols.noun
        raise RulesError(
            f"Jots never tell a {noun}'s order, so there is no puzzle with one answer."
        )
    best: tuple[int, str, list[Clue]] | None = None
    for attempt in range(ATTEMPTS):
        secret = draw_secret(rules, lexicon, recent, rng)
        clues = maker.clues_for(secret, CHOICES[attempt % len(CHOICES)])
        shortfall = maker.shortfall(level, clues) if clues else None
        if shortfall is not None and (best is None or shortfall < best[0]):
            best = shortfall, secret, clues
        if best and (best[0] == 0 or attempt >= PATIENCE):
            _, secret, clues = best
            board = Board.with_secret(
                replace(rules, guesses=len(clues) + 1), secret, maker.alphabet
            )
            return replace(board, guesses=tuple(clue.guess for clue in clues))
    raise RulesError(f"No {level} puzzle turned up for these rules. Try another level or length.")


def solution(board: Board, lexicon: Lexicon | None, pause: Pause = no_pause) -> Iterator[Step]:
    """The steps from a puzzle's clues to its answer. For words, the last may take the word list."""
    rules, secret = board.rules, board.host.secret
    clues = [clue for clue in board.clues if clue.guess != secret]
    words = lexicon.choosable(rules.repeats) if lexicon and rules.uses("word_list") else ()
    for step in steps(clues, rules, board.alphabet, pause):
        is_easy = len(step.rows) <= 1 and step.pattern not in ("cases", *LAST_RESORTS)
        if not step.facts or (len(words) == 1 and not is_easy):
            break
        yield step
        for fact in step.facts:
            words = list(filter(fact.allows, words))
    reason = f"No other {rules.symbols.noun} fits all of this and every clue."
    if step == ALL_KNOWN:
        reason = step.reason
    elif len(words) == 1:
        reason = "It is the only word on the list that fits all of this."
    facts = tuple(PlaceFact(symbol, place, True) for place, symbol in enumerate(secret))
    yield Step(f"The answer is {rules.symbols.show(secret)}.", reason, facts=facts)


@dataclass(frozen=True)
class WordSpace(CodeSpace):
    """A bit for each word of a list, so that words narrow as quickly as codes do."""

    words: Sequence[str]
    _with_at: dict[tuple[str, int], int] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.words)

    @cached_property
    def _text(self) -> str:
        return "".join(self.words)

    def with_at(self, symbol: str, place: int) -> int:
        if (symbol, place) not in self._with_at:
            bits = str.maketrans({a: "01"[a == symbol] for a in self.alphabet})
            self._with_at[symbol, place] = int(self._text[place :: self.length].translate(bits), 2)
        return self._with_at[symbol, place]


class PuzzleMaker:
    def __init__(self, rules: Rules, lexicon: Lexicon, rng: random.Random) -> None:
        self.rules, self.rng, self.alphabet = rules, rng, lexicon.alphabet
        self.claims = claims_of(rules, lexicon.alphabet)
        self.is_of_words = rules.uses("word_list")
        self.space = CodeSpace(lexicon.alphabet, rules.length)
        self.guesses = lexicon.accepted
        if self.is_of_words:
            self.space = WordSpace(lexicon.alphabet, rules.length, lexicon.accepted)
            self.guesses = lexicon.accepted[: min(lexicon.familiar_count, FAMILIAR_WORDS)]
        self.secrets = self.space.every_code if rules.repeats else self.space.without_repeats()
        self._with_fact = cache(self._secrets_with)

    def clues_for(self, secret: str, choices: int) -> list[Clue]:
        """Clues that only this secret fits, none of them needless. Empty if none were found."""
        pool = CodePool(self.space, self.rules.style, self.space.every_code)
        fitting: dict[Clue, int] = {}
        counts: list[Count] = []
        grid, left = self.claims.start, self.secrets
        for _ in range(2 * MOST_CLUES):
            clue = self._telling_clue(secret, grid, choices)
            if clue is None:
                continue
            fitting[clue] = pool.fitting(clue).bits
            left &= fitting[clue]
            if left.bit_count() == 1:
                break
            counts += self.claims.counts(clue, 0)
            grid = Search(self.claims, counts, no_pause).narrowed(grid) or grid
        for clue in reversed(list(fitting)):
            others = [bits for other, bits in fitting.items() if other != clue]
            if reduce(and_, others, self.secrets).bit_count() == 1:
                del fitting[clue]
        # A player may try any word, even one with a repeat that the rules bar from the secret.
        rivals = reduce(and_, fitting.values(), pool.bits if self.is_of_words else self.secrets)
        if rivals.bit_count() > 1 or len(fitting) > MOST_CLUES:
            return []
        return self.rng.sample(list(fitting), len(fitting))

    def _telling_clue(self, secret: str, grid: Grid, choices: int) -> Clue | None:
        """Of some that are drawn, the one that can be met in the fewest ways."""
        ways = {}
        for _ in range(choices if not self.rules.style.marks_places else 1):
            guess = self.rng.choice(self.guesses)
            clue = Clue(guess, self.rules.score(secret, guess))
            counts = self.claims.counts(clue, 0)
            if guess != secret and any(grid.open(count.claims) for count in counts):
                ways[clue] = prod(
                    comb(grid.open(n.claims).bit_count(), n.needed(grid)) for n in counts
                )
        return min(ways, key=ways.__getitem__, default=None)

    def shortfall(self, level: Level, clues: Sequence[Clue]) -> int | None:
        """How far this level's reasoning stops short of the answer. None for another level."""
        reasoner = Reasoner(self.claims, clues, no_pause)
        if self.rules.style.marks_places:
            return self._shortfall_with_tiles(level, reasoner)
        easy = self._exhausted(reasoner, reasoner.with_one_clue, self.claims.start)
        grid = self._exhausted(reasoner, reasoner.with_one_clue + reasoner.by_comparing, easy)
        if self._is_solved(easy):
            return self._unknown(easy) if level == "easy" else None
        if self._is_solved(grid):
            return self._unknown(grid) if level == "medium" else None
        if level != "hard":
            return None
        suppositions = 0
        while not self._is_solved(grid):
            finding = reasoner.easiest(grid)
            if finding is None or finding.pattern == "trying":
                return None
            suppositions += finding.pattern == "supposing"
            if suppositions > MOST_SUPPOSITIONS:
                return None
            grid = self.claims.add(grid, finding.new)
        return self._unknown(self._exhausted(reasoner, reasoner.with_one_clue, grid))

    def _shortfall_with_tiles(self, level: Level, reasoner: Reasoner) -> int | None:
        """Tiles tell their facts outright, so the level is in how many places must be worked out."""
        feedback = [clue.feedback for clue in reasoner.clues]
        shown = sum(EXACT in tiles for tiles in zip(*feedback, strict=True))
        if level != ("easy" if 2 * shown > self.rules.length else "medium" if shown else "hard"):
            return None
        grid = self._exhausted(reasoner, reasoner.with_one_clue, self.claims.start)
        worked_out = len(self.claims.word_of(grid)) - shown
        return max(0, LEVELS.index(level) - worked_out) + self._unknown(grid)

    def _exhausted(self, reasoner: Reasoner, patterns: Sequence[Pattern], grid: Grid) -> Grid:
        while finding := next(reasoner.findings(patterns, grid), None):
            grid = self.claims.add(grid, finding.new)
        return grid

    def _is_solved(self, grid: Grid) -> bool:
        """Whether every place is known, or for words, just one word has what is known."""
        if not self.is_of_words:
            return not grid.open(self.claims.all_cells)
        facts = self.claims.facts(self.claims.essential(grid, self.claims.start), grid)
        return reduce(and_, map(self._with_fact, facts), self.secrets).bit_count() == 1

    def _unknown(self, grid: Grid) -> int:
        """How many letters, beyond a last one, the player has to think of."""
        return max(0, self.rules.length - 1 - (grid.true & self.claims.all_copies).bit_count())

    def _secrets_with(self, fact: Fact) -> int:
        if isinstance(fact, PlaceFact):
            there = self.space.with_at(fact.symbol, fact.place)
            return there if fact.is_there else ~there
        at_least = self.space.with_at_least(fact.symbol, range(self.rules.length))
        return at_least[fact.fewest] & ~at_least[fact.most + 1]
