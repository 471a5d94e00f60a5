"""Analyzing the clues of a game played elsewhere, whose secret the program does not know."""

from __future__ import annotations

from dataclasses import dataclass, replace

from jotto_tui import solver
from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.base.text import count_of
from jotto_tui.game.feedback import EXACT
from jotto_tui.game.logic.steps import proven
from jotto_tui.game.position import Position
from jotto_tui.game.rules import ALLOW_REPEATS
from jotto_tui.game.wrong_clues import check_against, corrections
from jotto_tui.play.wording import count_of_secrets

MAX_CORRECTIONS = 4
MAX_SHOWN = 12
LEAST_WORTH_LISTING = 0.01
"""Words are listed only if one of them has at least this chance of being the secret."""


@dataclass(frozen=True)
class ClueAnalysis:
    position: Position
    """The rules and clues to give the coach, set up so that any accepted word may be the secret."""
    remaining: int
    """How many likely words fit the clues, or the same as `fitting` if no likely word fits.

    A word is likely if this program could pick it as a secret. Other words are only valid guesses.
    """
    lines: tuple[str, ...]
    prompt: str
    """A sentence that tells the player what to do next, such as to correct a clue."""
    fitting: int = 0
    """How many words fit the clues, out of all those accepted as guesses."""
    candidates: tuple[solver.chances.Candidate, ...] = ()
    """The words most likely to be the secret, except those hidden as offensive or rare."""
    shown: tuple[solver.chances.Candidate, ...] = ()
    """The candidates to show the player, spelled with their accents."""
    unshown: str = ""
    """A phrase to end the list of candidates, such as "and 5 rarer words", or "" for none.

    The number in the phrase excludes words that are hidden on purpose, such as offensive ones.
    """
    counts_likely: bool = False
    """Whether the headline counts only likely words (`remaining`), not all words (`fitting`)."""

    @property
    def headline(self) -> str:
        return self.lines[0].rstrip(".")

    def recounted(self, advice: solver.coach.Advice) -> solver.coach.Advice:
        """Return `advice` with its words counted in the same way as in `headline`.

        For each suggested guess, `advice` says how many accepted words would still fit. If
        `counts_likely` is set, count only the words that this program could pick as a secret.
        """
        if not self.counts_likely:
            return advice
        recounted = solver.coach.recounted(advice, replace(self.position, chosen=False))
        return replace(recounted, remaining=advice.remaining)


def analyze_clues(position: Position, pause: Pause = no_pause) -> ClueAnalysis:
    position = replace(position, chosen=True)
    if position.clues and position.is_found(position.clues[-1]):
        return _claimed_win(position)
    found = solver.coach.candidates(position, pause)
    if not found.fitting:
        return _nothing_fits(position, pause)

    symbols = position.rules.symbols
    remaining = solver.coach.candidates(replace(position, chosen=False), pause).fitting
    shown = tuple(
        replace(each, word=position.lexicon.spelling(each.word)) for each in found.shown[:MAX_SHOWN]
    )
    lines = [f"{count_of(found.fitting, symbols.noun)} possible."]
    # If there are too many likely words to list, count only the likely words in the headline. The
    # number then matches what the same clues would show in a game played in this program.
    counts_likely = MAX_SHOWN < remaining < found.fitting
    if counts_likely:
        lines = [f"{count_of_secrets(remaining, found.fitting, symbols.noun)}."]
    elif 0 < remaining < found.fitting:
        likely = count_of_secrets(remaining, found.fitting, symbols.noun)
        lines = [f"{likely}, of {found.fitting:,}."]
    if found.fitting == 1 and position.rules.uses("word_list"):
        lines = ["1 known word fits.", "The secret may be another.", *_pattern(position, pause)]
        shown = ()
    elif not remaining:
        lines = [f"{count_of(found.fitting, f'unusual {symbols.noun}')} possible."]
    if found.withheld:
        lines.append(found.withheld)
    if not position.clues or (shown and shown[0].chance < LEAST_WORTH_LISTING):
        shown = ()
    unshown = ""
    if shown and (others := found.fitting - len(shown) - found.withheld_count):
        kind = f"other {symbols.noun}" if len(shown) == MAX_SHOWN else f"rarer {symbols.noun}"
        unshown = "and others" if counts_likely else f"and {count_of(others, kind)}"
    prompt = "Enter takes this guess. Or type one."
    if not found.likeliest:
        prompt = "There is no guess to suggest. Type your own."
    return ClueAnalysis(
        position,
        remaining or found.fitting,
        tuple(lines),
        prompt,
        found.fitting,
        found.likeliest,
        shown,
        unshown,
        counts_likely,
    )


