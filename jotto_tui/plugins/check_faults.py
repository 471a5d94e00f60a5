"""The tests that `jotto check` runs on a plug-in. Each returns a list of fault messages."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, permutations, product
from string import ascii_lowercase

from jotto_tui.game.feedback import PEGS, Clue, StyleName
from jotto_tui.game.scoring import STANDARD, Evaluator, Pegs, score_tiles
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.guard import PluginFailure
from jotto_tui.hints import AT_LEAST, HINTS, Hint, Query, Word, with_difficulty
from jotto_tui.storage.words.lists import english

PAIRS_OF_A_LENGTH = 400
LONGEST_TRIED_WHOLE = 4
"""For words up to this length, test every way that letters can repeat in a secret and a guess."""
SLOWEST_CALL = 0.001
"""How many seconds a call to a plug-in may take, on average. A move can need thousands of calls."""
LETTERS_TO_ASK = {
    "nothing": [("", AT_LEAST)],
    "letter": [(letter, AT_LEAST) for letter in "esaz1"],
    "letters": [(letters, AT_LEAST) for letters in ("e", "at", "ser", "ol", "12")],
    "letters and a number": [("aes", 1), ("aes", 2), ("erst", 3), ("lot", 2), ("125", 2)],
}
ENGLISH_GAMES = (
    ("crane",),
    ("radar", "error"),
    ("sheep", "crane", "steel"),
    ("light", "sound"),
    ("at", "to"),
    ("elephant", "tangible"),
)
"""The games in which hints are tested. Each tuple is a secret followed by the guesses so far."""
OTHER_GAMES = (("rrgb", "rgby"), ("1234", "1325"), ("niños", "señor"))
"""Sample games with colors, digits and Spanish words. A plug-in must handle these too."""
WORDS_OF_A_GAME = 100


class Stopwatch:
    def __init__(self) -> None:
        self._started = time.perf_counter()
        self._calls = 0

    def fault_after_call(self) -> str | None:
        self._calls += 1
        seconds = time.perf_counter() - self._started
        each = seconds / self._calls
        if seconds < 1 or each < SLOWEST_CALL:
            return None
        return (
            f"It is too slow: {each * 1000:.0f} ms a call. The game makes thousands of calls "
            f"for a move, so each may take {SLOWEST_CALL * 1000:.0f} ms."
        )


def evaluator_faults(evaluator: Evaluator) -> list[str]:
    """Test a scoring plug-in, shortest words first. Return the first fault found of each kind."""
    faults: dict[str, str] = {}
    results: dict[tuple[str, str], str | Pegs] = {}
    stopwatch = Stopwatch()
    for secret, guess in _pairs():
        try:
            results[secret, guess] = evaluator.result(secret, guess)
        except PluginFailure as failure:
            faults.setdefault("failure", failure.full_message())
            if failure.cause.is_hang:
                return list(faults.values())
        if too_slow := stopwatch.fault_after_call():
            # Report slowness only if no call failed, since raising exceptions is itself slow.
            if "failure" not in faults:
                faults["speed"] = too_slow
            break
    if len({isinstance(result, str) for result in results.values()}) > 1:
        faults["form"] = "It gives marks for some pairs and counts for others. Keep to one."
    if not evaluator.differs and (difference := _first_difference(results)):
        faults["difference"] = difference
    if change := _first_change(evaluator, results):
        faults["change"] = change
    return list(faults.values())


def _first_difference(results: dict[tuple[str, str], str | Pegs]) -> str | None:
    for (secret, guess), result in results.items():
        right = score_tiles(secret, guess)
        if not isinstance(result, str):
            right = PEGS.from_tiles(right)
        if _written(result) != right:
            return f"{_name_pair(secret, guess)}: you gave {_written(result)}, and it is {right}."
    return None


def _first_change(evaluator: Evaluator, results: dict[tuple[str, str], str | Pegs]) -> str | None:
    for (secret, guess), result in results.items():
        try:
            again = _written(evaluator.result(secret, guess))
        except PluginFailure as failure:
            return f"It worked at first, and not a second time. {failure.full_message()}"
        if again != _written(result):
            return (
                f"{_name_pair(secret, guess)}: you gave {_written(result)}, and then {again}. "
                "The same pair must always score the same."
            )
    return None


def _name_pair(secret: str, guess: str) -> str:
    """Describe a test case. The secret comes first, as it does in `evaluate` and `jotto score`."""
    return f"Secret {secret.upper()}, guess {guess.upper()}"


def _written(result: str | Pegs) -> str:
    if isinstance(result, str):
        return result
    return PEGS.from_counts(*result)


def _pairs() -> Iterator[tuple[str, str]]:
    """Yield (secret, guess) pairs, shortest first. At each length, real words come first."""
    rng = random.Random(0)
    for length in WORD_LENGTHS:
        words = english().of_length(length).secrets()
        for _ in range(PAIRS_OF_A_LENGTH):
            yield rng.choice(words), rng.choice(words)
        yield words[0], words[0]
        if length <= LONGEST_TRIED_WHOLE:
            patterns = _every_pattern(2 * length)
        else:  # Most scoring mistakes involve repeated letters, so draw from only three.
            patterns = ["".join(rng.choices("abc", k=2 * length)) for _ in range(100)]
        for letters in patterns:
            yield letters[:length], letters[length:]
    yield from OTHER_GAMES


def _every_pattern(length: int) -> list[str]:
    """Return one string for each way that letters can repeat. Length 2 gives "aa" and "ab"."""
    patterns = [""]
    for _ in range(length):
        longer = []
        for pattern in patterns:
            used_or_next = ascii_lowercase[: len(set(pattern)) + 1]
            longer += [pattern + letter for letter in used_or_next]
        patterns = longer
    return patterns


def hint_faults(hint: Hint) -> list[str]:
    model = HINTS.get(hint.name)
    if model is not None and hint.asks != model.asks:
        return [f"It asks for '{hint.asks}', and the built-in one has asks='{model.asks}'."]
    try:
        fault = _first_hint_fault(hint, model)
    except PluginFailure as failure:
        fault = failure.full_message()
    return [fault] if fault else []


def _first_hint_fault(hint: Hint, model: Hint | None) -> str | None:
    has_given_a_value = False

    def watched_test(word: Word, query: Query) -> bool:
        nonlocal has_given_a_value
        returned: object = hint.test(word, query)
        has_given_a_value |= returned is not None
        return bool(returned)

    watched = replace(hint, test=watched_test)
    stopwatch = Stopwatch()
    for word, query, fits in _questions(hint):
        passes = watched.passes(word, query)
        if watched.passes(word, query) != passes:
            given = hint.say_inputs(word, query)
            return f"Given {given}, it answered {passes}, and then {not passes}."
        if model and passes != (model.test(word, query) and (fits or not model.fitting_only)):
            gave = str(passes) if has_given_a_value else "None (is a return missing?)"
            return f"Given {hint.say_inputs(word, query)}: you gave {gave}, and it is {not passes}."
        if too_slow := stopwatch.fault_after_call():
            return too_slow
    if not has_given_a_value:
        return "It returned None for every word. It must return True or False."
    return None


def _questions(hint: Hint) -> Iterator[tuple[Word, Query, bool]]:
    """Yield test cases for a hint, in every feedback style.

    Each case is a word, a query, and whether the word fits the query's clues.
    """
    styles: tuple[StyleName, ...] = ("pegs", "jots", "tiles")
    for style, (secret, *guesses) in product(styles, ENGLISH_GAMES + OTHER_GAMES):
        clues = tuple(Clue(guess, STANDARD.score(secret, guess, style)) for guess in guesses)
        lexicon = english().of_length(len(secret))
        secrets = lexicon.secrets()
        anagrams = map("".join, islice(permutations(secret), 24))
        for text in [*anagrams, *secrets[:: 1 + len(secrets) // WORDS_OF_A_GAME]]:
            # Skip guessed words, since a hint may rightly list one or leave it out. With jots, a
            # guessed anagram of the secret still fits every clue, but is known to be wrong.
            if text in guesses:
                continue
            fits = all(STANDARD.score(text, guess, style) == feedback for guess, feedback in clues)
            if fits or not hint.fitting_only:
                for letters, number in LETTERS_TO_ASK[hint.asks]:
                    yield with_difficulty(text, lexicon), Query(letters, number, clues), fits
