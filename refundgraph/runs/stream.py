"""Write a model's provisional text to the stream buffer. A failed write is dropped."""

import asyncio
from contextlib import suppress
from typing import Any

from refundgraph.database.pool import Database
from refundgraph.errors import Unavailable
from refundgraph.state.base import storable

PAUSE_SECONDS = 0.03
"""Between two writes, so that a fast model's tokens travel in batches."""


class DeltaStream:
    def __init__(self, db: Database, identity: dict[str, Any]):
        self.message_id: str | None = None
        """The id that the text being generated will have if it is published."""
        self._db = db
        self._identity = identity
        self._seq = 0
        self._unsent: list[dict[str, Any]] = []
        self._sender: asyncio.Task[None] | None = None

    def add(self, text: str) -> None:
        self._seq += 1
        self._unsent.append(
            {"seq": self._seq, "message_id": self.message_id, "text": storable(text)}
        )
        if self._sender is None:
            self._sender = asyncio.create_task(self._send())

    async def drain(self) -> None:
        if self._sender:
            await asyncio.shield(self._sender)

    async def _send(self) -> None:
        while self._unsent:
            deltas, self._unsent = self._unsent, []
            with suppress(Unavailable):
                await self._db.one("add_deltas", {**self._identity, "deltas": deltas})
            if self._unsent:
                await asyncio.sleep(PAUSE_SECONDS)
        self._sender = None
