"""The simple deductions ("patterns") that a person sees in one go, each with its explanation."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid
from jotto_tui.game.logic.phrases import Phrases, number
from jotto_tui.game.notes import Technique

MOST_CLUES_ADDED = 10
"""When summing scores, use only this many recent clues, since trying every triple is slow."""


class Finding(NamedTuple):
    """The result of one deduction: the facts in `new`, or a contradiction if `new` is empty."""

    technique: Technique
    new: Grid
    rows: tuple[int, ...]
    reason: Callable[[Phrases, Grid], str]
    """Writes the explanation of some facts. It runs on demand, as most findings are never shown."""
    uses: Sequence[Count] = ()
    """The constraints that the explanation cites, so that a proof can prepare the reader."""
    cases: "Cases" = ()


Pattern = Callable[[Grid], Finding | None]
"""A function that tries one deduction on the known facts. It returns None if nothing follows."""
Chain = list[tuple[Pattern, int]]
"""The deductions of a proof, in order. Each has a bit mask of the claims it may rule out."""
Cases = Sequence[tuple[Grid, Chain]]
"""A proof by cases: the facts that each case assumes, and the deductions that refute it."""


class Patterns:
    def __init__(self, claims: Claims, clues: Sequence[Clue], pause: Pause) -> None:
        self.claims, self.clues, self.pause = claims, clues, pause
        self.say = Phrases(claims, clues)
        self.counts = [n for row, clue in enumerate(clues) for n in claims.counts(clue, row)]
        self.worth_a_step = claims.first_copies | (claims.all_cells if claims.is_small else 0)
        for count in self.counts:
            self.worth_a_step |= count.claims
        self.trivia = claims.later_copies if claims.is_small else 0
        """Minor claims, such as "there is a fourth red". They are proved last, in small games."""

    def open_counts(self, grid: Grid) -> list[Count]:
        return [n for n in self.counts if n.kind != "tiles" and grid.open(n.claims)]

    def with_one_clue(self, grid: Grid) -> list[Pattern]:
        """List the deductions that need at most one clue, the easiest first."""
        matches = [self.claims.rules.style.matches(clue.feedback) for clue in self.clues]
        all_exact = [n for n in self.counts if n.kind == "exact" and n.total == matches[n.row]]
        symbols_in, repeats = self.claims.symbols_in, self.claims.rules.repeats
        return [
            *(partial(self._one_count, count) for count in self.counts),
            *(partial(self._only_place, symbol) for symbol in self.claims.alphabet),
            *(partial(self._one_count, count) for count in self.claims.rule_counts),
            *(partial(self._exact_or_out, n, a) for n in all_exact for a in symbols_in(n.claims)),
            *(partial(self._each_exact_or_out, count) for count in all_exact if not repeats),
            *(partial(self._add_up, [n]) for n in self.open_counts(grid) if n.kind == "matches"),
        ]

    def with_more_clues(self, grid: Grid) -> list[Pattern]:
        """List the deductions that put two or three clues together, the easiest first."""
        counts = self.open_counts(grid)
        pairs = [(a, b) for a, b in permutations(counts, 2) if grid.open(a.claims & b.claims)]
        pairs.sort(key=lambda pair: (pair[0].claims ^ pair[1].claims).bit_count())
        added = [count for count in counts if count.kind == "matches"][-MOST_CLUES_ADDED:]
        return [
            *(partial(self._compare, *pair) for pair in pairs),
            *(partial(self._add_up, group) for n in (2, 3) for group in combinations(added, n)),
        ]

    def no_room(self, grid: Grid) -> Finding:
        """Explain the contradiction in `grid`, where some claim is both true and false."""
        claims, symbol = self.claims, next(self.claims.symbols_in(grid.contradictions))
        held = claims.copies[symbol] & grid.true

        def reason(say: Phrases, kept: Grid) -> str:
            if (claims.cells[symbol] & (grid.true | ~grid.false)).bit_count() < held.bit_count():
                return say.places_left(symbol)
            has = held if held & grid.false else grid.contradictions & claims.cells[symbol]
            return f"the secret then has {say.things(has)}. But {say.ruled_out(has & grid.false)}"

        return Finding("only place left", Grid(), (), reason)

    def _one_count(self, count: Count, grid: Grid) -> Finding | None:
        """Use one constraint: see if its unknown claims must all be true, or all be false."""
        still_open, needed = grid.open(count.claims), count.needed(grid)
        if 0 < needed < still_open.bit_count() or not (needed or still_open):
            return None
        known, lost = grid.only(count.claims)
        new = Grid(true=still_open) if needed == still_open.bit_count() else Grid()
        technique: Technique = "only choice left" if count.kind == "place" else "only ones left"
        if not needed:
            new, technique = Grid(false=still_open), "score used up"

        def reason(say: Phrases, kept: Grid) -> str:
            if count.kind == "tiles":
                shown = Grid(true=lost) if count.total else Grid(false=known)
                tiles = f"the tiles of {say.guesses(count.rows)} show"
                return f"{tiles} this" if any(new) else f"but {tiles} that {say.statement(shown)}"
            if needed > 0:
                return f"{say.scored(count)}. {say.only_left(count)}"
            if needed < 0:
                have = say.statement(Grid(known))
                return f"{say.scored(count)}. But {have}{say.makes(count, known)}"
            text = say.premises(count) + (f"{say.makes(count, known)} already" if known else "")
            if kept.false & self.claims.later_copies & known << 1:
                text += f". {say.some_of(kept.false)} would make it {number(count.total + 1)}"
            return text

        return Finding(technique, new, count.rows, reason, [count] if needed > 0 else [])

    def _only_place(self, symbol: str, grid: Grid) -> Finding | None:
        """Find where a symbol of the secret goes, if every other place is ruled out for it."""
        claims = self.claims
        held, cells = claims.copies[symbol] & grid.true, claims.cells[symbol] & ~grid.false
        if not grid.open(cells) or cells.bit_count() != held.bit_count():
            return None
        of_tiles = (n for n in self.counts if n.kind == "tiles" and n.claims & claims.cells[symbol])
        rows, new = tuple({count.row for count in of_tiles}), Grid(grid.open(cells))
        return Finding("only place left", new, rows, lambda say, _: say.places_left(symbol))

    def _exact_or_out(self, count: Count, symbol: str, grid: Grid) -> Finding | None:
        """Use a clue with no misplaced symbols. If R is 2nd in the guess, R is 2nd or is out."""
        claims, cells = self.claims, count.claims & self.claims.cells[symbol]
        is_in, is_out = grid.only(claims.copy(symbol, 1))
        if not is_out and not cells & ~grid.false:
            new = Grid() if is_in else Grid(false=claims.copy(symbol, 1))
        elif is_in and cells.bit_count() == 1 and grid.open(cells):
            new = Grid(true=cells)
        else:
            return None

        def reason(say: Phrases, kept: Grid) -> str:
            name, guess = say.names(symbol), say.guesses(count.rows)
            exact, misplaced = say.pegs(1, is_exact=True), say.pegs(1, is_exact=False)
            clue, why = f"{guess} has {say.pegs(0, is_exact=False)}", say.ruled_out(cells)
            if new.true:
                text = f"{name} is in, so the {name} in {guess} counts as {exact} or {misplaced}. "
                has = "also has" if grid.true & claims.cells[symbol] else "has"
                return f"{text}{clue}, so the secret {has} {say.things(cells)}, like {guess}"
            text = f"{guess} tries {say.things(cells)}. In the secret, {why}. "
            text += f"{name} is in, so it" if is_in else f"So if {name} were in, it"
            return f"{text} would give {guess} {misplaced}. But {clue}"

        return Finding("exact or out", new, count.rows, reason)

    def _each_exact_or_out(self, count: Count, grid: Grid) -> Finding | None:
        """With repeats off, use a clue with no misplaced symbols: none can go in another place."""
        claims, say = self.claims, self.say
        cells = sum(claims.cells[symbol] for symbol in claims.symbols_in(count.claims))
        if not (new := grid.open(cells & ~count.claims)):
            return None
        text = f"{say.guesses(count.rows)} has {say.pegs(0, is_exact=False)}, so any of its "
        text += f"{claims.symbols.unit}s that is in the secret must be in the right place"
        return Finding("exact or out", Grid(false=new), count.rows, lambda *_: text)

    def _compare(self, one: Count, other: Count, grid: Grid) -> Finding | None:
        """Compare two overlapping clues: if CRANE scores 3 and CRANK 2, E is in and K is out."""
        own, theirs = grid.open(one.claims & ~other.claims), grid.open(other.claims & ~one.claims)
        shared, limit = grid.open(one.claims & other.claims), other.needed(grid)
        if one.needed(grid) != limit + own.bit_count() or not 0 < limit < shared.bit_count():
            return None
        is_swap = own and theirs and one.claims ^ other.claims == own | theirs
        has_repeats = (one.claims | other.claims) & self.claims.later_copies & ~grid.false
        if not own | theirs or has_repeats or (one.kind == "exact" and not is_swap):
            return None  # A proof by contradiction is clearer than such a comparison.

        def reason(say: Phrases, kept: Grid) -> str:
            first, second = say.guesses(one.rows), say.guesses(other.rows)
            if is_swap:
                common, gain = say.things(one.claims & other.claims), number(own.bit_count())
                added, lost = say.things(own), say.things(theirs)
                text = f"{say.scored(other)}. {say.scored(one)}.\nBoth have {common}. {first} has "
                text += f"{added} instead of {lost}, and gets {gain} more"
                why = f". That swap can gain {gain} only if {added} score, and {lost} do not"
                return text + why if own.bit_count() > 1 else text
            text, both, clue = f"{say.needs(one)}.\n", say.things(shared), say.premises(other)
            if not own:
                text += f"{clue}. {second} contains {both}, and the secret has {number(limit)} of "
                return f"{text}those. That makes {number(other.total)} already"
            some = both if shared.bit_count() == limit + 1 else f"{number(limit + 1)} of {both}"
            text += f"If {say.things(own, 'or')} were out, {some} would have to be in. {clue}. "
            return f"{text}With {some}, it would get {number(other.total + 1)}, which is too many"

        new = Grid(own, theirs) if is_swap or not own else Grid(own)
        return Finding("compare", new, (one.row, other.row), reason, [one])

    def _add_up(self, group: Sequence[Count], grid: Grid) -> Finding | None:
        """Add up scores: if CRANE scores 2 and MOIST 3, no other letter fits in a word of five."""
        claims, tried, rows = self.claims, 0, tuple(count.row for count in group)
        for count in group:
            if count.ways(grid) < 2 or grid.open(tried & count.claims):
                return None
            tried |= count.claims
        have = grid.true & claims.all_copies
        room = claims.length - have.bit_count() - sum(count.needed(grid) for count in group)
        outside = Count("length", claims.all_copies & ~(tried | have | claims.start.false), room)
        rest = grid.open(outside.claims)
        is_complete = (have & claims.first_copies).bit_count() >= claims.length
        if 0 < room < rest.bit_count() or not (room or rest) or is_complete:
            return None
        has_doubles = len(group) > 1 and (grid.open(tried) | have) & claims.later_copies
        if has_doubles or (claims.rules.repeats and room > 0):
            return None  # With repeated symbols, these sums are too hard to follow.

        def reason(say: Phrases, kept: Grid) -> str:
            guesses, size, unit = say.guesses(rows), number(claims.length), claims.symbols.symbol
            explain_one = say.unmatched if have & ~tried else say.scored
            text = say.added_up(group) if group[1:] else explain_one(group[0])
            if room < 0:
                return f"{text}. But the secret has only {size}" if group[1:] else text
            if not room:
                text, spare = f"{text}. That fills the secret.\n", say.some_of(kept.false)
                all_out = all(kept.false & claims.copy(a, 1) for a in claims.symbols_in(kept.false))
                text += f"{guesses} has no {spare} either, so " if all_out and not group[1:] else ""
                return f"{text}there is no room for {spare}"
            text += f". To make {size}, we need {number(room)} more, from outside {guesses}.\n"
            if not outside.claims:
                return f"{text}But there is no other {unit}"
            text += f"Leaving aside the {say.things(have & ~tried)}, " if have & ~tried else ""
            text += f"we can choose only from the {unit}{'s' * (outside.claims.bit_count() > 1)} "
            text += say.things(outside.claims)
            return text if new.true == outside.claims else f"{text}.\n{say.only_left(outside)}"

        new = Grid(true=rest) if room == rest.bit_count() else Grid(false=0 if room else rest)
        uses = [*(group if group[1:] else []), *([outside] if room > 0 else [])]
        return Finding("add up", new, rows, reason, uses)
