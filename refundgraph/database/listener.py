"""Postgres notifications, as a way to hear sooner. Whoever listens also polls."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg

from refundgraph.database.pool import connect
from refundgraph.errors import Unavailable

RECONNECT_SECONDS = 1

log = logging.getLogger(__name__)


class Listener:
    def __init__(self, url: str):
        self._url = url
        self._callbacks: defaultdict[str, set[Callable[[], object]]] = defaultdict(set)

    @contextmanager
    def on(self, payload: str, callback: Callable[[], object]) -> Iterator[None]:
        self._callbacks[payload].add(callback)
        try:
            yield
        finally:
            self._callbacks[payload].discard(callback)
            if not self._callbacks[payload]:
                del self._callbacks[payload]

    async def listen(self) -> None:
        """Until cancelled, on a connection of its own."""
        while True:
            try:
                async with await connect(self._url) as connection:
                    await connection.execute("LISTEN refundgraph")
                    async for notification in connection.notifies():
                        for callback in list(self._callbacks.get(notification.payload, ())):
                            callback()
            except (Unavailable, psycopg.Error) as error:
                log.info("Not listening for now: %s", type(error).__name__)
            await asyncio.sleep(RECONNECT_SECONDS)
