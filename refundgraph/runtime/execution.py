"""One run on the desk's checkpointer, from its first step until it and its follow-up have ended."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple

from refundgraph.checkpointing.saver import Saving, saving
from refundgraph.database.pool import Call
from refundgraph.errors import Unavailable
from refundgraph.runs.active import ActiveRun


@dataclass(eq=False)
class Execution:
    run: ActiveRun
    head: CheckpointTuple | None
    reads: Sequence[Call]
    """What the caller wants to read afterwards. It is sent with the run's last commit."""
    results: list[Any] | None = None
    """Of `reads`, unless the run was cut short or another followed it."""
    task: asyncio.Task[None] = field(init=False)
    error: Exception | None = None
    stored: asyncio.Queue[list[Any] | None] = field(default_factory=asyncio.Queue)
    """The graph's stream, each part once what it shows is stored. None ends it."""

    async def follow(self, stream: AsyncGenerator[Any, None]) -> None:
        """Drive the graph, and hold each chunk back until the next commit."""
        stored, held = self.stored, list[Any]()

        def release() -> None:
            stored.put_nowait(held.copy())
            held.clear()

        saving.set(Saving(self.run, self.head))
        self.run.on_commit = release
        async with aclosing(stream):
            async for chunk in stream:
                held.append(chunk)
                if self.run.is_generating:  # All before it is stored, and tokens are provisional.
                    release()

    async def opened(self) -> None:
        """Wait until the run is stored, or raise what prevented that."""
        while not self.run.opened.is_set():
            if await self.stored.get() is None:
                raise self.error or Unavailable("The desk was closed.")

    async def ended(self) -> None:
        await asyncio.shield(self.task)
        if not self.run.opened.is_set():
            raise self.error or Unavailable("The desk was closed.")

    async def chunks(self) -> AsyncIterator[Any]:
        while (chunks := await self.stored.get()) is not None:
            for chunk in chunks:
                yield chunk
        if self.error:
            raise self.error
