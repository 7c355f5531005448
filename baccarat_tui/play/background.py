"""Run slow calculations on a thread, so that the keys still respond."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# One thread, so that a job cancelled while it waits its turn is never run at all.
_THREAD = ThreadPoolExecutor(max_workers=1)


async def in_background(job: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, job, *arguments)
