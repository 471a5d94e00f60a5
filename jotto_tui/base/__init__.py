"""What every layer uses: errors, text, the clock, progress and the standard streams."""
