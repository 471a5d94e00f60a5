import itertools
import sys

import pytest
from rich.color import Color, ColorSystem

from jotto_tui.game.feedback import TILE_NAMES
from jotto_tui.game.rules import Rules
from jotto_tui.game.symbols import COLORS
from jotto_tui.storage.settings import SETTINGS, Settings
from jotto_tui.ui.appearance import Appearance
from jotto_tui.ui.board.symbols import LAYOUTS, renderer_for
from tests.support import store_list, stored
from tests.ui.player import game, playing

EVERY_LOOK = [
    Appearance(Settings(theme=theme, palette=palette), color_depth)
    for theme in ("dark", "light")
    for palette in SETTINGS["palette"].choices
    for color_depth in ("full", "256")
]
needs_term = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no TERM")
every_look = pytest.mark.parametrize(
    "appearance",
    EVERY_LOOK,
    ids=lambda appearance: (
        f"{appearance.settings.theme}-{appearance.settings.palette}-{appearance.color_depth}"
    ),
)


def as_shown(appearance, role):
    """The ink and the fill, after any rounding that the terminal calls for."""
    color, _, fill = appearance.palette[role].partition(" on ")
    colors = [
        Color.parse(color),
        Color.parse(fill or appearance.palette["page"].partition(" on ")[2]),
    ]
    if appearance.color_depth == "256":
        colors = [color.downgrade(ColorSystem.EIGHT_BIT) for color in colors]
    return [color.get_truecolor() for color in colors]


def luminance(color):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.normalized)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colors):
    low, high = sorted(map(luminance, colors))
    return (high + 0.05) / (low + 0.05)


def distance(one, other):
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True)) ** 0.5


@every_look
def test_all_text_has_the_contrast_that_wcag_aa_asks(appearance):
    # Faint is for borders and dots.
    ratios = {
        role: contrast(*as_shown(appearance, role))
        for role in appearance.palette
        if role != "faint"
    }
    for ground in ("bar", "plain", "selected"):
        for color in ("muted", "accent"):
            ratios[color, ground] = contrast(
                as_shown(appearance, color)[0], as_shown(appearance, ground)[1]
            )
    ratios["ready", "plain"] = contrast(
        as_shown(appearance, "ready")[0], as_shown(appearance, "plain")[1]
    )
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


@every_look
def test_dead_letters_are_the_quietest_keys_and_every_kind_of_key_differs(appearance):
    page = as_shown(appearance, "page")[1]
    keys = {
        role: as_shown(appearance, role)
        for role in ("key", "tried", "marked-in", "proven-in", "marked-out", "proven-out")
    }
    loudness = {role: max(contrast(color, page) for color in keys[role]) for role in keys}
    assert min(loudness, key=loudness.get) == "proven-out"
    assert keys["proven-out"][1] == keys["marked-out"][1] == page
    for one, other in itertools.combinations(keys, 2):
        assert max(map(distance, keys[one], keys[other])) > 40, (one, other)


@every_look
def test_an_absent_tile_is_quieter_than_the_others(appearance):
    page = as_shown(appearance, "page")[1]
    loudness = {role: distance(as_shown(appearance, role)[1], page) for role in TILE_NAMES.values()}
    assert loudness["absent"] < 0.7 * min(loudness["exact"], loudness["partial"])


@every_look
def test_every_peg_has_a_color_of_its_own(appearance):
    fills = {peg: as_shown(appearance, f"peg-{peg}")[1] for peg in COLORS}
    for one, other in itertools.combinations(fills, 2):
        assert distance(fills[one], fills[other]) > 60, (one, other)


@pytest.mark.parametrize(
    "appearance", [appearance for appearance in EVERY_LOOK if appearance.color_depth == "256"]
)
def test_no_color_of_the_256_look_is_rounded_to_another_hue(appearance):
    for role, colors in appearance.palette.items():
        for color, shown in zip(colors.split(" on "), as_shown(appearance, role), strict=False):
            given = Color.parse(color).triplet
            # Rich shows every light gray one step darker.
            darker_gray = (given.red - 10,) * 3 if len(set(given)) == 1 else None
            assert shown in (given, darker_gray), role


