"""The odds screen, for both games."""
