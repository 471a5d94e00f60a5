"""The release number. It is kept in `base` so that any other package may import it."""

__version__ = "1.3.0"
