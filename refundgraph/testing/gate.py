"""Force an order of events from outside the product, through one of its ports."""

import threading

import anyio


class Gate:
    """Holds the product at one point until the test opens it.

    The two sides may be on any threads and event loops.
    """

    def __init__(self) -> None:
        self._reached = threading.Event()
        self._opened = threading.Event()

    async def pass_through(self) -> None:
        """The product's side: wait here until the gate is open. The wait can be cancelled."""
        self._reached.set()
        await _until(self._opened)

    def wait_until_reached(self, timeout: float = 60) -> None:
        if not self._reached.wait(timeout):
            raise TimeoutError(f"Nothing reached the gate in {timeout} seconds.")

    async def await_until_reached(self, timeout: float = 60) -> None:
        """`wait_until_reached`, for async tests."""
        with anyio.move_on_after(timeout):
            return await _until(self._reached)
        raise TimeoutError(f"Nothing reached the gate in {timeout} seconds.")

    def open(self) -> None:
        self._opened.set()


async def _until(event: threading.Event) -> None:
    # An async event would belong to one loop, and a waiting thread could not be cancelled.
    while not event.is_set():
        await anyio.sleep(0.002)
