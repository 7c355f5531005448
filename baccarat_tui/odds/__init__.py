"""Exact odds, and a fast simulator. Importing this imports NumPy."""

from baccarat_tui.odds.flat_bets import Tally
from baccarat_tui.odds.macao.advice import Advice, advise
from baccarat_tui.odds.macao.chart import Cell, HandOdds
from baccarat_tui.odds.public import advice_for, next_coup, next_hand, simulate, strategy_chart
from baccarat_tui.odds.punto_banco.chances import BetOdds

__all__ = [
    "Advice",
    "BetOdds",
    "Cell",
    "HandOdds",
    "Tally",
    "advice_for",
    "advise",
    "next_coup",
    "next_hand",
    "simulate",
    "strategy_chart",
]
