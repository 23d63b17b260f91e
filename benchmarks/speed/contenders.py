"""Each contender runs in a process of its own, on a database of its own, and waits for rounds."""

import asyncio
import gc
import os
import time
from contextlib import AsyncExitStack
from uuid import uuid4

from psycopg_pool import AsyncConnectionPool

from benchmarks.shop import FACTS, STAFF, Orders, Provider, customer_of, settings
from benchmarks.speed.ledger import Ledger

POOL_SIZE = 20

NAMES = {
    "refundgraph": "refundgraph",
    "stock": 'stock saver, `durability="sync"`',
    "dbos": "DBOS, a step for each outside call",
    "lean": "DBOS, steps merged",
    "exit": 'stock saver, `durability="exit"` (not safe)',
    "memory": "`InMemorySaver` (not safe)",
}


async def open_contender(name, url, provider, stack):
    """An async function that makes one whole refund, and returns the provider's reference."""
    if name == "refundgraph":
        from refundgraph import AsyncDesk

        desk = await stack.enter_async_context(AsyncDesk.open(**settings(url, payments=provider)))

        async def refund(order_id):
            thread = await desk.request(order_id, order_id, facts=FACTS, by=customer_of(order_id))
            return (await desk.approve(thread.proposal.id, by=STAFF)).receipts[0].reference

        return refund

    options = {"autocommit": True, "prepare_threshold": 0}
    pool = AsyncConnectionPool(url, max_size=POOL_SIZE, kwargs=options, open=False)
    ledger = Ledger(await stack.enter_async_context(pool))
    await ledger.create()
    if name in ("dbos", "lean"):
        from benchmarks.speed.durable import dbos_refund

        return dbos_refund(Orders(), provider, ledger, url, POOL_SIZE, lean=name == "lean")

    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

    from benchmarks.speed.textbook import textbook_refund

    saver = AsyncPostgresSaver(pool)
    await saver.setup()
    durability = "exit" if name == "exit" else "sync"
    checkpointer = InMemorySaver() if name == "memory" else saver
    return textbook_refund(Orders(), provider, ledger, checkpointer, durability)


async def one_round(refund, provider, count, at_once):
    order_ids, latencies = [uuid4().hex[:12] for _ in range(count)], []
    queue = iter(order_ids)

    async def work():
        for order_id in queue:
            began = time.perf_counter()
            await refund(order_id)
            latencies.append(time.perf_counter() - began)

    began, cpu = time.perf_counter(), time.process_time()
    await asyncio.gather(*(work() for _ in range(at_once)))
    result = {"seconds": time.perf_counter() - began, "cpu": time.process_time() - cpu}
    if any(len(provider.by_payment.pop(f"pi_{order_id}")) != 1 for order_id in order_ids):
        raise RuntimeError("An order was not refunded exactly once.")
    return {**result, "latencies": latencies}


def serve(name, url, freeze, pipe):
    async def main():
        async with AsyncExitStack() as stack:
            provider = Provider()
            refund = await open_contender(name, url, provider, stack)
            if freeze:
                gc.freeze()
            while wanted := await asyncio.to_thread(pipe.recv):
                pipe.send(await one_round(refund, provider, *wanted))

    asyncio.run(main())
    os._exit(0)  # DBOS leaves threads running
