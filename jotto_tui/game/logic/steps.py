"""Lists, step by step, everything that the clues prove, always taking the easiest step next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from jotto_tui.base.progress import Pause, no_pause
from jotto_tui.game.feedback import Clue
from jotto_tui.game.logic.claims import Grid, claims_of
from jotto_tui.game.logic.phrases import Phrases, as_lines
from jotto_tui.game.logic.reasoner import Argument, Reasoner
from jotto_tui.game.notes import Fact, Note, PlaceFact, Step
from jotto_tui.game.position import Position
from jotto_tui.game.rules import ALLOW_REPEATS, Rules

NO_MORE = Step("Logic has no more to give.", "It finds nothing beyond what you can see.")
ALL_KNOWN = NO_MORE._replace(reason="Every place is known.")
WITHHELD = Step("The rest is withheld.", "These clues spell an offensive word.")
NO_CLUES = Step("There is no clue yet.", "Make a guess, and logic has something to go on.")
NO_LOGIC = Step("Logic cannot help here.", "A plug-in's scoring may mean anything.")


def steps(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> Iterator[Step]:
    """Yield each step of reasoning. The last one has no facts, and says why the reasoning ends."""
    claims = claims_of(rules, alphabet)
    reasoner = Reasoner(claims, clues, pause)
    if not rules.has_standard_scoring or reasoner.allows(claims.start):
        if glance := at_a_glance(clues, rules, alphabet):
            yield glance
        yield from steps_after((), clues, rules, alphabet, pause)
        return
    with_repeats = claims_of(replace(rules, repeats=True), alphabet)
    if not rules.repeats and Reasoner(with_repeats, clues, pause).allows(with_repeats.start):
        needed = f"These clues need a secret that repeats a {rules.symbols.symbol}."
        yield Step(needed, ALLOW_REPEATS)
    else:
        yield _wrong_clues(reasoner)


def steps_for(position: Position, pause: Pause = no_pause) -> Iterator[Step]:
    """Yield the reasoning steps for a game so far. Stop before they spell an offensive word."""
    withheld, places = position.withheld_words, ["_"] * position.rules.length
    for step in steps(position.clues, position.rules, position.lexicon.alphabet, pause):
        for fact in step.facts:
            if isinstance(fact, PlaceFact) and fact.is_there:
                places[fact.place] = fact.symbol
        if "".join(places) in withheld:
            yield WITHHELD
            return
        yield step


def at_a_glance(clues: Sequence[Clue], rules: Rules, alphabet: str) -> Step | None:
    """Gather the obvious facts (from tile colors and zero scores) into one step, or return None."""
    if not rules.has_standard_scoring:
        return None
    claims = claims_of(rules, alphabet)
    say = Phrases(claims, clues, grid=claims.start)
    lines, rows = [], []
    for row, clue in enumerate(clues):
        counts = [n for n in claims.counts(clue, row) if n.kind == "tiles" or not n.total]
        shown = Grid.union(Grid(n.claims) if n.total else Grid(false=n.claims) for n in counts)
        if not any(new := claims.essential(shown, say.grid)):
            continue
        if counts[0].kind != "tiles":
            none_placed = f"none of its {rules.symbols.unit}s is in the right place"
            fact = none_placed if counts[0].kind == "exact" else say.statement(new)
            lines.append(f"{say.scored(counts[0])}, so {fact}.")
        symbols = claims.symbols_in(new.true | new.false if counts[0].kind == "tiles" else 0)
        # Describe 5 letters per line. Long words get 3, as their repeated letters need more text.
        while some := sum(map(claims.about, islice(symbols, 5 if rules.length < 7 else 3))):
            lines.append(f"{say.guesses([row])} shows that {say.statement(new.only(some))}.")
        rows.append(row)
        say = say.given(new)
    facts = tuple(claims.facts(say.told, say.grid))
    return Step("", "\n".join(lines), tuple(rows), facts, "at a glance") if facts else None


def steps_after(
    marked: Iterable[Fact], clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause
) -> Iterator[Step]:
    """Yield the steps after `at_a_glance`. Skip any `marked` fact that the clues do prove."""
    if not rules.has_standard_scoring or not clues:
        yield NO_CLUES if rules.has_standard_scoring else NO_LOGIC
        return
    claims = claims_of(rules, alphabet)
    reasoner = Reasoner(claims, clues, pause)
    said, glance = claims.stated(marked), at_a_glance(clues, rules, alphabet)
    grid = claims.grid_of(glance.facts if glance else ())
    true, false = reasoner.proven(said.true | said.false)
    grid = claims.add(grid, Grid(said.true & true, said.false & false))
    main, trivia = reasoner.worth_a_step, reasoner.trivia
    while argument := reasoner.easiest(grid, main) or (trivia and reasoner.easiest(grid, trivia)):
        before, grid = grid, claims.add(grid, argument.new)
        if reasoner.is_broken(grid):
            break
        yield _as_step(argument, before, reasoner)
    # The clues may turn out to contradict each other only now. In a game with many possible
    # secrets, the search for a contradiction can give up before it finds one.
    if reasoner.is_broken(grid):
        yield _wrong_clues(reasoner)
    else:
        yield NO_MORE if grid.open(claims.all_cells) else ALL_KNOWN


def proven(
    clues: Sequence[Clue], rules: Rules, alphabet: str, pause: Pause = no_pause
) -> dict[str, Note]:
    """Return the symbols that the clues prove "in" or "out" of the secret, with no explanation."""
    if not rules.has_standard_scoring:
        return {}
    claims = claims_of(rules, alphabet)
    return claims.notes(Reasoner(claims, clues, pause).proven(claims.first_copies))


def _as_step(argument: Argument, grid: Grid, reasoner: Reasoner) -> Step:
    claims, (technique, new, lines) = reasoner.claims, argument
    texts, pictures, shown = [], [], grid
    for text, _, supposed in lines:
        # After a contradiction, keep showing the last consistent facts: only those can be drawn.
        if supposed and not supposed.contradictions:
            shown = supposed
        for line in as_lines(text):
            texts.append(line)
            pictures.append(claims.all_facts(shown))
    fact = reasoner.say.given(grid).statement(new, by_place_left=technique == "exact or out")
    facts, known = tuple(claims.facts(new, claims.add(grid, new))), claims.all_facts(grid)
    supposes = tuple(pictures) if lines[0].supposed else ()
    return Step(f"So {fact}.", "\n".join(texts), argument.rows, facts, technique, known, supposes)


def _wrong_clues(reasoner: Reasoner) -> Step:
    """Explain which clues contradict each other. A person must have entered a wrong score."""
    start = reasoner.claims.start
    rows = reasoner.rows_against(start)
    conclusion = f"The score of {reasoner.say.guesses(rows)} cannot be right."
    if len(rows) > 1:
        conclusion = f"The scores of {reasoner.say.guesses(rows)} cannot all be right."
    reason = reasoner.with_only(rows).why_impossible(start)
    return Step(conclusion, "\n".join(as_lines(reason)), rows)
