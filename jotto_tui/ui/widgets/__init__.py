"""Widgets draw what they are bound to, and post what the player wants. They touch no file."""
