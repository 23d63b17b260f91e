"""A clock for tests, so that days pass in no time."""

import threading
from datetime import UTC, datetime, timedelta

from refundgraph.errors import InvalidInput


class MovableClock:
    """Stands at `start` (by default, now) until it is advanced. Pass it as the desk's `clock`."""

    def __init__(self, start: datetime | None = None) -> None:
        if start is not None and start.utcoffset() is None:
            raise InvalidInput("The clock's start needs a time zone.")
        self._now = (start or datetime.now(UTC)).astimezone(UTC)
        self._lock = threading.Lock()

    def __call__(self) -> datetime:
        return self._now

    def advance(self, by: timedelta = timedelta(0), /, **units: float) -> datetime:
        """`advance(timedelta(days=2))` or `advance(days=2)`. Returns the new time."""
        with self._lock:
            self._now += by + timedelta(**units)
            return self._now
