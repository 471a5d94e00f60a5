"""What both front ends do: start, resume, guess and save."""
