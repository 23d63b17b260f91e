"""Calling a shop's own code: a time limit, and one place that classifies and logs failures."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import ValidationError

from refundgraph.errors import InvalidInput, Unavailable, describe

log = logging.getLogger(__name__)

_OUR_RECORDS = {"Order", "Line", "Payment", "Fee", "ProviderRefund", "RefundList", "Review"}


class LookupFailed(Unavailable):
    """A port gave no usable answer, so nothing can be concluded from it."""


class BadData(LookupFailed):
    """A port's answer cannot be used, and asking again will not help: staff must look."""


@asynccontextmanager
async def calling(port: str, timeout_seconds: float, **ids: str) -> AsyncIterator[None]:
    """Run a call to a port, and turn whatever it raises into `LookupFailed` or `BadData`.

    The log gets `ids` and the traceback's frames. It never gets the text of another library's
    exception, which may quote a customer or a key.
    """
    task = asyncio.current_task()
    cancels = task.cancelling() if task else 0
    try:
        async with asyncio.timeout(timeout_seconds):
            yield
    except (Exception, asyncio.CancelledError) as error:
        # A port can raise CancelledError by awaiting a cancelled task of its own.
        if isinstance(error, asyncio.CancelledError) and task and task.cancelling() > cancels:
            raise
        failure = _failure(port, error)
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.warning("%s %s\n%s", failure, ids, frames.rstrip())
        raise failure from error


def _failure(port: str, error: BaseException) -> LookupFailed:
    if isinstance(error, BadData):
        return BadData(str(error))
    if isinstance(error, ValidationError) and error.title in _OUR_RECORDS:
        return BadData(f"{InvalidInput.of(f'The {port} gave an invalid {error.title}', error)}.")
    return LookupFailed(f"The {port} did not answer ({describe(error)}).")
