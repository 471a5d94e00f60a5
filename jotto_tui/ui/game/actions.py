"""The game screen's keys and menu. Which of them apply depends on how the game stands."""

from textual.binding import Binding, BindingType

from jotto_tui.ui.actions import Command

BINDINGS: list[BindingType] = [
    Binding("escape", "app.menu", "Menu"),
    Binding("tab", "switch_to_panel", "Hints"),
    Binding("tab", "switch_to_board", "Board"),
    Binding("shift+tab", "switch_to_panel", "Hints", show=False),
    Binding("shift+tab", "switch_to_board", "Board", show=False),
    Binding("enter", "guess", "Guess", show=False),
    Binding("enter", "play_on", "Next"),
    Binding("ctrl+t", "open_notepad", "Notes"),
    Binding("ctrl+f", "turn_board", "Other board"),
    Binding("up", "copy_last_guess", "Last guess"),
    Binding("down", "hold", "Hold", key_display="↓"),
    Binding("ctrl+r", "review", "Review"),
    Binding("ctrl+r", "switch_strict", "Real words", show=False),
    Binding("ctrl+y", "share", "Share"),
    Binding("ctrl+d", "daily", "Daily"),
    Binding("ctrl+n", "app.home", "New"),
    Binding("ctrl+l", "fold_panel", "Fold the hint panel", show=False),
    Binding("pageup", "scroll_boards(-1)", "Scroll up", show=False),
    Binding("pagedown", "scroll_boards(1)", "Scroll down", show=False),
]
HELPS = (Command("Hints", "switch_to_panel"), Command("Notepad", "open_notepad"))
IN_PLAY = (
    Command("Show the other board", "turn_board"),
    Command("Give up", "give_up"),
    Command("Copy the last guess", "copy_last_guess", rare=True),
    Command("Hold for the next row", "hold", rare=True),
    Command("Clear the row", "clear_row", rare=True),
    Command("Fold or unfold the panel", "fold_panel", rare=True),
)
AFTERWARD = (
    Command("Review my guesses", "review"),
    Command("Share the result", "share"),
    Command("Make a challenge code", "make_code"),
    Command("Today's puzzle", "daily"),
    Command("Show the other board", "turn_board"),
)
RESULT_OFFERS = (
    ("ctrl+r", "^R", "Review my guesses"),
    ("ctrl+y", "^Y", "Share the result"),
    ("ctrl+d", "^D", "Today's puzzle"),
    ("ctrl+n", "^N", "Another game"),
)
ONLY_IN_PLAY = ("guess", "open_notepad", "give_up", "fold_panel", "open_hint")
ONLY_AFTERWARD = ("play_on", "review", "share", "make_code", "daily")
