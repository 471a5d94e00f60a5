"""The bars at the top and the bottom of a screen."""

from textual.content import Content
from textual.events import MouseEvent
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from jotto_tui.ui.keys import keys_for_footer
from jotto_tui.ui.widgets.drawing import join_to_fit, justify


class TitleBar(Widget):
    """The top bar: the screen's heading, its status, and a button for the menu."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; background: $bar-fill; }
    """

    heading: reactive[tuple[str, ...]] = reactive(())
    """The phrases of the heading, the most important first. As many are shown as fit."""
    status: reactive[Content] = reactive(Content())

    def render(self) -> Content:
        menu = Content(" ≡ ").stylize(Style.from_meta({"@click": "app.menu"}))
        right = self.status + menu
        room = self.size.width - right.cell_length - 2
        first, dot, rest = join_to_fit(list(self.heading), room).partition(" · ")
        left = Content.assemble(" ", (first, "$accent bold"), (dot + rest, "$muted"))
        return justify(left, right, self.size.width)


class KeyBar(Widget):
    """A footer that lists the keys the player can press.

    Unlike Textual's `Footer`, it keeps the most important keys in view in a narrow window.
    """

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; background: $bar-fill; }
    """

    hovered: reactive[str | None] = reactive(None)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        entries = {}
        actions = set()
        for key, active in self.screen.active_bindings.items():
            if active.binding.show and active.binding.action not in actions:
                actions.add(active.binding.action)
                label = (f" {self.app.get_key_display(active.binding)} ", "$accent bold")
                entry = Content.assemble(label, f"{active.binding.description} ")
                if key == self.hovered:
                    entry = entry.stylize_before("on $block-hover-background")
                entries[key] = entry.stylize(Style.from_meta({"key": key}))
        widths = {key: entry.cell_length for key, entry in entries.items()}
        shown = [entries[key] for key in keys_for_footer(widths, self.size.width)]
        return Content().join(shown).truncate(self.size.width)

    def on_mouse_down(self, event: MouseEvent) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def on_mouse_move(self, event: MouseEvent) -> None:
        self.hovered = event.style.meta.get("key")

    def on_leave(self) -> None:
        self.hovered = None
