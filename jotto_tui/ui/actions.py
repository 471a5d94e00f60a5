"""What the menu and the command palette list. Each command names an action of a screen."""

from typing import NamedTuple

from jotto_tui.game.rules import PRESETS
from jotto_tui.storage.settings import SETTINGS


class Command(NamedTuple):
    label: str
    action: str
    rare: bool = False
    """The menu keeps it under More."""


EVERYWHERE = (
    Command("New game", "app.home"),
    Command("Saved games", "app.saves"),
    Command("Stats", "app.stats"),
    Command("Word lists", "app.lists"),
    Command("Settings", "app.settings"),
    Command("Plug-in output", "app.plugin_log"),
    Command("Help", "app.help"),
    Command("Search all commands", "app.command_palette", rare=True),
    Command("Suspend, and go to the shell", "app.suspend_process", rare=True),
    Command("Quit", "app.copy_or_quit"),
)


def shortcuts() -> list[Command]:
    """For the palette alone: what otherwise takes a few steps through a screen."""
    commands = [
        Command(f"Today's puzzle: {preset.title}", f"app.daily({preset.name!r})")
        for preset in PRESETS.values()
    ]
    commands.append(Command("Import a list", "app.import_list"))
    commands.append(Command("Merge in another folder", "app.merge_games"))
    for key, setting in SETTINGS.items():
        for value in setting.choices:
            label = f"Set {setting.label.lower()}: {value_label(value)}"
            commands.append(Command(label, f"app.change_setting({key!r}, {value!r})"))
    return commands


def value_label(value: object) -> str:
    if value is None:
        return "unlimited"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
