"""Finds the easiest next step: one pattern, or a chain of them after a supposition or in cases."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from jotto_tui.base.text import ordinal
from jotto_tui.game.logic.claims import Grid, each_claim
from jotto_tui.game.logic.patterns import Finding, Pattern, Patterns
from jotto_tui.game.logic.phrases import number
from jotto_tui.game.logic.search import ProofSearch, fewest
from jotto_tui.game.notes import MOST_WORDS, Technique

MOST_CASES = 4
MOST_SYMBOLS_PLACED = 5
"""A line tells of the places of at most this many symbols, to keep it short."""
MOST_ROUNDS = 8
"""How many times in a row the patterns are applied to what a supposition has led to."""
MOST_LINKS_TRIED = 4
"""In a small game, every chain of up to so many patterns is tried, to find the shortest."""
MOST_LINES = 14
"""In a large game, a longer argument is not told. The step says that it takes a search."""
FACTS_TRIED = 12
"""Cases inside a supposition are slow to find, so they are tried for this many facts."""
SEARCHED = "This takes a search, too long to tell. The computer found no secret that fits {}."


class Line(NamedTuple):
    """A part of an argument, with the clues that it uses and all that is supposed at its end."""

    text: str
    rows: tuple[int, ...] = ()
    supposed: Grid | None = None


class Argument(NamedTuple):
    """The new claims of a step, and the lines that lead to them."""

    technique: Technique
    new: Grid
    lines: list[Line]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for line in self.lines for row in line.rows}))


Chain = list[tuple[Pattern, int]]
"""Patterns to apply in order, each with a mask of the false claims to keep from its finding."""


Path = list[tuple[Finding, Grid]]
"""What a chain finds, each with the grid that it was found in."""


class Reasoner(Patterns):
    def easiest(self, grid: Grid) -> Argument | None:
        """Find the easiest argument for a fact that the grid lacks, if the clues prove one."""
        if argument := self.by_pattern(grid):
            return argument
        facts = list(self.claims.by_importance(self._truth.only(grid.open(self.worth_a_step))))
        return self.by_short_argument(grid, facts) or self._by_long_argument(grid, facts)

    def by_pattern(self, grid: Grid) -> Argument | None:
        self.pause()
        for patterns in (self.with_one_clue, self.limits_on_copies, self.with_more_clues):
            for pattern in patterns(grid):
                if (found := pattern(grid)) and any(new := self._worth_telling(found.new)):
                    line = Line(found.reason(new, grid), found.rows)
                    return Argument(found.technique, new, [line])
        return None

    def _worth_telling(self, new: Grid) -> Grid:
        """Leave out limits on copies that nobody asks for, and all but a few symbols' places."""
        claims = self.claims
        surplus = list(claims.symbols_in(new.false & claims.all_cells))[MOST_SYMBOLS_PLACED:]
        wanted = self.worth_a_step & claims.all_copies | claims.all_cells
        return Grid(new.true, new.false & wanted & ~sum(map(claims.about, surplus)))

    def by_short_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument | None:
        """Prove one of the facts by a short supposition, or any facts by cases."""
        easy = self.with_one_clue(grid)
        at_once = _briefest(self._supposing(grid, facts, easy, 0))
        return at_once or _briefest(self._cases(grid, easy), self._supposing(grid, facts, easy, 1))

    def _by_long_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument | None:
        """Prove one of the facts by the briefest supposition there is, or else by a search."""
        easy, add = self.with_one_clue(grid), self.claims.add
        every = easy + self.with_more_clues(grid)
        if self.claims.rules.uses("word_list") and not self.claims.is_small:
            # A word is found from its letters, so one place is not worth a long argument.
            facts = [fact for fact in facts if any(fact.only(self.claims.first_copies))]
        found = _briefest(self._supposing(grid, facts, easy), self._supposing(grid, facts, every))
        for depth in (1, 2) if self.claims.is_small else (1,):
            tried = facts[: FACTS_TRIED // depth**2]
            found = found or _briefest(self._supposing(grid, tried, every, depth=depth))
        if not facts or (found and (self.claims.is_small or len(found.lines) <= MOST_LINES)):
            return found
        # There is nothing to say of any one fact, so several that the same clues prove go together.
        rows = self.rows_against(add(grid, facts[0].opposite))
        alike = [
            f for f in facts[1:MOST_SYMBOLS_PLACED] if not self.allows(add(grid, f.opposite), rows)
        ]
        new = self.claims.essential(Grid.union([facts[0], *alike]), grid)
        return Argument("search", new, [Line(SEARCHED.format("any other way"), rows)])

    # Questions that need no reason.

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Tell whether a secret may fit the grid, and these clues or all of them."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return ProofSearch(self.claims, counts, self.pause).allows(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Find which of the claims the clues force to be true or false."""
        return ProofSearch(self.claims, self.counts, self.pause).proven(questions)

    @cached_property
    def _truth(self) -> Grid:
        return self.proven(self.worth_a_step)

    def rows_against(self, grid: Grid) -> tuple[int, ...]:
        """Find the fewest clues that rule the grid out."""
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def is_broken(self, grid: Grid) -> bool:
        """Tell whether the grid breaks a clue or a rule outright, with no reasoning."""
        counts = self.counts + self.claims.rule_counts
        return bool(grid.true & grid.false) or not all(count.ways(grid) for count in counts)

    # Supposing.

    def why_impossible(self, grid: Grid) -> str:
        """Word why nothing fits both the grid and the clues, a line for each part."""
        patterns = self.with_one_clue(grid) + self.with_more_clues(grid)
        lines = self._refutation(grid, grid, patterns, MOST_ROUNDS, depth=1)
        is_short = lines and len(lines) <= MOST_LINES
        return "\n".join(line.text for line in lines) if is_short else SEARCHED.format("that way")

    def _supposing(
        self,
        grid: Grid,
        facts: Sequence[Grid],
        patterns: list[Pattern],
        rounds: int = MOST_ROUNDS,
        depth: int = 0,
    ) -> Iterator[Argument]:
        """Prove each fact that supposing its opposite can prove. Alike proofs are told as one."""
        alike: dict[object, list[Argument]] = {}
        for fact in facts:
            supposed, told = self.claims.add(grid, fact.opposite), Grid.union([grid, fact.opposite])
            if lines := self._refutation(supposed, told, patterns, rounds, depth):
                text = f"Suppose {self.say.statement(fact.opposite, grid)}."
                proof = Argument("suppose", fact, [Line(text, (), supposed), *lines])
                alike.setdefault(self._outline(proof), []).append(proof)
        for first, *others in alike.values():
            if others:
                also = Grid.union(other.new for other in others)
                cases = self.say.statement(also.opposite, grid).replace(" and ", " or ")
                first.lines.append(Line(f"The same happens if {cases.replace(' are ', ' is ')}."))
                first = first._replace(new=Grid.union([first.new, also]))
            yield first

    def _outline(self, proof: Argument) -> object:
        """Reduce a proof to its words, without the symbol and the place that it is about."""
        symbol = next(self.claims.symbols_in(proof.new.true | proof.new.false))
        places = [ordinal(place) for place in self.claims.places_of(symbol, proof.new.false)]
        name, words = self.symbols.spoken(symbol).lower(), frozenset(_words(proof.lines))
        return proof.new.true, bool(places), words - {name, f"{name}s", *places}

    def _refutation(
        self, grid: Grid, told: Grid, patterns: list[Pattern], rounds: int, depth: int
    ) -> list[Line]:
        """Lead the grid to a contradiction, with cases at most `depth` deep, or give no lines."""
        chains, end = self._spread(grid, patterns, rounds)
        chains = [] if end else [self._shortened(grid, chain, None) for chain in chains[:4]]
        if chains and (links := min(map(len, chains))) > 2 and self.claims.is_small:
            chains += self._shortest(grid, patterns, min(links, MOST_LINKS_TRIED))
        found = [self._lines(grid, told, chain) for chain in chains]
        for heading, cases in self._splits(grid, told) if end and depth else ():
            lines = [heading]
            for index, case in enumerate((Grid(case.true) for case in cases), 1):
                supposed, said = self.claims.add(grid, case), Grid.union([told, case])
                if not (rest := self._refutation(supposed, said, patterns, rounds, depth - 1)):
                    break
                text = f"Case {index}: {self.say.statement(case, grid)}."
                lines += [Line(text, (), supposed), *rest]
            else:
                found.append([*lines, Line("None of those cases works.", (), grid)])
        return min(found, key=lambda lines: len(_words(lines)), default=[])

    # Cases.

    def _splits(self, grid: Grid, told: Grid) -> Iterator[tuple[Line, list[Grid]]]:
        """Give each count that can be met in only a few ways, as a heading and those ways."""
        claims, say = self.claims, self.say
        for count in self.open_counts(grid) + claims.place_counts:
            if not 2 <= count.ways(grid) <= MOST_CASES:
                continue
            choices = grid.open(count.claims)
            ways = map(sum, combinations(each_claim(choices), count.needed(grid)))
            # A second copy without the first is no case.
            sound = [true for true in ways if claims.add(Grid(), Grid(true)).true & choices == true]
            if count.rows:
                choice = say.needs(count, grid, told)
            else:
                names = say.names(claims.symbols_in(choices), "or")
                choice = f"{ordinal(claims.places.index(count.claims))} place can only be {names}"
            if sound[1:]:
                heading = Line(
                    f"{choice}. That gives {number(len(sound))} cases.", count.rows, grid
                )
                yield heading, [Grid(true, choices ^ true) for true in sound]

    def _cases(self, grid: Grid, patterns: list[Pattern]) -> Iterator[Argument]:
        """Follow each case of a split to its end, and give all that the cases share."""
        for heading, cases in self._splits(grid, grid):
            # A limit on copies may follow from a case unseen, so it is left to a supposition.
            shared = Grid(self.worth_a_step, self.worth_a_step & ~self.claims.later_copies)
            chains = {}
            for case in cases:
                supposed = self.claims.add(grid, case)
                (chains[case], *_), end = self._spread(supposed, patterns, MOST_ROUNDS)
                shared = shared.common(end or Grid())  # An impossible case is left to one too.
            if any(new := self.claims.essential(shared, grid)):
                lines = [self._case_line(grid, case, chains[case], new) for case in cases]
                # A case has one line, so it may use only one clue.
                if all(len(n.text.split()) <= MOST_WORDS and not n.rows[1:] for n in lines):
                    yield Argument("cases", new, [heading, *lines])

    def _case_line(self, grid: Grid, case: Grid, chain: Chain, goal: Grid) -> Line:
        """Word how one case leads to the goal, leaving out what it does not need."""
        add, say = self.claims.add, self.say
        chain = self._shortened(add(grid, case), chain, goal)
        for claim in each_claim(case.false):
            if self._reaches(add(grid, case.only(~claim)), chain, goal):
                case = case.only(~claim)
        links = self._lines(add(grid, case), Grid.union([grid, case]), chain)
        path, end = self._follow(add(grid, case), chain)
        told = Grid.union([grid, case, *(found.new for found, _ in path)])
        parts = [f"{say.statement(Grid(false=case.false), grid)}."] if case.false else []
        parts += [link.text.replace("\n", " ") for link in links]
        if untold := goal.true & ~told.true:
            parts.append(f"{say.statement(Grid(untold), grid)}.")
        plain = told.false | add(grid, told.only(self.claims.all_copies)).false
        if end and (untold := goal.false & ~plain):
            parts.append(f"{say.ruled_out(untold, end, told)}.")
        text = f"If {say.statement(Grid(case.true), grid)}: {' '.join(parts)}"
        return Line(text, tuple(row for link in links for row in link.rows), end)

    # Chains of patterns.

    def _spread(
        self, grid: Grid, patterns: list[Pattern], rounds: int
    ) -> tuple[list[Chain], Grid | None]:
        """Apply all the patterns that fit, round after round, and give the chain and its end.

        If contradictions turn up, the end is None, and there is a chain to each of them.
        """
        chain: Chain = []
        for rounds_left in reversed(range(rounds + 1)):
            self.pause()
            if grid.true & grid.false:
                return [chain], None
            fitting = [(pattern, found) for pattern in patterns if (found := pattern(grid))]
            if broken := [[*chain, (each, -1)] for each, found in fitting if not any(found.new)]:
                return broken, None
            if not (fitting and rounds_left):
                break
            links = [(pattern, -1) for pattern, _ in fitting]
            chain += links
            if (end := self._follow(grid, links)[1]) is None:
                return [chain], None
            grid = end
        return [chain], grid

    def _shortest(self, grid: Grid, patterns: list[Pattern], most: int) -> list[Chain]:
        """Find the shortest chains to a contradiction, if they have at most so many patterns."""
        reached: dict[Grid, Chain] = {grid: []}
        for _ in range(most):
            latest, reached, broken = reached, {}, []
            for (before, chain), pattern in product(latest.items(), patterns):
                if found := pattern(before):
                    self.pause()
                    after, longer = self.claims.add(before, found.new), [*chain, (pattern, -1)]
                    if after == before or after.true & after.false:
                        broken.append(longer)
                    reached.setdefault(after, longer)
            if broken:
                return [self._shortened(grid, chain, None) for chain in broken[:8]]
        return []

    def _follow(self, grid: Grid, chain: Chain) -> tuple[Path, Grid | None]:
        """Apply those patterns of a chain that fit. The end is None at a contradiction."""
        path: Path = []
        for pattern, mask in chain:
            if grid.true & grid.false or not (found := pattern(grid)):
                continue
            if not any(found.new):
                return [*path, (found, grid)], None
            if any(new := Grid(found.new.true, found.new.false & mask)):
                path.append((found._replace(new=new), grid))
                grid = self.claims.add(grid, new)
        return (
            ([*path, (self.no_room(grid), grid)], None) if grid.true & grid.false else (path, grid)
        )

    def _reaches(self, grid: Grid, chain: Chain, goal: Grid | None) -> bool:
        """Tell whether a chain proves the goal, or for a goal of None, ends in a contradiction."""
        _, end = self._follow(grid, chain)
        return end is None if goal is None else end is not None and end.covers(goal)

    def _shortened(self, grid: Grid, chain: Chain, goal: Grid | None) -> Chain:
        """Drop the patterns of a chain, and then the symbols, that its goal does not need."""
        for index in reversed(range(len(chain))):
            self.pause()
            if self._reaches(grid, shorter := chain[:index] + chain[index + 1 :], goal):
                chain = shorter
        path, _ = self._follow(grid, chain)
        for index, (found, _) in reversed(list(enumerate(path[: len(chain)]))):
            kept = found.new.false
            for symbol in self.claims.symbols_in(kept):
                fewer = kept & ~self.claims.about(symbol)
                shorter = [*chain[:index], (chain[index][0], fewer), *chain[index + 1 :]]
                kept = fewer if self._reaches(grid, shorter, goal) else kept
            chain = [*chain[:index], (chain[index][0], kept), *chain[index + 1 :]]
        return chain

    def _lines(self, start: Grid, told: Grid, chain: Chain) -> list[Line]:
        """Word a chain, a line for each finding."""
        lines = []
        for found, grid in self._follow(start, chain)[0]:
            text = found.reason(found.new, told)
            if any(found.new):
                text += f" So {self.say.statement(found.new, grid)}."
            elif found.technique != "add up":  # That one has its "but" at the end of the sum.
                text = f"But {text}"
            lines.append(Line(text, found.rows, self.claims.add(grid, found.new)))
            told = Grid.union([told, found.new])
        return lines


def _words(lines: Iterable[Line]) -> list[str]:
    return [word for line in lines for word in re.findall(r"\w+", line.text.lower())]


def _briefest(*arguments: Iterable[Argument]) -> Argument | None:
    """Choose the argument with the fewest words, allowing more to one that proves more."""

    def length(each: Argument) -> float:
        return float(len(_words(each.lines)) / (each.new.true | each.new.false).bit_count() ** 0.3)

    return min((each for some in arguments for each in some), key=length, default=None)
