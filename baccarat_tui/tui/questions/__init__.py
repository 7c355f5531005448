"""Screens that show a table as it stands at a bet, and ask what to bet there."""
