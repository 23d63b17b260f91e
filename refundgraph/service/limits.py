"""What one request and one person may ask of a process."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException
from pydantic import PositiveInt

from refundgraph.state.base import Principal, Record


class Limits(Record):
    """Each process counts for itself. Deciding and cancelling are never limited."""

    body_bytes: PositiveInt = 1_000_000
    open_streams: PositiveInt = 100
    """For each person."""
    turns_per_minute: PositiveInt = 300
    """For each person. Whatever else adds to a thread counts as a turn, and so does a customer's
    reading of an order."""


class Usage:
    """What each person is using of the limits."""

    def __init__(self, limits: Limits):
        self._limits = limits
        self._streams = Counter[tuple[str, str]]()
        self._turns = Counter[tuple[str, str]]()
        self._minute_ends = 0.0

    def take_turn(self, by: Principal) -> None:
        person = by.role, by.id
        if (now := time.monotonic()) >= self._minute_ends:
            self._turns.clear()
            self._minute_ends = now + 60
        if self._turns[person] >= (limit := self._limits.turns_per_minute):
            raise _too_many(f"{limit:,} turns a minute", self._minute_ends - now)
        self._turns[person] += 1

    @contextmanager
    def stream(self, by: Principal) -> Iterator[None]:
        person = by.role, by.id
        if self._streams[person] >= (limit := self._limits.open_streams):
            raise _too_many(f"{limit:,} open event streams", 5)
        self._streams[person] += 1
        try:
            yield
        finally:
            self._streams[person] -= 1
            if not self._streams[person]:
                del self._streams[person]


def _too_many(limit: str, wait_seconds: float) -> HTTPException:
    retry = {"Retry-After": str(math.ceil(wait_seconds))}
    return HTTPException(429, f"The limit for one person is {limit}.", retry)
