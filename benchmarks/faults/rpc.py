"""Calls between processes on loopback, one line of JSON each way, and a provider reached so."""

import asyncio
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial

import orjson

from refundgraph import ProviderRefund

HOST = "127.0.0.1"


async def serve(handler):
    """Answer each call with `await handler(name, argument)`.

    If that raises `ConnectionError` the line drops. Any other exception is passed on as a 500.
    """
    return await asyncio.start_server(partial(_answer, handler), HOST, 0, backlog=1024)


def port_of(server):
    return server.sockets[0].getsockname()[1]


async def _answer(handler, reader, writer):
    with closing(writer), suppress(ConnectionError, asyncio.CancelledError):
        while (line := await reader.readline()).endswith(b"\n"):
            try:
                reply = {"result": await handler(*orjson.loads(line))}
            except ConnectionError:
                raise
            except Exception as error:
                reply = {"error": repr(error)}
            writer.write(orjson.dumps(reply, default=lambda m: m.model_dump()) + b"\n")


class Client:
    def __init__(self, port):
        self._port = port
        self._idle = []

    async def call(self, name, argument=None):
        reader, writer = self._idle.pop() if self._idle else await self._connect()
        try:
            writer.write(orjson.dumps([name, argument]) + b"\n")
            if not (line := await reader.readline()):
                raise ConnectionError("The line dropped.")
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer))
        if "error" in (reply := orjson.loads(line)):
            raise RuntimeError(f"500: {reply['error']}")
        return reply["result"]

    def close(self):
        while self._idle:
            self._idle.pop()[1].close()

    async def _connect(self):
        return await asyncio.open_connection(HOST, self._port, limit=2**30)


class RemoteProvider(Client):
    def __init__(self, port, name: str, key_lifetime: timedelta):
        super().__init__(port)
        self.name = name
        self.key_lifetime = key_lifetime

    async def refund(self, request):
        return ProviderRefund(**await self.call("refund", request.model_dump()))

    async def list_refunds(self, payment_reference):
        return [ProviderRefund(**r) for r in await self.call("list_refunds", payment_reference)]
