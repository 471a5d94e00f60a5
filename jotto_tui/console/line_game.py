"""The loop of a game played a line at a time. Subclasses report each event in words or JSON."""

from abc import ABC, abstractmethod

from jotto_tui.base.errors import PluginError, Refusal
from jotto_tui.base.streams import read_line
from jotto_tui.console.output import print_message
from jotto_tui.play.session import Session

LONGEST_LINE = 1000


class LineGame(ABC):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.leaving = False

    def play(self) -> None:
        self.on_start()
        if self.session.opening_notice:
            print_message(self.session.opening_notice)
        while not self.session.record.over:
            if self.session.record.opponent_to_move:
                self._play_opponent()
                continue
            self.on_turn()
            line = read_line(LONGEST_LINE)
            if line:
                game_id = self.session.id
                self.on_line(line)
                if self.session.id != game_id and not self.session.record.over:
                    print_message(
                        f"This game's file was changed elsewhere. It goes on as {self.session.id}."
                    )
            if line is None or self.leaving:
                self.on_leave()
                return
        self.on_end()

    def on_line(self, line: str) -> None:
        try:
            self.session.guess(line)
        except Refusal as refusal:
            self.on_refusal(line, refusal)
        except PluginError as failure:
            self.on_refusal(line, Refusal("evaluator", str(failure)))
        else:
            self.on_guess()

    def _play_opponent(self) -> None:
        move = self.session.choose_opponent_move()
        if move.warning:
            print_message(move.warning)
        self.session.play_opponent(move.guess)
        self.on_opponent_move()

    @abstractmethod
    def on_start(self) -> None: ...

    @abstractmethod
    def on_guess(self) -> None: ...

    @abstractmethod
    def on_refusal(self, line: str, refusal: Refusal) -> None: ...

    @abstractmethod
    def on_opponent_move(self) -> None: ...

    @abstractmethod
    def on_end(self) -> None: ...

    def on_turn(self) -> None:  # noqa: B027
        """Called before each line is read."""

    def on_leave(self) -> None:  # noqa: B027
        """Called when the player quits, or the input ends, before the game is over."""
