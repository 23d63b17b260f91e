"""Refunds on two Aegra instances, one of which is killed in mid-payment. Each must be paid once.

It needs `redis-server` (Debian's package of that name), and Python 3.12 or later:

    python3.13 -m venv ../aegra && ../aegra/bin/pip install -e . "aegra-api==0.11.0"
    ../aegra/bin/python -m benchmarks.aegra
"""

import argparse
import asyncio
import os
import secrets
import time
from collections import Counter

import httpx
from langgraph_sdk import get_client

from benchmarks.aegra import provider
from benchmarks.aegra.cluster import cluster
from benchmarks.shop import FACTS, PRICE_MINOR, STAFF, customer_of
from refundgraph import AsyncDesk
from refundgraph.testing import check_invariants

LIMIT_SECONDS = 300
STAGGER_SECONDS = 0.15

AGENT, CUSTOMER = secrets.token_hex(), secrets.token_hex()
USERS = {AGENT: {"identity": "kim", "role": "agent"}, CUSTOMER: {"identity": customer_of("own").id}}


def client(instance, token):
    return get_client(url=instance.url, api_key=None, headers={"authorization": token}, timeout=120)


def approval(proposal_id):
    return {"resume": {"proposal_id": proposal_id, "decision": "approve"}}


async def propose(through, order_id):
    thread_id = (await through.threads.create())["thread_id"]
    request = {"order_id": order_id, "facts": FACTS}
    await through.runs.wait(thread_id, "refunds", input={"request": request})
    (interrupt,) = (await through.threads.get_state(thread_id))["interrupts"]
    return thread_id, interrupt["value"]["proposal_id"]


async def receipts(through, thread_id):
    messages = (await through.threads.get_state(thread_id))["values"]["messages"]
    return sum(message["kind"] == "receipt" for message in messages)


async def a_customers_refund(instances, desk):
    """Aegra shows a thread to its creator only, so staff decide this one at a desk."""
    first, second = (client(instance, CUSTOMER) for instance in instances)
    thread_id, proposal_id = await propose(first, "own")
    claims = {
        "principal": STAFF.model_dump(),
        "langgraph_auth_user": {"identity": STAFF.id, "role": STAFF.role},
    }
    for forgery in ({"context": claims}, {"config": {"configurable": claims}}):
        await second.runs.wait(
            thread_id, "refunds", command=approval(proposal_id), raise_error=False, **forgery
        )
        assert (await desk.proposal(proposal_id, by=STAFF)).status == "awaiting_approval"
        await first.runs.wait(thread_id, "refunds", input=said("Is it approved?"))
    await desk.approve(proposal_id, by=STAFF)
    await second.runs.wait(thread_id, "refunds", input=said("Where is my refund?"))
    assert await receipts(first, thread_id) == 1


def said(text):
    return {"messages": [{"role": "user", "content": text}]}


async def approve(n, clients, thread_id, proposal_id):
    """Approve, and wait for the receipt. Gives whether the thread had to be called again."""
    survivor, repeated = clients[1], False
    await asyncio.sleep(n * STAGGER_SECONDS)
    try:
        await clients[(n + 1) % 2].runs.create(thread_id, "refunds", command=approval(proposal_id))
    except httpx.TransportError:  # The first may have been queued too, which does no harm.
        await survivor.runs.create(thread_id, "refunds", command=approval(proposal_id))
    while True:
        await asyncio.sleep(1)
        runs = await survivor.runs.list(thread_id)
        if any(run["status"] in ("pending", "running") for run in runs):
            continue
        if await receipts(survivor, thread_id):
            return repeated
        repeated = True
        await survivor.runs.create(thread_id, "refunds", input=said("Where is the refund?"))


async def kill_in_mid_payment(victim, after):
    """Wait for so many refunds, and for one that is paid without this instance knowing yet."""
    due = "SELECT count(*) >= %s AND bool_or(sender_pid = %s AND NOT answered) FROM refunds"
    while await provider.query(due, after, victim.pid) != [(True,)]:
        await asyncio.sleep(0.1)
    victim.kill()
    return time.monotonic()


async def measure(instances, count):
    await provider.query(provider.TABLE)
    async with AsyncDesk.open() as desk:
        await a_customers_refund(instances, desk)
        clients = [client(instance, AGENT) for instance in instances]
        waiting = await asyncio.gather(*(propose(clients[n % 2], str(n)) for n in range(count)))
        killed_at, *repeated = await asyncio.gather(
            kill_in_mid_payment(instances[0].process, after=count // 3),
            *(approve(n, clients, *ids) for n, ids in enumerate(waiting)),
        )
        recovery = time.monotonic() - killed_at

        told = [await receipts(clients[1], thread_id) for thread_id, _ in waiting]
        statuses = Counter(p.status for p in await desk.proposals(limit=1000, by=STAFF))
        entries = await desk.entries(limit=1000, by=STAFF)
    rows = await provider.query(
        "SELECT payment_reference, amount_minor, sends, answered FROM refunds"
    )
    check_invariants(os.environ["REFUNDGRAPH_DATABASE_URL"])

    figures = {
        "Refunds approved": count + 1,
        "Completed in the ledger": statuses["completed"],
        "Refunds at the provider": len(rows),
        "Orders paid twice": len(rows) - len({row[0] for row in rows}),
        "Claimed when their instance died": len(
            {entry.proposal_id for entry in entries if entry.kind == "unknown"}
        ),
        "Paid, with the reply lost": sum(not answered for *_, answered in rows),
        "Keys that reached the provider twice": sum(sends > 1 for *_, sends, _ in rows),
        "Threads whose receipt took another message": sum(repeated),
        "Seconds from the kill to the last receipt": round(recovery),
    }
    print("| | |\n|---|---|", *(f"| {name} | {n} |" for name, n in figures.items()), sep="\n")
    due = [(f"pi_{order_id}", PRICE_MINOR) for order_id in [*range(count), "own"]]
    assert sorted(row[:2] for row in rows) == sorted(due), "Not every order was paid once."
    assert statuses == {"completed": count + 1}, statuses
    assert set(told) == {1}, "Not every thread has one receipt."


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--refunds", type=int, default=40)
    count = parser.parse_args().refunds
    with cluster(USERS) as instances:
        asyncio.run(asyncio.wait_for(measure(instances, count), LIMIT_SECONDS))


if __name__ == "__main__":
    main()
