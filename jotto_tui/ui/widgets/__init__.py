"""Widgets draw the model and post what the player wants. They never touch files."""
