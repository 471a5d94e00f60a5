"""The ways to play: one module for each. `registry` lists them."""
