"""The coach, the review and the computer player. NumPy lives here alone."""
