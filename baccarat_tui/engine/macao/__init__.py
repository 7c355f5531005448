"""Macao: its rules, its two sides, and the game as a state machine."""
