"""A game for scripts: one guess a line in, one JSON object a line out."""

from typing import Any

from jotto_tui.cli.line_game import LineGame
from jotto_tui.cli.output import print_json, tell
from jotto_tui.game.board import Board
from jotto_tui.game.errors import Refusal


class JsonGame(LineGame):
    def on_start(self) -> None:
        record = self.session.record
        rules = record.board.rules
        duel = record.duel and {"computer_guesses": _clues(record.duel.board)}
        _event(
            "start",
            id=self.session.id,
            length=rules.length,
            max_guesses=rules.guesses,
            guesses=_clues(record.board),
            preset=rules.preset,
            style=rules.feedback,
            **duel or {},
        )
        if self.session.lacks:
            tell(self.session.lacks)

    def on_guess(self) -> None:
        _event("guess", **self.session.record.board.clues[-1]._asdict())

    def on_refusal(self, line: str, refusal: Refusal) -> None:
        board = self.session.record.board
        _event(
            "refused",
            guess=board.rules.clean(line),
            reason=refusal.reason,
            message=str(refusal),
            **{"guesses": _clues(board)} if refusal.reason == "conflict" else {},
        )

    def on_rival(self) -> None:
        if duel := self.session.record.duel:
            _event("computer", **duel.board.clues[-1]._asdict())

    def on_end(self) -> None:
        record = self.session.record
        _event(
            "end",
            outcome=record.status,
            secret=record.board.secret,
            tries=len(record.board.guesses),
            **{"result": record.result} if record.result else {},
        )


def _event(name: str, **keys: Any) -> None:
    print_json({"event": name, **keys})


def _clues(board: Board) -> list[dict[str, str]]:
    return [clue._asdict() for clue in board.clues]
