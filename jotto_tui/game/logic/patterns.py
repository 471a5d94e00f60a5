"""The patterns of reasoning that a person sees in one go, each with its wording."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import ordinal
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid
from jotto_tui.game.logic.phrases import Phrases, number
from jotto_tui.game.notes import Technique

MOST_CLUES_ADDED = 10
"""Only this many of the latest clues are added up, since the groups of three grow quickly."""


class Finding(NamedTuple):
    """What one pattern shows: some new claims, or with none, that the grid is impossible."""

    technique: Technique
    new: Grid
    rows: tuple[int, ...]
    reason: Callable[[Grid], str]
    """Words the reason for some of `new`. It is called late, as most findings are never told."""


Pattern = Callable[[Grid], Finding | None]
"""One technique, bound to the clues or the symbol that it looks at."""


class Patterns:
    def __init__(
        self, claims: Claims, clues: Sequence[Clue], pause: Pause, is_thorough: bool = False
    ) -> None:
        self.claims, self.clues, self.pause = claims, clues, pause
        self.say = Phrases(claims, clues)
        self.symbols = claims.rules.symbols
        self.counts = [n for row, clue in enumerate(clues) for n in claims.counts(clue, row)]
        self.worth_a_step = claims.all_copies if is_thorough else claims.first_copies
        """The claims that get a step of their own. Few players care that there is no fourth Q."""
        for count in self.counts:
            self.worth_a_step |= count.claims
        if claims.is_small:
            self.worth_a_step |= claims.all_cells

    def open_counts(self, grid: Grid) -> list[Count]:
        return [n for n in self.counts if n.kind != "tiles" and grid.open(n.claims)]

    def with_one_clue(self, grid: Grid) -> list[Pattern]:
        """List the patterns that need at most one clue, the easiest first."""
        counts = self.open_counts(grid)
        return [
            *(partial(self._one_count, count) for count in self.counts),
            *(partial(self._only_place, symbol) for symbol in self.claims.alphabet),
            *(partial(self._only_choice, place) for place in range(self.claims.length)),
            partial(self._add_up, ()),
            *(partial(self._exact_or_out, n) for n in self.counts if n.kind == "exact"),
            *(partial(self._repeats, count) for count in counts if self.claims.rules.repeats),
            *(partial(self._add_up, (count,)) for count in counts if count.kind == "matches"),
        ]

    def with_more_clues(self, grid: Grid) -> list[Pattern]:
        """List the patterns that put two or three clues together, the easiest first."""
        counts = self.open_counts(grid)
        pairs = [(a, b) for a, b in permutations(counts, 2) if grid.open(a.claims & b.claims)]
        pairs.sort(key=lambda pair: (pair[0].claims ^ pair[1].claims).bit_count())
        added = [count for count in counts if count.kind == "matches"][-MOST_CLUES_ADDED:]
        return [
            *(partial(self._compare, *pair) for pair in pairs),
            *(partial(self._add_up, group) for n in (2, 3) for group in combinations(added, n)),
        ]

    def no_room(self, grid: Grid) -> Finding:
        """Explain a grid that holds some claim to be both true and false."""
        claims, symbol = self.claims, next(self.claims.symbols_in(grid.true & grid.false))
        held = claims.copies[symbol] & grid.true
        text = f"the secret cannot have {self.say.things(held)}."
        if (claims.cells[symbol] & (grid.true | ~grid.false)).bit_count() < held.bit_count():
            text = f"{self.say.places_barred(symbol, grid)} That leaves no room for it."
        for place, cells in enumerate(claims.places):
            if (cells & grid.true).bit_count() > 1:
                text = f"two {self.symbols.symbol}s cannot both be {ordinal(place)}."
        return Finding("only place left", Grid(), (), lambda _: text)

    def _one_count(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's score is used up, needs all that is left, or cannot be met."""
        still_open, needed = grid.open(count.claims), count.needed(grid)
        if 0 < needed < still_open.bit_count() or not (needed or still_open):
            return None
        say, (known, lost) = self.say, grid.only(count.claims)

        def reason(new: Grid) -> str:
            if count.kind == "tiles":
                shown = Grid(true=lost) if count.total else Grid(false=known)
                fact = "this" if any(new) else f"that {say.statement(shown, Grid())}"
                return f"the tiles of {say.guesses(count.rows)} show {fact}."
            scored, left = say.scored(count), count.claims & ~lost
            if needed < 0:
                return f"{scored}, and {say.things(known)} would make {number(known.bit_count())}."
            if known and not needed:
                return f"{scored}, and that is {say.things(known)}."
            text = f"{scored}. {say.ruled_out(lost, grid)}" if lost and needed else scored
            if not any(new) or (lost and count.claims & self.claims.later_copies):
                text += f", which leaves {f'only {say.things(left)}' if left else 'none'}"
            return f"{text}."

        if not needed:
            return Finding("score used up", Grid(false=still_open), count.rows, reason)
        new = Grid(true=still_open) if needed == still_open.bit_count() else Grid()
        return Finding("only ones left", new, count.rows, reason)

    def _repeats(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a guess needs some copies of a symbol that it repeats to make its score."""
        say, left = self.say, count.claims & ~grid.false
        for symbol in self.claims.symbols_in(grid.open(left) if count.ways(grid) > 1 else 0):
            others = left & ~self.claims.about(symbol)
            if fewest := grid.open(self.claims.copy(symbol, count.total - others.bit_count())):
                break
        else:
            return None
        name = self.symbols.spoken(symbol)
        able = f"apart from {name}, only {say.things(others)}" if others else f"only {name}"
        text = f"{say.scored(count)}, and {able} can score."
        return Finding("repeats", Grid(true=fewest), count.rows, lambda _: text)

    def _only_place(self, symbol: str, grid: Grid) -> Finding | None:
        """Find that a symbol that is in has no other place to go."""
        claims, say = self.claims, self.say
        held, cells = claims.copies[symbol] & grid.true, claims.cells[symbol] & ~grid.false
        if not grid.open(cells) or cells.bit_count() != held.bit_count():
            return None
        of_tiles = (n for n in self.counts if n.kind == "tiles" and n.claims & claims.cells[symbol])
        rows, new = tuple({count.row for count in of_tiles}), Grid(grid.open(cells))
        return Finding("only place left", new, rows, lambda _: say.places_barred(symbol, grid))

    def _only_choice(self, place: int, grid: Grid) -> Finding | None:
        """Find that a place has one symbol left, or none."""
        left, kind = self.claims.places[place] & ~grid.false, self.symbols.symbol
        if left.bit_count() > 1 or left & grid.true:
            return None
        text = f"every {'other ' if left else ''}{kind} is ruled out for {ordinal(place)} place."
        return Finding("only choice left", Grid(left), (), lambda _: text)

    def _exact_or_out(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's partial matches are all known, so the rest are exact or out."""
        claims, say = self.claims, self.say
        guess, feedback = self.clues[count.row]
        _, partials = claims.rules.style.counts(feedback)
        exact = spare = elsewhere = 0
        misplaced: list[str] = []
        for symbol in claims.symbols_in(count.claims):
            fewest, most = claims.bounds(grid, symbol)
            tried, cells = guess.count(symbol), count.claims & claims.cells[symbol]
            could_be_exact = (cells & ~grid.false).bit_count()
            surplus = min(fewest, tried) - could_be_exact
            misplaced += [symbol] * surplus
            if surplus >= 0:
                exact |= cells
            if (most_matched := could_be_exact + max(surplus, 0)) < tried:
                spare |= claims.copy(symbol, most_matched + 1)
            if surplus <= 0 and most <= tried and could_be_exact:
                elsewhere |= claims.cells[symbol] & ~cells
        if len(misplaced) < partials:
            return None

        def misfits(symbols: Sequence[str]) -> str:
            cells = sum(claims.cells[symbol] for symbol in set(symbols))
            return say.ruled_out(count.claims & grid.false & cells, grid)

        def reason(new: Grid) -> str:
            text = f"{say.guesses(count.rows)} has {say.pegs(partials, is_exact=False)}"
            if not any(new):
                too_many = f"{say.names(misplaced)} would make {number(len(misplaced))}"
                return f"{text}. {misfits(misplaced)}, so {too_many}."
            text += f". That is {say.names(misplaced)}, as {misfits(misplaced)}" if partials else ""
            another = say.pegs(1, is_exact=False).replace("one", "another" if partials else "a", 1)
            symbols = list(claims.symbols_in(new.true | new.false))
            copies = grid.only(sum(claims.copies[symbol] for symbol in symbols))
            names = say.names(symbols, "or")
            if new.true:
                text += f". {say.statement(Grid(true=copies.true), Grid())}"
            elif new.false & claims.all_copies:
                text, names = f"{text}. {misfits(symbols)}", say.things(new.false, "or")
            elif claims.rules.repeats:
                text += f". {say.statement(Grid(false=copies.false), grid)}"
            return f"{text}. In any other place, {names} would give it {another}."

        if len(misplaced) > partials:
            return Finding("exact or out", Grid(), count.rows, reason)
        for new in (Grid(true=exact), Grid(false=spare), Grid(false=elsewhere)):
            if any(new := new.only(grid.open(-1))):
                return Finding("exact or out", new, count.rows, reason)
        return None

    def _compare(self, one: Count, other: Count, grid: Grid) -> Finding | None:
        """Find that `one` can lead `other` by so much only if all that `other` lacks scores."""
        own, theirs = grid.open(one.claims & ~other.claims), grid.open(other.claims & ~one.claims)
        say, shared, limit = self.say, grid.open(one.claims & other.claims), other.needed(grid)
        if one.needed(grid) != limit + own.bit_count() or not 0 < limit < shared.bit_count():
            return None

        def reason(new: Grid) -> str:
            first, second = say.guesses(one.rows), say.guesses(other.rows)
            if own and theirs and one.claims ^ other.claims == own | theirs:
                text = f"{say.scored(one)}. {say.scored(other)}.\nThe only difference is that "
                text += f"{first} has {say.things(own)}, and {second} has {say.things(theirs)}."
                return text
            text = f"{say.needs(one, grid)}.\n{say.needs(other, grid)}.\n"
            if not own:
                return f"{text}Whichever it is for {first}, that uses up the score of {second} too."
            text += f"Because of {second}, at most {number(limit)} of {say.things(shared)} can"
            text += f" score. {first} needs {number(limit)} of those, and {say.things(own)} too."
            return text + (f" That uses up the score of {second}." if new.false else "")

        rows = (one.row, other.row)
        return Finding("compare", Grid(own, theirs), rows, reason) if own | theirs else None

    def _add_up(self, group: Sequence[Count], grid: Grid) -> Finding | None:
        """Find that some scores fill the secret, or leave a gap that few symbols can fill."""
        claims, say = self.claims, self.say
        tried = twice = scored = 0
        for count in group:
            if count.ways(grid) < 2:
                return None
            twice |= tried & count.claims
            tried |= count.claims
            scored += count.needed(grid)
        rest, known = grid.open(claims.all_copies & ~tried), claims.all_copies & grid.true
        gap, shared = claims.length - known.bit_count() - scored, grid.open(twice)
        is_short = gap >= max(1, rest.bit_count())
        left = gap if is_short else gap + shared.bit_count()
        # Three clues that overlap are too much to hold in mind.
        if (shared and len(group) > 2) or not (is_short or left < 0 or (rest and not left)):
            return None

        def reason(new: Grid) -> str:
            bound = ("at most " if is_short else "at least ") if shared else ""
            total, size = bound + say.units(claims.length - left), say.units(claims.length)
            text = "".join(f"{say.needs(count, grid)}.\n" for count in group)
            if not group:
                text = f"we know {total}: {say.things(known)}. " if known else ""
            elif len(group) == 1 and not is_short and not tried & known:
                text = f"{say.scored(group[0])}. "
            if shared and not is_short:
                text += f"Only {say.things(shared)} can count for both. "
            asides = [f"counting {say.things(known & twice)} only once"] if known & twice else []
            asides += [f"with {say.things(known & ~tried)} as well"] if known & ~tried else []
            if group and (asides or group[1:]):
                text += f"{' and '.join(asides) or 'together'}, that makes {total}. "
            if is_short:
                fillers = f"only {say.things(rest)}" if rest else "nothing"
                return f"{text}The secret has {size}, and {fillers} can fill the gap."
            return text + (f"The secret has only {size}." if left else "That fills the secret.")

        new = Grid(true=rest) if is_short else Grid(false=rest)
        is_possible = gap == rest.bit_count() if is_short else left == 0
        return Finding(
            "add up", new if is_possible else Grid(), tuple(n.row for n in group), reason
        )
