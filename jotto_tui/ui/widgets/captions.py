"""The words around the board: the message under it, the count, and the result."""

from jotto_tui.game.feedback import in_words
from jotto_tui.game.text import upper
from jotto_tui.play import wording
from jotto_tui.ui.lines import Line, Span, caption, centered, framed, gap, prose
from jotto_tui.ui.look import Look
from jotto_tui.ui.views import GameView, Message
from jotto_tui.ui.widgets import tiles
from jotto_tui.ui.widgets.tiles import Face, Scale

BUTTONS = (
    ("enter", "Enter", "Play again"),
    ("ctrl+r", "^R", "Review my guesses"),
    ("ctrl+y", "^Y", "Share the result"),
    ("ctrl+n", "^N", "Another game"),
)


def message(view: GameView, with_count: bool, width: int, height: int) -> list[Line]:
    """The one thing most worth saying now, and the count where the panel does not show it."""
    said = _most_pressing(view)
    lines = prose(said.text, width - 2, said.style, most=height) if said else []
    if with_count and not view.lacks and len(lines) < 2:
        lines.append(count_line(view, width - 2))
    return caption(lines, width, height)


def count_line(view: GameView, width: int) -> Line:
    """How the possible secrets have dwindled, as far back as fits."""
    noun = view.record.board.rules.noun
    if len(view.counts) != len(view.record.board.guesses) + 1:
        return [Span("Counting…", "dim")]
    *earlier, now = view.counts
    if not now:
        return [Span(f"No known {noun} fits.", "dim")]
    figure, words = f"{now:,}", f" {noun}{'s' * (now > 1)} possible"
    trail = ""
    while earlier and len(longer := f"{earlier.pop():,} → {trail}") <= width - len(figure + words):
        trail = longer
    return [Span(trail, "dim"), Span(figure, "accent bold"), Span(words)]


def _most_pressing(view: GameView) -> Message | None:
    record = view.record
    rules, duel = record.board.rules, record.duel
    if view.message:
        return view.message
    if record.over:
        return None if view.warning is None else Message(view.warning)
    if problem := view.contradiction or view.warning:
        return Message(problem)
    if view.marking:
        unit = "color" if rules.codes else "letter"
        return Message(
            f"Notepad: press a {unit} to mark it in, again for out, again to clear.", "accent"
        )
    if record.rival_to_move:
        return Message("The computer is thinking…", "dim")
    if len(view.typed) == rules.length:
        return Message("Press Enter to guess.", "full")
    if remark := wording.last_remark(record):
        return Message(remark, "")
    if view.lacks:
        return Message(view.lacks, "dim")
    if duel and duel.board.clues:
        clue = duel.board.clues[-1]
        earned = clue.feedback if rules.feedback == "tiles" else in_words(clue)
        return Message(f"The computer tried {upper(clue.guess)}: {earned}", "dim")
    if not record.board.guesses:
        return Message(
            f"{'Pick' if rules.codes else 'Type'} {rules.length} {rules.unit}s, then press Enter.",
            "dim",
        )
    return None


def result(view: GameView, look: Look, width: int, height: int) -> list[Line]:
    """A card beside the board, or a few lines under it."""
    record = view.record
    board, as_card = record.board, height >= 16
    inner = min(width - 4, 74) if as_card else min(width - 2, 78)
    happy = record.result == "win" or (record.status == "won" and not record.result)
    verdict = prose(wording.verdict(record), inner, "good bold" if happy else "bold")
    faces = [
        tiles.unmarked(a, board.rules) if board.rules.codes else Face(a, "exact")
        for a in board.secret
    ]
    sizes = [Scale(5, 3), Scale(3)] * as_card + [Scale(3, gap=0), Scale(1), Scale(1, gap=0)]
    scale = next(size for size in sizes if size.span(len(faces)) <= inner)
    secret = tiles.tile_row(faces, scale, look)
    streak = prose(view.streak or "", inner, "accent", most=1)
    verdict += [[Span("with assistance", "dim")]] * (as_card and record.assisted and happy)
    if not as_card:
        told = view.warning or view.meaning or ""
        spare = height - len(verdict) - len(streak) - 1
        meaning = prose(told, inner, "warn" if view.warning else "dim", most=spare)
        return caption([*verdict, *secret, *meaning, *streak], width, height)
    label = [[Span(f"The {board.rules.noun} was", "dim")]] if record.status == "lost" else []
    head, tail = [*verdict, *label, *secret], [*streak, []]
    spare = height - 2 - len(head) - len(tail) - len(BUTTONS)
    meaning = prose(view.meaning or "", inner, "dim", most=spare)
    body = [*head, *meaning, *[[]] * (len(meaning) < spare), *tail]
    margin = [list[Span]()] * (max(0, spare - len(meaning) - 1) // 2)
    indent = gap((inner - 24) // 2)
    buttons = [
        [indent, Span(f"{shown:>5}  ", "accent bold", key), Span(text, "", key)]
        for key, shown, text in BUTTONS
    ]
    lines = [*margin, *(centered(line, inner) for line in body), *buttons]
    return framed(lines, "Result", width, height, "good" if happy else "faint")
