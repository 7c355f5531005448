"""Copies that go their own way."""

from copy import deepcopy
from typing import Self


class CopiedWhole:
    """`copy.copy` shares nothing with the original. Otherwise one hand could be paid twice."""

    def __copy__(self) -> Self:
        return deepcopy(self)
