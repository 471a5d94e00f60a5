"""The patterns of reasoning that a person sees in one go, each with its wording."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, islice, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import join_words, ordinal
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, each_claim
from jotto_tui.game.logic.phrases import Phrases, number, places
from jotto_tui.game.notes import Technique

MOST_CLUES_ADDED = 10
"""Only this many of the latest clues are added up, since the groups of three grow quickly."""
MOST_SYMBOLS_PLACED = 5
"""A finding tells of the places of at most this many symbols, to keep its sentence short."""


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
        claims = self.claims
        for place, cells in enumerate(claims.places):
            if (cells & grid.true).bit_count() > 1:
                return _impossible(
                    (), f"two {self.symbols.symbol}s cannot both be {ordinal(place)}."
                )
        symbol = next(claims.symbols_in(grid.true & grid.false))
        held = claims.copies[symbol] & grid.true
        if (claims.cells[symbol] & (grid.true | ~grid.false)).bit_count() >= held.bit_count():
            return _impossible((), f"the secret cannot have {self.say.things(held)}.")
        too_few = "too few places" if held.bit_count() > 1 else "no place for it"
        return _impossible((), f"{self._places_barred(symbol, grid)} That leaves {too_few}.")

    def _found(
        self, technique: Technique, new: Grid, rows: tuple[int, ...], reason: Callable[[Grid], str]
    ) -> Finding | None:
        """Make a finding of those of the open claims `new` that are worth telling, if any are."""
        claims = self.claims
        new = Grid(new.true, new.false & (self.worth_a_step | claims.all_cells))
        for symbol in islice(
            claims.symbols_in(new.false & claims.all_cells), MOST_SYMBOLS_PLACED, None
        ):
            new = new.only(~claims.cells[symbol])
        return Finding(technique, new, rows, reason) if any(new) else None

    def _one_count(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's score is used up, needs all that is left, or cannot be met."""
        still_open, needed = grid.open(count.claims), count.needed(grid)
        if 0 < needed < still_open.bit_count() or not (needed or still_open):
            return None
        say, (known, lost) = self.say, grid.only(count.claims)
        is_broken = not 0 <= needed <= still_open.bit_count()

        def reason(new: Grid) -> str:
            if count.kind == "tiles":
                shown = Grid(true=lost) if count.total else Grid(false=known)
                fact = say.statement(shown if is_broken else new, Grid())
                return f"{say.guesses(count.rows)} shows that {fact}."
            scored, left = say.scored(count), count.claims & ~lost
            if needed < 0:
                return f"{scored}, and {say.things(known)} would make {number(known.bit_count())}."
            if needed == 0 or not lost:
                return (
                    f"{scored}, and that is {say.things(known)}."
                    if count.total > 0 == needed
                    else f"{scored}."
                )
            text = f"{scored}. {say.ruled_out(lost, grid)}"
            if is_broken or count.claims & self.claims.all_copies & ~self.claims.first_copies:
                return f"{text}, which leaves {f'only {say.things(left)}' if left else 'none'}."
            return f"{text}."

        if is_broken:
            return Finding("only ones left", Grid(), count.rows, reason)
        if needed:
            return self._found("only ones left", Grid(true=still_open), count.rows, reason)
        return self._found("score used up", Grid(false=still_open), count.rows, reason)

    def _repeats(self, count: Count, grid: Grid) -> Finding | None:
        """Find how few or how many copies of a symbol a guess that repeats it allows."""
        claims, say, too_many = self.claims, self.say, 0
        needed = count.needed(grid)
        if not 0 < needed < grid.open(count.claims).bit_count():
            return None
        for symbol in claims.symbols_in(grid.open(count.claims)):
            others = count.claims & ~grid.false & ~(claims.cells[symbol] | claims.copies[symbol])
            if fewest := grid.open(claims.copy(symbol, count.total - others.bit_count())):
                name = self.symbols.spoken(symbol)
                able = f"apart from {name}, only {say.things(others)}" if others else f"only {name}"
                text = f"{say.scored(count)}, and {able} can score."
                return Finding("repeats", Grid(true=fewest), count.rows, lambda _: text)
            too_many |= self._copy_past(needed, symbol, grid.open(count.claims))

        def reason(new: Grid) -> str:
            excess = self._up_to(new.false, grid.open(count.claims))
            besides = f"with {say.things(known)}, " if (known := count.claims & grid.true) else ""
            return f"{say.scored(count)}. {besides}{excess} would make {number(count.total + 1)}."

        return self._found("repeats", Grid(false=too_many), count.rows, reason)

    def _copy_past(self, room: int, symbol: str, among: int) -> int:
        """Give the first of a symbol's copies `among` some claims that would exceed the room."""
        return next(islice(each_claim(among & self.claims.copies[symbol]), room, None), 0)

    def _up_to(self, copies: int, among: int) -> str:
        """Name each copy along with the earlier ones, as in "two reds or two greens"."""
        claims = self.claims
        runs = (
            claims.copies[a] & 2 * (copies & claims.copies[a]) - 1
            for a in claims.symbols_in(copies)
        )
        return join_words((self.say.things(run & among) for run in runs), "or")

    def _only_place(self, symbol: str, grid: Grid) -> Finding | None:
        """Find that a symbol that is in has no other place to go."""
        claims = self.claims
        held, cells = claims.copies[symbol] & grid.true, claims.cells[symbol] & ~grid.false
        if not grid.open(cells) or cells.bit_count() != held.bit_count():
            return None

        of_tiles = (n for n in self.counts if n.kind == "tiles" and n.claims & claims.cells[symbol])
        rows, new = tuple({count.row for count in of_tiles}), Grid(grid.open(cells))
        return Finding("only place left", new, rows, lambda _: self._places_barred(symbol, grid))

    def _places_barred(self, symbol: str, grid: Grid) -> str:
        """Word where a symbol that is in cannot go."""
        claims = self.claims
        barred = claims.places_of(symbol, grid.false & ~grid.true)
        taken = [place for place in barred if claims.places[place] & grid.true]
        text = self.say.statement(Grid(claims.copies[symbol] & grid.true), Grid())
        if others := [place for place in barred if place not in taken]:
            text += f", and cannot be {places(others, 'or')}"
        if taken:
            text += f". {places(taken)} {'places are' if taken[1:] else 'place is'} taken"
        return f"{text}." if barred else "that takes every place."

    def _only_choice(self, place: int, grid: Grid) -> Finding | None:
        """Find that a place has one symbol left, or none."""
        left, kind = self.claims.places[place] & ~grid.false, self.symbols.symbol
        if left.bit_count() > 1 or left & grid.true:
            return None
        text = f"every {'other ' if left else ''}{kind} is ruled out for {ordinal(place)} place."
        return Finding("only choice left", Grid(left), (), lambda _: text)

    def _exact_or_out(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's partial matches are all known, so its other symbols are exact or out."""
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
            return say.ruled_out(
                count.claims & grid.false & sum(claims.cells[a] for a in set(symbols)), grid
            )

        def reason(new: Grid) -> str:
            text = f"{say.guesses(count.rows)} has {say.pegs(partials, is_exact=False)}"
            names = join_words(map(self.symbols.spoken, misplaced)) if misplaced else ""
            if not any(new):
                return f"{text}, and {names} would make {number(len(misplaced))}, as {misfits(misplaced)}."
            text += f". That is {names}, as {misfits(misplaced)}." if misplaced else "."
            another = say.pegs(1, is_exact=False).replace("one", "another" if misplaced else "a", 1)
            symbols = list(claims.symbols_in(new.true | new.false))
            copies = sum(claims.copies[symbol] for symbol in symbols)
            if new.true:
                held = say.statement(Grid(copies & grid.true), Grid())
                return f"{text} {held}, and anywhere else would give it {another}."
            if new.false & claims.all_copies:
                extra = say.things(new.false, "or")
                return f"{text} {misfits(symbols)}. Anywhere else, {extra} would give it {another}."
            if claims.rules.repeats:
                text += f" {say.statement(Grid(false=copies & grid.false), grid)}."
            names = join_words(map(self.symbols.spoken, symbols), "or")
            return f"{text} In any other place, {names} would give it {another}."

        if len(misplaced) > partials:
            return Finding("exact or out", Grid(), count.rows, reason)
        for new in (Grid(true=exact), Grid(false=spare), Grid(false=elsewhere)):
            if found := self._found("exact or out", new.only(grid.open(-1)), count.rows, reason):
                return found
        return None

    def _compare(self, one: Count, other: Count, grid: Grid) -> Finding | None:
        """Find that `one` can lead `other` by so much only if all that `other` lacks scores."""
        own, limit = grid.open(one.claims & ~other.claims), other.needed(grid)
        shortfall = one.needed(grid) - limit - own.bit_count()
        shared = grid.open(one.claims & other.claims)
        if shortfall < 0 or not 0 < limit < shared.bit_count():
            return None
        say, theirs = self.say, grid.open(other.claims & ~one.claims)

        def reason(new: Grid) -> str:
            first, second = say.guesses(one.rows), say.guesses(other.rows)
            if own and theirs and not shortfall and (one.claims ^ other.claims) == own | theirs:
                return (
                    f"{say.scored(one)}. {say.scored(other)}.\nThe only difference is that "
                    f"{first} has {say.things(own)}, and {second} has {say.things(theirs)}."
                )
            text = f"{say.needs(one, grid)}.\n{say.needs(other, grid)}.\n"
            if not (own or shortfall):
                return f"{text}Whichever it is for {first}, that uses up the score of {second} too."
            text += (
                f"Because of {second}, at most {number(limit)} of {say.things(shared)} can score."
            )
            if shortfall:
                return f"{text} That is too few for {first}" + (
                    f", even with {say.things(own)}." if own else "."
                )
            text += f" So {first} needs {number(limit)} of those, and {say.things(own)} too."
            return text + (f" That uses up the score of {second}." if new.false else "")

        if shortfall:
            return Finding("compare", Grid(), (one.row, other.row), reason)
        return self._found("compare", Grid(own, theirs), (one.row, other.row), reason)

    def _add_up(self, group: Sequence[Count], grid: Grid) -> Finding | None:
        """Find that some scores fill the secret, or leave a gap that few symbols can fill."""
        claims, say = self.claims, self.say
        tried = shared = scored = 0
        for count in group:
            if not 0 < count.needed(grid) < grid.open(count.claims).bit_count():
                return None
            shared |= grid.open(tried & count.claims)
            tried |= count.claims
            scored += count.needed(grid)
        if shared and len(group) > 2:  # Too much to hold in mind.
            return None
        rest, known = grid.open(claims.all_copies & ~tried), claims.all_copies & grid.true
        gap = claims.length - known.bit_count() - scored
        room = gap + shared.bit_count()
        true = false = 0
        if gap == rest.bit_count() or (
            gap > 0 and not rest & ~claims.copies[next(claims.symbols_in(rest), claims.alphabet[0])]
        ):
            true = sum(islice(each_claim(rest), gap))
        if room == 0:
            false = rest
        elif room > 0 and claims.rules.repeats and not true:
            false = sum(
                self._copy_past(room, a, rest) for a in claims.symbols_in(rest & self.worth_a_step)
            )

        def reason(new: Grid) -> str:
            is_short = bool(new.true) or gap > rest.bit_count()
            left = gap if is_short else room
            bound = ("at most " if is_short else "at least ") if shared else ""
            total = bound + say.units(claims.length - left)
            if not group:
                text = f"we know {total}: {say.things(known)}. " if known else ""
            elif len(group) == 1 and not is_short and not tried & known:
                text = f"{say.scored(group[0])}. "
            else:
                text = "".join(f"{say.needs(count, grid)}.\n" for count in group)
            if shared and not is_short:
                text += f"Only {say.things(shared)} can count for both. "
            twice = sum(n for n in each_claim(known) if sum(bool(n & c.claims) for c in group) > 1)
            asides = [f"counting {say.things(twice)} only once"] if twice else []
            asides += [f"with {say.things(known & ~tried)} as well"] if known & ~tried else []
            if group and (asides or group[1:]):
                text += f"{' and '.join(asides) or 'together'}, that makes {total}. "
            size = say.units(claims.length)
            if is_short:
                fillers = say.things(new.true if rest & ~true and true else rest)
                return f"{text}The secret has {size}, and {'only ' if rest else ''}{fillers} can fill the gap."
            if left > 0:
                excess = self._up_to(new.false, rest)
                return f"{text}That leaves {say.units(left)}, which is too few for {excess}."
            return text + (
                "There is no room for others." if left == 0 else f"The secret has only {size}."
            )

        rows = tuple(count.row for count in group)
        if room < 0 or gap > rest.bit_count():
            return Finding("add up", Grid(), rows, reason)
        return self._found("add up", Grid(true=true) if true else Grid(false=false), rows, reason)


def _impossible(rows: tuple[int, ...], reason: str) -> Finding:
    return Finding("only place left", Grid(), rows, lambda _: reason)
