"""Keeping an open game and its file in step."""
