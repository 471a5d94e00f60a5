"""Word lists, evaluators (scoring rules) and hints that come from Python code outside the game."""
