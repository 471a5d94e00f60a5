"""The words around the board: the message under it, the count, and the result."""

from jotto_tui.game.text import upper
from jotto_tui.play import wording
from jotto_tui.ui.lines import Line, Span, caption, centered, framed, gap, prose, width_of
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


def message(
    view: GameView, width: int, height: int, *, with_count: bool, with_rival: bool, in_panel: bool
) -> list[Line]:
    """What is worth saying now, the most pressing first, for as long as there is room."""
    lines: list[Line] = []
    for said in _news(view, with_rival) or [_advice(view, in_panel)]:
        if len(lines) < height:
            lines += prose(said.text, width - 2, said.style, most=height - len(lines))
    if with_count and not view.lacks and len(lines) < 2:
        lines.append(count_line(view, width - 2))
    return caption(lines, width, height)


def count_line(view: GameView, width: int) -> Line:
    """How the possible secrets have dwindled, as far back as fits."""
    noun = view.record.board.rules.symbols.noun
    if len(view.counts) != len(view.record.board.guesses) + 1:
        return [Span("Counting…", "dim")]
    *earlier, now = dict.fromkeys(view.counts)
    if not now:
        return [Span(f"No known {noun} fits.", "dim")]
    figure, words = f"{now:,}", f" {noun}{'s' * (now > 1)} possible"
    trail = ""
    while earlier and len(longer := f"{earlier.pop():,} → {trail}") <= width - len(figure + words):
        trail = longer
    return [Span(trail, "dim"), Span(figure, "accent bold"), Span(words)]


def _news(view: GameView, with_rival: bool) -> list[Message]:
    record = view.record
    if view.message:
        return [view.message]
    if record.over:
        return [Message(view.warning)] if view.warning else []
    if stray := view.typed.lstrip(record.board.alphabet)[:1]:
        return [Message(f"'{upper(stray)}' is not a letter of this game.")]
    rival = record.rival.board.clues[-1:] if record.rival and with_rival else ()
    busy = view.marking or len(view.typed) == record.board.rules.length
    news = [
        (None if busy else wording.last_remark(record), ""),
        (view.contradiction, "warn"),
        (view.warning, "warn"),
        *((f"The computer tried {upper(clue.guess)}.", "dim") for clue in rival if not busy),
    ]
    return [Message(text, style) for text, style in news if text]


def _advice(view: GameView, in_panel: bool) -> Message:
    record = view.record
    rules = record.board.rules
    unit = rules.symbols.symbol
    verb = "Pick" if rules.uses("colors") else "Type"
    choices = [
        (record.over, "", ""),
        (
            view.marking,
            f"Notepad: press a {unit} to mark it in, again for out, again to clear.",
            "accent",
        ),
        (in_panel, "Tab goes back to the board.", "dim"),
        (record.rival_to_move, "The computer is thinking…", "dim"),
        (len(view.typed) == rules.length, "Press Enter to guess.", "full"),
        (view.lacks, view.lacks or "", "dim"),
        (
            not record.board.guesses,
            f"{verb} {rules.length} {rules.symbols.unit}s, then press Enter.",
            "dim",
        ),
    ]
    return next((Message(text, style) for applies, text, style in choices if applies), Message(""))


def result(view: GameView, look: Look, width: int, height: int) -> list[Line]:
    """A card beside the board, or a few lines under it."""
    record = view.record
    board, as_card = record.board, height >= 16
    inner = min(width - 4, 74) if as_card else min(width - 2, 78)
    found = record.status == "won"
    happy = record.result == "win" or (found and not record.result)
    verdict = prose(record.verdict, inner, "good bold" if happy else "bold")
    faces = [
        tiles.unmarked(a, board.rules)
        if board.rules.uses("colors")
        else Face(a, "exact" if found else "key")
        for a in board.host.secret
    ]
    sizes = [Scale(5, 3), Scale(3)] * as_card + [Scale(3, gap=0), Scale(1), Scale(1, gap=0)]
    scale = next(size for size in sizes if size.span(len(faces)) <= inner)
    secret = tiles.tile_row(faces, scale, look)
    streak = prose(view.streak or "", inner, "accent", most=1)
    verdict += [[Span("with assistance", "dim")]] * (as_card and record.assisted and happy)
    label = [Span(f"{'Its' if record.rival else 'The'} {board.rules.symbols.noun} was ", "dim")]
    if not as_card:
        named = [*label, *secret[0]]
        secret = [named] if width_of(named) <= width else [label, *secret]
        spare = height - len(verdict) - len(streak) - len(secret)
        told, style = (view.warning, "warn") if view.warning else (view.meaning or "", "dim")
        return caption(
            [*verdict, *secret, *prose(told, inner, style, most=spare), *streak], width, height
        )
    head, tail = [*verdict, *[label] * (not found), *secret], [*streak, []]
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
