"""Wait for the desk from another thread, and turn Ctrl-C into a cancel of the caller's own run."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from refundgraph.ledger.stopping import cancel
from refundgraph.runtime.execution import Execution
from refundgraph.runtime.runner import Runner, started

T = TypeVar("T")


class BlockingCall:
    """One call of `Desk` or of the graph. A stream waits several times within it."""

    def __init__(self, runner: Runner):
        self._runner = runner
        self._started: list[Execution] = []
        self._task: asyncio.Task[object] | None = None

    def wait(self, work: Callable[[], Awaitable[T]]) -> T:
        try:
            return self._runner.bridge.block(self._watched(work))
        except KeyboardInterrupt:
            self._runner.bridge.block(self._cancel())
            raise

    async def _watched(self, work: Callable[[], Awaitable[T]]) -> T:
        started.set(self._started)
        self._task = asyncio.current_task()
        return await work()

    async def _cancel(self) -> None:
        if self._task and not self._task.cancelling():
            self._task.cancel()
        for execution in self._started:
            run, opening = execution.run, asyncio.create_task(execution.run.opened.wait())
            await asyncio.wait([opening, execution.task], return_when=asyncio.FIRST_COMPLETED)
            opening.cancel()
            if run.opened.is_set() and not execution.task.done():
                await cancel(self._runner.deps.ledger, run.run_id, "interrupted", None, run.by)
                await asyncio.wait([execution.task])
