"""Making a logic puzzle, and solving it step by step.

Clues are drawn until one secret fits, and the needless ones are dropped. The puzzle is kept if the
engine needs just the reasoning of the level that was asked for.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from math import comb, prod
from operator import and_

from jotto_tui.base.errors import RulesError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import draw_secret
from jotto_tui.game.feedback import EXACT, Clue
from jotto_tui.game.logic.grid import Count, Grid
from jotto_tui.game.logic.search import Search
from jotto_tui.game.logic.steps import Reasoner, claims_of, steps
from jotto_tui.game.notes import Fact, PlaceFact, Step
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.code_set import CodeSpace
from jotto_tui.game.words.codes import CodePool
from jotto_tui.game.words.lexicon import Lexicon

EASY, MEDIUM, HARD = range(3)
MOST_CLUES = 10
FAMILIAR_WORDS = 1500
"""Clues are drawn from so many of the most familiar words."""
ATTEMPTS = 300
PATIENCE = 40
"""After so many attempts, a word puzzle will do that leaves more than one word to its end."""
CHOICES = (60, 15, 4)
"""A clue is the most telling of so many. Attempts take these in turn."""


def make_puzzle(
    rules: Rules, lexicon: Lexicon, level: int, rng: random.Random, recent: Sequence[str] = ()
) -> Board:
    if not rules.has_standard_scoring:
        raise RulesError("A puzzle needs standard scoring: a plug-in's may mean anything.")
    maker = PuzzleMaker(rules, lexicon, rng)
    if not maker.is_of_words and not rules.style.tells_exact:
        noun = rules.symbols.noun
        raise RulesError(f"Jots never tell a {noun}'s order, so there is no puzzle with one answer.")
    best: tuple[int, Board] | None = None
    for attempt in range(ATTEMPTS):
        secret = draw_secret(rules, lexicon, recent, rng)
        clues = maker.clues_for(secret, CHOICES[attempt % len(CHOICES)])
        left = maker.left_at(level, clues) if clues else None
        if left and (best is None or left < best[0]):
            guesses = tuple(clue.guess for clue in clues)
            best = left, Board(rules, rules.host_class(secret), lexicon.alphabet, guesses)
        if best and (best[0] == 1 or attempt >= PATIENCE):
            return best[1]
    raise RulesError("No puzzle of that level turned up for these rules. Change one or the other.")


def solution(board: Board, given: int, lexicon: Lexicon | None, pause: Pause = no_pause) -> list[Step]:
    """The steps from the given clues to the answer. For words, the last is by the word list."""
    rules, secret = board.rules, board.host.secret
    words = lexicon.choosable(rules.repeats) if lexicon and rules.uses("word_list") else None
    found = []
    for step in steps(board.clues[:given], rules, board.alphabet, pause):
        if not step.facts or (words is not None and len(words) <= 1):
            break
        found.append(step)
        for fact in step.facts if words else ():
            words = list(filter(fact.allows, words or ()))
    reason = "Every place is known."
    if rules.uses("word_list"):
        reason = f"It is the only word on the list that fits {_what_settles(words)}."
    return [*found, Step(f"The answer is {rules.symbols.show(secret)}.", reason)]


def _what_settles(words: Sequence[str] | None) -> str:
    return "all of this" if words and len(words) == 1 else "all of this and every clue"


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
        self.rules, self.rng = rules, rng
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
                ways[clue] = prod(comb(grid.open(n.claims).bit_count(), n.needed(grid)) for n in counts)
        return min(ways, key=ways.__getitem__, default=None)

    def left_at(self, level: int, clues: Sequence[Clue]) -> int | None:
        """How many secrets the reasoning of this level leaves. None if the level is another."""
        reasoner = Reasoner(self.claims, clues, no_pause)
        if self.rules.style.marks_places:
            return self._left_with_tiles(level, reasoner)
        finders = (
            lambda grid: reasoner.first(reasoner.with_one_clue, grid),
            lambda grid: reasoner.first(reasoner.with_one_clue + reasoner.by_comparing, grid),
            reasoner.easiest,
        )
        grid, left, before = self.claims.start, self.secrets, 0
        for find in finders[: level + 1]:
            before = left
            while left.bit_count() > 1 and (finding := find(grid)):
                if finding.pattern == "trying":
                    return None
                grid = self.claims.add(grid, finding.new)
                left = reduce(and_, map(self._with_fact, self.claims.facts(finding.new, grid)), left)
        if left == before or (left.bit_count() > 1 and not self.is_of_words):
            return None
        return left.bit_count()

    def _left_with_tiles(self, level: int, reasoner: Reasoner) -> int | None:
        """Tiles tell their facts outright, so what is left to reason out is where things go."""
        feedback = [clue.feedback for clue in reasoner.clues]
        shown = sum(EXACT in tiles for tiles in zip(*feedback, strict=True))
        if level != (EASY if 2 * shown > self.rules.length else MEDIUM if shown else HARD):
            return None
        grid = self.claims.start
        while finding := reasoner.first(reasoner.with_one_clue, grid):
            grid = self.claims.add(grid, finding.new)
        worked_out = len(self.claims.word_of(grid)) - shown
        return 1 + max(0, level - worked_out)

    def _secrets_with(self, fact: Fact) -> int:
        if isinstance(fact, PlaceFact):
            there = self.space.with_at(fact.symbol, fact.place)
            return there if fact.is_there else ~there
        at_least = self.space.with_at_least(fact.symbol, range(self.rules.length))
        return at_least[fact.fewest] & ~at_least[fact.most + 1]
