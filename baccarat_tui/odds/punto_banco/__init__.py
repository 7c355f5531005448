"""Punto Banco: exact chances, and a dealer for the simulator."""
