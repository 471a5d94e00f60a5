"""Turning a player's file into a word list."""
