"""Dialogs: the small boxes that open over a screen."""
