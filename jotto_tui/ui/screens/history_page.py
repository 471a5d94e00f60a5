"""A screen over the whole history, which is read in the background."""

from collections.abc import Iterator, Sequence

from textual import events
from textual.content import Content
from textual.reactive import var

from jotto_tui.game.stats import Summary
from jotto_tui.ui.jobs import Job
from jotto_tui.ui.screens.page import Page


class HistoryPage(Page):
    games: var[Sequence[Summary] | None] = var(None, init=False, always_update=True)
    """None until they are read."""

    def on_mount(self) -> None:
        self.reload()

    def can_take(self, event: events.Event) -> bool:
        """Keys that act on the games wait for them. Leaving does not."""
        is_leaving = isinstance(event, events.Key) and event.key in ("escape", "ctrl+c", "ctrl+q")
        return self.games is not None or is_leaving or not isinstance(event, events.Key)

    def reload(self) -> None:
        def read(job: Job) -> Iterator[list[Summary]]:
            yield self.app.lobby.games(job.progress(self.show_progress))

        def loaded(games: list[Summary]) -> None:
            self.status = Content()
            self.games = games

        def failed(why: str) -> None:
            self.app.tell(why)
            loaded([])

        self.app.jobs.start(self, "history", read, loaded, failed)

    def show_progress(self, done: int, total: int) -> None:
        self.status = Content.styled(f"Reading games, {100 * done // max(1, total)}%", "$accent")
