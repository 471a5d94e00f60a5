"""Every screen but the game in play, each beside its stylesheet."""