def format_chance(chance: float, can_be_certain: bool = True) -> str:
    """Format a chance as a percentage, never rounding it to 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1 or (chance == 1 and not can_be_certain):
        return ">99%"
    return f"{chance:.0%}"


def _pattern(position: Position, pause: Pause) -> list[str]:
    """Describe what is known of the secret's letters, as in "CR_N_, with A, without S T".

    This helps the player think of a word that our word list lacks.
    """
    rules, alphabet = position.rules, position.lexicon.alphabet
    if not rules.has_standard_scoring or not rules.uses("word_list"):
        return []
    if any(map(position.fits, position.withheld_words)):
        return []  # An offensive word fits the clues, and the pattern would nearly spell it out.
    places = ["_"] * rules.length
    for guess, feedback in position.clues:
        for place, tile in enumerate(rules.style.tiles(feedback)):
            if tile == EXACT:
                places[place] = guess[place]
    pattern, show = "".join(places), rules.symbols.show
    if pattern.count("_") == 1:
        letters = " ".join(a for a in alphabet if position.fits(pattern.replace("_", a)))
        return [f"Pattern: {show(pattern)}, with one of {show(letters)}."] if letters else []
    notes = proven(position.clues, rules, alphabet, pause)
    held = [a for a in notes if notes[a] == "in" and a not in places]
    absent = [a for a in notes if notes[a] == "out"]
    if len(absent) == len(alphabet):
        return []  # The clues contradict each other.
    parts = [show(pattern)]
    for lead, some in ("with", held), ("without", absent):
        if some:
            parts.append(f"{lead} {show(' '.join(some))}")
    return [f"Pattern: {', '.join(parts)}."]


def _claimed_win(position: Position) -> ClueAnalysis:
    guess = position.clues[-1].guess
    shown = position.rules.symbols.show(position.lexicon.spelling(guess))
    if position.solved:
        lines = (f"The secret is {shown}.",)
        return ClueAnalysis(
            position, 1, lines, "Solved.", 1, (solver.chances.Candidate(guess, 1.0),)
        )
    faults = check_against(position, guess)
    return ClueAnalysis(position, 0, (f"{shown} cannot be the secret.", *faults), "Correct a clue.")


def _nothing_fits(position: Position, pause: Pause) -> ClueAnalysis:
    symbols = position.rules.symbols
    if not position.rules.repeats:
        with_repeats = Position(
            replace(position.rules, repeats=True), position.lexicon, chosen=True
        )
        if fitting := len(with_repeats.with_clues(position.clues).possible(pause)):
            found = (
                f"With a repeated {symbols.symbol}, {count_of(fitting, symbols.noun)} would fit."
            )
            lines = [f"No {symbols.noun} without a repeat fits these clues.", found, ALLOW_REPEATS]
            return ClueAnalysis(position, 0, tuple(lines), "Allow repeats, or correct a clue.")
    lines = [f"No known {symbols.noun} fits these clues.", *_pattern(position, pause)]
    for correction in corrections(position, pause)[:MAX_CORRECTIONS]:
        lines.append(correction.describe(symbols))
    return ClueAnalysis(position, 0, tuple(lines), "Correct a clue, or type a guess of your own.")
