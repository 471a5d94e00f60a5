"""`Board`, the state of one game, and the checks that a guess or a secret must pass."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from jotto_tui.base.errors import Refusal, RulesError
from jotto_tui.base.text import LATIN, count_of, first_invalid, has_repeat
from jotto_tui.game.clue_wording import hard_mode_violation
from jotto_tui.game.feedback import Clue
from jotto_tui.game.hosts import Host
from jotto_tui.game.notes import Nudge
from jotto_tui.game.rules import ALLOW_REPEATS, Rules
from jotto_tui.game.words.lexicon import Lexicon
from jotto_tui.game.words.pool import CandidatePool, WordPool

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Board:
    """One game's rules, guesses and host (the holder of the secret, who scores the guesses).

    The clues and the status are derived from these fields. A board is immutable: each move returns
    a new one.
    """

    rules: Rules
    host: Host
    alphabet: str = LATIN
    guesses: tuple[str, ...] = ()
    gave_up: bool = False
    given: int = 0
    """How many guesses were already filled in when the game began, as in a puzzle."""

    @classmethod
    def with_secret(cls, rules: Rules, secret: str, alphabet: str = LATIN) -> "Board":
        return cls(rules, rules.host_class(secret), alphabet)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(self.host.clue_for(guess, self.rules) for guess in self.guesses)

    @property
    def own_guesses(self) -> tuple[str, ...]:
        """The guesses that the player made, without those that were given at the start."""
        return self.guesses[self.given :]

    def with_given(self, guesses: Sequence[str]) -> "Board":
        """Return this board with `guesses` already filled in for the player, as in a puzzle."""
        return replace(self, guesses=tuple(guesses), given=len(guesses))

    def stored(self) -> dict[str, Any]:
        """Return the obfuscated secret and the guesses, as entries for a save file."""
        return {"secret": self.host.obfuscated_secret(), "guesses": list(self.guesses)}

    def with_letters(self, letters: str) -> "Board":
        """Return this board with any missing `letters` added to its alphabet.

        A word list can gain letters after a game has begun.
        """
        new = sorted(set(letters).difference(self.alphabet))
        return replace(self, alphabet=self.alphabet + "".join(new)) if new else self

    @property
    def status(self) -> Status:
        if self.guesses and self.host.is_won_by(self.guesses[-1]):
            return "won"
        if self.gave_up or len(self.guesses) == self.rules.guesses:
            return "lost"
        return "playing"

    def guess(self, typed: str, lexicon: Lexicon | None, nudges: Sequence[Nudge] = ()) -> "Board":
        """Return the board after a guess, or raise `Refusal`.

        If `lexicon` (the word list) is None, the guess is not checked for being a real word.
        """
        if self.status != "playing":
            raise Refusal("over", "This game is over.")
        rules = self.rules
        word = read_guess(typed, rules, self.alphabet)
        if word in self.guesses:
            raise Refusal("repeated", f"You have already tried {rules.symbols.show(word)}.")
        if self.host.is_won_by(word):
            played = self.after(word, lexicon, nudges)
            # Always accept a winning guess, even if that word is no longer in the word list.
            if played.status == "won":
                return played
        self._check_allowed(word, lexicon)
        return self.after(word, lexicon, nudges)

    def is_accepted(self, word: str, lexicon: Lexicon | None) -> bool:
        """Tell whether the word passes the real-word check. Always true if that check is off."""
        if lexicon is None or not (self.rules.uses("strict") and self.rules.strict):
            return True
        return word in lexicon or self.host.is_won_by(word)

    def after(
        self, word: str, lexicon: Lexicon | None = None, nudges: Sequence[Nudge] = ()
    ) -> "Board":
        """Return the board with one more guess, without checking that the guess is allowed."""
        host = self.host
        if lexicon is not None:
            host = host.before_answering(
                word, self.rules.style, lambda: self._still_possible(lexicon, nudges)
            )
        played = replace(self, host=host, guesses=(*self.guesses, word))
        played.score_now()
        return played

    def score_now(self) -> None:
        """Score every guess now, rather than on first use.

        A faulty plug-in evaluator then fails here, and not later while the board is being drawn.
        """
        _ = self.clues

    def _still_possible(self, lexicon: Lexicon, nudges: Sequence[Nudge]) -> CandidatePool:
        pool = lexicon.pool(self.rules)
        # Leave out words with a letter outside this board's alphabet. Such words can exist if the
        # word list was changed after the game began.
        if first_invalid(lexicon.alphabet, self.alphabet):
            playable = [word for word in pool.words if not first_invalid(word, self.alphabet)]
            pool = WordPool(playable, self.rules)
        for clue in self.clues:
            pool = pool.fitting(clue).without(clue.guess)
        for nudge in nudges:
            pool = pool.allowed_by(nudge)
        return pool

    def _check_allowed(self, word: str, lexicon: Lexicon | None) -> None:
        rules = self.rules
        if rules.strict and lexicon is not None and word not in lexicon:
            raise Refusal("not_a_word", f"{rules.symbols.show(word)} is not in the word list.")
        if why := hard_mode_violation(word, self.clues, rules):
            raise Refusal("hard_mode", f"Hard mode: {why}.")


def read_guess(typed: str, rules: Rules, alphabet: str) -> str:
    """Turn typed text into a guess. Raise `Refusal` if its symbols or length are wrong."""
    if why := rules.symbols.why_unreadable(typed):
        raise Refusal("alphabet", why)
    word = rules.symbols.read(typed)
    check_shape(word, rules, alphabet)
    return word


def check_shape(word: str, rules: Rules, alphabet: str) -> None:
    """Raise `Refusal` for an invalid symbol, a wrong length, or a repeat that the rules forbid."""
    if invalid := first_invalid(word, alphabet):
        raise Refusal("alphabet", rules.symbols.why_invalid(invalid))
    if len(word) != rules.length:
        fault = "Too short" if len(word) < rules.length else "Too long"
        needed = count_of(rules.length, rules.symbols.unit)
        raise Refusal("length", f"{fault}: it takes {needed}, not {len(word)}.")
    if why := rules.symbols.why_no_guess(word):
        raise Refusal("no_repeats", why)


def check_secret(typed: str, rules: Rules, alphabet: str, lexicon: Lexicon | None) -> str:
    """Turn typed text into a secret, or raise `RulesError` if it breaks the rules.

    The error messages do not quote the secret, since the player who must guess it may be watching.
    """
    symbols = rules.symbols
    if why := symbols.why_unreadable(typed):
        raise RulesError(why)
    secret = symbols.read(typed)
    if first_invalid(secret, alphabet):
        raise RulesError(f"The secret may only use {symbols.allowed()}.")
    if len(secret) != rules.length:
        needed = count_of(rules.length, symbols.unit)
        raise RulesError(f"The secret must have {needed}, not {len(secret)}.")
    if not rules.repeats and has_repeat(secret):
        raise RulesError(f"The secret may not repeat a {symbols.symbol}. {ALLOW_REPEATS}")
    if rules.strict and lexicon is not None and secret not in lexicon:
        raise RulesError("The secret is not in the word list, and real words are required.")
    return secret


def require_fixed_secret(rules: Rules) -> None:
    """Raise `RulesError` unless the secret stays the same for the whole game.

    The adversary keeps changing its secret, so a person cannot choose one for it.
    """
    if not rules.host_class.has_fixed_secret:
        raise RulesError(f"The {rules.host} is for solo play only, and takes no secret.")
