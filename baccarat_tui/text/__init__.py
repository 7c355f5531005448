"""Text in both directions: what is typed, and what is said."""
