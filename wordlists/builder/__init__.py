"""Builds the English word lists and their meanings. The game never imports this package."""
