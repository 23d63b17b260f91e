"""`approve_many` against approving one by one, with a provider that takes 200 ms to refund."""

import asyncio
import time

from benchmarks.shop import FACTS, STAFF, Provider, customer_of, settings
from refundgraph import AsyncDesk

TOGETHER = 300
ONE_BY_ONE = 30
"""Each takes as long as the next, so fewer will do."""


class SlowProvider(Provider):
    async def refund(self, request):
        await asyncio.sleep(0.2)
        return await super().refund(request)


async def measure(url):
    """The seconds for each approval: one by one, and together."""
    async with AsyncDesk.open(**settings(url, payments=SlowProvider())) as desk:
        threads = await asyncio.gather(
            *(
                desk.request(id, id, facts=FACTS, by=customer_of(id))
                for id in map(str, range(ONE_BY_ONE + TOGETHER))
            )
        )
        ids = [thread.proposal.id for thread in threads]
        began = time.perf_counter()
        results = [await desk.approve(id, by=STAFF) for id in ids[:ONE_BY_ONE]]
        middle = time.perf_counter()
        results += await desk.approve_many(ids[ONE_BY_ONE:], by=STAFF)
        ended = time.perf_counter()
    if {result.status for result in results} != {"completed"}:
        raise RuntimeError("An approval was not paid.")
    return (middle - began) / ONE_BY_ONE, (ended - middle) / TOGETHER


def report(server):
    """Gives the row for the table of goals."""
    with server.scratch_database() as url:
        alone, together = asyncio.run(measure(url))
    return [
        (f"`approve_many` of {TOGETHER}, against one by one", "10 times", f"{alone / together:.1f}")
    ]
