"""Helpers for the whole program: errors, text, the clock, progress and the standard streams."""
