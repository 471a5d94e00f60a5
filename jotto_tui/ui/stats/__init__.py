"""The stats screen."""
