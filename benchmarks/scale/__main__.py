"""Conversations that all begin at once, in one process, with the sweep running as in the service.

    python -m benchmarks.scale [--conversations 1000]

Each has a policy question, a request in free words and an approval.
Every model call takes a second, and so does the provider's refund.

A second, smaller group shows that waiting holds no connection: the model and then the provider keep
every caller until all have arrived, and the pool and the server are looked at meanwhile.

The status is 1 if a conversation went wrong.
"""

import argparse
import asyncio
import resource
import sys
import threading
import time
from collections import Counter
from contextlib import contextmanager
from statistics import median

import psycopg

from benchmarks.model import CITATION, QUESTION, REQUEST, Waits, model_settings, scripted_model
from benchmarks.shop import STAFF, Provider, customer_of, own_postgres, settings
from refundgraph import AsyncDesk

POOL_SIZE = 20
HELD = 100
HOLD_SECONDS = 20
"""At most, which is within the provider's timeout."""
MODEL_CALLS = 2
SECONDS = 1

_OTHERS = """
    FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
        AND pid <> pg_backend_pid()
"""
_WATCH = f"""
    SELECT (SELECT count(*) {_OTHERS}), extract(epoch FROM min(lease_until) - now())::float
    FROM refundgraph.runs WHERE ended_at IS NULL
"""


class SlowProvider(Provider):
    def __init__(self):
        super().__init__()
        self.waits = Waits()

    async def refund(self, request):
        with self.waits.counted():
            await self.waits.pause(SECONDS)
            return await super().refund(request)


async def converse(desk, order_id):
    """What went wrong, if anything."""
    customer = customer_of(order_id)
    try:
        thread = await desk.say(order_id, QUESTION, by=customer)
        if CITATION not in thread.messages[-1].citations:
            return f"no answer: run {thread.run.status}, {thread.run.error}"
        thread = await desk.say(order_id, REQUEST.format(order_id), by=customer)
        if thread.proposal is None:
            return f"no proposal: run {thread.run.status}, {thread.run.error}"
        proposal = await desk.approve(thread.proposal.id, by=STAFF)
        if proposal.status != "completed":
            return f"not paid: {proposal.status}, {proposal.status_reason}"
        if (await desk.thread(order_id, by=customer)).messages[-1].kind != "receipt":
            return "no receipt"
    except Exception as error:
        return repr(error)
    return None


async def all_at_once(desk, first, count):
    outcomes = await asyncio.gather(*(converse(desk, str(first + n)) for n in range(count)))
    return Counter(filter(None, outcomes))


@contextmanager
def watched(url):
    """Gives a list that fills with (connections open, seconds left of the shortest lease)."""
    samples, done = [], threading.Event()

    def watch():
        with psycopg.connect(url, autocommit=True) as connection:
            while not done.wait(0.2):
                samples.append(connection.execute(_WATCH).fetchone())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


async def note_stalls(stalls):
    while True:
        began = time.perf_counter()
        await asyncio.sleep(0.05)
        stalls.append(time.perf_counter() - began - 0.05)


async def while_held(desk, url, waits, talking, count):
    """Once all are waiting: connections out of the pool, and those that the server has at work.

    Medians, since the sweep and the renewal of leases each borrow one for a moment.
    """
    while not waits.now.value and not talking.done():
        await asyncio.sleep(0.05)
    deadline, borrowed, working = time.monotonic() + HOLD_SECONDS, [], []
    while waits.now.value < count and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
        for _ in range(21):
            await asyncio.sleep(0.05)
            pool = desk.components.db.pool.get_stats()
            borrowed.append(pool["pool_size"] - pool["pool_available"])
            found = await connection.execute(f"SELECT count(*) {_OTHERS} AND state <> 'idle'")
            working.append((await found.fetchone())[0])
    waiting, waits.holding.value = waits.now.value, False
    return f"{median(borrowed)} and {median(working)}, with {waiting:,} waiting"


async def measure(desk, url, model, provider, count):
    stalls = []
    noting = asyncio.create_task(note_stalls(stalls))
    began, cpu = time.perf_counter(), time.process_time()
    with watched(url) as samples:
        errors = await all_at_once(desk, 1_000_000, count)
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    noting.cancel()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    lease = min(left for _, left in samples if left is not None)
    rows = {
        "elapsed": f"{seconds:.1f} s, of which each waits {(MODEL_CALLS + 1) * SECONDS:.0f}",
        "Python CPU for each": f"{1000 * cpu / count:.0f} ms",
        "peak memory (RSS)": f"{peak_bytes / 1e6:.0f} MB",
        "most connections open, with the listener's": max(open_ for open_, _ in samples),
        "model calls": f"{model.calls.value:,} of {count * MODEL_CALLS:,} needed",
        "refunds sent": f"{provider.calls.value:,} of {count:,} needed",
        "most waiting on the model": f"{model.most.value:,}",
        "most waiting on the provider": f"{provider.most.value:,}",
        "longest stall of the event loop": f"{max(stalls):.1f} s",
        "least left of a lease": f"{lease:.1f} of {desk.settings.lease_seconds:g} s",
    }

    held = min(count, HELD)
    model.holding.value = provider.holding.value = True
    second_group = asyncio.create_task(all_at_once(desk, 2_000_000, held))
    for name, waits in {"model": model, "provider": provider}.items():
        label = f"connections borrowed, and not idle, while the {name} holds all"
        rows[label] = await while_held(desk, url, waits, second_group, held)
    return errors + await second_group, rows


async def run(url, count):
    provider, stop = SlowProvider(), asyncio.Event()
    with scripted_model(SECONDS) as model:
        options = settings(url, payments=provider, pool_size=POOL_SIZE, **model_settings(model.url))
        async with AsyncDesk.open(**options) as desk:
            sweeping = asyncio.create_task(desk.components.sweeper.every(2, stop))
            try:
                return await measure(desk, url, model.waits, provider.waits, count)
            finally:
                stop.set()
                await sweeping


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--conversations", type=int, default=1000)
    count = parser.parse_args().conversations
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, count + 1024)  # a socket to the model for each
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    with own_postgres() as server, server.scratch_database() as url:
        errors, rows = asyncio.run(run(url, count))
        with psycopg.connect(url) as connection:
            (deaths,) = connection.execute("SELECT sum(deaths) FROM refundgraph.runs").fetchone()
    print(f"| {count:,} conversations at once, on a pool of {POOL_SIZE} | |\n|---|--:|")
    for name, value in {"errors": errors.total(), "runs taken for dead": deaths, **rows}.items():
        print(f"| {name} | {value} |")
    for error, times in errors.items():
        print(f"- {times:,} times {error}")
    sys.exit(bool(errors or deaths))


if __name__ == "__main__":
    main()
