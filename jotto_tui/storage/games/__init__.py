"""Saved games: their files, their format, the cache of summaries, and merging."""
