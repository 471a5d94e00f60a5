"""Making a new board, with a secret that is drawn at random or chosen by a person."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from jotto_tui.base.errors import RulesError
from jotto_tui.game.board import Board, check_secret, require_fixed_secret
from jotto_tui.game.rules import Rules
from jotto_tui.game.words.lexicon import Lexicon


@dataclass(frozen=True)
class BoardFactory:
    """Makes the board for each new game, using the player's word lists and earlier games."""

    lexicon: Callable[[Rules], Lexicon]
    daily_pool: Callable[[str, str], Sequence[str]]
    """Returns the fixed list of secrets for daily puzzles, given a preset and a word list's name.

    If it returns no secrets, the daily puzzle draws from `eligible_secrets` instead.
    """
    recent_secrets: Sequence[str]
    """The secrets of the latest games, newest first."""
    lessons: Mapping[str, Sequence[tuple[str, bool]]]
    """Maps a word list's name to its lesson games, as (secret, was won) pairs, oldest first.

    A lesson goes through a list, with one game for each word.
    """

    def with_random_secret(self, rules: Rules) -> Board:
        lexicon = self.lexicon(rules)
        rules = rules.with_orthography(lexicon.orthography)
        secret = draw_secret(rules, lexicon, self.recent_secrets)
        return Board.with_secret(rules, secret, lexicon.alphabet)

    def with_chosen_secret(self, rules: Rules, typed: str) -> Board:
        require_fixed_secret(rules)
        lexicon = self.lexicon(rules)
        rules = rules.with_orthography(lexicon.orthography)
        secret = check_secret(typed, rules, lexicon.alphabet, lexicon)
        return Board.with_secret(rules, secret, lexicon.alphabet)


def eligible_secrets(rules: Rules, lexicon: Lexicon) -> Sequence[str]:
    """Return the secrets that can be drawn under these rules. Raise `RulesError` if none can."""
    rules.host_class.check(rules, lexicon)
    difficulty = rules.difficulty if rules.uses("difficulty") else "any"
    secrets = lexicon.secrets(difficulty, rules.repeats)
    if not secrets:
        why = rules.symbols.why_no_secret(lexicon, rules.length, rules.repeats, difficulty)
        raise RulesError(why)
    return secrets


def draw_secret(
    rules: Rules, lexicon: Lexicon, recent: Sequence[str] = (), rng: random.Random | None = None
) -> str:
    """Draw an eligible secret at random, avoiding the `recent` ones (given newest first)."""
    secrets = eligible_secrets(rules, lexicon)
    avoided = set(recent)
    if len(secrets) <= len(avoided) and avoided.issuperset(secrets):
        # Every secret has been played recently, so avoid only the more recent half.
        played = [word for word in dict.fromkeys(recent) if word in secrets]
        avoided = set(played[: len(played) // 2])
    choose = (rng or random).choice
    secret = choose(secrets)
    while secret in avoided:
        secret = choose(secrets)
    return secret
