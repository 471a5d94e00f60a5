"""The menu and the command palette, which list the actions of the screen under them."""

from textual.command import CommandPalette

from jotto_tui.ui.actions import Command
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog
from jotto_tui.ui.page import Page

MORE = Command("More…", "app.menu(True)")


class MenuDialog(ChoiceDialog):
    DEFAULT_CSS = """
    MenuDialog #box { width: 38; }
    """
    inner_width = 34

    def __init__(self, page: Page, rare: bool) -> None:
        commands = [command for command in page.offered_commands() if command.rare == rare]
        if not rare:
            commands.insert(0, Command("Continue", ""))
            commands.insert(-1, MORE)
        self.actions = [command.action for command in commands]
        super().__init__("More" if rare else "Menu", [_choice(each, page) for each in commands])


def _choice(command: Command, page: Page) -> Choice:
    """With the key that does the same, if there is one."""
    for active in page.active_bindings.values():
        binding = active.binding
        action = f"app.{binding.action}" if active.node is page.app else binding.action
        if action == command.action:
            # Enter, Tab and the arrows move about the menu.
            key = binding.key if binding.key.startswith(("ctrl+", "question")) else ""
            return Choice(command.label, key, page.app.get_key_display(binding))
    return Choice(command.label)


class ThemedCommandPalette(CommandPalette):
    CSS = """
    ThemedCommandPalette > Vertical { margin-top: 1; width: 60; max-width: 100%; background: $bar-fill; }
    ThemedCommandPalette #--input { border: none; }
    ThemedCommandPalette SearchIcon { display: none; }
    ThemedCommandPalette CommandList { background: $bar-fill; padding-bottom: 1; }
    ThemedCommandPalette CommandList > .option-list--option-highlighted {
        color: $block-cursor-foreground;
        background: $block-cursor-background;
        text-style: $option-cursor-text-style;
    }
    """
