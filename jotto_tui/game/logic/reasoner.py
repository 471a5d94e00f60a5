"""Finds the easiest next step: one simple deduction ("pattern"), or a proof by contradiction."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from jotto_tui.game.logic.claims import Grid, each_claim
from jotto_tui.game.logic.patterns import Finding, Pattern, Patterns
from jotto_tui.game.logic.phrases import Phrases
from jotto_tui.game.logic.search import ProofSearch, fewest
from jotto_tui.game.notes import Technique

MOST_SYMBOLS_PLACED = 5
"""To stay short, a line of explanation rules out places for at most this many symbols."""
MOST_ROUNDS = 8
"""A proof by contradiction gives up after this many rounds of deductions."""
MOST_LINKS_TRIED = 4
"""To find the shortest proof, try every sequence of up to this many deductions."""
LONG_ARGUMENT = 170
"""In a game with many possible secrets, a proof of more words than this is too long to show."""
SHORT_ARGUMENT = 60
"""If a proof has at most this many words, accept it without looking for a better one."""
MOST_CASES = 4
FACTS_TRIED = 6
"""Proof by cases is slow, so in a game with many secrets, try it on at most this many facts."""
SEARCHED = "This takes a search, too long to tell. The computer found no secret that fits {}."


class Line(NamedTuple):
    """One line of an explanation: its text, the clues it cites, and the facts assumed so far."""

    text: str
    rows: tuple[int, ...] = ()
    supposed: Grid | None = None
    effort: int = 0


class Argument(NamedTuple):
    """A proof: its kind of reasoning, the new facts that it proves, and its lines of text."""

    technique: Technique
    new: Grid
    lines: list[Line]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for line in self.lines for row in line.rows}))


Chain = list[tuple[Pattern, int]]
"""A series of deductions, each paired with a bit mask of the facts that it may prove false.

