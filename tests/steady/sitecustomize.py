"""Seeded randomness and a made-up clock, in place of the system's.

The tests call this themselves. A child process finds it on PYTHONPATH, and runs it as it starts.
"""

import ctypes
import gc
import os
import random
import sys
import time
from datetime import date, datetime
from functools import cache
from itertools import count

NOON = datetime(2025, 6, 15, 12).timestamp()
SEED, CLOCK = "STEADY_SEED", "STEADY_CLOCK"
"""The variables that pass them to a child."""
_usual_seed = random.Random.seed


def seed_randomness(seed):
    """For `SystemRandom`, `random`, and any `Random` or NumPy generator that is given no seed.

    An empty seed gives them back to the system.
    """

    @cache
    def stream_of(module):
        return random.Random(f"{seed} {module}")

    def urandom(size):
        # A stream for each module that asks. Importing NumPy draws too, and must not change a deal.
        frame = sys._getframe(1)
        while frame.f_globals.get("__name__") in ("random", "secrets", __name__) and frame.f_back:
            frame = frame.f_back
        return stream_of(frame.f_globals.get("__name__")).randbytes(size)

    def seeded(self, a=None, version=2):
        _usual_seed(self, urandom(16) if a is None else a, version)

    random._urandom, random.Random.seed = (urandom, seeded) if seed else (os.urandom, _usual_seed)
    random.seed(seed or None)


def clock_from(start):
    """A `time.time` that gains a millisecond at each reading, as no two games start at once."""
    readings = count()
    return lambda: start + next(readings) / 1000


def make_dates_follow_the_clock():
    """They ask the system, and not `time.time`. A subclass would upset openpyxl and pandas."""
    for kind, name, method in [
        (datetime, "now", lambda cls, tz=None: cls.fromtimestamp(time.time(), tz)),
        (date, "today", lambda cls: cls.fromtimestamp(time.time())),
    ]:
        gc.get_referents(vars(kind))[0][name] = classmethod(method)  # setattr is refused
        ctypes.pythonapi.PyType_Modified(ctypes.py_object(kind))


if __name__ == "sitecustomize" and CLOCK in os.environ:
    seed_randomness(os.environ.get(SEED))
    time.time = clock_from(float(os.environ[CLOCK]))
    make_dates_follow_the_clock()
