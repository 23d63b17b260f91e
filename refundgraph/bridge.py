"""The one way onto a desk's event loop, which owns its connections, from other threads and loops.

Work carries its caller's context variables, so it stays under the caller's trace.
"""

import asyncio
import concurrent.futures
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

from refundgraph.errors import Unavailable

T = TypeVar("T")

OWN_LOOP: dict[str, Any] = (
    {"loop_factory": asyncio.SelectorEventLoop} if sys.platform == "win32" else {"use_uvloop": True}
)
"""AnyIO's options for a loop that we start. Psycopg cannot use the default one on Windows."""


class Bridge:
    """Made on the desk's loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def submit(self, work: Coroutine[Any, Any, T]) -> concurrent.futures.Future[T]:
        """Start `work` in a task of its own, from any thread. Cancelling the future cancels it."""
        if self._loop.is_closed():
            work.close()
            raise Unavailable("The desk was closed.")
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Await `work` from any event loop."""
        if self._is_current:
            return await work
        return await asyncio.wrap_future(self.submit(work))

    def block(self, work: Coroutine[Any, Any, T]) -> T:
        """Wait for `work` from another thread. Ctrl-C cancels it."""
        if self._is_current:
            work.close()
            raise RuntimeError(
                "This would block the desk's loop. Use ainvoke or another async call."
            )
        future = self.submit(work)
        try:
            return future.result()
        except concurrent.futures.CancelledError:
            raise Unavailable("The desk was closed.") from None
        except KeyboardInterrupt:
            future.cancel()
            raise

    @property
    def _is_current(self) -> bool:
        try:
            return asyncio.get_running_loop() is self._loop
        except RuntimeError:
            return False
