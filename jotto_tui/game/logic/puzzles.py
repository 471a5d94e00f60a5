"""Makes a logic puzzle, and solves it step by step.

Random clues are added until only one secret fits. Then needless clues are dropped. A puzzle is kept
if its hardest step matches the level. In a word puzzle, such a step must come before a player can
spot the word. A word puzzle with tiles is instead judged by how many places its clues reveal.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from math import prod
from operator import and_
from typing import cast

from jotto_tui.base.errors import RulesError
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.board import Board
from jotto_tui.game.board_factory import draw_secret, eligible_secrets
from jotto_tui.game.feedback import EXACT, PARTIAL, Clue
from jotto_tui.game.logic.claims import Count, Grid, claims_of
from jotto_tui.game.logic.reasoner import Argument, Reasoner
from jotto_tui.game.logic.search import ProofSearch
from jotto_tui.game.logic.steps import ALL_KNOWN, at_a_glance, steps
from jotto_tui.game.notes import PlaceFact, Step, Technique
from jotto_tui.game.rules import LEVELS, Level, Rules
from jotto_tui.game.words.codes import CodePool, CodeSpace
from jotto_tui.game.words.lexicon import Lexicon, without_repeats

MOST_CLUES = 8
FAMILIAR_WORDS = 1500
"""How many of the most familiar words may be used as the guesses in a puzzle's clues."""
COMMON_WORDS = 1000
"""Easy puzzles prefer an answer this high in the familiar list. Rare words are hard to recall."""
ATTEMPTS = 400
PATIENCE = {"easy": 240, "medium": 240, "hard": 120}
"""After this many attempts at a level, accept the best puzzle so far, even if it is flawed."""
CHOICES = (12, 6, 30)
"""How many random guesses compete to be each clue. Each new attempt takes the next number."""
SHARE_OF_HIGH_SCORES = 0.7
"""How often a medium or hard word puzzle prefers high scores, which make clues easy to compare."""
FEW_WORDS = 12
"""We assume that a player can spot the answer when this many familiar words fit, or fewer."""
HARD_STEPS = 2
"""How many hard steps a hard word puzzle should take before a player can recognize the word."""


def levels_of(rules: Rules) -> Sequence[Level]:
    """List the difficulty levels for these rules, omitting any that would play like another."""
    if rules.style.has_tiles or (rules.uses("word_list") and rules.length < 4):
        return ("easy", "medium")
    return ("easy", "hard") if rules.uses("word_list") else LEVELS


def make_puzzle(
    rules: Rules, lexicon: Lexicon, level: Level, rng: random.Random, recent: Sequence[str] = ()
) -> Board:
    """Make a puzzle of the given level. The more attempts it takes, the more flaws are allowed."""
    if not rules.has_standard_scoring:
        raise RulesError("A puzzle needs standard scoring: a plug-in's may mean anything.")
    if not rules.uses("word_list") and not rules.style.tells_exact:
        raise RulesError("Jots never tell the order, so no puzzle has just one answer.")
    eligible_secrets(rules, lexicon)  # This raises an error if no secret satisfies the rules.
    maker = PuzzleMaker(rules, lexicon, level, rng)
    found = []
    for attempt in range(ATTEMPTS):
        secret = draw_secret(rules, lexicon, recent, rng)
        clues = maker.clues_for(secret, CHOICES[attempt % len(CHOICES)])
        if clues and (flaws := maker.flaws(clues, secret)) is not None:
            found.append((flaws, secret, tuple(clue.guess for clue in clues)))
        waited = attempt / PATIENCE[level]
        if found and (min(found)[0] <= 40 * waited**2 or waited >= 1):
            _, secret, guesses = min(found)
            rules = replace(rules, guesses=len(guesses) + 1)
            return Board.with_secret(rules, secret, lexicon.alphabet).with_given(guesses)
    raise RulesError(f"No {level} puzzle turned up for these rules. Try another level or length.")


