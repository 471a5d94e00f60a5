"""A game for scripts: it reads one guess per line, and writes one JSON object per line."""

from typing import Any

from jotto_tui.base.errors import Refusal
from jotto_tui.console.line_game import LineGame
from jotto_tui.console.output import print_json, print_message
from jotto_tui.game.board import Board
from jotto_tui.game.modes import Slip


class JsonGame(LineGame):
    def on_start(self) -> None:
        record = self.session.record
        rules = record.board.rules
        start: dict[str, Any] = {
            "id": self.session.id,
            "length": rules.length,
            "max_guesses": rules.guesses,
            "guesses": _clues(record.board),
            "preset": rules.preset,
            "style": rules.feedback,
        }
        if record.opponent:
            start["computer_guesses"] = _clues(record.opponent.board)
        _event("start", **start)
        if self.session.missing_list_warning:
            print_message(self.session.missing_list_warning)

    def on_guess(self) -> None:
        _event("guess", **self.session.record.board.clues[-1]._asdict())

    def on_refusal(self, line: str, refusal: Refusal) -> None:
        board = self.session.record.board
        refused: dict[str, Any] = {
            "guess": board.rules.symbols.read(line),
            "reason": refusal.reason,
            "message": str(refusal),
        }
        if refusal.reason == "conflict":
            refused["guesses"] = _clues(board)
        if isinstance(refusal, Slip):
            refused.update(clue=refusal.row + 1, slips=len(self.session.record.slips))
        _event("refused", **refused)

    def on_opponent_move(self) -> None:
        if opponent := self.session.record.opponent:
            _event("computer", **opponent.board.clues[-1]._asdict())

    def on_end(self) -> None:
        record = self.session.record
        end = {
            "outcome": record.status,
            "secret": record.answer,
            "tries": len(record.board.own_guesses),
        }
        if record.result:
            end["result"] = record.result
        if record.board.given:
            end["slips"] = len(record.slips)
        _event("end", **end)


def _event(name: str, **keys: Any) -> None:
    print_json({"event": name, **keys})


def _clues(board: Board) -> list[dict[str, str]]:
    return [clue._asdict() for clue in board.clues]
