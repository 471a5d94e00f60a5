"""The patterns of reasoning that a person sees in one go, each with its wording."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from jotto_tui.base.progress import Pause
from jotto_tui.base.text import join_words, ordinal
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid
from jotto_tui.game.logic.phrases import Phrases, number
from jotto_tui.game.notes import Technique

MOST_CLUES_ADDED = 10
"""Only this many of the latest clues are added up, since the groups of three grow quickly."""
NO_CLUE = Count("matches", 0, 0)


class Finding(NamedTuple):
    """What one pattern shows: some new claims, or with none, that the grid is impossible."""

    technique: Technique
    new: Grid
    rows: tuple[int, ...]
    reason: Callable[[Grid, Grid], str]
    """Words the reason for some of `new`, given what has been told. Most are never worded."""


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

    def limits_on_copies(self, grid: Grid) -> list[Pattern]:
        """List the patterns that limit copies for lack of room. A supposition needs none."""
        counts = [NO_CLUE, *(count for count in self.counts if count.kind == "matches")]
        return [partial(self._room_left, count) for count in counts if self.claims.rules.repeats]

    def no_room(self, grid: Grid) -> Finding:
        """Explain a grid that holds some claim to be both true and false."""
        claims, symbol = self.claims, next(self.claims.symbols_in(grid.true & grid.false))
        held = claims.copies[symbol] & grid.true
        text = f"the secret cannot have {self.say.things(held)}."
        if (claims.cells[symbol] & (grid.true | ~grid.false)).bit_count() < held.bit_count():
            text = self.say.places_barred(symbol, grid)
        for place, cells in enumerate(claims.places):
            if (cells & grid.true).bit_count() > 1:
                text = f"two {self.symbols.symbol}s cannot both be {ordinal(place)}."
        return Finding("only place left", Grid(), (), lambda *_: text)

    def _one_count(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's score is used up, needs all that is left, or cannot be met."""
        still_open, needed = grid.open(count.claims), count.needed(grid)
        if 0 < needed < still_open.bit_count() or not (needed or still_open):
            return None
        claims, say, (known, lost) = self.claims, self.say, grid.only(count.claims)

        def reason(new: Grid, told: Grid) -> str:
            if count.kind == "tiles":
                shown = Grid(true=lost) if count.total else Grid(false=known)
                fact = "this" if any(new) else f"that {say.statement(shown, Grid())}"
                return f"the tiles of {say.guesses(count.rows)} show {fact}."
            scored, left = say.scored(count), count.claims & ~lost
            if needed < 0:
                too_many = number(known.bit_count())
                return f"{scored}, and {say.things(known)} would make it {too_many}."
            if not needed:
                text = f"{scored}, and that is {say.things(known)}." if known else f"{scored}."
                if spare := new.false & claims.later_copies & known << 1:
                    text += f" {say.things(spare, 'or')} would make it {number(count.total + 1)}."
                return text
            if not lost:
                return f"{scored}, which is all of them."
            symbol, *others = claims.symbols_in(left or lost)
            if new.true & claims.all_copies and not others and lost & claims.copies[symbol]:
                rest = lost & ~claims.copies[symbol]
                text = f"{say.ruled_out(rest, grid, told)}. " if rest else ""
                return f"{scored}. {text}Only {say.names(symbol)} can score."
            text = f"{scored}. {say.ruled_out(lost, grid, told)}."
            if not any(new):
                return f"{text} That leaves {f'only {say.things(left)}' if left else 'none'}."
            return text

        if not needed:
            return Finding("score used up", Grid(false=still_open), count.rows, reason)
        # What is known already is said again, so that the line names as many as the score.
        new = Grid(true=known | still_open) if needed == still_open.bit_count() else Grid()
        return Finding("only ones left", new, count.rows, reason)

    def _room_left(self, count: Count, grid: Grid) -> Finding | None:
        """Find that a clue's score and the known symbols leave room for few copies of another."""
        claims, say, alike = self.claims, self.say, defaultdict(list)
        for symbol, copies in claims.copies.items():
            tried = (count.claims & copies).bit_count()
            known = grid.true & claims.all_copies & ~count.claims & ~copies
            room = claims.length - (count.total - tried) - known.bit_count()
            if room > 0 and grid.open(claims.copy(symbol, room + 1) & self.worth_a_step):
                alike[room, tried, known].append(symbol)
        if not alike:
            return None
        (room, tried, known), symbols = min(alike.items())
        name, text = say.names(symbols[0]), ""
        if count.rows and tried:
            text = f"{say.scored(count)}, and at most {number(tried)} of them can be {name}. "
            text += f"So at least {number(count.total - tried)} must be something else. "
        elif count.rows:
            text = f"{say.scored(count)}. There is no {name} in {say.guesses(count.rows)}. "
        if known:
            text += f"the secret {'also has' if text else 'has'} {say.things(known)}. "
        text += f"That leaves just {number(room)} of the {say.units(claims.length)} for {name}."
        text += f" The same goes for {say.names(symbols[1:])}." if symbols[1:] else ""
        new = Grid(false=sum(claims.copy(symbol, room + 1) for symbol in symbols))
        return Finding("add up", new, count.rows, lambda *_: text)

    def _only_place(self, symbol: str, grid: Grid) -> Finding | None:
        """Find that a symbol that is in has no other place to go."""
        claims, say = self.claims, self.say
        held, cells = claims.copies[symbol] & grid.true, claims.cells[symbol] & ~grid.false
        if not grid.open(cells) or cells.bit_count() != held.bit_count():
            return None
        of_tiles = (n for n in self.counts if n.kind == "tiles" and n.claims & claims.cells[symbol])
        rows, new = tuple({count.row for count in of_tiles}), Grid(grid.open(cells))
        return Finding("only place left", new, rows, lambda *_: say.places_barred(symbol, grid))

    def _only_choice(self, place: int, grid: Grid) -> Finding | None:
        """Find that a place has one symbol left, or none."""
        left, kind = self.claims.places[place] & ~grid.false, self.symbols.symbol
        if left.bit_count() > 1 or left & grid.true:
            return None

        def reason(_: Grid, told: Grid) -> str:
            where = f"{ordinal(place)} place"
            if told == grid:
                return f"every {'other ' if left else ''}{kind} is ruled out for {where}."
            barred = self.say.ruled_out(self.claims.places[place] & grid.false, grid, told)
            return f"{where} needs a {kind}. {barred}.{'' if left else ' That leaves none.'}"

        return Finding("only choice left", Grid(left), (), reason)

    def _exact_or_out(self, count: Count, grid: Grid) -> Finding | None:
        """Find what follows from a clue without partial matches: all that it shares is exact."""
        claims, say = self.claims, self.say
        guess, feedback = self.clues[count.row]
        if claims.rules.style.matches(feedback) > count.total:
            return None
        exact = out = elsewhere = 0
        for symbol in claims.symbols_in(count.claims):
            fewest, most = claims.bounds(grid, symbol)
            cells = count.claims & claims.cells[symbol] & ~grid.false
            if not cells:
                out |= claims.copy(symbol, 1) & ~grid.false
            elif fewest and guess.count(symbol) == 1:
                exact |= grid.open(cells)
            elif most == 1 and not (elsewhere and claims.rules.repeats):
                elsewhere |= grid.open(claims.cells[symbol] & ~count.claims)

        def reason(new: Grid, told: Grid) -> str:
            text = f"{say.guesses(count.rows)} has {say.pegs(0, is_exact=False)}"
            one = say.pegs(1, is_exact=False).replace("one", "a", 1)
            symbols = list(claims.symbols_in(new.true | new.false or out & grid.true))
            about, names = sum(map(claims.about, symbols)), say.names(symbols, "or")
            if out:
                barred = say.ruled_out(count.claims & about, grid, told)
                held = "" if any(new) else f"{say.statement(Grid(out & about), grid)}, and "
                return f"{text}. {held}{barred}. Anywhere else, {names} would score {one}."
            if exact:
                held = say.statement(Grid(claims.first_copies & about), grid)
                each = "each" if symbols[1:] else "it"
                return f"{text}. {held}, so {each} must be right where it stands."
            if claims.rules.repeats:
                limit = say.ruled_out(claims.later_copies & about, grid, told)
                places = join_words(map(ordinal, claims.places_of(symbols[0], new.false)), "or")
                return f"{text}. {limit}. In {places} place, it would score {one}."
            unit = self.symbols.unit
            return f"{text}, so each of its {unit}s is either right where it stands, or out."

        new = Grid(false=out) if out else Grid(true=exact) if exact else Grid(false=elsewhere)
        if not any(new):
            return None
        return Finding("exact or out", Grid() if out & grid.true else new, count.rows, reason)

    def _compare(self, one: Count, other: Count, grid: Grid) -> Finding | None:
        """Find that `one` can lead `other` by so much only if all that `other` lacks scores."""
        own, theirs = grid.open(one.claims & ~other.claims), grid.open(other.claims & ~one.claims)
        say, shared, limit = self.say, grid.open(one.claims & other.claims), other.needed(grid)
        if one.needed(grid) != limit + own.bit_count() or not 0 < limit < shared.bit_count():
            return None
        if (one.claims | other.claims) & self.claims.later_copies & ~grid.false:
            return None  # With repeats in play, a supposition is easier to follow.

        def reason(new: Grid, told: Grid) -> str:
            first, second = say.guesses(one.rows), say.guesses(other.rows)
            if own and theirs and one.claims ^ other.claims == own | theirs:
                text = f"{say.scored(one)}. {say.scored(other)}.\nThe only difference is that "
                text += f"{first} has {say.things(own)}, and {second} has {say.things(theirs)}."
                return text
            text = f"{say.needs(one, grid, told)}.\n{say.scored(other)}"
            if known := other.claims & grid.true:
                text += f", counting {say.things(known)}"
            some = f"{number(limit)} of {say.things(shared)}"
            if not own:
                return f"{text}. It has {some} too, and that uses up its score."
            text += f", so only {some} can score.\n{first} needs {some}, and {say.things(own)} too."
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
        # With repeats, it is too hard to see how many copies could fill a gap.
        is_short = gap >= max(1, rest.bit_count()) and not claims.rules.repeats
        left = gap if is_short else gap + shared.bit_count()
        # Three clues that overlap are too much to hold in mind.
        if (shared and len(group) > 2) or not (is_short or left < 0 or (rest and not left)):
            return None

        def reason(new: Grid, told: Grid) -> str:
            bound = ("at most " if is_short else "at least ") if shared else ""
            text = "".join(f"{say.needs(count, grid, told)}.\n" for count in group)
            if len(group) == 1:
                text = f"{say.scored(group[0])}. "
            if shared:
                text += f"Only {say.things(shared)} can count for both. "
            guesses, size = "these guesses" if group[1:] else "that guess", say.units(claims.length)
            if (extra := known & ~tried) and group:
                text += f"The secret also has {say.things(extra)}, not found in {guesses}. "
            elif extra:
                text += f"the secret has {say.things(extra)}. "
            makes = "that makes"
            if known & twice:
                makes = f"counting {say.things(known & twice)} only once, that makes"
            total = f"{makes} {bound}{say.units(claims.length - left)}"
            if left < 0:
                return f"{text}{total}, but the secret has only {number(claims.length)}."
            if not is_short:
                is_few = len(list(claims.symbols_in(new.false))) < claims.length
                more = say.one_more(new.false) if is_few else "anything else"
                return f"{text}{makes} all {size}, with no room for {more}."
            text += f"{total}. " if group[1:] or extra else ""
            text += f"The secret has {size}, so it needs {number(left)} more"
            text += f" from outside {guesses}. " if group else ". "
            if untold := claims.first_copies & grid.false & ~told.false & ~tried:
                text += f"{say.ruled_out(untold, grid, told)}. "
            others = f"all the others are out, except {say.things(rest)}" if rest else "all are out"
            return f"{text}{'' if any(new) else 'But '}{others}."

        new = Grid(true=rest) if is_short else Grid(false=rest)
        is_possible = gap == rest.bit_count() if is_short else left == 0
        return Finding(
            "add up", new if is_possible else Grid(), tuple(n.row for n in group), reason
        )
