"""Claims and counts in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from jotto_tui.base.text import join_words, ordinal, upper
from jotto_tui.game.clue_wording import NUMBERS
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Claims, Count, Grid, lowest

LONG_LIST = 6
"""Past this many symbols, a list does without its commas."""


class Phrases:
    def __init__(self, claims: Claims, clues: Sequence[Clue]) -> None:
        self._claims, self._clues = claims, clues
        self._symbols = claims.rules.symbols

    def guesses(self, rows: Iterable[int]) -> str:
        return join_words(self._symbols.show(self._clues[row].guess) for row in rows)

    def score(self, count: Count, number: int) -> str:
        """A number of what the count counts, to follow "scored"."""
        if count.kind == "exact":
            return self._symbols.describe_pegs(number, 0)[0]
        return f"{number} in all" if self._claims.rules.style.tells_exact else str(number)

    def scored(self, count: Count) -> str:
        return f"{self.guesses([count.row])} scored {self.score(count, count.total)}"

    def things(self, some: int, last: str = "and") -> str:
        """As in "red, two greens and a second blue", or "R in 1st and E in 3rd place"."""
        if not some:
            return "nothing"
        claims, names = self._claims, []
        for symbol in claims.symbols_in(some):
            name = self._symbols.spoken(symbol)
            names += [f"{name} in {ordinal(place)}" for place in claims.places_of(symbol, some)]
            copies = [n for n in range(claims.length) if some & claims.copy(symbol, n + 1)]
            if copies and copies[0]:
                names.append(f"a {join_words(map(ordinal, copies), last)} {name}")
            elif copies:
                names.append(f"{NUMBERS[len(copies)]} {name}s" if copies[1:] else name)
        return _listed(names, last) + (" place" if some & claims.all_cells else "")

    def statement(self, new: Grid, before: Grid, last: str = "and") -> str:
        """As in "R and G are in, and B is not 2nd"."""
        claims, after = self._claims, self._claims.add(before, new)
        subjects = defaultdict(list)
        for symbol in claims.symbols_in(new.true | new.false):
            fewest, most = claims.bounds(after, symbol)
            gained, lost = new.only(claims.copies[symbol])
            said = []
            if lost & claims.copy(symbol, 1):
                said.append("out")
            elif lost:
                most = (claims.copies[symbol] & (lowest(lost) - 1)).bit_count()
                said.append(f"in {'just' if fewest == most else 'at most'} {_times(most)}")
            elif gained:
                said.append("in" if fewest == 1 else f"in at least {_times(fewest)}")
            if places := claims.places_of(symbol, new.true):
                said.append(join_words(map(ordinal, places), last))
            if (places := claims.places_of(symbol, new.false)) and said != ["out"]:
                left = claims.places_of(symbol, ~after.false)
                if len(places) > 2 and 0 < len(left) < 3:
                    said.append(f"nowhere but {join_words(map(ordinal, left), 'or')}")
                else:
                    said.append(f"not {join_words(map(ordinal, places), 'or')}")
            predicate = " and ".join(said).replace("in and not", "in but not")
            subjects[predicate].append(self._symbols.spoken(symbol))
        others = [self._symbols.spoken(a) for a in claims.alphabet if claims.bounds(after, a)[1]]
        if last == "and" and len(subjects.get("out", ())) > max(LONG_LIST, len(others)):
            subjects["out"] = [f"every {self._symbols.symbol} but {_listed(others)}"]
        clauses = [
            f"{_listed(names, last)} {'are' if names[1:] and last == 'and' else 'is'} {said}"
            for said, names in subjects.items()
        ]
        if len(clauses) == 1:
            return clauses[0]
        return f"{', '.join(clauses[:-1])}, {last} {clauses[-1]}"

    def broken(self, count: Count, is_over: bool) -> str:
        """What goes wrong with a count that has too many true claims, or too few left."""
        if count.kind == "place":
            place = ordinal(self._claims.places.index(count.claims))
            return (
                f"two {self._symbols.symbol}s are {place}" if is_over else f"nothing can be {place}"
            )
        if count.kind == "length":
            size = f"{count.total} {self._symbols.unit}s"
            return f"there are more than {size}" if is_over else f"too little is left for {size}"
        guess = self.guesses([count.row])
        if count.kind == "tiles":
            return f"{guess} would have other tiles"
        verb = "would score more than" if is_over else "could not score"
        return f"{guess} {verb} {self.score(count, count.total)}"


def capitalized(text: str) -> str:
    return upper(text[:1]) + text[1:]


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _listed(names: Sequence[str], last: str = "and") -> str:
    if len(names) > LONG_LIST and all(len(name) == 1 for name in names) and last == "and":
        return " ".join(names)
    return join_words(names, last)