def solution(board: Board, lexicon: Lexicon | None, pause: Pause = no_pause) -> Iterator[Step]:
    """Yield the steps that solve a puzzle. The last one may be a search of the word list."""
    rules, secret = board.rules, board.host.secret
    clues = [clue for clue in board.clues if clue.guess != secret]
    words = lexicon.choosable(rules.repeats) if lexicon and rules.uses("word_list") else ()
    for step in steps(clues, rules, board.alphabet, pause):
        is_needless = len(words) == 1 and level_of(step) != "easy"
        if not step.facts or is_needless or (words and step.technique == "search"):
            break
        yield step
        for fact in step.facts:
            words = list(filter(fact.allows, words))
    reason = f"Of what is left, no other {rules.symbols.noun} fits every clue."
    if step == ALL_KNOWN:
        reason = step.reason
    elif len(words) == 1:
        reason = "It is the only word on the list that fits all of this."
    facts = tuple(PlaceFact(symbol, place, True) for place, symbol in enumerate(secret))
    technique: Technique = "only ones left" if step == ALL_KNOWN else "word list"
    yield Step(f"The answer is {rules.symbols.show(secret)}.", reason, (), facts, technique)


def level_of(step: Step | Argument) -> Level:
    if step.technique in ("suppose", "search"):
        return "hard" if len(step.rows) > 1 else "medium"
    if step.technique in ("compare", "add up") and len(step.rows) > 1:
        return "medium" if len(step.rows) == 2 else "hard"
    return "easy"


@dataclass(frozen=True)
class WordSpace(CodeSpace):
    """Holds a set of words as an int with one bit per word, so that filtering by a clue is fast."""

    text: str
    """All the words, joined end to end."""
    _with_at: dict[tuple[str, int], int] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.text) // self.length

    def with_at(self, symbol: str, place: int) -> int:
        if (symbol, place) not in self._with_at:
            bits = str.maketrans({a: "01"[a == symbol] for a in self.alphabet})
            self._with_at[symbol, place] = int(self.text[place :: self.length].translate(bits), 2)
        return self._with_at[symbol, place]


