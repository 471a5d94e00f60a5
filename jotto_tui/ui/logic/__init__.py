"""Steps of logic on screen: one in words, and a walk through them all."""
