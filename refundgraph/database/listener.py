"""Postgres notifications, which only shorten a wait: every subscriber also polls."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psycopg

from refundgraph.database.pool import connect, unavailable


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
        """Listen on a connection of its own, until that is lost. `supervised` starts it again."""
        try:
            async with await connect(self._url) as connection:
                await connection.execute("LISTEN refundgraph")
                async for notification in connection.notifies():
                    for callback in list(self._callbacks.get(notification.payload, ())):
                        callback()
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
            raise unavailable(error) from error
