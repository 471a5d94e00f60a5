"""The lexicon of a game in which every arrangement of the symbols is allowed."""

import itertools
from collections.abc import Hashable, Sequence

from jotto_tui.game.every_code import EveryCode
from jotto_tui.game.lexicon import Difficulty, Lexicon
from jotto_tui.game.pool import Pool, Scoring
from jotto_tui.game.text import first_stray


class Codes(Lexicon):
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
        return len(word) == self.length and not first_stray(word, self.alphabet)

    def choosable(self, repeats: bool) -> Sequence[str]:
        return self.secrets(repeats=repeats)

    def can_draw(self, word: str) -> bool:
        return word in self

    def pool(self, rules: Scoring, chosen: bool = False) -> Pool:
        from jotto_tui.game.code_pool import CodePool

        if not rules.standard:
            return super().pool(rules, chosen)
        return CodePool.of(self.alphabet, self.length, rules.feedback, rules.repeats)

    @property
    def fingerprint(self) -> Hashable:
        return self.alphabet, self.length
