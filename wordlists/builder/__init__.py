"""Builds the built-in word lists. The game never imports this package."""
