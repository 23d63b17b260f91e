"""What the loser of a race for the ledger does: read again, decide again, write again."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from refundgraph.database.pool import Outdated
from refundgraph.errors import Unavailable

MAX_ATTEMPTS = 50
JITTER_SECONDS = 0.002
"""The longest wait between attempts grows by this each time, so that rivals fall out of step."""

T = TypeVar("T")


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Call `attempt`, which must do its own reading, until it does not raise `Outdated`."""
    for losses in range(MAX_ATTEMPTS):
        try:
            return await attempt()
        except Outdated:
            await asyncio.sleep(random.uniform(0, losses * JITTER_SECONDS))
    raise Unavailable("The order's refunds kept changing, so nothing was done. Try again.")
