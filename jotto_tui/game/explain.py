"""Plain sentences about clues: why a guess breaks one, and what a surprising one means."""

from collections.abc import Sequence

from jotto_tui.game.feedback import ABSENT, EXACT, Clue, in_words, jots_of
from jotto_tui.game.rules import COLORS, Rules
from jotto_tui.game.text import upper

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def broken_clue(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    """The first clue that proves the word is not the secret, as a clause, if any does."""
    for clue in clues:
        would_be = Clue(clue.guess, rules.score(word, clue.guess))
        if would_be == clue:
            continue
        if rules.feedback == "tiles" and rules.standard:
            return f"{upper(clue.guess)} showed {_broken_tile(word, clue, rules)}"
        return (
            f"{upper(clue.guess)} scored {in_words(clue)}, "
            f"but against {upper(word)} it would score {in_words(would_be)}"
        )
    return None


def remark_on(clue: Clue, rules: Rules) -> str | None:
    """A line for feedback that players take for a bug. Not for the winning guess."""
    if not rules.standard:
        return None
    if rules.feedback == "jots" and jots_of(clue.feedback) == rules.length:
        return f"The right {rules.symbol}s, in another order."
    if rules.feedback != "tiles":
        return None
    for letter, tile in zip(*clue, strict=True):
        if tile == ABSENT and (found := copies_found(clue, letter)):
            return f"Only {_copies(found, letter, rules)} in the {rules.noun}."
    return None


def copies_found(clue: Clue, letter: str) -> int:
    """How many tiles of this letter were exact or partial."""
    return sum(tried == letter and tile != ABSENT for tried, tile in zip(*clue, strict=True))


def _broken_tile(word: str, clue: Clue, rules: Rules) -> str:
    tiles = list(enumerate(zip(clue.guess, clue.feedback, word, strict=True), 1))
    for place, (letter, tile, held) in tiles:
        if tile == EXACT and held != letter:
            return f"that {rules.unit} {place} is {upper(letter)}"
    for _, (letter, tile, _) in tiles:
        found, held_copies = copies_found(clue, letter), word.count(letter)
        if held_copies < found:
            return f"at least {_copies(found, letter, rules)}"
        if held_copies > found and tile == ABSENT:
            return f"{'only' if found else 'there is'} {_copies(found, letter, rules)}"
    place, letter = next((n, a) for n, (a, tile, held) in tiles if tile != EXACT and held == a)
    return f"that {rules.unit} {place} is not {upper(letter)}"


def _copies(count: int, letter: str, rules: Rules) -> str:
    name = COLORS[letter] if rules.codes else upper(letter)
    return f"{NUMBERS[count]} {name}{'s' if count > 1 else ''}"
