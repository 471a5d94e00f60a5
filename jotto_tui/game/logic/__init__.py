"""Reasoning from the clues alone, a step at a time, with the reason for each step."""
