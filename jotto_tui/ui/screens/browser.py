"""A screen over the whole history, which is read in the background."""

from typing import TYPE_CHECKING

from jotto_tui.game.stats import Summary
from jotto_tui.storage import history
from jotto_tui.ui.lines import Line, centered, progress_line
from jotto_tui.ui.screens.page import Page

if TYPE_CHECKING:
    from jotto_tui.ui.app import JottoApp


class Browser(Page):
    def __init__(self, jotto: "JottoApp") -> None:
        super().__init__(jotto)
        self.games: list[Summary] | None = None
        """None until they are read."""
        self._read = (0, 0)
        self.reload()

    def show_games(self) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        def read(done: int, total: int) -> None:
            self._read = (done, total)

        def loaded(games: list[Summary]) -> None:
            self.games = games
            self.show_games()

        def failed(why: str) -> None:
            self.jotto.notice = why
            loaded([])

        self.jotto.jobs.start(
            self, "history", lambda job: [history.everything(job.progress(read))], loaded, failed
        )

    def draw_progress(self, width: int, height: int) -> list[Line]:
        line = progress_line("Reading games", *self._read, width) if self._read[1] else []
        return [*[[]] * (height // 3), centered(line, width)]
