"""One process: the app under uvicorn, from the bound port to a clean end."""

import signal
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI

from refundgraph.errors import InvalidInput

if TYPE_CHECKING:
    from refundgraph.desk.async_desk import AsyncDesk

GRACE_SECONDS = 5
"""How long requests may go on at shutdown. A payment under way is always finished."""


async def serve(
    desk: "AsyncDesk", app: FastAPI, host: str, port: int, announce: Callable[[str], None]
) -> None:
    """Open the desk, tell `announce` the address, and answer until SIGINT or SIGTERM."""
    config = uvicorn.Config(
        app,
        lifespan="on",
        ws="none",
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = uvicorn.Server(config)

    def stop(*_: object) -> None:
        server.should_exit = True

    with _listen(host, port) as listening:
        async with desk:
            # Uvicorn raises the signal again as it returns, when the desk has yet to close.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, stop)
            announce(_address(listening))
            await server.serve([listening])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InvalidInput(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, each body waits 40 ms for its headers' acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _address(listening: socket.socket) -> str:
    host, port = listening.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
