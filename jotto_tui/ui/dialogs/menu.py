"""The menu and the command palette. Both list the current screen's actions."""

from textual.command import CommandPalette

from jotto_tui.ui.actions import Action
from jotto_tui.ui.dialogs.dialog import Choice, ChoiceDialog
from jotto_tui.ui.page import Page


class MenuDialog(ChoiceDialog):
    DEFAULT_CSS = """
    MenuDialog #box { width: 38; }
    """
    inner_width = 34

    def __init__(self, page: Page) -> None:
        actions = [action for action in page.offered_actions() if action.listed_in == "menu"]
        own = [action for action in actions if not action.name.startswith("app.")]
        *places, all_commands, leave = [action for action in actions if action not in own]
        self.actions = [*places, *own, all_commands, leave]
        super().__init__("Menu", list(map(self._choice, self.actions)))

    def _choice(self, action: Action) -> Choice:
        if not action.keys:
            return Choice(action.title)
        binding = action.binding
        # Only Ctrl keys work as shortcuts here, since Enter, Tab and the arrows operate the menu.
        key = binding.key if binding.key.startswith("ctrl+") else ""
        return Choice(action.title, key, self.app.get_key_display(binding))


class ThemedCommandPalette(CommandPalette):
    CSS = """
    ThemedCommandPalette > Vertical {
        margin-top: 1;
        width: 60;
        max-width: 100%;
        background: $bar-fill;
    }
    ThemedCommandPalette #--input { border: none; }
    ThemedCommandPalette SearchIcon { display: none; }
    ThemedCommandPalette CommandList { background: $bar-fill; padding-bottom: 1; }
    ThemedCommandPalette CommandList > .option-list--option-highlighted {
        color: $block-cursor-foreground;
        background: $block-cursor-background;
        text-style: $option-cursor-text-style;
    }
    """
