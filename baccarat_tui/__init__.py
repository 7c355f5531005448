"""Macao, the old form of baccarat.

The public API is what `engine`, `deck36` and `odds` list in their `__all__`. Every other
module is the inside of the `baccarat-tui` command and may change.
"""

__version__ = "2.0.0"