@pytest.mark.parametrize(
    ("term", "no_color", "color_depth"),
    [
        ("xterm-256color", None, "256"),
        ("alacritty", None, "full"),
        ("xterm-ghostty", None, "full"),
        ("xterm-direct", "", "full"),
        ("xterm", None, "sixteen"),
        ("xterm-direct", "1", "none"),
    ],
)
@needs_term
async def test_the_terminal_s_colors_are_recognized(term, no_color, color_depth, monkeypatch):
    monkeypatch.setenv("TERM", term)
    monkeypatch.delenv("COLORTERM")
    if no_color is not None:
        monkeypatch.setenv("NO_COLOR", no_color)
    async with game("radar") as player:
        assert player.app.appearance.color_depth == color_depth


@needs_term
@pytest.mark.parametrize(
    ("term", "inside", "color_depth"),
    [
        ("screen", "STY", "sixteen"),
        ("screen.xterm-256color", "STY", "256"),
        ("screen-256color", "TMUX", "full"),
    ],
)
async def test_gnu_screen_s_inherited_colorterm_is_ignored(term, inside, color_depth, monkeypatch):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv(inside, "1")
    async with game("radar") as player:
        assert player.app.appearance.color_depth == color_depth


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
@pytest.mark.parametrize("secret", ["radar", "radarrrrrrrr"])
@pytest.mark.parametrize(
    "terminal", ["no color", pytest.param("sixteen", marks=needs_term), "color-blind"]
)
async def test_color_is_never_the_only_signal(terminal, secret, size, monkeypatch):
    if terminal == "no color":
        monkeypatch.setenv("NO_COLOR", "1")
    elif terminal == "sixteen":
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.delenv("COLORTERM")
    palette = 'palette = "color-blind"' if terminal == "color-blind" else ""
    async with game(secret, size=size, settings=palette, strict=False) as player:
        await player.type("rzaaz".ljust(len(secret), "z") + "<enter>")
        assert player.sees("[R]-Z-(A)[A]-Z-")


async def test_the_ascii_setting_leaves_nothing_else_on_any_screen():
    store_list("few", dict.fromkeys(["ale", "bee", "cab"], "any"))
    async with game(
        "bee", "becker", settings="ascii = true\nauto_notes = true", word_list="few"
    ) as player:
        tour = ["ale<enter>cab<enter>ab", "<tab><down><enter>", "<tab>?", "<end>"]
        tour += ["<escape><escape>", "<ctrl+n>", "<enter>", "<escape><escape><ctrl+p>"]
        tour += ["<escape><ctrl+u>bee<enter>", "<ctrl+s>", "<tab>", "<escape><ctrl+o>", "<tab>"]
        for keys in [*tour, "<escape><ctrl+r>"]:
            await player.type(keys)
            assert player.text.isascii(), player.text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "alphabet", ["abcdefghijklmnopqrstuvwxyzñó", "абвгдежзиклмнопрстуфх", "αβ"]
)
def test_a_keyboard_has_each_letter_once(layout, alphabet):
    renderer = renderer_for(Rules.of(), Appearance(Settings(keyboard=layout)))
    assert sorted("".join(renderer.key_rows(alphabet))) == sorted(alphabet + "⏎⌫")


async def test_the_reveal_does_not_delay_input():
    async with game("radar") as player:
        player.app.action_change_setting("animations", True)
        await player.type("crane<enter>moist<enter>ab")
        assert (len(player.record.board.guesses), player.typed) == (2, "ab")


@pytest.mark.parametrize("terminal", ["no color", pytest.param("sixteen", marks=needs_term)])
async def test_the_cursor_of_a_list_and_of_tabs_shows_without_shades(terminal, monkeypatch):
    if terminal == "no color":
        monkeypatch.setenv("NO_COLOR", "1")
    else:
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.delenv("COLORTERM")

    def stands_out(pattern):
        style = player.style_at(pattern)
        return bool(style.reverse or style.underline or not style.bgcolor.is_default)

    stored("won", "cat", "cat")
    async with playing() as player:
        assert [stands_out(text) for text in ("Jotto 2020", "Paper")] == [True, False]
        await player.type("<ctrl+s>")
        assert [stands_out(text) for text in ("Overview", "Calendar")] == [True, False]
        await player.type("<escape><enter>")
        assert stands_out(r"  (Start)  ")
        await player.hover(r"  (Start)  ")
        assert player.style_at(r"  (Start)  ").underline
