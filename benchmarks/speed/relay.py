"""A relay in front of Postgres's socket that counts round trips."""

import asyncio
import tempfile
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, urlencode, urlsplit

from anyio.from_thread import start_blocking_portal


class Relay:
    """A round trip is a client sending after the server has answered it."""

    def __init__(self, target):
        self.target = target
        self.round_trips = 0

    async def connect(self, from_client, to_client):
        from_server, to_server = await asyncio.open_unix_connection(self.target)
        answered = asyncio.Event()

        async def carry(reader, writer, is_client):
            with suppress(ConnectionError):
                while data := await reader.read(1 << 16):
                    if is_client:
                        self.round_trips += answered.is_set()
                        answered.clear()
                    else:
                        answered.set()
                    writer.write(data)
            writer.close()

        await asyncio.gather(
            carry(from_client, to_server, True), carry(from_server, to_client, False)
        )


@contextmanager
def relayed(url):
    """Gives the relay, and the URL that goes through it."""
    parts = urlsplit(url)
    query = parse_qs(parts.query)
    socket = f".s.PGSQL.{query['port'][0]}"
    relay = Relay(f"{query['host'][0]}/{socket}")
    with tempfile.TemporaryDirectory() as folder, start_blocking_portal() as portal:
        server = portal.call(asyncio.start_unix_server, relay.connect, f"{folder}/{socket}")
        address = urlencode({"host": folder, "port": query["port"][0]})
        yield relay, parts._replace(query=address).geturl()
        portal.call(server.close)
