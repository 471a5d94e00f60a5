"""The player's marks as logic sees them: what they say, what they lack, and whether they can hold.

No step rests on a mark, which may be wrong or only supposed. Marks just tell which steps to skip.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from jotto_tui.base.progress import Pause, no_pause, with_pauses
from jotto_tui.base.text import join_words
from jotto_tui.game.board import Board
from jotto_tui.game.feedback import ABSENT, EXACT, PARTIAL, mark
from jotto_tui.game.logic.grid import Grid, tile_facts
from jotto_tui.game.logic.phrases import ordinal
from jotto_tui.game.logic.search import fewest
from jotto_tui.game.logic.steps import Reasoner, claims_of, steps
from jotto_tui.game.notes import (
    TILE_NOTE_NAMES,
    Cell,
    CopyFact,
    Fact,
    Marks,
    Note,
    Nudge,
    PlaceFact,
    Step,
    Tile,
)
from jotto_tui.game.record import Record

SOMEWHERE, NOT_HERE = "in", "not here"
"""What a tile can be known to be, besides exact, partial or absent."""
MOST_MARKS_NAMED = 3


class MarkedBoard(NamedTuple):
    """How things stand under all of the marks together. What is still open is left out."""

    symbols: dict[str, Note]
    copies: dict[str, tuple[int, int]]
    """The fewest and the most, of every symbol."""
    cells: dict[Cell, bool]
    tiles: dict[Tile, str]


def marked_board(record: Record) -> MarkedBoard:
    """For drawing. A cell or a tile that has a mark of its own always shows that one."""
    board, claims = record.board, claims_of(record.board.rules, record.board.alphabet)
    grid = _grid(_facts(record.marks, board), board)
    copies = {symbol: claims.bounds(grid, symbol) for symbol in board.alphabet}
    symbols: dict[str, Note] = {a: "in" for a in copies if copies[a][0]}
    symbols.update({a: "out" for a in copies if not copies[a][1]})
    cells = {}
    for fact in claims.facts(grid.only(claims.all_cells), grid):
        if isinstance(fact, PlaceFact):
            cells[Cell(fact.symbol, fact.place)] = fact.is_there
    cells.update(record.place_notes)
    tiles = {}
    for row, guess in enumerate(board.guesses):
        for place, symbol in enumerate(guess):
            is_there, (least, most) = cells.get(Cell(symbol, place)), copies[symbol]
            earlier = guess.count(symbol, 0, place)
            exact = sum(a == symbol and bool(cells.get(Cell(a, n))) for n, a in enumerate(guess))
            if is_there:
                tiles[Tile(row, place)] = EXACT
            elif exact >= most:
                tiles[Tile(row, place)] = ABSENT
            elif least > max(earlier, exact):
                tiles[Tile(row, place)] = SOMEWHERE if is_there is None else PARTIAL
            elif is_there is False:
                tiles[Tile(row, place)] = NOT_HERE
    return MarkedBoard({**symbols, **record.notes}, copies, cells, {**tiles, **record.tile_notes})


def unmarked_steps(record: Record, pause: Pause = no_pause) -> Iterator[Step]:
    """The steps that neither the marks nor the nudges tell already. The last has no facts."""
    board, claims = record.board, claims_of(record.board.rules, record.board.alphabet)
    told = [fact for nudge in record.nudges for fact in _nudge_facts(nudge, board)]
    marked = _grid([*_facts(record.marks, board), *told], board)
    for step in steps(board.clues, board.rules, board.alphabet, pause):
        if not step.facts or not marked.covers(claims.stated(step.facts)):
            yield step


def with_facts(marks: Marks, facts: Sequence[Fact], board: Board) -> Marks:
    """The marks with these facts, in place of any that say otherwise, in the plainest notes."""
    claims = claims_of(board.rules, board.alphabet)
    agreeing = []
    for single in _singly(marks):
        grid = _grid([*_facts(single, board), *facts], board)
        if not grid.true & grid.false:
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


def count_fitting(record: Record, words: Iterable[str], pause: Pause = no_pause) -> int:
    """How many of the words bear out every mark."""
    fitting = with_pauses(words, pause)
    for fact in dict.fromkeys(_facts(record.marks, record.board)):
        fitting = filter(fact.allows, fitting)
    return sum(_has_partials(word, record.marks, record.board) for word in fitting)


def wrong_mark(record: Record, pause: Pause = no_pause) -> str | None:
    """A sentence on which marks cannot all be right, if any cannot."""
    conflict = mark_conflict(record, pause)
    return conflict.conclusion if conflict else None


def mark_conflict(record: Record, pause: Pause = no_pause) -> Step | None:
    """The fewest marks and clues that contradict each other, and why they do."""
    board, rules = record.board, record.board.rules
    for nudge in record.nudges:
        for single in _singly(record.marks):
            grid = _grid([*_facts(single, board), *_nudge_facts(nudge, board)], board)
            if nudge.letter and grid.true & grid.false:
                about = rules.symbols.spoken(nudge.letter)
                reason = f"You marked {_name(single, board)}."
                return Step(f"Your marks contradict the nudge about {about}.", reason)
    if not any(record.marks) or not rules.has_standard_scoring:
        return None
    reasoner = Reasoner(claims_of(rules, board.alphabet), board.clues, pause)

    def clash(singles: Sequence[Marks], rows: Sequence[int]) -> bool:
        marks = _together(singles)
        grid = _grid(_facts(marks, board), board)
        if not record.mode.offers_hints:  # A search would tell a puzzle's answer by trial.
            return reasoner.with_only(rows).broken(grid) is not None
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
    elif rows and rules.style.marks_places:
        conclusion = f"{marking} {reasoner.say.guesses(rows)}."
    elif rows:
        earned = rules.describe_feedback(board.clues[rows[0]])
        conclusion = f"{marking} {reasoner.say.guesses(rows)} ({earned})."
    elif len(names) == 2:
        conclusion = f"Marking {names[1]} contradicts marking {names[0]}."
    else:
        conclusion = f"Your marks leave no {rules.length}-{rules.symbols.unit} secret."
    why = reasoner.why_impossible(_grid(_facts(_together(at_fault), board), board), rows)
    return Step(conclusion, f"Suppose so. {why}", rows)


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
    claims = claims_of(board.rules, board.alphabet)
    return claims.add(claims.start, claims.stated(facts))


def _has_partials(secret: str, marks: Marks, board: Board) -> bool:
    """A partial tile needs a copy of its symbol that no exact tile has taken."""
    claimed = Counter(
        (board.guesses[row], board.guesses[row][place])
        for (row, place), note in marks.tile_notes.items()
        if note == PARTIAL
    )
    for (guess, symbol), count in claimed.items():
        if list(zip(guess, mark(secret, guess), strict=True)).count((symbol, PARTIAL)) < count:
            return False
    return True


def _singly(marks: Marks) -> list[Marks]:
    none = Marks({}, {}, {}, {})
    return [
        none._replace(**{kind: {key: note}})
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
        names.append(f"{show(board.guesses[row][place])} in row {row + 1} as {TILE_NOTE_NAMES[note]}")
    for (symbol, place), is_there in single.place_notes.items():
        names.append(f"{show(symbol)} as {'' if is_there else 'not '}{ordinal(place)}")
    for symbol, (least, most) in single.copy_notes.items():
        names.append(f"{show(symbol)} as in {least} to {most} times")
    return names[0]
