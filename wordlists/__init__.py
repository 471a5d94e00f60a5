"""The built-in word lists, installed as `jotto_tui.wordlists`."""
