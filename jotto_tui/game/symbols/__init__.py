"""What a secret is made of: one module for each kind of symbol."""
