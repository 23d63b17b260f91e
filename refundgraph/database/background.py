"""Background work that outlives its own failures, and reports them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from refundgraph import telemetry
from refundgraph.errors import RefundGraphError, describe

RESTART_SECONDS = 1

log = logging.getLogger(__name__)


@asynccontextmanager
async def supervised(name: str, work: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Run `work` in a task until the block ends. When it fails, report that and start it again."""

    async def keep_running() -> None:
        while True:
            try:
                await work()
            except (Exception, asyncio.CancelledError) as error:
                report_failure(name, error)
            await asyncio.sleep(RESTART_SECONDS)

    task = asyncio.create_task(keep_running(), name=f"refundgraph {name}")
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def report_failure(name: str, error: BaseException, item: str = "") -> None:
    """Log and count an error that background work has caught, without the error's own text.

    If the current task is being cancelled, raise that instead. Any other `CancelledError` comes
    from something that the work awaited, and is a failure like the rest.
    """
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError from None
    telemetry.count_background_error(name)
    what = f"The {name} task failed on {item}" if item else f"The {name} task failed"
    if isinstance(error, RefundGraphError):
        log.warning("%s, and will try again: %s", what, describe(error))
    else:
        log.error("%s, and will try again: %s%s", what, describe(error), telemetry.frames(error))
