"""Turns the player's marks into facts and back, and checks the marks against the clues.

A mark is a note that the player makes about the secret, such as "E is in" or "R is not 2nd".
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.base.text import join_words, ordinal
from jotto_tui.game.board import Board
from jotto_tui.game.feedback import EXACT, PARTIAL
from jotto_tui.game.logic.claims import Grid, claims_of, tile_facts
from jotto_tui.game.logic.phrases import as_lines
from jotto_tui.game.logic.reasoner import Reasoner
from jotto_tui.game.logic.search import fewest
from jotto_tui.game.logic.steps import at_a_glance, steps_after
from jotto_tui.game.notes import (
    NO_MARKS,
    TILE_NOTE_NAMES,
    Cell,
    CopyFact,
    Fact,
    Marks,
    Nudge,
    PlaceFact,
    Step,
    Tile,
)
from jotto_tui.game.record import Record
from jotto_tui.game.rules import Rules
from jotto_tui.game.scoring import score_tiles

MOST_MARKS_NAMED = 3


def in_full(record: Record) -> Marks:
    """Return the marks to display: the player's own, and all that follow from them.

    If a nudge (a hint) has revealed a letter's place, treat that as one of the player's marks.
    """
    board = record.board
    places = [nudge for nudge in record.nudges if nudge.kind == "place"]
    facts = [*_facts(record.marks, board), *(f for n in places for f in _nudge_facts(n, board))]
    return marks_of(facts, board.rules, board.alphabet, board.guesses)


def marks_of(facts: Iterable[Fact], rules: Rules, alphabet: str, guesses: Sequence[str]) -> Marks:
    """Return every mark that follows from `facts`.

    For example, from "R is 2nd" it follows that R is in the secret, and that the R in the guess
    CRANE is exact.
    """
    claims = claims_of(rules, alphabet)
    grid = claims.grid_of(facts)
    cells = {}
    for fact in claims.facts(grid.only(claims.all_cells), grid):
        if isinstance(fact, PlaceFact):
            cells[Cell(fact.symbol, fact.place)] = fact.is_there
    copies = {symbol: claims.bounds(grid, symbol) for symbol in alphabet}
    tiles = {}
    for row, guess in enumerate(guesses):
        for place, symbol in enumerate(guess):
            is_there, (least, _) = cells.get(Cell(symbol, place)), copies[symbol]
            if is_there:
                tiles[Tile(row, place)] = EXACT
            elif is_there is False and least >= guess.count(symbol):
                tiles[Tile(row, place)] = PARTIAL
    return Marks(claims.notes(grid), tiles, cells, copies)


def unmarked_steps(
    record: Record, pause: Pause = no_pause, may_search: bool = True
) -> Iterator[Step]:
    """Yield the steps of reasoning whose conclusions the player has not marked yet.

    If the player's marks are wrong, a step that explains why comes first.
    """
    if conflict := mark_conflict(record, pause, may_search):
        yield conflict
    board, claims = record.board, claims_of(record.board.rules, record.board.alphabet)
    facts = list(_facts(record.marks, board))
    facts += [fact for nudge in record.nudges for fact in _nudge_facts(nudge, board)]
    known = claims.grid_of(facts)
    for step in steps_after(facts, board.clues, board.rules, board.alphabet, pause):
        if not step.facts or not known.covers(claims.stated(step.facts)):
            yield step


def with_facts(marks: Marks, facts: Sequence[Fact], board: Board) -> Marks:
    """Add `facts` to `marks`, avoiding redundant marks. Drop old marks that contradict a fact."""
    claims = claims_of(board.rules, board.alphabet)
    agreeing = []
    for single in _singly(marks):
        grid = _grid([*_facts(single, board), *facts], board)
        if not grid.contradictions:
            agreeing.append(single)
    notes, tile_notes, place_notes, copy_notes = _together(agreeing)

    def is_unsaid(fact: Fact) -> bool:
        so_far = _facts(Marks(notes, tile_notes, place_notes, copy_notes), board)
        return not _grid(so_far, board).covers(claims.stated([fact]))

    counts = [fact for fact in facts if isinstance(fact, CopyFact)]
    notes = {**notes, **{fact.symbol: "in" for fact in counts if fact.fewest}}
    notes.update({fact.symbol: "out" for fact in counts if not fact.most})
    for fact in facts:
        if isinstance(fact, PlaceFact) and is_unsaid(fact):
            place_notes = {**place_notes, Cell(fact.symbol, fact.place): fact.is_there}
    for symbol, least, most in filter(is_unsaid, counts):
        before = copy_notes.get(symbol, (least, most))
        copy_notes = {**copy_notes, symbol: (max(least, before[0]), min(most, before[1]))}
    return Marks(notes, tile_notes, place_notes, copy_notes)


def unmarked_glance(record: Record) -> tuple[Fact, ...]:
    """Return the facts that the clues show at a glance, or () if the player has marked them all.

    For example, a guess that matches nothing shows that none of its letters is in the secret.
    """
    board = record.board
    step = at_a_glance(board.clues, board.rules, board.alphabet)
    if step and not _grid(_facts(record.marks, board), board).covers(_grid(step.facts, board)):
        return step.facts
    return ()


def with_places_ruled_out(marks: Marks, guess: str) -> Marks:
    """Rule out each symbol of `guess` at its place: for CAT, mark C not 1st, A not 2nd, T not 3rd.

    If all of those marks are already there, remove them instead.
    """
    cells = [Cell(symbol, place) for place, symbol in enumerate(guess)]
    is_done = all(marks.place_notes.get(cell) is False for cell in cells)
    return marks.with_cells(cells, None if is_done else False)


def with_copies_narrowed(marks: Marks, symbol: str, board: Board, from_above: bool) -> Marks:
    """Narrow the mark on how many times `symbol` occurs. For example, 1-3 times becomes 1-2.

    Lower the maximum by one if `from_above`, or else raise the minimum by one. If the range is
    already a single number, clear it instead, along with the symbol's "in" or "out" mark.
    """
    claims, length = claims_of(board.rules, board.alphabet), board.rules.length
    # Start from the range on screen, which other marks may have narrowed. If E is marked as both
    # 1st and 2nd, the screen shows at least two Es, so raising the minimum must give three.
    shown_fewest, shown_most = claims.bounds(_grid(_facts(marks, board), board), symbol)
    least, most = marks.copy_notes.get(symbol, (int(marks.notes.get(symbol) == "in"), length))
    if shown_fewest >= shown_most:
        return marks.with_symbols(symbol, None)
    if from_above:
        return marks.with_copies(symbol, least, shown_most - 1, length)
    return marks.with_copies(symbol, shown_fewest + 1, most, length)


def count_fitting(record: Record, words: Iterable[str], pause: Pause = no_pause) -> int:
    """Count the words that fit every mark."""
    fitting = with_pauses(words, pause)
    for fact in dict.fromkeys(_facts(record.marks, record.board)):
        fitting = filter(fact.allows, fitting)
    return sum(_has_partials(word, record.marks, record.board) for word in fitting)


def mark_conflict(record: Record, pause: Pause = no_pause, may_search: bool = True) -> Step | None:
    """Explain a contradiction in the player's marks, or return None if none is found.

    The explanation names as few marks and clues as it can. If `may_search` is false, detect only
    marks that directly contradict a clue or a rule.
    """
    board, rules = record.board, record.board.rules
    for nudge in record.nudges:
        for single in _singly(record.marks):
            grid = _grid([*_facts(single, board), *_nudge_facts(nudge, board)], board)
            if nudge.letter and grid.contradictions:
                about = rules.symbols.spoken(nudge.letter)
                reason = f"You marked {_name(single, board)}."
                conclusion = f"Your marks contradict the nudge about {about}."
                return Step(conclusion, reason, technique="wrong marks")
    if not any(record.marks) or not rules.has_standard_scoring:
        return None
    reasoner = Reasoner(claims_of(rules, board.alphabet), board.clues, pause)

    def clash(singles: Sequence[Marks], rows: Sequence[int]) -> bool:
        marks = _together(singles)
        grid = _grid(_facts(marks, board), board)
        # In a logic puzzle `may_search` is false, so catch only direct contradictions. A search
        # would flag every wrong mark, and the player could solve the puzzle by trying out marks.
        if not may_search:
            return reasoner.with_only(rows).is_broken(grid)
        return not reasoner.allows(grid, rows, lambda word: _has_partials(word, marks, board))

    singles, every_row = _singly(record.marks), range(len(board.clues))
    if not clash(singles, every_row):
        return None
    rows = tuple(fewest(every_row, lambda some: clash(singles, some)))
    at_fault = fewest(singles, lambda some: clash(some, rows))
    names = [_name(single, board) for single in at_fault]
    marking = f"Marking {join_words(names)} contradicts"
    if len(names) > MOST_MARKS_NAMED:
        marking = f"Marking {names[-1]}, with {len(names) - 1} other marks, contradicts"
    if len(rows) > 1:
        conclusion = f"{marking} {reasoner.say.guesses(rows)} taken together."
    elif rows and rules.style.has_tiles:
        conclusion = f"{marking} {reasoner.say.guesses(rows)}."
    elif rows:
        earned = rules.describe_feedback(board.clues[rows[0]])
        conclusion = f"{marking} {reasoner.say.guesses(rows)} ({earned})."
    elif len(names) == 2:
        conclusion = f"Marking {names[1]} contradicts marking {names[0]}."
    else:
        conclusion = f"Your marks leave no {rules.length}-{rules.symbols.unit} secret."
    why = reasoner.with_only(rows).why_impossible(_grid(_facts(_together(at_fault), board), board))
    reason = "\n".join(["Suppose that is right.", *as_lines(why)])
    return Step(conclusion, reason, rows, technique="wrong marks")


def _facts(marks: Marks, board: Board) -> Iterator[Fact]:
    length = board.rules.length
    for symbol, note in marks.notes.items():
        yield CopyFact(symbol, 1, length) if note == "in" else CopyFact(symbol, 0, 0)
    for row in {tile.row for tile in marks.tile_notes}:
        in_row = {tile.place: note for tile, note in marks.tile_notes.items() if tile.row == row}
        yield from tile_facts(board.guesses[row], in_row, in_row)
    for (symbol, place), is_there in marks.place_notes.items():
        yield PlaceFact(symbol, place, is_there)
    for symbol, (least, most) in marks.copy_notes.items():
        yield CopyFact(symbol, least, most)


def _nudge_facts(nudge: Nudge, board: Board) -> list[Fact]:
    if nudge.kind == "place":
        return [PlaceFact(nudge.letter, nudge.place, True)]
    return [CopyFact(nudge.letter, 1, board.rules.length)] if nudge.letter else []


def _grid(facts: Iterable[Fact], board: Board) -> Grid:
    return claims_of(board.rules, board.alphabet).grid_of(facts)


def _has_partials(secret: str, marks: Marks, board: Board) -> bool:
    """Tell whether every tile that the player marked as partial could be partial for `secret`.

    "Partial" means in the secret, but at another place. Each letter of the secret matches only one
    tile. If the secret is ABIDE, only one E in the guess SPEED can be partial.
    """
    claimed = Counter(
        (row, board.guesses[row][place])
        for (row, place), note in marks.tile_notes.items()
        if note == PARTIAL
    )
    for (row, symbol), count in claimed.items():
        guess = board.guesses[row]
        tiles = list(zip(guess, score_tiles(secret, guess), strict=True))
        if tiles.count((symbol, PARTIAL)) < count:
            return False
    return True


def _singly(marks: Marks) -> list[Marks]:
    return [
        NO_MARKS._replace(**{kind: {key: note}})
        for kind, notes in marks._asdict().items()
        for key, note in notes.items()
    ]


def _together(singles: Sequence[Marks]) -> Marks:
    kinds = range(len(Marks._fields))
    return Marks._make(dict(item for one in singles for item in one[n].items()) for n in kinds)


def _name(single: Marks, board: Board) -> str:
    show = board.rules.symbols.show
    names = [f"{show(symbol)} as '{note}'" for symbol, note in single.notes.items()]
    for (row, place), note in single.tile_notes.items():
        names.append(
            f"{show(board.guesses[row][place])} in row {row + 1} as {TILE_NOTE_NAMES[note]}"
        )
    for (symbol, place), is_there in single.place_notes.items():
        names.append(f"{show(symbol)} as {'' if is_there else 'not '}{ordinal(place)}")
    for symbol, (least, most) in single.copy_notes.items():
        names.append(f"{show(symbol)} as in {least} to {most} times")
    return names[0]
