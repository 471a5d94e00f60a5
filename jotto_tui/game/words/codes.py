"""The lexicon of Mastermind and Bulls and Cows, and scoring up to a million codes at once."""

import itertools
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import first_invalid, has_repeat
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue, CountStyle, FeedbackStyle
from jotto_tui.game.notes import Nudge
from jotto_tui.game.words.code_set import CodeSet, CodeSpace, EveryCode
from jotto_tui.game.words.lexicon import Difficulty, Lexicon
from jotto_tui.game.words.pool import CandidatePool, ScoringRules

Groups = Iterator[tuple[str, int]]
"""Each feedback, with the bits of the codes that give it."""


class CodeLexicon(Lexicon):
    """Every arrangement of some symbols."""

    def __init__(self, length: int, alphabet: str) -> None:
        self.alphabet = alphabet
        self.length = length

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        if repeats:
            return self.accepted
        return list(map("".join, itertools.permutations(self.alphabet, self.length)))

    @property
    def accepted(self) -> Sequence[str]:
        return EveryCode(self.alphabet, self.length)

    def __contains__(self, word: str) -> bool:
        return len(word) == self.length and not first_invalid(word, self.alphabet)

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.secrets(repeats=repeats)

    def can_draw(self, word: str) -> bool:
        return word in self

    def pool(self, rules: ScoringRules, chosen: bool = False) -> CandidatePool:

        if not rules.has_standard_scoring:
            return super().pool(rules, chosen)
        return CodePool.of(self.alphabet, self.length, rules.style, rules.repeats)

    @property
    def fingerprint(self) -> Hashable:
        return self.alphabet, self.length


@dataclass(frozen=True)
class CodePool(CandidatePool):
    space: CodeSpace
    style: FeedbackStyle
    bits: int

    @classmethod
    def of(cls, alphabet: str, length: int, style: FeedbackStyle, repeats: bool) -> "CodePool":
        space = CodeSpace(alphabet, length)
        if repeats:
            return cls(space, style, space.every_code)
        return cls(space, style, space.without_repeats())

    @cached_property
    def words(self) -> Sequence[str]:
        return CodeSet(self.space, self.bits)

    def fitting(self, clue: Clue, pause: Pause = no_pause) -> CandidatePool:
        pause()
        for feedback, bits in self._groups(clue.guess, clue.feedback):
            if feedback == clue.feedback:
                return replace(self, bits=bits)
        return replace(self, bits=0)

    def allowed_by(self, nudge: Nudge, pause: Pause = no_pause) -> CandidatePool:
        space = self.space
        if nudge.kind == "meaning":
            return self
        if nudge.kind == "place":
            allowed = space.with_at(nudge.letter, nudge.place)
        else:
            allowed = space.with_at_least(nudge.letter, range(space.length))[1]
        return replace(self, bits=self.bits & allowed)

    def without(self, word: str) -> CandidatePool:
        return replace(self, bits=self.bits & ~self.space.only(word))

    def group_sizes(self, guess: str) -> Mapping[str, int]:
        return {feedback: bits.bit_count() for feedback, bits in self._groups(guess) if bits}

    def _groups(self, guess: str, wanted: str = "") -> Groups:
        """Where only one feedback is `wanted`, others may be left out."""
        exact = [self.space.with_at(symbol, place) for place, symbol in enumerate(guess)]
        if not isinstance(self.style, CountStyle):
            yield from self._group_by_tiles(guess, exact, wanted)
            return
        by_exact = self._by_count(exact)
        for jots, with_jots in enumerate(self._by_count(self._matched_copies(guess))):
            if not self.style.tells_exact:
                yield self.style.from_counts(0, jots), with_jots
                continue
            for in_place in range(jots + 1):
                yield (
                    self.style.from_counts(in_place, jots - in_place),
                    with_jots & by_exact[in_place],
                )

    def _matched_copies(self, guess: str) -> list[int]:
        """For each place of the guess, the codes that have a copy of its symbol to match it."""
        matched = []
        for symbol in set(guess):
            at_least = self.space.with_at_least(symbol, range(len(guess)))
            matched += at_least[1 : guess.count(symbol) + 1]
        return matched

    def _by_count(self, sets: Sequence[int]) -> list[int]:
        """At each index, the pool's codes that are in just that many of the sets."""
        at_least = self.space.in_at_least(sets)
        return [self.bits & (enough ^ more) for enough, more in pairwise(at_least)]

    def _group_by_tiles(self, guess: str, exact: Sequence[int], wanted: str) -> Groups:
        partial = self._partial_tiles(guess, exact)
        # Depth first, since all 729 groups together would take 100 MB.
        unfinished = [("", self.bits)]
        while unfinished:
            tiles, bits = unfinished.pop()
            place = len(tiles)
            if place == len(guess):
                yield tiles, bits
                continue
            marked = {EXACT: bits & exact[place], PARTIAL: bits & partial[place]}
            marked[ABSENT] = bits ^ marked[EXACT] ^ marked[PARTIAL]
            for mark, with_mark in marked.items():
                if with_mark and (not wanted or wanted[place] == mark):
                    unfinished.append((tiles + mark, with_mark))

    def _partial_tiles(self, guess: str, exact: Sequence[int]) -> dict[int, int]:
        """For each place, the codes that mark it partial. Spare copies go from left to right."""
        partial = {}
        for symbol in set(guess):
            others = [place for place, tried in enumerate(guess) if tried != symbol]
            spare = self.space.with_at_least(symbol, others)
            for place, tried in enumerate(guess):
                if tried != symbol:
                    continue
                partial[place] = spare[1] & ~exact[place]
                for count in range(1, len(spare) - 1):
                    spare[count] = (spare[count] & exact[place]) | spare[count + 1]
        return partial


class NoRepeatsLexicon(CodeLexicon):
    openings_alike = True

    def secrets(self, difficulty: Difficulty = "any", repeats: bool = True) -> Sequence[str]:
        return self.accepted

    @cached_property
    def accepted(self) -> Sequence[str]:
        return super().secrets(repeats=False)

    def __contains__(self, word: str) -> bool:
        return super().__contains__(word) and not has_repeat(word)

    @property
    def fingerprint(self) -> Hashable:
        return super().fingerprint, "without repeats"
