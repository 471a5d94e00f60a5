"""Defines `Action`, from which key bindings, footers, menus and the help screen are all built."""

from typing import Literal, NamedTuple

from textual.binding import Binding

from jotto_tui.game.rules import PRESETS
from jotto_tui.play.wizard_options import value_label
from jotto_tui.storage.settings import SETTINGS


class Action(NamedTuple):
    name: str
    """The action as Textual runs it, such as `give_up`, `move(-1)` or `app.stats`."""
    title: str = ""
    """The action's name in the menu, command palette and help. "" omits it from all three."""
    keys: str = ""
    """The action's keys, separated by commas. Only the first is shown."""
    footer: str = ""
    """The action's label in the footer, or "" to leave it out."""
    when: str = ""
    """The screen property that enables the action, such as "can_undo". "" means always enabled."""
    listed_in: Literal["menu", "palette", "help"] = "palette"
    """Where the action is listed, if it has a title.

    "help" lists it only on the help screen. "palette" lists it there and in the command palette.
    "menu" lists it in both of those and in the menu, and is meant for the few most common actions.
    """
    key_label: str | None = None
    priority: bool = False
    """Whether the action gets the key before the focused widget does."""

    @property
    def binding(self) -> Binding:
        """The Textual binding of the action's first key, the only key that the player is shown."""
        return self.bindings[0]

    @property
    def bindings(self) -> list[Binding]:
        return [
            Binding(
                key,
                self.name,
                self.footer,
                show=bool(self.footer) and index == 0,
                key_display=self.key_label,
                priority=self.priority,
            )
            for index, key in enumerate(self.keys.split(","))
            if key
        ]


APP_ACTIONS = (
    Action("app.home", "New game", "ctrl+n", listed_in="menu"),
    Action("app.daily", "Today's puzzle", listed_in="menu"),
    Action("app.saves", "Saved games", "ctrl+o", listed_in="menu"),
    Action("app.stats", "Stats", "ctrl+s", listed_in="menu"),
    Action("app.settings", "Settings", listed_in="menu"),
    Action("app.elsewhere", "A game played elsewhere"),
    Action("app.lists", "Word lists"),
    Action("app.import_list", "Import a list"),
    Action("app.merge_games", "Merge in another folder"),
    Action("app.help", "Help", "question_mark", footer="Help"),
    # F1 also opens the help, for screens where "?" is typed as text.
    Action("app.help", keys="f1", footer="Help"),
    Action("app.plugin_log", "Plug-in output", "f3", footer="Plug-in output"),
    Action("app.menu", keys="f2"),
    Action("app.suspend_process", "Suspend, and go to the shell"),
    Action("app.command_palette", "All commands…", "ctrl+p", listed_in="menu", priority=True),
    Action("app.copy_or_quit", "Quit", "ctrl+c", footer="Quit", listed_in="menu", priority=True),
)


def palette_shortcuts() -> list[Action]:
    """Make a command palette entry for each daily puzzle, and for each choice in the settings."""
    actions = [
        Action(f"app.daily({preset.name!r})", f"Today's puzzle: {preset.title}")
        for preset in PRESETS.values()
    ]
    for key, setting in SETTINGS.items():
        for value in setting.choices:
            title = f"Set {setting.label.lower()}: {value_label(value)}"
            actions.append(Action(f"app.change_setting({key!r}, {value!r})", title))
    return actions
