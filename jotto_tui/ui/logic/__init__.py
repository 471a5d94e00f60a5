"""Steps of logic on screen: the "Why?" page of the hint panel, and a walk through every step."""
