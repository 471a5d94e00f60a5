"""The game in play, and its result."""
