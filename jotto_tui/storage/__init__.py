"""Everything on disk: saves, settings, caches and word lists."""
