"""The release number, which any layer may read."""

__version__ = "1.3.0"
