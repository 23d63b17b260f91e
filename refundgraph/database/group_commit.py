"""Under load, calls that arrive together are sent as one statement and share its commit.

A round trip and a commit cost several times the work that they carry. Sharing them changes no
result: the calls run one after another, and if any is refused or meets a lock, all are rolled
back and each caller sends its own again, alone.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

BATCH_ABOVE = 2
"""Up to this many callers at a time, each sends its own statement at once."""
GATHER_SECONDS = 0.001
MAX_CALLERS = 12
CANCEL_WAIT_SECONDS = 5
"""How long a cancelled caller waits for its statement, so that nothing commits after it returns."""


@dataclass
class _Batch:
    calls: list[Any] = field(default_factory=list)
    callers: int = 0
    cancelled: int = 0
    sending: asyncio.Task[list[Any] | None] = field(init=False)


class GroupCommit:
    def __init__(
        self,
        alone: Callable[..., Awaitable[list[Any]]],
        together: Callable[..., Awaitable[list[Any] | None]],
    ):
        """Both run calls and give their results; `together` gives None if it stored nothing."""
        self._alone = alone
        self._together = together
        self._callers = 0
        self._gathering: _Batch | None = None

    async def call(self, *calls: Any) -> list[Any]:
        self._callers += 1
        try:
            if self._callers > BATCH_ABOVE and (results := await self._join(calls)) is not None:
                return results
            return await self._alone(*calls)
        finally:
            self._callers -= 1

    async def _join(self, calls: tuple[Any, ...]) -> list[Any] | None:
        batch = self._gathering
        if batch is None or batch.callers == MAX_CALLERS or batch.cancelled:
            batch = self._gathering = _Batch()
            batch.sending = asyncio.create_task(self._send(batch))
        first = len(batch.calls)
        batch.calls += calls
        batch.callers += 1
        try:
            results = await asyncio.shield(batch.sending)
        except asyncio.CancelledError:
            batch.cancelled += 1
            if batch.cancelled == batch.callers:
                batch.sending.cancel()
            await asyncio.wait([batch.sending], timeout=CANCEL_WAIT_SECONDS)
            raise
        return results and results[first : first + len(calls)]

    async def _send(self, batch: _Batch) -> list[Any] | None:
        await asyncio.sleep(GATHER_SECONDS)
        if self._gathering is batch:
            self._gathering = None
        return await self._together(*batch.calls)
