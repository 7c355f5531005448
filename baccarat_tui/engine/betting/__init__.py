"""Betting systems, ways to pick a side, and the experiments that try them."""