The mask lets a proof leave out conclusions that it does not need. A mask of -1 allows all.
"""


class Reasoner(Patterns):
    def easiest(self, grid: Grid) -> Argument | None:
        """Find the easiest proof of a fact not yet known in `grid`, if the clues prove any."""
        if argument := self.by_pattern(grid):
            return argument
        facts = list(self.claims.by_importance(self._truth.only(grid.open(self.worth_a_step))))
        short = self.by_short_argument(grid, facts)
        if not facts or (short and _length(short.lines) <= SHORT_ARGUMENT):
            return short
        if self.claims.rules.uses("word_list") and not self.claims.is_small:
            # Prove only which letters are in the word, not where: players can unscramble them.
            facts = [fact for fact in facts if any(fact.only(self.claims.first_copies))]
        return self._by_long_argument(grid, facts) if facts else None

    def by_pattern(self, grid: Grid) -> Argument | None:
        self.pause()
        for patterns in (self.with_one_clue, self.with_more_clues):
            for pattern in patterns(grid):
                if (found := pattern(grid)) and any(new := self._worth_telling(found.new)):
                    text = f"{found.reason(self.say.given(grid), new)}."
                    return Argument(found.technique, new, [Line(text, found.rows)])
        return None

    def _worth_telling(self, new: Grid) -> Grid:
        """Trim the facts in `new` to those that are worth telling the player.

        Drop trivia such as "there is no fourth Q". Keep facts that rule out a place, such as "R is
        not 2nd", for only the first few symbols.
        """
        claims = self.claims
        surplus = list(claims.symbols_in(new.false & claims.all_cells))[MOST_SYMBOLS_PLACED:]
        wanted = self.worth_a_step & claims.all_copies | claims.all_cells
        return Grid(new.true, new.false & wanted & ~sum(map(claims.about, surplus)))

    def by_short_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument | None:
        """Prove one of `facts` by contradiction, in one round of deductions from single clues."""
        return self._best(grid, self._supposing(grid, facts, self.with_one_clue(grid), rounds=1))

    def _by_long_argument(self, grid: Grid, facts: Sequence[Grid]) -> Argument:
        """Prove one of `facts` by contradiction. If no proof is readable, use brute force."""
        easy, add = self.with_one_clue(grid), self.claims.add
        every = easy + self.with_lists(most_blanks=2) + self.with_sums(grid)
        arguments = [*self._supposing(grid, facts, easy), *self._supposing(grid, facts, every)]
        if not arguments:  # Only as a last resort, try the proofs that are hardest to follow.
            every = easy + self.with_lists(self.claims.length) + self.with_more_clues(grid)
            tried = facts if self.claims.is_small else facts[:FACTS_TRIED]
            arguments += self._supposing(grid, tried, every, may_split=True)
        found = self._best(grid, arguments)
        if found and (self.claims.is_small or _length(found.lines) <= LONG_ARGUMENT):
            return found
        # No proof is readable, so just say that a computer search proved the fact. Such a step
        # teaches the player nothing, so cover several facts with it rather than one.
        rows = self.rows_against(add(grid, facts[0].opposite))
        alike = [
            f for f in facts[1:MOST_SYMBOLS_PLACED] if not self.allows(add(grid, f.opposite), rows)
        ]
        new = self.claims.essential(Grid.union([facts[0], *alike]), grid)
        return Argument("search", new, [Line(SEARCHED.format("any other way"), rows)])

    def _best(self, grid: Grid, arguments: Iterable[Argument]) -> Argument | None:
        """Choose the proof with the fewest words, but favor proofs that settle more facts."""
        search = ProofSearch(self.claims, self.counts, self.pause)

        def cost(argument: Argument) -> float:
            after = search.narrowed(self.claims.add(grid, argument.new)) or grid
            settled = grid.open((after.true | after.false) & self.worth_a_step).bit_count()
            return float(_length(argument.lines) / max(1, settled) ** 0.25)

        return min(arguments, key=cost, default=None)

    # Section: checks that return only a result, with no explanation for the player.

    def allows(
        self, grid: Grid, rows: Sequence[int] | None = None, accepts: Callable[[str], bool] = bool
    ) -> bool:
        """Tell whether a secret may fit `grid` and the clues at `rows` (by default, all clues)."""
        counts = [count for count in self.counts if rows is None or count.row in rows]
        return ProofSearch(self.claims, counts, self.pause).allows(grid, accepts)

    def proven(self, questions: int) -> Grid:
        """Find which claims in the bit set `questions` the clues prove true, and which false."""
        return ProofSearch(self.claims, self.counts, self.pause).proven(questions)

    @cached_property
    def _truth(self) -> Grid:
        return self.proven(self.worth_a_step)

    def rows_against(self, grid: Grid) -> tuple[int, ...]:
        """Return the rows of a minimal set of clues that contradict the facts in `grid`."""
        return tuple(fewest(range(len(self.clues)), lambda rows: not self.allows(grid, rows)))

    def with_only(self, rows: Sequence[int]) -> "Reasoner":
        return Reasoner(self.claims, [self.clues[row] for row in rows], self.pause)

    def is_broken(self, grid: Grid) -> bool:
        """Tell whether the facts in `grid` break a clue or a rule outright, with no reasoning."""
        counts = self.counts + self.claims.rule_counts
        return bool(grid.contradictions) or not all(count.ways(grid) for count in counts)

    # Section: building proofs by contradiction.

    def why_impossible(self, grid: Grid) -> str:
        """Explain, over one or more lines, why no secret fits both `grid` and the clues."""
        patterns = self.with_one_clue(grid) + self.with_more_clues(grid)
        patterns += self.with_lists(most_blanks=2)
        lines = self._refutation(self.say.given(grid), patterns, MOST_ROUNDS, may_split=True)
        is_short = lines and _length(lines) <= LONG_ARGUMENT
        return "\n".join(line.text for line in lines) if is_short else SEARCHED.format("that way")

    def _supposing(
        self,
        grid: Grid,
        facts: Sequence[Grid],
        patterns: list[Pattern],
        rounds: int = MOST_ROUNDS,
        may_split: bool = False,
    ) -> Iterator[Argument]:
        """Prove `facts` by contradiction. Merge proofs that differ only in the symbol they name."""
        alike: dict[object, list[Argument]] = {}
        before = Phrases(self.claims, self.clues, grid, grid, to_recall=grid.true)
        for fact in facts:
            say = before.given(fact.opposite)
            if lines := self._refutation(say, patterns, rounds, may_split):
                opening = Line(f"Suppose {before.statement(fact.opposite)}.", (), say.grid)
                proof = Argument("suppose", fact, [opening, *lines])
                alike.setdefault(self._outline(proof), []).append(proof)
        for proofs in alike.values():
            new, lines = Grid.union(proof.new for proof in proofs), proofs[0].lines
            first, *others = self.claims.symbols_in(new.true | new.false)
            if others:
                swap = f"{before.names(others, 'or')} instead of {before.names(first)}"
                lines.append(Line(f"The very same steps work with {swap}."))
            yield Argument("suppose", new, lines)

    def _outline(self, proof: Argument) -> object:
        """Return a key for grouping proofs that are the same except for the symbol they name."""
        name = self.say.names(self.claims.symbols_in(proof.new.true | proof.new.false)).lower()
        lines = (re.sub(rf"\b{name}s?\b", "*", line.text.lower()) for line in proof.lines)
        return tuple(tuple(sorted(re.findall(r"[\w*]+", line))) for line in lines)

    def _refutation(
        self, say: Phrases, patterns: list[Pattern], rounds: int, may_split: bool = False
    ) -> list[Line]:
        """Explain as briefly as possible why no secret fits `say.grid`. Return [] on failure."""
        grid = say.grid
        chains = [self._shortened(grid, n) for n in self._spread(grid, patterns, rounds)[:4]]
        if may_split and not chains:
            return min(self._by_cases(say, patterns), key=_length, default=[])
        if chains and (links := min(map(len, chains))) > 2:
            chains += self._shortest(grid, patterns, min(links, MOST_LINKS_TRIED))
        return min((self._lines(say, chain) for chain in chains), key=_length, default=[])

    def _by_cases(self, say: Phrases, patterns: list[Pattern]) -> Iterator[list[Line]]:
        """Yield proofs that no secret fits `say.grid`, by refuting each way to satisfy a clue."""
        for count in self.open_counts(say.grid):
            choices = say.grid.open(count.claims)
            if count.ways(say.grid) > MOST_CASES or choices & self.claims.later_copies:
                continue
            lines = [Line(f"{say.needs(count)}.", count.rows)]
            ways = combinations(each_claim(choices), count.needed(say.grid))
            for index, case in enumerate(map(Grid, map(sum, ways)), 1):
                if not (rest := self._refutation(say.given(case), patterns, MOST_ROUNDS)):
                    break
                lines += [
                    Line(f"Case {index}: {say.statement(case)}.", (), say.given(case).grid),
                    *rest,
                ]
            else:
                yield [*lines, Line("None of those cases works.", (), say.grid)]

    # Section: finding "chains", which are series of deductions that each build on the last.

    def _spread(self, grid: Grid, patterns: list[Pattern], rounds: int) -> list[Chain]:
        """Apply `patterns` repeatedly. Return any runs of deductions that hit a contradiction."""
        chain: Chain = []
        for _ in range(rounds + 1):
            self.pause()
            if grid.contradictions:
                return [chain]
            fitting = [(pattern, found) for pattern in patterns if (found := pattern(grid))]
            broken = [[*chain, (each, -1)] for each, found in fitting if not any(found.new)]
            if broken or not fitting:
                return broken
            links = [(pattern, -1) for pattern, _ in fitting]
            chain += links
            if (end := self._follow(grid, links)[1]) is None:
                return [chain]
            grid = end
        return []

    def _shortest(self, grid: Grid, patterns: list[Pattern], most: int) -> list[Chain]:
        """Find the shortest chains that reach a contradiction, trying lengths up to `most`."""
        reached: dict[Grid, Chain] = {grid: []}
        for _ in range(most):
            latest, reached, broken = reached, {}, []
            for (before, chain), pattern in product(latest.items(), patterns):
                if found := pattern(before):
                    self.pause()
                    after, longer = self.claims.add(before, found.new), [*chain, (pattern, -1)]
                    if after == before or after.contradictions:
                        broken.append(longer)
                    reached.setdefault(after, longer)
            if broken:
                return [self._shortened(grid, chain) for chain in broken[:8]]
        return []

    def _follow(self, grid: Grid, chain: Chain) -> tuple[list[Finding], Grid | None]:
        """Apply the deductions in `chain`, in order, to the known facts in `grid`.

        Return what each deduction found, and all the facts known at the end. If the deductions
        reach a contradiction, return None in place of those facts.
        """
        path: list[Finding] = []
        for pattern, mask in chain:
            if grid.contradictions or not (found := pattern(grid)):
                continue
            if not any(found.new):
                return [*path, found], None
            if any(new := Grid(found.new.true, found.new.false & mask)):
                path.append(found._replace(new=new))
                grid = self.claims.add(grid, new)
        return ([*path, self.no_room(grid)], None) if grid.contradictions else (path, grid)

    def _breaks(self, grid: Grid, chain: Chain) -> bool:
        return self._follow(grid, chain)[1] is None

    def _shortened(self, grid: Grid, chain: Chain) -> Chain:
        """Trim `chain` to only the steps and facts that it needs to reach its contradiction."""
        for index in reversed(range(len(chain))):
            self.pause()
            if self._breaks(grid, shorter := chain[:index] + chain[index + 1 :]):
                chain = shorter
        path, _ = self._follow(grid, chain)
        for index, found in reversed(list(enumerate(path[: len(chain)]))):
            kept = found.new.false
            for symbol in self.claims.symbols_in(kept):
                fewer = kept & ~self.claims.about(symbol)
                shorter = [*chain[:index], (chain[index][0], fewer), *chain[index + 1 :]]
                kept = fewer if self._breaks(grid, shorter) else kept
            chain = [*chain[:index], (chain[index][0], kept), *chain[index + 1 :]]
        return chain

    # Section: turning a series of deductions into text for the player.

    def _lines(self, say: Phrases, chain: Chain) -> list[Line]:
        """Write one line per deduction, plus a line for each candidate secret that it checks."""
        lines = []
        for found in self._follow(say.grid, chain)[0]:
            text = found.reason(say, found.new)
            if any(found.new):
                text += f". So {say.statement(found.new)}"
            say = say.given(found.new, found.uses)
            first, *checks = f"{text}.".rsplit("\n", len(found.cases))
            lines.append(Line(first, found.rows, say.grid, found.effort))
            for check, true in zip(checks, found.cases, strict=True):
                lines.append(Line(check, (), Grid(true, self.claims.all_cells & ~true)))
        return lines


def _length(lines: Iterable[Line]) -> int:
    return sum(len(line.text.split()) + line.effort for line in lines)
