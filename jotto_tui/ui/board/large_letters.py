"""Letters and digits for large tiles, drawn in half blocks."""

WIDTH = 5
SHEETS = {
    "ABCDEFGHIJKLM": (
        "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█",
        "█▄▄▄█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █       █ █▀▀▄  █     █ ▀ █",
        "█   █ █▄▄▄▀ ▀▄▄▄▄ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄▀ █   █  ▄█▄  ▀▄▄▄▀ █   █ █▄▄▄▄ █   █",
    ),
    "NÑOPQRSTUVWXY": (
        "█▄  █  ▀▀▀  ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ █   █",
        "█ ▀▄█ █▀▄ █ █   █ █▄▄▄▀ █ ▄ █ █▄▄▄▀  ▀▀▀▄   █   █   █ █   █ █ ▄ █  ▄▀▄   ▀▄▀ ",
        "█   █ █  ▀█ ▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄ ▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ █   █   █  ",
    ),
    "Z0123456789": (
        "▀▀▀█▀ ▄▀▀▀▄  ▄█   ▄▀▀▀▄ ▀▀▀▀▄ █  █  █▀▀▀▀ ▄▀▀▀  ▀▀▀▀█ ▄▀▀▀▄ ▄▀▀▀▄",
        " ▄▀   █ █ █   █     ▄▀   ▀▀▀▄ █▄▄█▄ ▀▀▀▀▄ █▀▀▀▄   ▄▀  ▄▀▀▀▄ ▀▄▄▄█",
        "█▄▄▄▄ ▀▄▄▄▀  ▄█▄  ▄█▄▄▄ ▄▄▄▄▀    █  ▄▄▄▄▀ ▀▄▄▄▀   █   ▀▄▄▄▀  ▄▄▄▀",
    ),
}


def _cut_out(sheet: tuple[str, ...], index: int) -> list[str]:
    start = index * (WIDTH + 1)
    return [line[start : start + WIDTH] for line in sheet]


LARGE_LETTERS = {
    letter: _cut_out(sheet, index)
    for letters, sheet in SHEETS.items()
    for index, letter in enumerate(letters)
}
BLANK_LETTER = [" " * WIDTH] * 3
