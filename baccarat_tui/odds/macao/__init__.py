"""Macao: exact values, and a dealer for the simulator."""
