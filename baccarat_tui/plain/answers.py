"""Asking questions, and reading the answers from standard input."""

import io
import sys
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from baccarat_tui.text.parsing import LONGEST_LINE, BadInputError

T = TypeVar("T")


class Answers:
    """Standard input, as lines of UTF-8."""

    def ask(self, question: str, parse: Callable[[str], T]) -> T:
        """Ask until the answer parses. The end of input is an `EOFError`."""
        while True:
            print(question, flush=True)
            if not (line := self._read_line()).strip() and len(line) <= LONGEST_LINE:
                continue
            try:
                return parse(line)
            except BadInputError as error:
                print(error)

    @cached_property
    def _lines(self) -> io.TextIOWrapper:
        if sys.stdin is None:
            raise EOFError
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8", errors="replace")

    def _read_line(self) -> str:
        """One line, or enough of an overlong one for a parser to refuse it."""
        try:
            line = rest = self._lines.readline(LONGEST_LINE + 2)
            while rest and not rest.endswith("\n") and len(line) > LONGEST_LINE:
                rest = self._lines.readline(1 << 16)
        except OSError as error:  # the terminal has gone
            raise EOFError from error
        if not line:
            raise EOFError
        return line.removesuffix("\n").removeprefix("\ufeff")
