"""Punto Banco's three sides."""

from enum import Enum


class Side(Enum):
    """What a stake is on, and which stakes win. The first two name the hands as well."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"
