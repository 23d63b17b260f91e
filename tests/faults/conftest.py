from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal

from benchmarks.faults.rpc import port_of, serve
from refundgraph import RefundRequest
from tests.faults.victims import Victim


@pytest.fixture
def victim(shop, orders, provider):
    """`victim(job, *arguments)` starts a process with a desk of its own on the test's shop."""

    async def handle(name, argument):
        if name == "refund":
            return await provider.refund(RefundRequest(**argument))
        return await getattr(orders if name == "get_order" else provider, name)(argument)

    def start(job, *arguments, **settings):
        process = Victim(shop, port_of(server), job, arguments, settings)
        stack.callback(process.kill)
        return process

    with start_blocking_portal() as portal, ExitStack() as stack:
        server = portal.call(serve, handle)
        stack.callback(portal.call, server.close)
        yield start
