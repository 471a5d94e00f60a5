"""Whether the marks on single tiles can be right. No word list is consulted."""

from collections import Counter
from collections.abc import Sequence

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import join_words
from jotto_tui.game.evaluator import STANDARD
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, Clue
from jotto_tui.game.notes import Notes, Tile, TileNotes
from jotto_tui.game.rules import Rules

TILE_NOTE_NAMES = {EXACT: "exact", PARTIAL: "partial", ABSENT: "out"}
STEPS = 4000
"""A question that takes more steps than this is left open, so nothing false is ever claimed."""


def tile_contradiction(
    tile_notes: TileNotes,
    notes: Notes,
    clues: Sequence[Clue],
    rules: Rules,
    alphabet: str,
    pause: Pause = no_pause,
) -> str | None:
    """A sentence on why the marked tiles cannot all be right, if they cannot."""
    guesses = [clue.guess for clue in clues]

    def allowed(tiles: TileNotes, letters: Notes, given: Sequence[Clue]) -> bool:
        return SecretSearch(tiles, letters, guesses, given, rules, alphabet, pause).finds_one()

    if not tile_notes or not rules.has_standard_scoring or allowed(tile_notes, notes, clues):
        return None

    # Name as little as explains it: one clue if one is enough, and only the marks that matter.
    against, given = "the clues taken together", clues
    if not allowed(tile_notes, notes, ()):
        against, given = "your other marks", ()
        for letter, note in notes.items():
            if not allowed(tile_notes, {letter: note}, ()):
                against = f"marking {rules.symbols.show(letter)} {note}"
    elif broken := next((c for c in clues if not allowed(tile_notes, notes, [c])), None):
        against = f"{rules.symbols.show(broken.guess)} ({rules.describe_feedback(broken)})"
        given = [broken]
    at_fault = dict(tile_notes)
    for tile in tile_notes:
        others = {each: mark for each, mark in at_fault.items() if each != tile}
        if others and not allowed(others, notes, given):
            at_fault = others
    marks = [_name(tile, mark, guesses, rules) for tile, mark in sorted(at_fault.items())]
    if not given and len(marks) > 1:
        return f"Marking {marks[-1]} contradicts {join_words(marks[:-1])}."
    return f"Marking {join_words(marks)} contradicts {against}."


def _name(tile: Tile, mark: str, guesses: Sequence[str], rules: Rules) -> str:
    letter = rules.symbols.show(guesses[tile.row][tile.place])
    return f"{letter} in row {tile.row + 1} as {TILE_NOTE_NAMES[mark]}"


class SecretSearch:
    """Builds a secret place by place, to see whether any fits both the clues and the marks."""

    def __init__(
        self,
        tile_notes: TileNotes,
        notes: Notes,
        guesses: Sequence[str],
        clues: Sequence[Clue],
        rules: Rules,
        alphabet: str,
        pause: Pause,
    ) -> None:
        self._clues, self._rules, self._pause = clues, rules, pause
        self._steps_left = STEPS
        self._fewest = Counter(letter for letter, note in notes.items() if note == "in")
        self._most = dict.fromkeys(alphabet, rules.length if rules.repeats else 1)
        self._most.update((letter, 0) for letter, note in notes.items() if note == "out")

        # Letters that no guess or mark names are all alike, so a few stand for them.
        named = set("".join(guesses)).union(notes)
        unnamed = [letter for letter in alphabet if letter not in named]
        letters = sorted(named) + unnamed[: 1 if rules.repeats else rules.length]
        self._choices = [set(letters) for _ in range(rules.length)]
        self._partials: list[tuple[str, Counter[str]]] = []
        for row, guess in enumerate(guesses):
            marks = {tile.place: mark for tile, mark in tile_notes.items() if tile.row == row}
            self._obey(guess, marks)

    def finds_one(self) -> bool:
        if any(copies > self._most[letter] for letter, copies in self._fewest.items()):
            return False
        return all(self._choices) and self._extends("")

    def _obey(self, guess: str, marks: dict[int, str]) -> None:
        matched = Counter(guess[place] for place, mark in marks.items() if mark != ABSENT)
        surplus = Counter(guess[place] for place, mark in marks.items() if mark == ABSENT)
        self._fewest |= matched
        partial = Counter(guess[place] for place, mark in marks.items() if mark == PARTIAL)
        self._partials.append((guess, partial))
        for letter, copies in surplus.items():
            self._most[letter] = min(self._most[letter], guess.count(letter) - copies)
        for place, mark in marks.items():
            if mark == EXACT:
                self._choices[place] &= {guess[place]}
            else:
                self._choices[place] -= {guess[place]}

    def _extends(self, start: str) -> bool:
        self._pause()
        self._steps_left -= 1
        if self._steps_left < 0:
            return True
        if not self._could_fit(start):
            return False
        if len(start) == self._rules.length:
            return self._has_partials(start)
        letters = sorted(self._choices[len(start)])
        return any(self._extends(start + a) for a in letters if start.count(a) < self._most[a])

    def _has_partials(self, secret: str) -> bool:
        """A partial tile needs a copy of its letter that no exact tile has taken."""
        for guess, claimed in self._partials:
            tiles = zip(guess, STANDARD.score(secret, guess), strict=True)
            if claimed - Counter(letter for letter, tile in tiles if tile == PARTIAL):
                return False
        return True

    def _could_fit(self, start: str) -> bool:
        held = Counter(start)
        still_open = self._choices[len(start) :]
        needed = self._fewest - held
        if needed.total() > len(still_open):
            return False
        certain = held + needed
        for guess, feedback in self._clues:
            tried = Counter(guess)
            least = (certain & tried).total()
            most = min(
                least + len(still_open) - needed.total(),
                sum(min(copies, self._most[letter]) for letter, copies in tried.items()),
            )
            if not least <= self._rules.style.matches(feedback) <= most:
                return False
            if self._rules.style.tells_exact and not self._has_exact(start, guess, feedback):
                return False
        return True

    def _has_exact(self, start: str, guess: str, feedback: str) -> bool:
        places = [{letter} for letter in start] + self._choices[len(start) :]
        pairs = list(zip(guess, places, strict=True))
        least = sum(choices == {letter} for letter, choices in pairs)
        most = sum(letter in choices for letter, choices in pairs)
        exact, _ = self._rules.style.counts(feedback)
        return least <= exact <= most
