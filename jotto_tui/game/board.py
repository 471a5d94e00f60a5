"""One game as a value: rules, a secret and guesses. All else is derived."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from jotto_tui.game.errors import Refusal, RulesError
from jotto_tui.game.explain import broken_clue
from jotto_tui.game.feedback import Clue
from jotto_tui.game.lexicon import Lexicon
from jotto_tui.game.rules import Rules
from jotto_tui.game.text import LATIN, count_of, has_repeat, printable, upper

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Board:
    """A game in progress or over. A move returns a new one."""

    rules: Rules
    secret: str
    alphabet: str = LATIN
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    def __repr__(self) -> str:
        return f"<Board of {self.rules.title} after {self.guesses}>"  # Never the secret.

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(guess, self.rules.score(self.secret, guess)) for guess in self.guesses)

    @property
    def status(self) -> Status:
        if self.guesses and self.guesses[-1] == self.secret:
            return "won"
        return "lost" if self.gave_up or len(self.guesses) == self.rules.guesses else "playing"

    def guess(self, typed: str, lexicon: Lexicon | None) -> "Board":
        """Play a guess, or raise `Refusal`. Without a lexicon there is no real-word check."""
        if self.status != "playing":
            raise Refusal("over", "This game is over.")
        word = self.rules.clean(typed)
        check_shape(word, self.rules, self.alphabet)
        if word in self.guesses:
            raise Refusal("repeated", f"You have already tried {upper(word)}.")
        if word != self.secret:
            if self.rules.strict and lexicon is not None and word not in lexicon:
                raise Refusal("not_a_word", f"{upper(word)} is not in the word list.")
            if self.rules.hard_mode and (why := broken_clue(word, self.clues, self.rules)):
                raise Refusal("hard_mode", f"Hard mode: {why}.")
        return self.after(word)

    def after(self, word: str) -> "Board":
        """The board with one more guess, unchecked."""
        played = replace(self, guesses=(*self.guesses, word))
        _ = played.clues  # An evaluator that fails must do so before the guess counts.
        return played


def check_shape(word: str, rules: Rules, alphabet: str) -> None:
    """Refuse a word with a stray character or the wrong length."""
    if stray := word.lstrip(alphabet)[:1]:
        shown = f"'{printable(upper(stray))}'"
        if rules.codes:
            raise Refusal("alphabet", f"{shown} is not a color. Use {' '.join(upper(alphabet))}.")
        raise Refusal("alphabet", f"{shown} is not a letter of this game.")
    if len(word) != rules.length:
        fault = "Too short" if len(word) < rules.length else "Too long"
        needed = count_of(rules.length, rules.unit)
        raise Refusal("length", f"{fault}: it takes {needed}, not {len(word)}.")


def check_secret(typed: str, rules: Rules, alphabet: str, lexicon: Lexicon | None) -> str:
    """A secret that a person chose, if it obeys the rules. No error repeats it."""
    secret = rules.clean(typed)
    if secret.strip(alphabet):
        allowed = f"the colors {' '.join(upper(alphabet))}" if rules.codes else "the list's letters"
        raise RulesError(f"The secret may only use {allowed}.")
    if len(secret) != rules.length:
        needed = count_of(rules.length, rules.unit)
        raise RulesError(f"The secret must have {needed}, not {len(secret)}.")
    if not rules.repeats and has_repeat(secret):
        raise RulesError(f"The secret may not repeat a {rules.symbol}.")
    if rules.strict and lexicon is not None and secret not in lexicon:
        raise RulesError("The secret is not in the word list, and real words are required.")
    return secret
