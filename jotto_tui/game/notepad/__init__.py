"""Reasoning from the clues: what is known, nudges, and checking the player's marks."""
