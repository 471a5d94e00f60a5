"""The builder's one error."""


class BuildError(Exception):
    """A missing source or a bad correction. The message says how to mend it."""
