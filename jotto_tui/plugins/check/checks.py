"""The tests that `jotto check` puts a part to. Each gives a sentence for every fault."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_lowercase

from jotto_tui.game.evaluator import STANDARD, Counts, Evaluator
from jotto_tui.game.feedback import PEGS, Clue, StyleName, mark
from jotto_tui.game.words.lexicon import WORD_LENGTHS
from jotto_tui.guard.failures import PluginFailure
from jotto_tui.hints import AT_LEAST, HINTS, Hint, Query, Word, with_difficulty
from jotto_tui.storage.words.lists import english

PAIRS_OF_A_LENGTH = 400
LONGEST_TRIED_WHOLE = 4
"""Up to this length, every way for the letters of two words to match is tried."""
SLOWEST_CALL = 0.001
"""Seconds, on average. Counting and hints make thousands of calls for each move."""
LETTERS_TO_ASK = {
    "nothing": [("", AT_LEAST)],
    "letter": [(letter, AT_LEAST) for letter in "esaz"],
    "letters": [(letters, AT_LEAST) for letters in ("e", "at", "ser", "ol")],
    "letters and a number": [("aes", 1), ("aes", 2), ("erst", 3), ("lot", 2), ("ate", 3)],
}
GAMES = (("crane",), ("radar", "error"), ("sheep", "crane", "steel"), ("light", "sound"))
"""A secret, and the guesses so far."""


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
    """The first fault of each kind, which is on the shortest pair."""
    faults: dict[str, str] = {}
    results: dict[tuple[str, str], str | Counts] = {}
    stopwatch = Stopwatch()
    for secret, guess in _pairs():
        try:
            results[secret, guess] = evaluator.result(secret, guess)
        except PluginFailure as failure:
            faults.setdefault("failure", failure.full_message())
            if failure.cause.is_hang:
                return list(faults.values())
        if too_slow := stopwatch.fault_after_call():
            if "failure" not in faults:  # Failing is slow too.
                faults["speed"] = too_slow
            break
    if len({isinstance(result, str) for result in results.values()}) > 1:
        faults["form"] = "It gives marks for some pairs and counts for others. Keep to one."
    if not evaluator.differs and (difference := _first_difference(results)):
        faults["difference"] = difference
    if change := _first_change(evaluator, results):
        faults["change"] = change
    return list(faults.values())


def _first_difference(results: dict[tuple[str, str], str | Counts]) -> str | None:
    for (secret, guess), result in results.items():
        right = mark(secret, guess)
        if not isinstance(result, str):
            right = PEGS.from_tiles(right)
        if _written(result) != right:
            return f"{_against(secret, guess)}: you gave {_written(result)}, and it is {right}."
    return None


def _first_change(evaluator: Evaluator, results: dict[tuple[str, str], str | Counts]) -> str | None:
    for (secret, guess), result in results.items():
        try:
            again = _written(evaluator.result(secret, guess))
        except PluginFailure as failure:
            return f"It worked at first, and not a second time. {failure.full_message()}"
        if again != _written(result):
            return (
                f"{_against(secret, guess)}: you gave {_written(result)}, and then {again}. "
                "The same pair must always score the same."
            )
    return None


def _against(secret: str, guess: str) -> str:
    return f"{guess.upper()} against {secret.upper()}"


def _written(result: str | Counts) -> str:
    if isinstance(result, str):
        return result
    return PEGS.from_counts(*result)


def _pairs() -> Iterator[tuple[str, str]]:
    """Secrets and guesses, the shortest first, and real words before other letters."""
    rng = random.Random(0)
    for length in WORD_LENGTHS:
        words = english().of_length(length).secrets()
        for _ in range(PAIRS_OF_A_LENGTH):
            yield rng.choice(words), rng.choice(words)
        yield words[0], words[0]
        if length <= LONGEST_TRIED_WHOLE:
            patterns = _every_pattern(2 * length)
        else:  # Few letters make many repeats, where most mistakes are.
            patterns = ["".join(rng.choices("abc", k=2 * length)) for _ in range(100)]
        for letters in patterns:
            yield letters[:length], letters[length:]


def _every_pattern(length: int) -> list[str]:
    """One string for each way in which so many letters can be alike: aa and ab, for two."""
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
    # A hint that reads the clues may be written for one kind of feedback.
    trials = [HintTrial(hint, style) for style in ("pegs", "tiles", "jots")]
    for trial in trials:
        trial.run()
        if trial.fault is None:
            return []
        if not trial.may_depend_on_style:
            return [trial.fault]
    furthest = max(trials, key=lambda trial: trial.calls)
    return [str(furthest.fault)]


class HintTrial:
    """A hint asked about many words, under one style of feedback, up to its first fault."""

    def __init__(self, hint: Hint, style: StyleName) -> None:
        self._hint = hint
        self._style = style
        self._model = HINTS.get(hint.name)
        self._has_given_a_value = False
        self._watched = replace(hint, test=self._test)
        self.calls = 0
        self.fault: str | None = None
        self.may_depend_on_style = True

    def run(self) -> None:
        try:
            self.fault = self._first_fault()
        except PluginFailure as failure:
            self.fault = failure.full_message()
            self.may_depend_on_style = not failure.cause.is_hang

    def _first_fault(self) -> str | None:
        stopwatch = Stopwatch()
        for word, query in self._questions():
            self.calls += 1
            passes = self._watched.passes(word, query)
            given = self._hint.say_inputs(word, query)
            if self._watched.passes(word, query) != passes:
                return f"Given {given}, it answered {passes}, and then {not passes}."
            if self._model is not None and passes != self._is_right(word, query):
                gave = str(passes) if self._has_given_a_value else "None (is a return missing?)"
                return f"Given {given}: you gave {gave}, and it is {not passes}."
            if too_slow := stopwatch.fault_after_call():
                self.may_depend_on_style = False
                return too_slow
        if not self._has_given_a_value:
            return "It returned None for every word. It must return True or False."
        return None

    def _test(self, word: Word, query: Query) -> bool:
        returned: object = self._hint.test(word, query)
        if returned is not None:
            self._has_given_a_value = True
        return bool(returned)

    def _is_right(self, word: Word, query: Query) -> bool:
        assert self._model is not None
        if self._model.fitting_only and not self._fits(word, query):
            return False
        return self._model.test(word, query)

    def _fits(self, word: str, query: Query) -> bool:
        return all(
            STANDARD.score(word, clue.guess, self._style) == clue.feedback for clue in query.clues
        )

    def _questions(self) -> Iterator[tuple[Word, Query]]:
        lexicon = english().of_length(5)
        secrets = lexicon.secrets()
        for game in GAMES:
            secret, guesses = game[0], game[1:]
            clues = [Clue(guess, STANDARD.score(secret, guess, self._style)) for guess in guesses]
            for letters, number in LETTERS_TO_ASK[self._hint.asks]:
                query = Query(letters, number, tuple(clues))
                for text in [secret, *secrets[::5]]:
                    if text in guesses:  # Under jots, whether it fits is a matter of opinion.
                        continue
                    if not self._hint.fitting_only or self._fits(text, query):
                        yield with_difficulty(text, lexicon), query
