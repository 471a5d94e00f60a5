"""Everything on disk: saves, settings, the history index and word lists."""
