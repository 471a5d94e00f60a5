from jotto_tui.storage import settings
from tests.ui.player import playing


async def test_a_setting_applies_at_once_and_a_wrong_one_is_named():
    async with playing(settings='theme = "neon"') as player:
        assert player.sees("'theme' must be")
        await player.type("<escape>")
        await player.click("Settings")
        await player.click("Theme.*(›)")
        assert min(player.fill_at("Colors")) > 240  # Near white, at any color depth.
        assert settings.load() == (settings.Settings(theme="light"), [])
