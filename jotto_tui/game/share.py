"""A finished game as a spoiler-free grid of emoji."""

from typing import NamedTuple

from jotto_tui.game.board import Board
from jotto_tui.game.feedback import Clue, pegs_of
from jotto_tui.game.record import Record


class Emoji(NamedTuple):
    """For exact, partial and absent."""

    tiles: str
    pegs: tuple[str, str, str]


PALETTES = {
    "traffic-light": Emoji("🟩🟨🟥", ("🟢", "🟡", "⚫")),
    "gray": Emoji("🟩🟨⬛", ("🟢", "🟡", "⚫")),
    "color-blind": Emoji("🟦🟧⬛", ("🔵", "🟠", "⚫")),
}


def share_text(record: Record, palette: str = "traffic-light", skill: int | None = None) -> str:
    board, rules = record.board, record.board.rules
    tries = "X"
    if board.status == "won":
        tries = str(len(board.guesses))
    score = [f"{tries}/{rules.guesses or '∞'}"]
    if record.result:
        score.append(f"{record.result} against the computer")
    if rules.uses("strict") and (record.strict_switched or not rules.strict):
        score.append("any letters")
    if record.assisted:
        score.append("assisted")
    else:
        score.append("unassisted")
    if skill is not None:
        score.append(f"skill {skill}")
    lines = [" · ".join(record.describe()), " · ".join(score)]
    lines += [_row(clue, board, PALETTES[palette]) for clue in board.clues]
    return "\n".join(lines)


def _row(clue: Clue, board: Board, emoji: Emoji) -> str:
    rules = board.rules
    if rules.feedback == "tiles":
        return clue.feedback.translate(str.maketrans("GY-", emoji.tiles))
    if rules.feedback == "pegs":
        exact, partial = pegs_of(clue.feedback)
        exact_peg, partial_peg, no_peg = emoji.pegs
        return (exact_peg * exact + partial_peg * partial).ljust(rules.length, no_peg)
    jots = ("🔷" * int(clue.feedback)).ljust(rules.length, "➖")
    if board.host.is_won_by(clue.guess):
        return f"{jots} 🎯"
    return f"{jots} {clue.feedback}"
