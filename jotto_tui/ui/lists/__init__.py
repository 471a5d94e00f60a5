"""The screens for browsing and importing word lists."""
