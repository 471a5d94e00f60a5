"""Hints: questions about the words that could be the secret."""
