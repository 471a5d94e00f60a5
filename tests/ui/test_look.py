import pytest

from jotto_tui.storage.settings import Settings
from jotto_tui.ui.look import Look
from jotto_tui.ui.widgets.keyboard import LAYOUTS, key_rows
from tests.ui.player import game


def luminance(color):
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in color.triplet.normalized
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("palette", ["traffic-light", "color-blind"])
def test_all_text_has_the_contrast_that_wcag_aa_asks(theme, palette):
    look = Look(Settings(theme=theme, palette=palette))
    pairs = [role for role in look.roles if role != "faint"]  # Faint is for borders and dots.
    pairs += [f"{ground} {ink}" for ground in ("bar", "plain") for ink in ("dim", "accent", "full")]
    ratios = {}
    for pair in pairs:
        low, high = sorted(map(luminance, (look.style(pair).color, look.style(pair).bgcolor)))
        ratios[pair] = (high + 0.05) / (low + 0.05)
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


@pytest.mark.parametrize("size", [(40, 22), (80, 24)])
@pytest.mark.parametrize("secret", ["radar", "radarrrrrrrr"])
@pytest.mark.parametrize("terminal", ["no color", "sixteen", "color-blind"])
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
    async with game("queue", "becker", settings="ascii = true\nauto_notes = true") as player:
        tour = ["louse<enter>crank<enter>ab", "<tab><enter>", "<tab>?", "<end>", "<escape><escape>"]
        tour += ["<ctrl+n>", "<enter>", "<escape><escape><ctrl+u>queue<enter>", "<ctrl+r>"]
        for keys in [*tour, "<escape><ctrl+s>", "<tab>", "<escape><ctrl+o>", "<tab>"]:
            await player.type(keys)
            assert player.text.isascii(), player.text


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "alphabet", ["abcdefghijklmnopqrstuvwxyzñó", "абвгдежзиклмнопрстуфх", "αβ"]
)
def test_a_keyboard_has_each_letter_once(layout, alphabet):
    assert sorted("".join(key_rows(alphabet, layout))) == sorted(alphabet + "⏎⌫")


async def test_the_reveal_does_not_delay_input():
    async with game("radar") as player:
        player.app.change_setting("animations", True)
        await player.type("crane<enter>moist<enter>ab")
        assert (len(player.record.board.guesses), player.app.game.typed) == (2, "ab")
