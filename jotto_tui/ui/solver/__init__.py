"""The solver, for games played elsewhere."""