class PuzzleMaker:
    def __init__(self, rules: Rules, lexicon: Lexicon, level: Level, rng: random.Random) -> None:
        self.rules, self.level, self.rng = rules, level, rng
        self.claims = claims_of(rules, lexicon.alphabet)
        self.is_of_words = rules.uses("word_list")
        self.space = CodeSpace(lexicon.alphabet, rules.length)
        self.guesses = lexicon.accepted
        if self.is_of_words:
            self.space = WordSpace(lexicon.alphabet, rules.length, "".join(lexicon.accepted))
            familiar = lexicon.accepted[: lexicon.familiar_count]
            self.guesses = familiar[:FAMILIAR_WORDS]
            self.familiar = familiar if rules.repeats else without_repeats(familiar)
        self.secrets = self.space.every_code if rules.repeats else self.space.without_repeats()

    def clues_for(self, secret: str, choices: int) -> list[Clue]:
        """Try to find clues that only `secret` fits, with none redundant. Return [] on failure."""
        pool = CodePool(self.space, self.rules.style, self.space.every_code)
        fitting: dict[Clue, int] = {}
        counts: list[Count] = []
        grid, left = self.claims.start, self.secrets
        for _ in range(2 * MOST_CLUES):
            if (clue := self._telling_clue(secret, grid, choices)) is None:
                continue
            fitting[clue] = cast(CodePool, pool.fitting(clue)).bits
            left &= fitting[clue]
            if left.bit_count() == 1:
                break
            counts += self.claims.counts(clue, 0)
            grid = ProofSearch(self.claims, counts, no_pause).narrowed(grid) or grid
        for clue in reversed(list(fitting)):
            others = [bits for other, bits in fitting.items() if other != clue]
            if reduce(and_, others, self.secrets).bit_count() == 1:
                del fitting[clue]
        # Check that only one answer fits. In a word puzzle, a word with repeated letters is a rival
        # even if the rules forbid repeats, because a player may still try it.
        rivals = reduce(and_, fitting.values(), pool.bits if self.is_of_words else self.secrets)
        if rivals.bit_count() > 1 or len(fitting) > MOST_CLUES:
            return []
        return self.rng.sample(list(fitting), len(fitting))

    def _telling_clue(self, secret: str, grid: Grid, choices: int) -> Clue | None:
        """Draw `choices` random clues. Of those that suit the level, pick the most informative."""
        style = self.rules.style
        drawn = [self.rng.choice(self.guesses) for _ in range(choices)]
        clues = [Clue(guess, self.rules.score(secret, guess)) for guess in drawn if guess != secret]
        is_to_compare = self.is_of_words and self.level != "easy"
        if is_to_compare and self.rules.length > 3:
            clues = [clue for clue in clues if not self._tells_too_much(clue)]
        if style.has_tiles:
            if self.level != "easy":  # Prefer partial matches: exact ones give away a position.
                clues.sort(key=lambda c: c.feedback.count(EXACT) - c.feedback.count(PARTIAL))
            clues = clues[:1]
        elif is_to_compare and self.rng.random() < SHARE_OF_HIGH_SCORES:
            clues = sorted(clues, key=lambda clue: style.rank(clue.feedback))[-2:]
        ways = {}
        for clue in clues:
            if counts := [each for each in self.claims.counts(clue, 0) if grid.open(each.claims)]:
                ways[clue] = prod(count.ways(grid) for count in counts)
        return min(ways, key=ways.__getitem__, default=None)

    def _tells_too_much(self, clue: Clue) -> bool:
        """Tell whether a clue nearly spells the answer, or rules out every letter of its guess."""
        length, (exact, others) = self.rules.length, self.rules.style.counts(clue.feedback)
        most_exact = length // (3 if self.level == "hard" else 2)
        return exact > most_exact or not 0 < exact + others < length - 1

    def flaws(self, clues: Sequence[Clue], secret: str) -> int | None:
        """Return a penalty for a puzzle's flaws (0 is ideal), or None if its level is wrong."""
        levels, early, grid = self._solve(clues, secret)
        hardest, missing = LEVELS[max(levels, default=0)], self._letters_missing(grid)
        if not self.is_of_words:
            return 0 if hardest == self.level and not grid.open(self.claims.all_cells) else None
        rarity = 9 * (secret not in self.guesses[:COMMON_WORDS])
        # With colored tiles, the level depends on how many positions the clues reveal.
        if self.rules.style.has_tiles:
            columns = zip(*(clue.feedback for clue in clues), strict=True)
            shown = sum(EXACT in tiles for tiles in columns)
            if (2 * shown > self.rules.length) != (self.level == "easy"):
                return None
            if self.level == "easy":
                return 9 * missing + rarity
            return 100 * shown + 25 * max(0, 2 - missing) + 4 * max(0, len(clues) - 4)
        if LEVELS[max(early, default=0)] != self.level or hardest != self.level:
            return None
        unsolved = max(0, missing - 1)
        if self.level == "easy":
            excess = 16 * max(0, len(clues) - 4) + 4 * max(0, len(levels) - 3)
            return 25 * unsolved + rarity + excess
        # Penalize a puzzle with few clues. A player could skip the reasoning, and just test each
        # word that comes to mind against the clues.
        brevity = 16 * (len(clues) < 5)
        return 3 * unsolved + brevity + 50 * (self.level == "hard" and early.count(2) < HARD_STEPS)

    def _solve(self, clues: Sequence[Clue], secret: str) -> tuple[list[int], list[int], Grid]:
        """Solve as a player would. In words of 4+ letters, stop when just one letter is unknown.

        Return (levels, early, grid). `levels` has each step's difficulty (0 is easy). `early` is
        `levels` up to the point where the word is recognizable. `grid` is what is known at the end.
        """
        claims, reasoner = self.claims, Reasoner(self.claims, clues, no_pause)
        glance = at_a_glance(clues, self.rules, claims.alphabet)
        grid, levels, early = claims.grid_of(glance.facts if glance else ()), [], []
        # In a word puzzle, deduce only which letters are in the word. A player can unscramble them.
        wanted = claims.first_copies if self.is_of_words else reasoner.worth_a_step
        truth = Grid(claims.of_word(secret), ~claims.of_word(secret)).only(wanted)
        while not self.is_of_words or self._letters_missing(grid) > (claims.length > 3):
            found = reasoner.by_pattern(grid, reasoner.worth_a_step)
            if not found and self.level == "hard":
                facts = list(claims.by_importance(truth.only(grid.open(wanted))))
                found = reasoner.by_short_argument(grid, facts)
            if not found:
                break
            levels.append(LEVELS.index(level_of(found)))
            if self.is_of_words and not self._may_be_spotted(grid):
                early.append(levels[-1])
            grid = claims.add(grid, found.new)
        return levels, early, grid

    def _letters_missing(self, grid: Grid) -> int:
        return self.rules.length - (grid.true & self.claims.all_copies).bit_count()

    def _may_be_spotted(self, grid: Grid) -> bool:
        """Tell whether the answer is recognizable: most letters are known, or few words fit."""
        if 2 * self._letters_missing(grid) < self.rules.length:
            return True
        fitting = iter(self.familiar)
        for fact in self.claims.all_facts(grid):
            fitting = filter(fact.allows, fitting)
        return not any(islice(fitting, FEW_WORDS, None))
