"""Punto Banco: its rules, its roads, and the game as a state machine."""
