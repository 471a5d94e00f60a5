"""Describing in words what a clue says about a letter or a guess, and checking hard mode."""

from collections.abc import Sequence

from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue
from jotto_tui.game.rules import Rules

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
TRIED = "?"
RANK = (TRIED, ABSENT, PARTIAL, EXACT)


def best_tiles(clues: Sequence[Clue], rules: Rules) -> dict[str, str]:
    """Map each guessed letter to its best result so far: exact, then partial, then absent.

    If the feedback gives only counts, a letter's own result may be unknown. Such a letter maps to
    `TRIED`.
    """
    best: dict[str, str] = {}
    for guess, feedback in clues:
        scored_nothing = rules.has_standard_scoring and not rules.style.matches(feedback)
        tiles = rules.style.tiles(feedback) or (ABSENT if scored_nothing else TRIED) * len(guess)
        for letter, tile in zip(guess, tiles, strict=True):
            best[letter] = max(best.get(letter, TRIED), tile, key=RANK.index)
    return best


def broken_clue(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    """Explain why `word` cannot be the secret, or return None if it fits every clue.

    The text names the first clue that rules the word out, as in "CRANE showed there is no E".
    """
    show, describe_feedback = rules.symbols.show, rules.describe_feedback
    for clue in clues:
        would_be = Clue(clue.guess, rules.score(word, clue.guess))
        if would_be == clue:
            continue
        if rules.style.has_tiles and rules.has_standard_scoring:
            return f"{show(clue.guess)} showed {_broken_tile(word, clue, rules)}"
        return (
            f"{show(clue.guess)} scored {describe_feedback(clue)}, "
            f"but against {show(word)} it would score {describe_feedback(would_be)}"
        )
    return None


def explain_surprise(clue: Clue, rules: Rules) -> str | None:
    """Explain feedback that players often mistake for a bug. Return None for any other feedback.

    Do not call this for the winning guess. With jots, a win gets the same feedback as an anagram of
    the secret, so the player would wrongly be told "The right letters, in another order."
    """
    if not rules.has_standard_scoring:
        return None
    if not rules.style.tells_exact and rules.style.matches(clue.feedback) == rules.length:
        return f"The right {rules.symbols.symbol}s, in another order."
    for letter, tile in zip(clue.guess, rules.style.tiles(clue.feedback), strict=False):
        if tile == ABSENT and (found := copies_found(clue, letter)):
            return f"Only {_copies(found, letter, rules)} in the {rules.symbols.noun}."
    return None


def copies_found(clue: Clue, letter: str) -> int:
    """Count the copies of `letter` in the clue's guess that were scored exact or partial."""
    return sum(tried == letter and tile != ABSENT for tried, tile in zip(*clue, strict=True))


def unused_hint(word: str, clue: Clue, rules: Rules) -> str | None:
    """Describe a revealed letter that `word` fails to reuse. Return None if it reuses them all.

    A letter found in its right place must stay there, and one found in a wrong place must appear
    somewhere. The result, such as "at least one E", completes a sentence starting "CRANE showed".
    """
    guess, tiles = clue
    for place, tile in enumerate(tiles):
        if tile == EXACT and word[place] != guess[place]:
            return f"that {_place(place, rules)} is {rules.symbols.show(guess[place])}"
    for letter in guess:
        found = copies_found(clue, letter)
        if word.count(letter) < found:
            return f"at least {_copies(found, letter, rules)}"
    return None


def _broken_tile(word: str, clue: Clue, rules: Rules) -> str:
    if hint := unused_hint(word, clue, rules):
        return hint
    guess, tiles = clue
    for letter, tile in zip(guess, tiles, strict=True):
        found, held = copies_found(clue, letter), word.count(letter)
        if held > found and tile == ABSENT:
            if found:
                return f"only {_copies(found, letter, rules)}"
            return f"there is {_copies(found, letter, rules)}"
    place = next(n for n, tile in enumerate(tiles) if tile != EXACT and word[n] == guess[n])
    return f"that {_place(place, rules)} is not {rules.symbols.show(guess[place])}"


def _place(place: int, rules: Rules) -> str:
    return f"{rules.symbols.unit} {place + 1}"


def _copies(count: int, letter: str, rules: Rules) -> str:
    name = rules.symbols.spoken(letter)
    if count > 1:
        name += "s"
    return f"{NUMBERS[count]} {name}"


def hard_mode_violation(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    """Explain why hard mode forbids guessing `word` after these clues. Return None if allowed."""
    if rules.hard_mode:
        return broken_clue(word, clues, rules)
    if rules.keep_hints:
        return _why_hints_are_not_kept(word, clues, rules)
    return None


def strictest_rule_kept(clues: Sequence[Clue], rules: Rules) -> str:
    """Name the strictest hard mode that every guess obeyed: `hard_mode`, `keep_hints` or `off`.

    Under `hard_mode` a guess must fit every earlier clue. Under `keep_hints` it need only keep the
    exact letters in place and reuse the partial ones.

    Return "" unless the game has tiles and standard scoring. Other games have no customary hard
    mode.
    """
    if not (rules.style.has_tiles and rules.has_standard_scoring):
        return ""
    turns = [(clue.guess, clues[:turn]) for turn, clue in enumerate(clues)]
    if any(_why_hints_are_not_kept(guess, earlier, rules) for guess, earlier in turns):
        return "off"
    if any(broken_clue(guess, earlier, rules) for guess, earlier in turns):
        return "keep_hints"
    return "hard_mode"


def _why_hints_are_not_kept(word: str, clues: Sequence[Clue], rules: Rules) -> str | None:
    for clue in clues:
        hint = unused_hint(word, clue, rules)
        # A plug-in evaluator's tiles can mean anything, so a word may fit the clue and yet leave
        # out an exact or partial letter. Allow such a word, since it could be the secret.
        if hint and rules.score(word, clue.guess) != clue.feedback:
            return f"{rules.symbols.show(clue.guess)} showed {hint}"
    return None
