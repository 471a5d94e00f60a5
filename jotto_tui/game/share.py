"""A finished game as a spoiler-free grid of emoji."""

from jotto_tui.game.feedback import Clue, pegs_of
from jotto_tui.game.record import Record

TRAFFIC_LIGHT = str.maketrans("GY-", "🟩🟨🟥")
COLOR_BLIND = str.maketrans("GY-", "🟦🟧⬛")


def share_text(record: Record, color_blind: bool = False) -> str:
    board = record.board
    tries = str(len(board.guesses)) if board.status == "won" else "X"
    score = [f"{tries}/{board.rules.guesses or '∞'}"]
    if record.result:
        score.append(f"{record.result} against the computer")
    if not board.rules.codes and (record.strict_switched or not board.rules.strict):
        score.append("any letters")
    score.append("assisted" if record.assisted else "unassisted")
    rows = [_row(clue, board.secret, color_blind) for clue in board.clues]
    return "\n".join([" · ".join(record.describe()), " · ".join(score), *rows])


def _row(clue: Clue, secret: str, color_blind: bool) -> str:
    length = len(secret)
    if "/" in clue.feedback:
        exact, partial = pegs_of(clue.feedback)
        pegs = "🔵" * exact + "🟠" * partial if color_blind else "🟢" * exact + "🟡" * partial
        return pegs.ljust(length, "⚫")
    if clue.feedback.isdigit():
        jots = ("🔷" * int(clue.feedback)).ljust(length, "➖")
        return jots + (" 🎯" if clue.guess == secret else f" {clue.feedback}")
    return clue.feedback.translate(COLOR_BLIND if color_blind else TRAFFIC_LIGHT)
