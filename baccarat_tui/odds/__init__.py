"""Exact odds, by going through every card that could come. Importing this imports NumPy."""

from baccarat_tui.odds.macao.advice import Advice, advise

__all__ = ["Advice", "advise"]
