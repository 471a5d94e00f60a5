"""A queue that delivers keys, clicks and pastes strictly in order.

Each Textual widget has its own message queue. So when keys arrive quickly, a later key can be
handled before an earlier one, or reach a screen that is closing. This queue holds each event until
the previous event, and all the messages that resulted from it, have been handled.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.widget import Widget

from jotto_tui.ui.keys import normalize_key

POLL_SECONDS = 0.01
ECHO_SECONDS = 0.016
"""Seconds to pause after delivering an event, so the screen can redraw. New input ends a pause."""
STUCK_SECONDS = 2
"""If Ctrl+C is waiting in the queue and nothing is delivered for this long, the app quits."""
WORKER_GROUP = "input"
MODIFIER_ENDINGS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


class OrderedInputApp(App[None]):
    def __init__(self, ansi_color: bool | None = None) -> None:
        super().__init__(ansi_color=ansi_color)
        self._queue: deque[events.Event] = deque()
        self._has_input = asyncio.Event()
        self._queue_grew = asyncio.Event()
        self._delivered: events.Event | None = None
        self._last_moved = time.monotonic()

    @property
    def input_waiting(self) -> bool:
        return self._has_input.is_set()

    def ready_for_input(self, event: events.Event) -> bool:
        """Tell whether an event may be delivered now. False also holds back all later input."""
        return True

    def input_arrived(self) -> None:
        """Called as each event joins the queue."""

    def before_input(self, event: events.Event) -> None:
        """Called just before each event is delivered."""

    def put_first(self, inputs: Iterable[events.Event]) -> None:
        """Put events at the front of the queue, so that they are delivered next."""
        self._queue.extendleft(reversed(list(inputs)))
        self._has_input.set()
        self._queue_grew.set()

    def simulate_key(self, key: str) -> None:
        # A click on the footer or the on-screen keyboard becomes a key press. Put the key first, so
        # that it comes before any input that arrived after the click.
        self.put_first([events.Key(key, None)])

    def on_mount(self) -> None:
        self.run_worker(self._deliver_in_order(), group=WORKER_GROUP)

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste)
        if (
            not is_input
            or event.is_forwarded
            or event is self._delivered
            or (isinstance(event, events.MouseMove) and not self.input_waiting)
        ):
            await super().on_event(event)
        else:
            self._enqueue(event)

    def _enqueue(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key.endswith(MODIFIER_ENDINGS):
            # Some terminals report a modifier key, such as Shift, even when it is pressed alone.
            return
        self.input_arrived()
        if isinstance(event, events.Key):
            event = normalize_key(event)
            if event.key == "ctrl+c" and self.input_waiting:
                self.set_timer(STUCK_SECONDS, self._quit_if_stuck)
        is_move = isinstance(event, events.MouseMove)
        if is_move and self._queue and isinstance(self._queue[-1], events.MouseMove):
            # Drop the previous mouse move, since only the pointer's final position matters.
            self._queue.pop()
        self._queue.append(event)
        self._has_input.set()
        self._queue_grew.set()

    def _quit_if_stuck(self) -> None:
        if not any(isinstance(e, events.Key) and e.key == "ctrl+c" for e in self._queue):
            return
        if time.monotonic() - self._last_moved >= STUCK_SECONDS:
            self.exit()
        else:
            self.set_timer(STUCK_SECONDS / 2, self._quit_if_stuck)

    async def _deliver_in_order(self) -> None:
        await self._wait_until_idle()
        while True:
            await self._has_input.wait()
            while self._queue:
                await self._deliver(self._queue.popleft())
                self._last_moved = time.monotonic()
            self._has_input.clear()

    async def _deliver(self, event: events.Event) -> None:
        while not self.ready_for_input(event) or self._awaits_worker(event):
            await asyncio.sleep(POLL_SECONDS)
            await self._wait_until_idle()
        turns_page = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        if isinstance(event, events.MouseEvent) or turns_page:
            # Mouse events, PgUp and PgDn depend on widget positions and sizes, so wait for layout.
            await self._wait_until_drawn()
        if turns_page and self._has_list_without_room():
            return
        target = self._target_of(event)
        self.before_input(event)
        self._delivered = event
        self.post_message(event)
        if not self._queue:
            await self._leave_time_to_draw()
        await _wait_for_messages(self)
        for node in target.ancestors_with_self:
            await _wait_for_messages(node)
        await self._wait_until_idle()

    async def _leave_time_to_draw(self) -> None:
        """Pause for `ECHO_SECONDS` so that the screen can redraw. New input ends the pause.

        Next, `_deliver` polls the widgets' message queues. Doing that at once would take CPU time
        from the thread that writes to the terminal.
        """
        self._queue_grew.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(ECHO_SECONDS):
                await self._queue_grew.wait()

    def _awaits_worker(self, event: events.Event) -> bool:
        """Tell whether an event must wait for one of Textual's background workers to finish.

        Some keys act on a worker's result: Enter picks a search result in the command palette, and
        → accepts a completion in a text field.
        """
        if isinstance(event, events.Key) and event.is_printable:
            return False
        return any(w.group != WORKER_GROUP and not w.is_finished for w in self.workers)

    def _has_list_without_room(self) -> bool:
        """Tell whether a PgUp or PgDn key press could go to an OptionList of zero size.

        Paging such a list makes Textual raise KeyError.
        """
        lists: Iterable[Widget] = self.screen.query("OptionList")
        if not self.screen.is_modal:
            lists = [each for each in lists if each.has_focus]
        return any(not each.scrollable_content_region for each in lists)

    def _target_of(self, event: events.Event) -> Widget:
        if not isinstance(event, events.MouseEvent):
            return self.focused or self.screen
        try:
            return self.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return self.screen

    async def _wait_until_idle(self) -> None:
        """Wait until no message is left anywhere, and the focus has stopped moving."""
        while True:
            screen, focused = self.screen, self.focused
            await _wait_for_messages(screen)
            await _wait_for_messages(self)
            nodes: list[MessagePump] = [*screen.walk_children(), *self.screen_stack, self]
            busy = [node for node in nodes if node.message_queue_size and node.is_running]
            for node in busy:
                await _wait_for_messages(node)
            if not busy and (screen, focused) == (self.screen, self.focused):
                return

    async def _wait_until_drawn(self) -> None:
        screen = self.screen
        await _called_back(screen.call_after_refresh, lambda: self.screen is screen)
        await self._wait_until_idle()


async def _wait_for_messages(node: MessagePump) -> None:
    """Wait until a widget, screen or app has handled every message already in its queue."""
    await _called_back(node.call_later, lambda: node.is_attached)


async def _called_back(
    schedule: Callable[[Callable[[], None]], bool], may_answer: Callable[[], bool]
) -> None:
    """Pass a callback to `schedule`, such as a widget's `call_later`, and wait for it to be called.

    A widget that closes during the wait never runs the callback. `may_answer` tells whether the
    callback can still run, so that the wait does not last forever.
    """
    answered = asyncio.get_running_loop().create_future()
    if schedule(lambda: answered.set_result(None)):
        while not answered.done() and may_answer():
            await asyncio.wait([answered], timeout=POLL_SECONDS)
