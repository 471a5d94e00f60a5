"""Word lists on disk."""
