"""Puzzles: the last coup of a match of Punto Banco, with the punter to stake last."""
