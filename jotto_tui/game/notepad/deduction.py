"""What the clues tell about each letter, outright and by logic. No word list is consulted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import join_words
from jotto_tui.game.explain import copies_found
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue
from jotto_tui.game.notes import Note, Notes
from jotto_tui.game.rules import Rules

TRIED = "?"
RANK = (TRIED, ABSENT, PARTIAL, EXACT)
# A question that takes more steps than this is left open, so nothing false is ever claimed.
STEPS = 400

Bounds = dict[str, tuple[int, int]]
"""The fewest and the most copies of each letter that the secret may hold."""


def best_marks(clues: Sequence[Clue], rules: Rules) -> dict[str, str]:
    """The best that any one clue says of each letter tried: a tile's mark, or `TRIED`."""
    best: dict[str, str] = {}
    for guess, feedback in clues:
        scored_nothing = rules.has_standard_scoring and not rules.style.matches(feedback)
        marks = rules.style.marks(feedback) or (ABSENT if scored_nothing else TRIED) * len(guess)
        for letter, tile in zip(guess, marks, strict=True):
            best[letter] = max(best.get(letter, TRIED), tile, key=RANK.index)
    return best


def proven(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> dict[str, Note]:
    """The letters that every secret fitting the clues holds, and those that none does."""
    if not rules.has_standard_scoring:
        return {}
    counts = _LetterCounts.of(clues, rules, alphabet, pause)
    found: dict[str, Note] = {}
    for letter in alphabet:
        if not counts.allows({letter: "in"}):
            found[letter] = "out"
        elif not counts.allows({letter: "out"}):
            found[letter] = "in"
    return found


def contradiction(
    notes: Notes, clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> str | None:
    """A sentence on why the player's marks cannot all be right, if they cannot."""

    def allowed(marks: Notes, given: Sequence[Clue]) -> bool:
        return _LetterCounts.of(given, rules, alphabet, pause).allows(marks)

    if not notes or not rules.has_standard_scoring or allowed(notes, clues):
        return None
    if not allowed(notes, ()):
        return f"Your marks leave no {rules.length}-{rules.symbols.unit} secret."
    broken = next((clue for clue in clues if not allowed(notes, [clue])), None)
    telling_clues = [broken] if broken else clues
    at_fault = dict(notes)
    for letter in notes:
        others = {key: note for key, note in at_fault.items() if key != letter}
        if others and not allowed(others, telling_clues):
            at_fault = others
    show = rules.symbols.show
    marks = join_words(f"{show(letter)} as '{note}'" for letter, note in sorted(at_fault.items()))
    if broken is None:
        return f"Marking {marks} contradicts the clues taken together."
    earned = "" if rules.style.marks_places else f" ({rules.describe_feedback(broken)})"
    return f"Marking {marks} contradicts {show(broken.guess)}{earned}."


@dataclass
class _LetterCounts:
    """How many copies of each letter the secret holds, as sums that the clues fix."""

    bounds: Bounds
    sums: list[tuple[Counter[str], int]]
    """For each guess, its letters and how many of them the secret matches."""
    guessed: list[str]
    pause: Pause
    steps: int = 0

    @classmethod
    def of(
        cls, clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause
    ) -> "_LetterCounts":
        most = rules.length if rules.repeats else 1
        sums = [(Counter(alphabet * most), rules.length)]
        for clue in clues:
            if rules.style.marks_places:
                for letter, copies in Counter(clue.guess).items():
                    sums.append((Counter(letter * copies), copies_found(clue, letter)))
            else:
                sums.append((Counter(clue.guess), rules.style.matches(clue.feedback)))
        guessed = Counter("".join(clue.guess for clue in clues)).most_common()
        return cls(dict.fromkeys(alphabet, (0, most)), sums, [a for a, _ in guessed], pause)

    def allows(self, notes: Notes) -> bool:
        bounds = dict(self.bounds)
        for letter, note in notes.items():
            bounds[letter] = (1, bounds[letter][1]) if note == "in" else (0, 0)
        self.steps = STEPS
        return self._solvable(bounds)

    def _solvable(self, bounds: Bounds) -> bool:
        self.pause()
        self.steps -= 1
        if self.steps < 0:
            return True
        if not self._tighten(bounds):
            return False
        for letter in self.guessed:
            low, high = bounds[letter]
            if low < high:
                choices = ((low, low), (low + 1, high))
                return any(self._solvable({**bounds, letter: choice}) for choice in choices)
        return True

    def _tighten(self, bounds: Bounds) -> bool:
        """Narrow the bounds until no sum narrows them further. False if one cannot be met."""
        before = None
        while before != bounds:
            before = dict(bounds)
            for letters, matched in self.sums:
                spare = matched - sum(min(bounds[a][0], n) for a, n in letters.items())
                slack = sum(min(bounds[a][1], n) for a, n in letters.items()) - matched
                if spare < 0 or slack < 0:
                    return False
                for letter, copies in letters.items():
                    low, high = bounds[letter]
                    ceiling = min(low, copies) + spare
                    floor = min(high, copies) - slack
                    if ceiling < copies:  # More than the guess has would not show in its count.
                        high = min(high, ceiling)
                    bounds[letter] = (max(low, floor), high)
        return True
