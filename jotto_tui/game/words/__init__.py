"""The words or codes that a secret can be, and narrowing them by clues."""
