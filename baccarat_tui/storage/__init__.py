"""Everything that outlasts a run: saved games, their history, and settings."""
